#include "web/lobby.hpp"

#include <algorithm>

#include <gameframe/core/fresh_seed.hpp>

#include "web/page_json.hpp"
#include "web/stored_room.hpp"

namespace gameframe::web {
namespace {

json::object option_json(const Option& option) {
    json::object object{
        {"name", option.name}, {"help", option.help}, {"fallback", option.fallback.value_or("")}};
    if (option.range) {
        object["low"] = option.range->low;
        object["high"] = option.range->high;
    }
    return object;
}

/// The table a few random moves into a game, or null if the game cannot start without options.
json::value picture_of(const Catalog& catalog, const GameEntry& entry) try {
    constexpr int most_plies = 14;
    Random random(Seed(1));
    const Game game = catalog.set_up(entry.name).deal(Seed(1));
    IBoard& board = *game.board;
    while (!board.over() && board.ply() < 2 * most_plies) board.push_move(board.random_move(random));
    for (const int half = board.ply() / 2; board.ply() > half;) board.pop_move();
    return view_json(*board.seen_by(Seat(0)), false);
} catch (const std::exception&) {
    return nullptr;
}

std::string_view only_game_in(std::string_view file) {
    std::vector<std::string_view> lines = split(without_byte_order_mark(file), '\n');
    std::erase_if(lines, [](std::string_view line) { return trimmed(line).empty(); });
    const auto games = std::ranges::count_if(
        lines, [](std::string_view line) { return line.starts_with(Record::text_start); });
    if (games > 1)
        throw BadInput("the file holds " + std::to_string(games) +
                       " games; copy one line of it to a file of its own");
    return file;
}

/// One for each of the record's players, though a file need have none.
std::vector<std::string> names_in(std::string_view file, const Record& record) {
    const json::value parsed = ParsedJson(utf8_text(file)).value;
    const JsonField saved(&parsed, "the saved game");
    std::vector<std::string> names;
    if (saved && saved["names"]) names = saved["names"].list(name_from);
    names.resize(record.players.size());
    return names;
}

}  // namespace

Occupant occupant_from(std::string_view text) {
    const Spec spec = Spec::parse(text);
    if (spec.text() == "human" || spec.text() == "gui") return {Occupant::Kind::host};
    if (spec.text() == "invite") return {Occupant::Kind::invited};
    return {Occupant::Kind::other, spec.text()};
}

std::string name_from(const JsonField& field) {
    constexpr std::size_t longest = 120;
    std::string name = printable(trimmed(field.text()));
    if (name.size() > longest) throw BadInput("a name may have at most 120 bytes; choose a shorter one");
    return name;
}

Pacing pacing_from(const JsonField& request, Pacing was) {
    if (request["pace"]) was.gap = std::chrono::milliseconds(request["pace"].integer(0, 10'000));
    if (request["paused"]) was.paused = request["paused"].flag();
    return was;
}

json::object Lobby::games() const {
    json::array games;
    std::vector<const GameEntry*> entries = catalog_.whole().games();
    std::ranges::stable_partition(entries, &GameEntry::featured);
    for (const GameEntry* game : entries) {
        json::array options;
        for (const Option& option : game->options)
            if (!option.names_file) options.emplace_back(option_json(option));
        games.emplace_back(json::object{{"name", game->name},
                                        {"title", game->title},
                                        {"summary", game->summary},
                                        {"options", std::move(options)},
                                        {"picture", picture_of(catalog_.whole(), *game)}});
    }
    return {{"games", std::move(games)}};
}

GameSetup Lobby::setup_from(const JsonField& request) const {
    const JsonField position = request["position"];
    return catalog_.set_up(request["game"].text(), position ? std::optional(position.text()) : std::nullopt);
}

json::object Lobby::choices(const JsonField& request) {
    const GameSetup setup = setup_from(request);
    const Game game = setup.deal(Seed());
    json::array players;
    for (const PlayerEntry* player : catalog_.whole().players(setup.name())) {
        if (!LimitedCatalog::offers(*player)) continue;
        try {
            catalog_.computer(player->name, setup, game);
        } catch (const Unsupported&) {
            continue;
        } catch (const BadInput&) {  // NOLINT(bugprone-empty-catch): it needs options, which a page can give
        }
        json::array options;
        for (const Option& option : player->options)
            if (LimitedCatalog::offers(option)) options.emplace_back(option.name);
        players.emplace_back(json::object{
            {"name", player->name}, {"summary", player->summary}, {"options", std::move(options)}});
    }
    return {{"seats", game.board->traits().seats},
            {"description", game.board->description()},
            {"view", view_json(*game.board->seen_by(Seat::spectator), false)},
            {"players", std::move(players)}};
}

Seed Lobby::next_seed(const Traits& game) {
    const std::uint64_t earlier = games_dealt_++;
    // A saved game shows its seed, so no later secrets or dice may follow from the server's.
    if (!seed_ || (earlier > 0 && (game.hidden || game.chance))) return fresh_seed();
    return earlier == 0 ? *seed_ : seed_->derive(~earlier);
}

GameStart Lobby::start(const JsonField& request) {
    const std::vector<Occupant> occupants =
        request["seats"].list([](const JsonField& seat) { return occupant_from(seat.text()); });
    GameSetup setup = setup_from(request);
    const Traits traits = setup.deal(Seed()).board->traits();
    const Seed seed = next_seed(traits);
    Game game = setup.deal(seed);
    require_player_count(traits, occupants.size());

    const bool stacked = setup.position() || setup.text() != setup.text_with_secrets();
    if (traits.hidden && traits.seats > 1 && stacked &&
        std::ranges::count(occupants, Occupant::Kind::invited, &Occupant::kind) > 0)
        throw BadInput("you would know what is hidden from your guests; let the game be dealt at random");
    return {{std::move(setup), std::move(game), std::nullopt}, seed, Roster(occupants), pacing_from(request)};
}

GameStart Lobby::open(const JsonField& request, json::array& notes) {
    const std::string file = request["file"].text();
    const Record record = Record::parse(only_game_in(file));
    if (std::ssize(record.moves) > catalog_.limits().plies)
        throw BadInput("the game has more than " + std::to_string(catalog_.limits().plies) +
                       " moves; step through it with 'gameframe replay'");
    catalog_.set_up(record.game, record.position);  // only to check the options
    RestoredGame restored = restore(record, catalog_.whole());

    const std::vector<std::string> names = names_in(file, record);
    std::vector<Occupant> occupants;
    for (const std::string& player : record.players) {
        Occupant occupant = occupant_from(player);
        try {
            if (occupant.kind != Occupant::Kind::host)
                catalog_.computer(player, restored.setup, restored.game);
        } catch (const BadInput& error) {
            occupant = {Occupant::Kind::host};
            notes.emplace_back("Seat " + std::to_string(occupants.size() + 1) +
                               " is yours now: " + error.what());
        }
        if (occupant.kind == Occupant::Kind::host) occupant.name = names[occupants.size()];
        occupants.push_back(occupant);
    }
    return {std::move(restored), record.seed, Roster(occupants), pacing_from(request)};
}

GameStart Lobby::resume(const GameStore::Entry& stored) const try {
    const Record record = Record::parse(stored.record);
    StoredRoom room = StoredRoom::parse(stored.room);
    RestoredGame restored = restore(record, catalog_.whole());
    if (room.abandoned) restored.result = {Ending::abandoned, std::nullopt, *room.abandoned};
    return {std::move(restored), record.seed, std::move(room.roster), room.pacing, stored.revision};
} catch (const BadInput& error) {
    throw BadInput(std::string("the game is kept, but needs a server with the modules that it began with: ") +
                   error.what());
}

GameStart Lobby::follow(HostedGame& ended) {
    // Secret options are left out, since the last game has told them.
    GameSetup setup = catalog_.set_up(ended.setup().text(), ended.setup().position());
    const Seed seed = next_seed(setup.deal(Seed()).board->traits());
    Game game = setup.deal(seed);
    std::optional<Roster> roster;
    ended.room().disclose([&roster](const Lasting& room) {
        roster = room.roster.after(room.board.winners_of(room.result ? room.result->outcome : std::nullopt));
    });
    return {{std::move(setup), std::move(game), std::nullopt},
            seed,
            std::move(*roster),
            {ended.room().pacing().gap}};
}

}  // namespace gameframe::web
