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

#include "web/attendance.hpp"
#include "web/reply.hpp"
#include "web/roster.hpp"

namespace gameframe::web {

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
    bool stepping = false;  ///< A paused computer has been told to make one move.
    bool closed = false;    ///< Nothing will change again.
    int earlier_games = 0;
    std::string next{};  ///< The id of the game that follows this one.
};

/// All of a room that must outlive the server.
struct Lasting {
    const IBoard& board;
    const std::optional<GameResult>& result;
    const Roster& roster;
    const Pacing& pacing;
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

    /// Stores a change before any page hears of it, or throws.
    using Keeper = std::function<void(const Lasting&)>;

    /// `version` must be above any that a page has had from an earlier room for the same game.
    Room(Details details, const IBoard& board, Roster roster, std::uint64_t version = 1);

    const Details& details() const { return details_; }
    const std::string& id() const { return roster_.id(); }
    std::string host_token() const { return roster_.host_token(); }

    // For the referee.

    /// Once `keeper` has failed, the room is lost: each request gets that error.
    void keep_with(Keeper keeper);
    /// `board` is one move on from the last one shown, or else an earlier position.
    void show(const IBoard& board, std::optional<GameResult> result = std::nullopt);
    void finish(GameResult result);
    /// Answers all who wait, now and from now on, and takes no more changes.
    void close();
    /// What a page wants done for the seat on turn, or `Action::quit` once stopped.
    Action await_action(const std::stop_token& stop);
    /// Gives people time to take the last move in. A hosted game also waits for its first page, and while it
    /// is paused. False if stopped first.
    bool await_pace(Seat mover, const std::stop_token& stop);
    void await_first_page();
    /// Gives each page that is there a few seconds to fetch the latest position.
    void await_delivery();
    Pacing pacing() const;
    /// What the referee allows. Pages hear of it with the next change.
    void set_rights(const Rights& host, const Rights& others);

    // For pages.

    Visitor visitor(std::string_view token) const;
    /// The present, with the moves that came after the version `known`.
    Snapshot snapshot(std::string_view token, std::uint64_t known) const;
    /// Shows `read` the present with nothing hidden. It must not call the room.
    void disclose(const std::function<void(const Lasting&)>& read) const;
    /// The visitor's own copy of the position after `ply` moves.
    std::unique_ptr<IBoard> position(std::string_view token, int ply) const;
    /// Calls `wake` once, when there is news or the page has waited long enough.
    void when_changed(const Poll& poll, std::size_t most_waiting, std::function<void()> wake);
    void leave(const Poll& poll);
    /// Hands in an action for the seat on turn, which must be the visitor's. `ply` is what the page saw. In a
    /// hosted game, `reply` comes once the action has been carried out and stored.
    void submit(std::string_view token, int ply, const std::function<Action(const IBoard& seen)>& choose,
                const Reply& reply);
    // These four are Roster's.
    std::string join(std::string_view invitation, const std::string& key);
    Links links(std::string_view token) const;
    void rename(std::string_view token, const std::string& name);
    void invite_again(std::string_view token, Seat seat);

    // For whoever has checked the visitor's rights.

    void seat(Seat seat, const Occupant& occupant);
    void set_pacing(const Pacing& pacing);
    /// Lets a paused computer make its move. On any other turn it does nothing.
    void step();
    void set_next(const std::string& id);

    // For the server.

    struct Use {
        Clock::duration idle{};  ///< How long ago a page last asked for news.
        bool attended = false;
        bool over = false;
        bool lost = false;
    };
    Use use() const;
    std::string next() const;
    /// Notices pages that have gone silent, and answers those that have waited long enough.
    void sweep();
    /// Learns the name of the host of another room of the same game, and whether they are away.
    void hear_from(const Room& neighbour);

private:
    struct Ply {
        std::unique_ptr<const IBoard> board;  // null if the game was hidden from the room until later
        std::uint64_t version = 1;
    };
    struct Waiter {
        Clock::time_point until;
        std::function<void()> wake;
    };
    using Lock = std::unique_lock<std::mutex>;

    const IBoard& latest() const { return *plies_.back().board; }
    Visitor identify(std::string_view token) const;
    /// Whether undo has anything to take back for these seats, or with none, for any.
    bool has_acted(const Seats& seats) const;
    std::vector<Occupant> occupants() const;
    bool computer_on_turn() const;
    void require_open() const;
    /// Counts a change, unlocks, and wakes all who wait.
    void publish(Lock& lock);
    /// Stores a change, and publishes it or the failure. False if it failed.
    bool commit(Lock& lock);
    /// The same for a page's request. @throws Refusal
    void commit_or_refuse(Lock& lock);
    /// Commits the end of a turn, and tells the page that handed in an action whether it was `carried_out`.
    void end_turn(Lock& lock, bool carried_out);

    Details details_;

    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::uint64_t version_;
    std::vector<Ply> plies_;
    int first_ply_ = 0;
    Roster roster_;
    Rights host_rights_;
    Rights others_rights_;
    Attendance attendance_;
    Keeper keeper_;
    std::optional<Refusal> lost_;  // set once
    std::optional<Action> action_;
    Reply acknowledge_;
    std::optional<GameResult> result_;
    Pacing pacing_;
    bool stepping_ = false;
    bool closed_ = false;
    bool visited_ = false;
    Clock::time_point last_shown_ = Clock::now();
    Clock::time_point last_visit_ = Clock::now();
    std::vector<Waiter> waiters_;
};

}  // namespace gameframe::web
