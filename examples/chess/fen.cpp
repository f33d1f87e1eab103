#include <algorithm>
#include <array>
#include <vector>

#include <chess/notation.hpp>

#include <gameframe/core/text.hpp>

namespace chess {
namespace {

constexpr std::string_view castling_letters = "KQkq";
constexpr std::array<Square, 4> castling_corners{7, 0, 63, 56};

Men read_men(std::string_view text) {
    const std::vector<std::string_view> ranks = split(text, '/');
    if (ranks.size() != 8)
        throw BadInput("a position has 8 ranks with '/' between them, not " + std::to_string(ranks.size()));
    Men men{{}, {}};
    for (int rank = 7; const std::string_view row : ranks) {
        int file = 0;
        for (const char letter : row) {
            const std::size_t kind = std::min(white_letters.find(letter), black_letters.find(letter));
            if (kind > king && (letter < '1' || letter > '8'))
                throw BadInput("write the rank " + quote(row) + " in PNBRQK, pnbrqk and the digits 1 to 8");
            if (kind <= king && file < 8)
                men.toggle(letter == white_letters[kind] ? white : black, static_cast<Kind>(kind),
                           only(square_at(file, rank)));
            file += kind <= king ? 1 : letter - '0';
        }
        if (file != 8)
            throw BadInput("the rank " + quote(row) + " must have 8 squares, not " + std::to_string(file));
        --rank;
    }
    for (const Seat seat : {white, black})
        if (count(men.of(seat, king)) != 1 || count(men.of(seat)) > 16 || count(men.of(seat, pawn)) > 8)
            throw BadInput("each side must have one king, at most 8 pawns and at most 16 men");
    if ((men.kinds[pawn] & (whole_rank(0) | whole_rank(7))) != 0)
        throw BadInput("no pawn can stand on rank 1 or 8");
    return men;
}

Squares read_castling(const Men& men, std::string_view text) {
    Squares rooks = 0;
    for (const char letter : text == "-" ? std::string_view() : text) {
        const std::size_t right = castling_letters.find(letter);
        if (right == std::string_view::npos)
            throw BadInput("castling rights are some of KQkq, or '-', not " + quote(text));
        const Seat seat = right < 2 ? white : black;
        const Square corner = castling_corners.at(right);
        if (!contains(men.of(seat, rook), corner) || men.king_of(seat) != square_at(4, rank_of(corner)))
            throw BadInput("drop the castling right " + quote({&letter, 1}) +
                           ", since its king or rook has moved");
        rooks |= only(corner);
    }
    return rooks;
}

Squares read_passed_square(const Rules& game, std::string_view text) {
    if (text == "-") return 0;
    const Seat enemy = opponent(game.mover);
    const Squares empty = ~game.men.occupied();
    const Squares behind_pawns = ahead(game.mover, game.men.of(enemy, pawn));
    for (Squares left = own_rank(enemy, 2) & behind_pawns & empty & ahead(enemy, empty); left != 0;)
        if (const Square square = take_first(left); name_of(square) == lower_case(text)) return only(square);
    throw BadInput("no pawn has just stepped over " + quote(text) + "; write '-' for en passant");
}

int read_counter(std::string_view text, const std::string& name, int most) {
    const auto number = to_number(text);
    if (!number || *number < 0 || *number > most)
        throw BadInput("the " + name + " must be a number up to " + std::to_string(most) + ", not " +
                       quote(text));
    return *number;
}

std::string rank_text(const Men& men, int rank) {
    std::string text;
    for (int file = 0; file < 8; ++file) {
        const Square square = square_at(file, rank);
        if (contains(men.occupied(), square))
            text += men.letter_on(square);
        else if (file > 0 && !contains(men.occupied(), square - 1))
            ++text.back();
        else
            text += '1';
    }
    return text;
}

}  // namespace

std::string fen_of(const Rules& game) {
    std::vector<std::string> ranks;
    for (int rank = 7; rank >= 0; --rank) ranks.push_back(rank_text(game.men, rank));
    std::string rights;
    for (std::size_t right = 0; right < castling_corners.size(); ++right)
        if (contains(game.castling, castling_corners.at(right))) rights += castling_letters[right];
    return joined({joined(ranks, "/"), game.mover == white ? "w" : "b", rights.empty() ? "-" : rights,
                   game.en_passant == 0 ? "-" : name_of(first(game.en_passant)),
                   std::to_string(game.quiet_plies), std::to_string(game.move_number)},
                  " ");
}

Rules read_fen(std::string_view text) {
    const std::vector<std::string_view> fields = words(text);
    if (fields.size() < 4 || fields.size() > 6)
        throw BadInput("a position is written in FEN, with 4 to 6 fields, such as: " + fen_of(Rules()));
    const std::string side = lower_case(fields[1]);
    if (side != "w" && side != "b") throw BadInput("the side to move is w or b, not " + quote(fields[1]));

    Rules game{.men = read_men(fields[0]), .mover = side == "w" ? white : black};
    game.castling = read_castling(game.men, fields[2]);
    if (fields.size() > 4)
        game.quiet_plies = static_cast<std::uint8_t>(read_counter(fields[4], "halfmove clock", 150));
    if (fields.size() > 5) game.move_number = std::max(1, read_counter(fields[5], "move number", 1'000'000));
    if (game.men.attackers(game.mover, game.men.king_of(opponent(game.mover)), game.men.occupied()) != 0)
        throw BadInput("the side that has just moved is in check; is the side to move right?");
    game.begin_turn(read_passed_square(game, fields[3]));
    return game;
}

}  // namespace chess
