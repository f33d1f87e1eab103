#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include <gameframe/core/iboard.hpp>
#include <gameframe/core/rights.hpp>

namespace gameframe {

/// Why a game stopped.
enum class Ending : std::uint8_t {
    rules,        ///< The board says that it is over.
    resignation,  ///< A seat resigned or forfeited, and lost.
    ply_cap,      ///< It went on too long, and is a draw.
    abandoned,    ///< A player quit, or the game was stopped. It has no outcome.
};

struct GameResult {
    Ending ending = Ending::rules;
    std::optional<Outcome> outcome{};
    std::string reason{};  ///< For people. If the ending is `rules` it is the board's, and may be empty.
};

/// The result that the rules give, once the game is over.
inline std::optional<GameResult> result_of(const IBoard& board) {
    if (!board.over()) return std::nullopt;
    // Everyone is told the reason, so it comes from what everyone can see.
    return GameResult{Ending::rules, board.outcome(),
                      board.traits().hidden ? board.seen_by(Seat::spectator)->why_over() : board.why_over()};
}

/// Hears a game as one seat, or a spectator, may see it. Each board is valid only during the call.
class IObserver {
public:
    virtual ~IObserver() = default;

    /// `viewer` is the seat whose eyes the boards are for, and `names` are the players', in seat order.
    virtual void on_start(const IBoard& board, Seat viewer, std::span<const std::string> names) = 0;
    /// `board` is the position after `move`. Chance moves are heard too, and a secret move comes blanked.
    virtual void on_move(const IBoard& board, Seat mover, const IMove& move) = 0;
    /// One move or more was taken back, which led to `board`.
    virtual void on_undo(const IBoard& board) = 0;
    virtual void on_end(const IBoard& board, const GameResult& result) = 0;

    /// What this observer may do from now on. It comes before each `on_start` and `on_end`.
    virtual void on_rights(const Rights& /*rights*/) {}
};

}  // namespace gameframe
