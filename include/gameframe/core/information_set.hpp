#pragma once

// What a seat knows in a game with secrets. The referee and the equilibrium solver both key it by this.

#include <array>
#include <charconv>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <gameframe/core/board_base.hpp>
#include <gameframe/core/turn.hpp>

namespace gameframe {

/// In hexadecimal, as files and protocols have it.
inline std::string to_string(InformationKey key) {
    std::array<char, 16> digits{};
    char* const end =
        std::to_chars(digits.data(), digits.data() + digits.size(), static_cast<std::uint64_t>(key), 16).ptr;
    return {digits.data(), end};
}

/// @throws BadInput unless `text` is what `to_string` writes.
inline InformationKey read_information_key(std::string_view text) {
    const std::string_view digits = trimmed(text);
    const char* const first = digits.data();
    std::uint64_t key = 0;
    const auto [end, error] = std::from_chars(first, first + digits.size(), key, 16);
    if (error != std::errc() || end != first + digits.size())
        throw BadInput(quote(text) +
                       " is not the key of an information set, which is up to 16 hexadecimal digits");
    return InformationKey{key};
}

/// Makes the keys of one game, move by move. A view is the seat's `position` text. Where the board writes
/// none, it is a hash of the masked state, or failing that of how the state looks and plays on.
class KeyMaker {
public:
    /// `start` is any deal of the game, or a seat's copy of one.
    explicit KeyMaker(const IBoard& start) : writes_positions_(writes_positions(start)) {}

    bool has_positions() const { return writes_positions_; }

    InformationKey first(const IBoard& start, Seat seat) const {
        return with_view(InformationKey{seat.index()}, start, seat);
    }

    /// What a seat learns from a move, whose text is as it was shown.
    static InformationKey with_move(InformationKey key, Seat mover, std::string_view shown) {
        return InformationKey{fold(mix(static_cast<std::uint64_t>(key) + mover.index()), shown)};
    }

    /// What it then learns from the position.
    InformationKey with_view(InformationKey key, const IBoard& after, Seat seat) const {
        return InformationKey{mix(mix(static_cast<std::uint64_t>(key)) + view(after, seat))};
    }

    /// What `seat` is shown of a move that is about to be played. Nobody forgets their own.
    static std::string shown(const IBoard& before, const IMove& move, Seat seat) {
        return (before.turn() == seat ? move : before.move_seen_by(move, seat)).text();
    }

    std::uint64_t view(const IBoard& board, Seat seat) const {
        const std::unique_ptr<IBoard> seen = board.seen_by(seat);
        return writes_positions_ ? fold(0, seen->position()) : digest_of(*seen);
    }

    /// Tells one deal from another.
    std::uint64_t identity(const IBoard& deal) const {
        if (const auto digest = deal.state_digest()) return *digest;
        std::uint64_t sum = writes_positions_ ? fold(0, deal.position()) : behaviour_of(deal);
        for (int seat = 0; seat < deal.traits().seats; ++seat) sum = mix(sum + view(deal, Seat(seat)));
        return sum;
    }

private:
    static constexpr int longest_trial = 100;

    /// The usual `position` only lists the moves.
    [[gnu::cold]] static bool writes_positions(const IBoard& start) {
        Random random{Seed()};
        const std::unique_ptr<IBoard> game = start.sample(random);
        while (game->position() == moves_as_position(*game)) {
            if (game->over() || game->ply() >= start.ply() + longest_trial) return false;
            game->push_move(game->random_move(random));
        }
        return true;
    }

    [[gnu::cold]] static std::uint64_t digest_of(const IBoard& board) {
        if (const auto digest = board.state_digest()) return *digest;
        const View view = board.view();
        std::uint64_t sum = fold(behaviour_of(board), view.caption);
        for (const Zone& zone : view.zones)
            for (const Cell& cell : zone.cells) sum = fold(sum, cell.piece ? cell.piece->label() : "");
        return sum;
    }

    /// How the same few random games go on from samples of the board.
    [[gnu::cold]] static std::uint64_t behaviour_of(const IBoard& board) {
        std::uint64_t sum = 0;
        Random random{Seed()};
        for (int trial = 0; trial < 24; ++trial) {
            const std::unique_ptr<IBoard> game = board.sample(random);
            for (int ply = 0; ply < longest_trial && !game->over(); ++ply) {
                const IMove move = game->random_move(random);
                sum = fold(sum, move.text());
                game->push_move(move);
            }
            const Outcome outcome = game->outcome().value_or(Outcome::draw());
            for (int seat = 0; seat < board.traits().seats; ++seat)
                sum = fold(sum + static_cast<std::uint64_t>(outcome.points(Seat(seat))),
                           to_string(outcome.value(Seat(seat))));
        }
        return sum;
    }

    bool writes_positions_;
};

/// The information set of `seat`. `board` is the referee's own, on which the game has been played.
[[gnu::cold]] inline InformationKey information_set(const IBoard& board, Seat seat) {
    const std::unique_ptr<IBoard> game = board.clone();
    game->reset();
    const KeyMaker keys(*game);
    InformationKey key = keys.first(*game, seat);
    for (const IMove& move : board.history()) {
        key = KeyMaker::with_move(key, game->turn(), KeyMaker::shown(*game, move, seat));
        game->push_move(move);
        key = keys.with_view(key, *game, seat);
    }
    return key;
}

/// The same from the seat's own copies of the board: that at the start, and that after each move.
[[gnu::cold]] inline InformationKey information_set(std::span<const std::shared_ptr<const IBoard>> seen,
                                                    Seat seat) {
    const KeyMaker keys(*seen.front());
    InformationKey key = keys.first(*seen.front(), seat);
    for (std::size_t ply = 1; ply < seen.size(); ++ply) {
        key = KeyMaker::with_move(key, seen[ply - 1]->turn(), seen[ply]->peek_move().value().text());
        key = keys.with_view(key, *seen[ply], seat);
    }
    return key;
}

/// The same for a Turn, worked out only if the player asks. `board` must outlive the turn.
inline InformationSource information_source(const IBoard& board, Seat seat) {
    if (!board.traits().hidden) return {};
    return [&board, seat] { return information_set(board, seat); };
}

}  // namespace gameframe
