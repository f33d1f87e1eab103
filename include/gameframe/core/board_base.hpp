#pragma once

#include <algorithm>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <gameframe/core/error.hpp>
#include <gameframe/core/iboard.hpp>
#include <gameframe/core/notation.hpp>
#include <gameframe/core/state_hooks.hpp>
#include <gameframe/core/text.hpp>

namespace gameframe {

inline std::vector<std::string> move_texts(const Moves& moves) {
    std::vector<std::string> texts;
    texts.reserve(moves.size());
    for (const IMove& move : moves) texts.push_back(move.text());
    return texts;
}

/// The moves played so far, or "-" at the start.
inline std::string moves_as_position(const IBoard& board) {
    return board.ply() == 0 ? "-" : joined(move_texts(board.history()), " ");
}

/// The legal moves, to be shown to whoever is on turn. A list of secret draws would tell what is left to
/// draw, so those come as a spectator would be shown them, once each.
[[gnu::cold]] inline Moves moves_on_show(const IBoard& board) {
    if (board.over() || board.turn() != Seat::chance || !board.traits().hidden) return board.moves();
    Moves shown;
    for (const IMove& move : board.moves())
        if (const IMove seen = board.move_seen_by(move, Seat::spectator);
            std::ranges::count(shown, seen) == 0)
            shown.push_back(seen);
    return shown;
}

/// @throws BadInput unless there are as many players as seats.
inline void require_player_count(const Traits& game, std::size_t players) {
    if (static_cast<std::size_t>(game.seats) != players)
        throw BadInput("the game has " + std::to_string(game.seats) + (game.seats == 1 ? " seat" : " seats") +
                       ", so give that many players, not " + std::to_string(players));
}

/// All of IBoard that follows from the rest, for a two-seat game with no chance and no secrets. To wrap a
/// game class that you already have, derive from this and write `turn`, `outcome`, `moves`, `push_move`,
/// `pop_move`, `history` and `clone`.
class BoardBase : public IBoard {
public:
    Traits traits() const override { return {}; }
    bool over() const override { return outcome().has_value(); }

    IMove random_move(Random& random) const override {
        require_unfinished();
        const Moves legal = moves();
        if (legal.empty()) throw_no_moves();
        if (turn() != Seat::chance) return random.pick(legal);
        return pick_by_weight(legal, [this](const IMove& move) { return chance_weight(move); }, random);
    }

    int chance_weight(const IMove& /*move*/) const override { return 1; }

    /// Matches the legal moves' text or notation. Letter case and spaces count only where they tell two moves
    /// apart.
    IMove parse_move(std::string_view text) const override {
        require_unfinished();
        const std::string wanted = normalized(text);
        Moves alike;
        const Moves legal = moves();
        for (const bool by_notation : {false, true}) {
            for (const IMove& move : legal) {
                const std::string written = by_notation ? notation_of(move) : move.text();
                if (written == trimmed(text)) return move;
                if (normalized(written) == wanted) alike.push_back(move);
            }
            if (!alike.empty()) break;
        }
        if (alike.empty()) refuse(text);
        if (alike.size() > 1) refuse_ambiguous(text, alike);
        return alike.front();
    }

    std::optional<IMove> peek_move() const override {
        const Moves played = history();
        return played.empty() ? std::nullopt : std::optional(played.back());
    }

    int ply() const override { return static_cast<int>(history().size()); }

    void reset() override {
        for (int left = ply(); left > 0; --left) pop_move();
    }

    std::unique_ptr<IBoard> seen_by(Seat /*seat*/) const override { return clone(); }
    std::unique_ptr<IBoard> sample(Random& /*random*/) const override { return clone(); }

    std::string position() const override { return moves_as_position(*this); }

    void set_position(std::string_view /*text*/, Random& /*random*/) override { refuse_position(); }

    View view() const override { return {.caption = position()}; }
    View draft_view(std::string_view /*draft*/) const override { return view(); }
    std::string description() const override { return {}; }
    std::string describe(const IMove& /*move*/) const override { return {}; }

    void set_players(const Players& players) final {
        require_player_count(traits(), players.size());
        for (const IPlayer* player : players)
            if (player == nullptr) throw BadInput("a seat's player is null; give each seat a player");
        seated_.players = players;
    }

    const Players& players() const final { return seated_.players; }

protected:
    /// @throws IllegalMove once the game is over.
    void require_unfinished() const {
        if (over()) throw IllegalMove("the game is over, so no move can be played");
    }

    /// Throws the IllegalMove that offers the legal moves in place of `move`.
    [[noreturn, gnu::cold]] void refuse(std::string_view move) const {
        throw IllegalMove(quote(trimmed(move)) + " is not a legal move; try " +
                          one_of(notations_of(*this, moves_on_show(*this)), 12));
    }

    [[noreturn, gnu::cold]] void refuse_ambiguous(std::string_view text, const Moves& meanings) const {
        throw IllegalMove(quote(text) + " could mean " + one_of(notations_of(*this, meanings)));
    }

    [[noreturn]] static void refuse_position() {
        throw Unsupported("this game does not read positions; give the moves that lead there instead");
    }

private:
    /// Players stay with their board, so that no copy leads back to them.
    struct UncopiedPlayers {
        UncopiedPlayers() = default;
        UncopiedPlayers(const UncopiedPlayers& /*other*/) {}
        UncopiedPlayers& operator=(const UncopiedPlayers& /*other*/) {
            return *this;
        }  // NOLINT(*-self-assignment)
        ~UncopiedPlayers() = default;

        Players players;
    };

    UncopiedPlayers seated_;
};

}  // namespace gameframe
