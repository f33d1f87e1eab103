#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "web/game_store.hpp"
#include "web/lobby.hpp"

namespace gameframe::web {

struct LiveGame {
    std::shared_ptr<Room> room;
    std::shared_ptr<HostedGame> hosted;  ///< Null if the referee is not the server's.
};

/// The games that are in memory. A hosted game is loaded from the store when a page asks for it, and put away
/// when none has for a while.
class LiveGames {
public:
    /// Without a lobby, there are only the rooms that are added.
    LiveGames(const WebLimits& limits, GameStore& store, Lobby* lobby)
        : limits_(limits), store_(&store), lobby_(lobby) {}
    ~LiveGames();
    LiveGames(const LiveGames&) = delete;
    LiveGames& operator=(const LiveGames&) = delete;

    std::size_t size() const;
    /// @throws Refusal, BadInput
    LiveGame find(std::string_view token);
    /// Returns the host's token. @throws Refusal, BadInput
    std::string host(GameStart start);
    /// Begins the game that follows one that has ended, unless that has been done.
    void play_again(HostedGame& ended);

    /// Serves a room that has a referee of its own, until it is removed.
    void add(const std::shared_ptr<Room>& room);
    void remove(const Room& room);

    /// To be called about once a second.
    void sweep();

private:
    std::optional<LiveGame> in_memory(std::string_view id) const;
    std::vector<LiveGame> all() const;
    /// Needs `admission_`. To make space it may put away any game but `spared`.
    LiveGame admit(GameStart start, const HostedGame* spared = nullptr);
    void make_space(const HostedGame* spared);
    void put_away(const LiveGame& game);
    void free_put_away();

    WebLimits limits_;
    GameStore* store_;
    Lobby* lobby_;
    std::mutex admission_;  // so that no game is loaded twice; `mutex_` is not held for that long
    mutable std::mutex mutex_;
    std::map<std::string, LiveGame, std::less<>> games_;
    std::vector<std::shared_ptr<HostedGame>> put_away_;  // until their threads end
};

}  // namespace gameframe::web
