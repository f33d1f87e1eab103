#include <algorithm>
#include <cstdint>

#include <chess/notation.hpp>

#include <gameframe/core/text.hpp>

namespace chess {
namespace {

using Move = Rules::Move;

std::string castling_text(const Move& move) { return move.to > move.from ? "O-O" : "O-O-O"; }

/// As little of the square that a piece leaves as tells it from its like.
std::string origin_of(const Rules& game, const Move& move) {
    Squares rivals = 0;
    game.find_move(only(move.to), 0, [&](const Move& other) {
        if (other.kind == move.kind && other.from != move.from) rivals |= only(other.from);
        return false;
    });
    const std::string name = name_of(move.from);
    if (rivals == 0) return {};
    if ((rivals & file_a << file_of(move.from)) == 0) return name.substr(0, 1);
    return name.substr((rivals & whole_rank(rank_of(move.from))) == 0 ? 1 : 0);
}

/// In lower case, and without the marks that people may leave out.
std::string bare(std::string_view text) {
    std::string plain = normalized(text);
    std::erase_if(plain, [](char c) { return std::string_view("x:-=+#!?").contains(c); });
    if (plain.ends_with("e.p.")) plain.resize(plain.size() - 4);
    std::ranges::replace(plain, '0', 'o');
    return plain;
}

enum class Spelling : std::uint8_t { none, without_letter, with_letter };

/// How the bare text spells the move, if it does. A promotion without its piece spells all four.
Spelling spelling(const Move& move, std::string_view text) {
    if (move.castles() && text == bare(castling_text(move))) return Spelling::without_letter;
    if (move.promotes() && text.ends_with(black_letters[move.becomes])) text.remove_suffix(1);
    if (!text.ends_with(name_of(move.to))) return Spelling::none;
    text.remove_suffix(2);

    const std::string from = name_of(move.from);
    const std::string file = from.substr(0, 1);
    const bool straight = file_of(move.from) == file_of(move.to);
    if (text == from || (move.kind == pawn && (straight ? text.empty() : text == file)))
        return Spelling::without_letter;
    if (!text.starts_with(black_letters[move.kind])) return Spelling::none;
    text.remove_prefix(1);
    const bool fits = text.empty() || text == from || text == file || text == from.substr(1);
    return fits ? Spelling::with_letter : Spelling::none;
}

}  // namespace

std::string san_of(const Rules& game, const Move& move) {
    std::string text = std::string(game.captures(move) ? "x" : "").append(name_of(move.to));
    if (move.castles())
        text = castling_text(move);
    else if (move.kind != pawn)
        text = white_letters[move.kind] + origin_of(game, move) + text;
    else if (game.captures(move))
        text = name_of(move.from).front() + text;
    if (move.promotes()) text += {'=', white_letters[move.becomes]};
    if (const Rules next = after(game, move); next.checkers != 0) text += next.can_move() ? '+' : '#';
    return text;
}

MoveList<Move> moves_written(const Rules& game, std::string_view text) {
    const std::string plain = bare(text);
    MoveList<Move> legal;
    game.moves(legal);
    MoveList<Move> plainly;
    MoveList<Move> lettered;
    for (const Move& move : legal)
        if (const Spelling found = spelling(move, plain); found != Spelling::none)
            (found == Spelling::with_letter ? lettered : plainly).push_back(move);

    // Only "b" is both a file and a piece, so only there does letter case count. Two squares, as in "b1c3",
    // are never a bishop's move from rank 1.
    if (trimmed(text).starts_with('b')) {
        const bool two_squares = plain.size() == 4 && plain[1] >= '1' && plain[1] <= '8';
        return plainly.empty() && !two_squares ? lettered : plainly;
    }
    const bool all_capitals = std::ranges::none_of(text, [](char c) { return c >= 'a' && c <= 'z'; });
    if (lettered.empty() || all_capitals) lettered.insert(lettered.end(), plainly.begin(), plainly.end());
    return lettered;
}

}  // namespace chess
