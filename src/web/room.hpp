#pragma once

#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include <gameframe/web/gui_player.hpp>

#include "web/roster.hpp"

namespace gameframe::web {

using Clock = std::chrono::steady_clock;

/// How fast the computer's moves come.
struct Pacing {
    Duration gap = std::chrono::milliseconds(600);
    bool paused = false;
};

struct PlayedMove {
    std::string text;
    std::string words{};
    std::optional<Seat> mover{};
};

/// A game as one visitor may see it. Pages are told nothing that is not in here.
struct Snapshot {
    std::uint64_t version = 0;
    Visitor visitor{};
    std::unique_ptr<IBoard> board{};
    int first_ply = 0;   ///< The earliest position that can be shown.
    int moves_from = 0;  ///< The page has the moves before this one already.
    std::vector<PlayedMove> moves{};
    std::vector<Occupant> occupants{};
    std::optional<GameResult> result{};
    Pacing pacing{};
    bool closed = false;  ///< Nothing will change again.
};

/// Where one game meets its pages. The referee's thread shows it each position and collects the pages' moves;
/// any thread may act for a page. Members that take a token throw a Refusal unless it is one of this room's.
class Room {
public:
    struct Details {
        std::string game;
        Advisor advisor{};
        bool hosted = false;  ///< The server is the referee, so the host may direct the game.
        std::string title{};  ///< If empty, the page makes one from `game`.
    };

    Room(Details details, const IBoard& board, const std::vector<Occupant>& occupants);

    const Details& details() const { return details_; }
    const std::string& id() const { return roster_.id(); }
    const std::string& host_token() const { return roster_.host_token(); }

    // For the referee.

    /// `board` is one move on from the last one shown, or else an earlier position.
    void show(const IBoard& board, std::optional<GameResult> result = std::nullopt);
    void finish(GameResult result);
    /// Answers all who wait, now and from now on.
    void close();
    /// What a page wants done for the seat on turn, or `Action::quit` once stopped.
    Action await_action(const std::stop_token& stop);
    /// Gives people time to take the last move in. False if stopped first.
    bool await_pace(Seat mover, const std::stop_token& stop);
    void await_first_page();
    /// If a page is there, gives it a few seconds to fetch the latest position.
    void await_delivery();
    Pacing pacing() const;
    /// What the referee allows. Pages hear of it with the next change.
    void set_rights(const Rights& host, const Rights& others);

    // For pages.

    Visitor visitor(std::string_view token) const;
    /// The present, with the moves that came after the version `known`.
    Snapshot snapshot(std::string_view token, std::uint64_t known) const;
    /// The present with nothing hidden, for a saved game. @throws Refusal unless the visitor may save.
    Snapshot disclose(std::string_view token) const;
    /// The visitor's own copy of the position after `ply` moves.
    std::unique_ptr<IBoard> position(std::string_view token, int ply) const;
    /// Calls `wake` once, when the version is not `known` or it has waited long enough.
    void when_changed(std::string_view token, std::uint64_t known, std::size_t most_waiting,
                      std::function<void()> wake);
    /// Hands in an action for the seat on turn, which must be the visitor's. `ply` is what the page saw.
    void submit(std::string_view token, int ply, const std::function<Action(const IBoard& seen)>& choose);
    // These three are Roster's.
    std::string join(std::string_view invitation);
    Links links(std::string_view token) const;
    void rename(std::string_view token, const std::string& name);

    // For whoever has checked the visitor's rights.

    void seat(Seat seat, const Occupant& occupant);
    void set_pacing(const Pacing& pacing);

    /// Answers those who have waited long, before anything on the way gives up on them. Returns how long ago
    /// a page last asked for news.
    Clock::duration sweep();

private:
    struct Ply {
        std::unique_ptr<const IBoard> board;  // null if the game was hidden from the room until later
        std::uint64_t version = 1;
    };
    struct Waiter {
        Clock::time_point since;
        std::function<void()> wake;
    };
    using Lock = std::unique_lock<std::mutex>;

    const IBoard& latest() const { return *plies_.back().board; }
    Visitor identify(std::string_view token) const;
    /// Whether undo has anything to take back for these seats, or with none, for any.
    bool has_acted(const Seats& seats) const;
    /// Counts a change, unlocks, and wakes all who wait.
    void publish(Lock& lock);

    Details details_;

    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::uint64_t version_ = 1;
    std::uint64_t delivered_ = 0;  // the latest version that a page has said it has
    std::vector<Ply> plies_;
    int first_ply_ = 0;
    Roster roster_;
    Rights host_rights_;
    Rights others_rights_;
    std::optional<Action> action_;
    std::optional<GameResult> result_;
    Pacing pacing_;
    bool closed_ = false;
    bool visited_ = false;
    Clock::time_point last_shown_ = Clock::now();
    Clock::time_point last_visit_ = Clock::now();
    std::vector<Waiter> waiters_;
};

}  // namespace gameframe::web
