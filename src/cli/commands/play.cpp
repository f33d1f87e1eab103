#include <algorithm>

#include <gameframe/match/match.hpp>
#include <gameframe/players/console_player.hpp>
#include <gameframe/plugin/configuration.hpp>
#include <gameframe/plugin/saved_game.hpp>

#include "cli/interrupt.hpp"
#include "cli/output.hpp"
#include "cli/saved_games.hpp"
#include "cli/saver.hpp"

namespace gameframe::cli {
namespace {

/// The game and the players that the user asked for.
struct Session {
    GameSetup setup;
    Game game;
    Seed seed;
    std::vector<std::string> players;
    Origin origin = Origin::command_line;
    std::optional<Record> resumed{};
    std::optional<GameResult> result{};
    std::unique_ptr<IObserver> watcher{};
};

Session dealt_session(const Context& context, const std::string& game, std::vector<std::string> players) {
    GameSetup setup = context.catalog().set_up(game, context.arguments().text("position"));
    Game dealt = context.deal(setup);
    return {std::move(setup), std::move(dealt), context.seed(), std::move(players)};
}

Session named_session(const Context& context) {
    const std::vector<std::string>& operands = context.arguments().operands();
    if (operands.empty())
        throw BadInput("name one of the games in 'gameframe list', or give --config FILE or --resume FILE");
    Session session = dealt_session(context, operands.front(), {operands.begin() + 1, operands.end()});
    while (std::ssize(session.players) < session.game.board->traits().seats)
        session.players.emplace_back(session.players.empty() ? "human" : "medium");
    return session;
}

Session configured_session(Context& context, const std::string& file) {
    if (!context.arguments().operands().empty())
        throw BadInput("--config names the game and the players; give no others");
    Configuration configuration = read_configuration(file, context.catalog());
    for (const std::string& warning : configuration.warnings) warn(file + ": " + warning);
    auto watcher = context.gui().apply_interface(configuration);
    Session session = dealt_session(context, configuration.game, configuration.players);
    session.watcher = std::move(watcher);
    session.origin = Origin::data;
    return session;
}

Session resumed_session(const Context& context, const std::string& file) {
    for (const std::string flag : {"config", "position", "moves"})
        if (context.arguments().has(flag)) throw BadInput("--resume sets up the game itself; drop --" + flag);
    const Record record = chosen_record(context, file);
    if (context.arguments().has("seed") && context.seed() != record.seed)
        throw BadInput("the saved game has another seed; drop --seed");
    RestoredGame restored = restore(record, context.catalog());

    // The command that began the game may be repeated, with the game's name.
    std::vector<std::string> players = context.arguments().operands();
    if (const Spec first = Spec::parse(players.empty() ? "" : players.front());
        first.name == restored.setup.name()) {
        const Options given = context.catalog().set_up(players.front()).options();
        for (const auto& option : first.values)
            if (given.text(option.first) != restored.setup.options().text(option.first))
                throw BadInput("the saved game has another value for " + quote(option.first) +
                               "; drop the option");
        players.erase(players.begin());
    }
    const bool named = !players.empty() && !restored.result;
    return {std::move(restored.setup),
            std::move(restored.game),
            record.seed,
            named ? players : record.players,
            named ? Origin::command_line : Origin::data,
            record,
            restored.result};
}

Session session_from(Context& context) {
    if (const auto file = context.arguments().text("resume")) return resumed_session(context, *file);
    if (context.arguments().has("game"))
        throw BadInput("--game chooses among saved games; give --resume FILE too");
    const auto file = context.arguments().text("config");
    return file ? configured_session(context, *file) : named_session(context);
}

std::vector<std::unique_ptr<IPlayer>> seat_players(const Context& context, const Session& session) {
    try {
        std::vector<std::string> texts;
        texts.reserve(session.players.size());
        for (const std::string& player : session.players)
            texts.push_back(context.with_threads(player, session.setup));
        return context.catalog().seat_players(texts, session.setup, session.game, session.origin);
    } catch (const BadInput& error) {
        if (!session.resumed) throw;
        throw BadInput(std::string(error.what()) + "\nTo choose the players, name one for each seat: " +
                       "gameframe play --resume FILE PLAYER...\nThe saved game had " +
                       printable(joined(session.resumed->players, " and ")));
    }
}

constexpr const char* unfair_save =
    "A saved game would tell you the secrets or the dice to come, so save it once it is over.";

Status play_on(Context& context, Session& session, Saver& saver) {
    IBoard& board = *session.game.board;
    const auto players = seat_players(context, session);
    bool at_console = false;
    for (const auto& player : players) {
        if (auto* person = dynamic_cast<ConsolePlayer*>(player.get())) {
            at_console = true;
            person->add_command({"save", "save the game: save FILE",
                                 [&saver, &console = context.console()](std::string_view file) {
                                     if (!console.rights().save) throw Forbidden(unfair_save);
                                     return saver.obey(file);
                                 }});
        }
    }
    const bool with_people = std::ranges::any_of(session.players, [&](const std::string& player) {
        return context.catalog().player(session.setup.name(), Spec::parse(player).name).human;
    });
    // Ctrl-C must end a prompt at once, so with people it stays fatal and each move is saved.
    Match match(board, {.seed = session.seed, .stop = with_people ? std::stop_token() : interrupt_token()});
    if (session.watcher) match.add_observer(*session.watcher);
    if (!context.json()) {
        if (!at_console) context.console().show_every_position();
        match.add_observer(context.console());
    }

    saver.keep();
    try {
        while (!(session.result = match.step())) {
            saver.keep_while_playing(with_people);
            flush_output();
        }
        if (context.json()) print_game_json(board, session.result);
    } catch (const std::exception&) {
        saver.keep_while_playing(true);
        throw;
    }
    saver.keep();
    return with_people || session.result->outcome ? Status::done : Status::failed;
}

Status run_play(Context& context) {
    Session session = session_from(context);
    const auto current = [&session] {
        return record_of(session.setup, session.seed, session.players, *session.game.board, session.result);
    };
    Saver saver(current, context.arguments(), session.resumed);
    if (!session.result) return play_on(context, session, saver);

    saver.keep();
    const IBoard& board = *session.game.board;
    if (context.json()) {
        print_game_json(board, session.result);
    } else {
        context.console().show(*board.seen_by(Seat::spectator));
        context.console().say(result_text(board, *session.result, session.resumed->players));
    }
    return Status::done;
}

}  // namespace

Command play_command() {
    return {"play",
            "GAME [PLAYER...]",
            0,
            any_number,
            "Play one game",
            {{"config", "FILE", "take the game and the players from a PlayGameConfig.xml"},
             {"save", "FILE", "keep the game in this file as it goes on"},
             {"resume", "FILE", "go on with a saved game, with its players unless you name others"},
             {"host", "ADDRESS", "let remote and gui players come to this address; 0.0.0.0 is all of them"},
             game_flag,
             position_flag,
             moves_flag,
             seed_flag,
             threads_flag,
             json_flag},
            "Players are given in seat order. By default you take seat 1, and medium takes the others.\n"
            "'gameframe list GAME' names them all. During the game, type help.\n\n"
            "Examples:\n  gameframe play GAME\n  gameframe play GAME hard human\n"
            "  gameframe play GAME alphabeta:depth=6 random --seed 7\n"
            "  gameframe play --resume game.jsonl --save game.jsonl",
            run_play};
}

}  // namespace gameframe::cli
