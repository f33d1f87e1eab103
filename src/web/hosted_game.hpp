#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include <gameframe/match/match.hpp>
#include <gameframe/plugin/saved_game.hpp>

#include "web/game_store.hpp"
#include "web/limited_catalog.hpp"
#include "web/room.hpp"

namespace gameframe::web {

/// What a hosted game begins from, whether it is new or comes from the store.
struct GameStart {
    RestoredGame game;
    Seed seed;
    /// An occupant of the kind `other` is a computer, and its name is its PLAYER text.
    Roster roster;
    Pacing pacing{};
    std::int64_t revision = 0;  ///< The store's, or 0 for a new game.
};

/// A game that a page started, refereed by a Match on a thread of its own. An order from the host interrupts
/// the player on turn, who is asked again once it is carried out.
class HostedGame {
public:
    /// Each change is in `store` before a page hears of it. @throws BadInput, Refusal
    HostedGame(LimitedCatalog& catalog, GameStore& store, GameStart start);
    ~HostedGame() { close(); }
    HostedGame(const HostedGame&) = delete;
    HostedGame& operator=(const HostedGame&) = delete;

    Room& room() { return room_; }
    int seats() const { return dealt_.board->traits().seats; }
    const GameSetup& setup() const { return setup_; }
    /// A saved game, with the people's names. @throws Refusal unless the token's visitor may save.
    std::string saved_for(std::string_view token) const;
    /// Whether another server has changed the game, or its time is up.
    bool outdated() const;

    // These return at once, and the room shows the effect soon after.
    /// Goes back to the last turn of one of `seats`, or with none, of any seat.
    void undo(Seats seats);
    /// @throws BadInput
    void seat(Seat seat, const Occupant& occupant);
    void close();

    /// Whether the thread has ended, so that destroying the game will not wait.
    bool finished() const { return finished_; }

private:
    std::shared_ptr<IPlayer> player_for(const Occupant& occupant);
    IBoard& seated_board(const std::vector<Occupant>& occupants);
    Record record(const Lasting& room) const;
    void keep(const Lasting& room);
    void pass_on_rights();
    void order(std::function<void()> change);
    void run();
    void play(const std::stop_token& stop);
    void abandon(const std::string& reason);

    LimitedCatalog* catalog_;
    GameStore* store_;
    std::int64_t revision_;  // guarded by the room
    GameSetup setup_;
    Seed seed_;
    Game dealt_;  // never moves on, so any thread may build players from it
    Room room_;
    std::shared_ptr<IPlayer> host_;  // in each of the host's seats

    // These belong to the game's thread.
    std::unique_ptr<IBoard> board_;
    std::vector<std::shared_ptr<IPlayer>> players_;
    Match match_;

    std::mutex mutex_;
    std::condition_variable ordered_;
    std::vector<std::function<void()>> orders_;
    std::stop_source interrupt_;
    bool closing_ = false;
    std::atomic<bool> finished_ = false;
    std::jthread thread_;
};

}  // namespace gameframe::web
