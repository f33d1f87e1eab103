#include "web/live_games.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace gameframe::web {

LiveGames::~LiveGames() {
    for (const auto& [id, game] : games_) game.hosted ? game.hosted->close() : game.room->close();
}

std::size_t LiveGames::size() const {
    const std::lock_guard lock(mutex_);
    return games_.size();
}

std::optional<LiveGame> LiveGames::in_memory(std::string_view id) const {
    const std::lock_guard lock(mutex_);
    const auto found = games_.find(id);
    return found == games_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<LiveGame> LiveGames::all() const {
    const std::lock_guard lock(mutex_);
    std::vector<LiveGame> games;
    games.reserve(games_.size());
    for (const auto& [id, game] : games_) games.push_back(game);
    return games;
}

LiveGame LiveGames::find(std::string_view token) {
    const std::string_view id = Roster::id_in(token);
    if (auto game = in_memory(id)) return *game;
    const std::lock_guard admission(admission_);
    if (auto game = in_memory(id)) return *game;
    const auto stored = lobby_ != nullptr ? store_->read(id) : std::nullopt;
    if (!stored) throw Refusal(Status::not_found, "this game is no longer on the server; start a new one");
    return admit(lobby_->resume(*stored));
}

std::string LiveGames::host(GameStart start) {
    const std::lock_guard admission(admission_);
    return admit(std::move(start)).room->host_token();
}

void LiveGames::play_again(HostedGame& ended) {
    const std::lock_guard admission(admission_);
    if (ended.room().next().empty()) ended.room().set_next(admit(lobby_->follow(ended), &ended).room->id());
}

LiveGame LiveGames::admit(GameStart start, const HostedGame* spared) {
    make_space(spared);
    const auto hosted = std::make_shared<HostedGame>(lobby_->catalog(), *store_, std::move(start));
    const std::lock_guard lock(mutex_);
    return games_[hosted->room().id()] = {{hosted, &hosted->room()}, hosted};
}

void LiveGames::make_space(const HostedGame* spared) {
    if (size() < limits_.games) return;
    // First a game that nobody has open, then one that is over; and of those, the least recently used.
    std::optional<LiveGame> chosen;
    std::pair<bool, Clock::duration> least_missed;
    for (const LiveGame& game : all()) {
        const Room::Use use = game.room->use();
        const std::pair unmissed(!use.attended, use.idle);
        if (game.hosted.get() == spared || (use.attended && !use.over)) continue;
        if (chosen && unmissed <= least_missed) continue;
        chosen = game;
        least_missed = unmissed;
    }
    if (!chosen)
        throw Refusal(Status::busy, "all the " + std::to_string(limits_.games) +
                                        " games that the server allows are being played; try again later");
    put_away(*chosen);
}

void LiveGames::put_away(const LiveGame& game) {
    game.hosted->close();  // first, so that it writes nothing once it could be loaded again
    const std::lock_guard lock(mutex_);
    const auto found = games_.find(game.room->id());
    if (found == games_.end() || found->second.hosted != game.hosted) return;
    games_.erase(found);
    put_away_.push_back(game.hosted);
}

void LiveGames::add(const std::shared_ptr<Room>& room) {
    const std::lock_guard lock(mutex_);
    games_[room->id()] = {room, nullptr};
}

void LiveGames::remove(const Room& room) {
    const std::lock_guard lock(mutex_);
    games_.erase(room.id());
}

void LiveGames::sweep() {
    free_put_away();
    const std::vector<LiveGame> games = all();
    for (const LiveGame& game : games) game.room->sweep();  // first, since the store may fail
    for (const LiveGame& game : games) {
        const Room::Use use = game.room->use();
        if (!game.hosted)
            for (const LiveGame& neighbour : games) game.room->hear_from(*neighbour.room);
        else if (use.lost || use.idle > limits_.idle || game.hosted->outdated())
            put_away(game);
    }
}

void LiveGames::free_put_away() {
    std::unique_lock lock(mutex_);
    const auto ended = std::ranges::partition(put_away_, [](const auto& game) { return !game->finished(); });
    if (ended.empty()) return;
    std::vector<std::shared_ptr<HostedGame>> freed(ended.begin(), ended.end());
    put_away_.erase(ended.begin(), ended.end());
    lock.unlock();
    freed.clear();
#ifdef __GLIBC__
    malloc_trim(0);  // glibc would keep the pages for itself
#endif
}

}  // namespace gameframe::web
