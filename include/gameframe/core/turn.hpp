#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <utility>

#include <gameframe/core/analysis.hpp>
#include <gameframe/core/limits.hpp>

namespace gameframe {

/// What a seat's clock shows.
struct ClockReading {
    Duration left{};
    Duration increment{};  ///< Added after each of the seat's moves.
};

/// Stands for all that a seat has been shown: its first view, then each move as it saw it and the view after.
/// A view alone may forget, as one that keeps only the last bid does.
enum class InformationKey : std::uint64_t {};

/// Works out the key of the seat on turn. It is null where the game so far is not known.
using InformationSource = std::function<InformationKey()>;

/// What a player is asked to respect while it thinks.
struct Turn {
    Limits limits{};         ///< On top of the player's own.
    std::stop_token stop{};  ///< Once stopped, the player should answer at once with its best move so far.
    /// If set, hears the player's view as it improves, on the calling thread. The last call is its final
    /// word.
    std::function<void(const Analysis&)> report{};
    /// Each seat's clock, if `limits.time` is only a share of the mover's. A player that plans its own time
    /// may go by these instead. They last until the turn ends.
    std::span<const std::optional<ClockReading>> clocks{};
    /// In a game with secrets, the mover's information set. It may be called until the turn ends.
    InformationSource information_set{};
};

/// A player's answer. It is nearly always a move, so one converts to it.
class Action {
public:
    enum class Kind : std::uint8_t { move, undo, resign, quit };

    Action(const IMove& move) : move_(move) {}  // NOLINT(*-explicit-*)

    /// Asks to go back to this seat's turn before.
    static Action undo() { return Action(Kind::undo, {}); }
    /// Gives the game up as lost. `reason` follows the seat's name, as in "seat 2 ran out of time".
    static Action resign(std::string reason = "resigned") { return Action(Kind::resign, std::move(reason)); }
    /// Leaves the game unfinished.
    static Action quit() { return Action(Kind::quit, {}); }

    Kind kind() const { return kind_; }
    /// Set if the kind is `move`.
    const std::optional<IMove>& move() const { return move_; }
    const std::string& reason() const { return reason_; }

private:
    explicit Action(Kind kind, std::string reason) : kind_(kind), reason_(std::move(reason)) {}

    Kind kind_ = Kind::move;
    std::optional<IMove> move_;
    std::string reason_;
};

}  // namespace gameframe
