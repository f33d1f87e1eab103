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

#include "web/limited_catalog.hpp"
#include "web/room.hpp"

namespace gameframe::web {

/// A game that a page started, refereed by a Match on a thread of its own. An order from the host interrupts
/// the player on turn, who is asked again once it is carried out.
class HostedGame {
public:
    /// An occupant of the kind `other` is a computer, and its name is its PLAYER text. @throws BadInput
    HostedGame(LimitedCatalog& catalog, RestoredGame start, Seed seed, const std::vector<Occupant>& occupants,
               const Pacing& pacing);
    ~HostedGame() { close(); }
    HostedGame(const HostedGame&) = delete;
    HostedGame& operator=(const HostedGame&) = delete;

    Room& room() { return room_; }
    int seats() const { return dealt_.board->traits().seats; }
    /// @throws Refusal unless the token's visitor may save.
    Record record(std::string_view token) const;

    // These return at once, and the room shows the effect soon after.
    /// Goes back to the last turn of one of `seats`, or with none, of any seat.
    void undo(Seats seats);
    /// @throws BadInput
    void seat(Seat seat, const Occupant& occupant);
    void set_pacing(const Pacing& pacing);
    /// Lets a paused computer make one move.
    void step();
    void close();

    /// Whether the thread has ended, so that destroying the game will not wait.
    bool finished() const { return finished_; }

private:
    std::shared_ptr<IPlayer> player_for(const Occupant& occupant);
    IBoard& seated_board(const std::vector<Occupant>& occupants);
    void pass_on_rights();
    void order(std::function<void()> change);
    void run();
    void play(const std::stop_token& stop);
    void abandon(const std::string& reason);

    LimitedCatalog* catalog_;
    GameSetup setup_;
    Seed seed_;
    Game dealt_;  // never moves on, so any thread may build players from it
    Room room_;
    std::shared_ptr<IPlayer> host_;  // in each of the host's seats

    // These belong to the game's thread.
    std::unique_ptr<IBoard> board_;
    std::vector<std::shared_ptr<IPlayer>> players_;
    Match match_;
    bool one_step_ = false;

    std::mutex mutex_;
    std::condition_variable ordered_;
    std::vector<std::function<void()>> orders_;
    std::stop_source interrupt_;
    bool closing_ = false;
    std::atomic<bool> finished_ = false;
    std::jthread thread_;
};

}  // namespace gameframe::web
