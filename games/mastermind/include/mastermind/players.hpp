#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <gameframe/core/abstract_player.hpp>
#include <mastermind/rules.hpp>
#include <mastermind/search/strategy.hpp>

namespace gameframe::mastermind {

/// A code breaker. It is shown the decoding board, which does not hold the secret, and remembers no guess
/// itself, so any of them can take over a game from any other.
class MastermindAI : public AbstractPlayer {
public:
    using AbstractPlayer::AbstractPlayer;

    /// The guess to play on an unfinished board whose clues some secret agrees with; nothing to leave the
    /// game.
    virtual std::optional<Guess> next_guess(const DecodingBoard& board, const Effort& effort) = 0;

    /// The rule that it follows, if it always makes the same guess after the same clues.
    virtual const Strategy* strategy() const { return nullptr; }

    /// How many threads `take_turn` may use. The guess does not depend on it. @throws BadInput
    void set_threads(int threads);
    /// Only the time counts.
    void set_limits(const Limits& limits) { limits_ = limits; }

    /// Asks `next_guess`. Its reports say how many secrets remain. @throws Unsupported for another game's
    /// board.
    Action take_turn(IBoard& board, const Turn& turn) final;

private:
    int threads_ = 1;
    Limits limits_;
};

/// With up to this many codes, `entropy` answers within the second that `hard` has.
inline constexpr std::uint32_t hard_entropy_codes = 300'000;

/// One of the computer players.
struct PlayerKind {
    std::string_view name;
    std::string_view summary;
    bool uses_threads;
    std::unique_ptr<MastermindAI> (*make)(std::string name, Size size);
};

/// `random`, `consistent`, `minimax`, `parts`, `expected`, `entropy`, `optimal`, `easy`, `medium` and `hard`.
std::span<const PlayerKind> player_kinds();

/// A computer player by name, for games of one size.
/// @throws BadInput for an unknown name; Unsupported for a size that it cannot serve, naming a player that
/// can.
std::unique_ptr<MastermindAI> make_ai(std::string_view name, Size size, Seed seed = {});

}  // namespace gameframe::mastermind
