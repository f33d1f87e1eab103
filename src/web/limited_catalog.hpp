#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <string>

#include <gameframe/plugin/catalog.hpp>
#include <gameframe/web/settings.hpp>

namespace gameframe::web {

/// Builds the games and the computer players that pages name, within the server's limits.
class LimitedCatalog {
public:
    LimitedCatalog(const Catalog& catalog, const WebLimits& limits)
        : catalog_(&catalog), limits_(limits), free_searches_(limits.searches) {}

    const Catalog& whole() const { return *catalog_; }
    const WebLimits& limits() const { return limits_; }

    /// Whether a page may seat this player.
    static bool offers(const PlayerEntry& player) { return !player.human && !player.command_line_only; }
    /// Whether a page may set this option of a player. Any other might name a file.
    static bool offers(const Option& option);

    /// @throws BadInput, also for an option's value that could be a path.
    GameSetup set_up(std::string_view game, std::optional<std::string> position) const;

    /// A player that is stopped when its time is up. One that searches exists only while it is on turn, and
    /// only so many do at once, which bounds their memory however many games there are. @throws BadInput
    std::unique_ptr<IPlayer> computer(const std::string& text, const GameSetup& setup, const Game& dealt);

    /// Builds `text` anew on each call, with its memory and threads capped. `setup` and `dealt` must outlive
    /// the function, as they must a `computer`.
    std::function<std::unique_ptr<IPlayer>()> factory(const std::string& text, const GameSetup& setup,
                                                      const Game& dealt,
                                                      const std::function<void()>& on_searcher = {}) const;

private:
    class Computer;
    class SearchSlot;

    void vet(const std::string& text, const GameSetup& setup) const;

    const Catalog* catalog_;
    WebLimits limits_;
    std::mutex mutex_;
    std::condition_variable_any freed_;
    int free_searches_;
};

}  // namespace gameframe::web
