#pragma once

#include <atomic>
#include <memory>
#include <optional>

#include "support/json_fields.hpp"
#include "web/hosted_game.hpp"

namespace gameframe::web {

/// Tells pages which games and players there are, and sets up the tables that they ask for.
class Lobby {
public:
    Lobby(const Catalog& catalog, const WebSettings& settings)
        : catalog_(catalog, settings.limits), seed_(settings.seed) {}

    /// Each game with its options, and a picture of it in mid-play.
    json::object games() const;
    /// The seats and the players of one game, under the options that were chosen. @throws BadInput
    json::object choices(const JsonField& request);

    /// @throws BadInput
    GameStart start(const JsonField& request);
    /// Goes on with a saved game. `notes` tells of each player that had to give its seat to the page.
    /// @throws BadInput
    GameStart open(const JsonField& request, json::array& notes);
    /// Goes on with a game from the store. @throws BadInput
    GameStart resume(const GameStore::Entry& stored) const;
    /// The next game of a series: the same options, position and people. @throws BadInput
    GameStart follow(HostedGame& ended);

    LimitedCatalog& catalog() { return catalog_; }

private:
    GameSetup setup_from(const JsonField& request) const;
    Seed next_seed(const Traits& game);

    LimitedCatalog catalog_;
    std::optional<Seed> seed_;
    std::atomic<std::uint64_t> games_dealt_ = 0;
};

/// Reads "human", "invite" or a PLAYER text.
Occupant occupant_from(std::string_view text);
/// A person's name, as it is shown. @throws BadInput
std::string name_from(const JsonField& field);
/// Reads `pace`, in milliseconds, and `paused`. Either may be left as it `was`.
Pacing pacing_from(const JsonField& request, Pacing was = {});

}  // namespace gameframe::web
