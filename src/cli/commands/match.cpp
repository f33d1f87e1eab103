#include <cstdlib>
#include <filesystem>

#include <gameframe/match/results_file.hpp>

#include "cli/context.hpp"
#include "cli/interrupt.hpp"
#include "cli/output.hpp"
#include "cli/report_output.hpp"
#include "cli/watched_match.hpp"
#include "match/fingerprint.hpp"

namespace gameframe::cli {
namespace {

TimeControl parse_clock(std::string_view text) {
    const std::size_t plus = text.find('+');
    TimeControl clock{parse_duration(text.substr(0, plus), "the time in --clock")};
    if (plus != std::string_view::npos)
        clock.increment = parse_duration(text.substr(plus + 1), "the increment in --clock");
    if (clock.base == Duration::zero())
        throw BadInput("--clock needs some time to start with, as in 10s+100ms");
    return clock;
}

/// The files that the players read, such as weights.
std::vector<std::filesystem::path> files_of(const MatchPlan& plan, const Catalog& catalog,
                                            const std::string& game) {
    std::vector<std::filesystem::path> files;
    for (const std::string& player : plan.players) {
        const Spec spec = Spec::parse(player);
        for (const Option& option : catalog.player(game, spec.name).options) {
            for (const auto& [key, file] : spec.values) {
                if (option.names_file && key == lower_case(option.name) &&
                    std::filesystem::is_regular_file(file))
                    files.emplace_back(file);
            }
        }
    }
    return files;
}

MatchPlan plan_from(const Context& context, const GameSetup& setup, const IBoard& board, const Dealer& deal) {
    const Arguments& arguments = context.arguments();
    MatchPlan plan{setup.text_with_secrets()};
    plan.suit(board);
    for (const std::string& player : std::span(arguments.operands()).subspan(1)) {
        const Spec spec = Spec::parse(player);
        if (context.catalog().player(setup.name(), spec.name).human && context.threads() > 1)
            throw BadInput("a person plays one game at a time; drop --threads");
        plan.players.push_back(spec.text());
    }
    // Shards must agree on a seed without talking to each other.
    plan.seed = arguments.has("shard") && !arguments.has("seed") ? Seed(0) : context.seed();
    if (const auto test = arguments.text("sprt")) plan.sprt = Sprt::parse(*test);
    if (const auto clock = arguments.text("clock")) plan.clock = parse_clock(*clock);
    plan.games = static_cast<std::uint64_t>(arguments.integer("games", {1, MatchPlan::most_games})
                                                .value_or(plan.sprt ? MatchPlan::most_games : 100));
    plan.gauntlet = arguments.has("gauntlet");
    plan.position = setup.position();
    plan.moves = move_texts(board.history());
    if (const auto opening = arguments.integer("opening", {0, 1000}))
        plan.opening = static_cast<int>(*opening);
    else if (!plan.position && plan.moves.empty())
        plan.opening = usual_opening(deal);
    plan.cutoff = cutoff_from(arguments, deal, board.ply() + plan.opening);
    return plan;
}

bool shards_itself(const Arguments& arguments) {
    return normalized(arguments.text("shard").value_or("")) == "auto";
}

Shard shard_from(const Arguments& arguments) {
    return shards_itself(arguments) ? Shard::from_environment()
                                    : Shard::parse(arguments.text("shard").value_or("1/1"));
}

/// Some tasks of a Slurm array that are submitted again look like a smaller array. Only the files tell.
void require_same_split(const std::filesystem::path& out, Shard shard) {
    const std::string before = out.stem().string() + '.';
    const std::string after = out.extension().string();
    std::error_code unreadable;  // opening the file will tell why
    for (const auto& entry : std::filesystem::directory_iterator(absolute(out).parent_path(), unreadable)) {
        const std::string name = entry.path().filename().string();
        if (!name.starts_with(before) || !std::string_view(name).substr(before.size()).ends_with(after))
            continue;
        const std::string middle = name.substr(before.size(), name.size() - before.size() - after.size());
        const std::vector<std::string_view> parts = split(middle, '-');
        if (parts.size() != 3 || !to_number(parts[0]) || parts[1] != "of") continue;
        if (const auto count = to_number<std::uint64_t>(parts[2]); count && *count != shard.count)
            throw BadInput(
                quote(name) + " is of a match in " + std::to_string(*count) +
                " shards, and this job array makes " + std::to_string(shard.count) +
                "; submit the whole array again, which plays only what is lacking, or name another file");
    }
}

/// All ranks run one command, so each must make a name of its own: results.2-of-4.jsonl.
std::filesystem::path out_file(const Arguments& arguments, Shard shard) {
    std::filesystem::path file = *arguments.text("out");
    if (!shards_itself(arguments)) return file;
    if (std::getenv("SLURM_ARRAY_TASK_COUNT") != nullptr) require_same_split(file, shard);
    return file.replace_extension(std::to_string(shard.number) + "-of-" + std::to_string(shard.count) +
                                  file.extension().string());
}

Status run_match(Context& context) {
    const Arguments& arguments = context.arguments();
    require_one_format(arguments);
    const GameSetup setup = context.setup();
    const Game first = context.deal(setup);
    if (first.board->over() && (setup.position() || first.board->ply() > 0))
        throw BadInput("the game is already over there; start the match from an earlier position");
    Venue venue{.deal = [&setup](Seed seed) { return setup.deal(seed).board; },
                .threads = context.threads(),
                .shard = shard_from(arguments),
                .stop = interrupt_token()};
    MatchPlan plan = plan_from(context, setup, *first.board, venue.deal);
    const Fingerprint fingerprint = Fingerprint::of(files_of(plan, context.catalog(), setup.name()));
    plan.fingerprint = fingerprint.current;
    Scoreboard scoreboard(plan);
    venue.make_player = [&, players = scoreboard.plan().players](std::size_t player) {
        return context.catalog().make_player(players[player], setup, first, Origin::command_line);
    };

    std::optional<ResultsFile> out;
    if (arguments.has("out")) {
        out.emplace(out_file(arguments, venue.shard));
        const bool own_seed = arguments.has("seed") || arguments.has("shard");
        scoreboard = out->resume(scoreboard.plan(), venue.shard,
                                 own_seed ? ResultsFile::SeedFrom::plan : ResultsFile::SeedFrom::file,
                                 fingerprint.of_version_1);
        if (arguments.has("max-moves") && scoreboard.plan().cutoff != plan.cutoff)
            throw BadInput(
                "this match was begun without a limit on moves; drop --max-moves, or name another file");
        venue.save = [&out](const Record& record) { out->append(record); };
    }

    const std::uint64_t earlier = scoreboard.played();
    const Stopwatch stopwatch;
    play_watched(scoreboard, venue);
    const double seconds = stopwatch.seconds();
    if (out) out->sync();

    const std::uint64_t played = scoreboard.played() - earlier;
    std::string footer = "\n\nPlayed " + with_commas(played) + " in " + fixed(seconds, 2) + " s (" +
                         rate(static_cast<double>(played), seconds) + ')';
    if (arguments.has("shard"))
        footer += " as shard " + std::to_string(venue.shard.number) + '/' + std::to_string(venue.shard.count);
    if (earlier > 0) footer += ", after " + with_commas(earlier) + " that were in the file";
    print_report(Report::of(scoreboard), arguments, seconds, footer + '.');

    if (scoreboard.decided() || scoreboard.played() == scoreboard.schedule().games_in(venue.shard))
        return Status::done;
    warn(out ? "the match was stopped; the same command goes on with it"
             : "the match was stopped before its end");
    return Status::failed;
}

}  // namespace

Command match_command() {
    return {
        "match",
        "GAME PLAYER...",
        2,
        any_number,
        "Play many games, and rate the players",
        {{"games", "N", "games for each pairing (100; with --sprt, as many as it takes)"},
         {"gauntlet", "", "play the first player against each other, in place of all against all"},
         {"opening", "N", "random moves to begin each deal with (a few, if nothing else varies the games)"},
         {"clock", "TIME[+TIME]", "each seat's time for a game, and its increment, such as 10s+100ms"},
         {"sprt", "ELO0,ELO1",
          "stop once it is known which of these the first player leads by, such as "
          "0,10; add ,ALPHA,BETA for error rates other than 0.05"},
         {"out", "FILE", "save each game as it ends; the same command then goes on where it stopped"},
         {"shard", "I/N",
          "play one slice of the match; auto takes it from Open MPI or Slurm, and adds "
          "it to the name of --out"},
         {"threads", "N", "games to play at once (1)"},
         max_moves_flag,
         position_flag,
         moves_flag,
         seed_flag,
         csv_flag,
         json_flag},
        "The seats rotate over the same deals and openings. A player's Elo is its lead over the\n"
        "opponents it met, and LOS is the likelihood that it really is the stronger.\n\n"
        "Examples:\n  gameframe match GAME alphabeta:depth=6 alphabeta:depth=4 --games 1000\n"
        "  gameframe match GAME mcts alphabeta --clock 1s+10ms --sprt 0,20 --threads 2 --out test.jsonl\n"
        "  mpirun gameframe match GAME easy medium random --shard auto --out results.jsonl",
        run_match};
}

}  // namespace gameframe::cli
