#include <gameframe/players/advice.hpp>

#include "cli/context.hpp"
#include "cli/interrupt.hpp"
#include "cli/json.hpp"

namespace gameframe::cli {
namespace {

std::string score_text(const Analysis& analysis) {
    if (analysis.verdict) return to_string(*analysis.verdict);
    if (!analysis.score) return "-";
    return (analysis.score->value() > 0 ? "+" : "") + std::to_string(analysis.score->value());
}

std::string analysis_line(const Analysis& analysis, double seconds) {
    std::string line = "depth " + std::to_string(analysis.depth) + "  score " + score_text(analysis) +
                       "  nodes " + with_commas(analysis.nodes) + " (" +
                       rate(static_cast<double>(analysis.nodes), seconds) + ")  " + fixed(seconds, 2) + " s ";
    constexpr std::size_t longest_line = 16;
    for (std::size_t ply = 0; ply < std::min(analysis.line.size(), longest_line); ++ply)
        line += ' ' + analysis.line[ply].text();
    return analysis.line.size() > longest_line ? line + " ..." : line;
}

json::object analysis_json(const Advice& advice, double seconds) {
    const auto& [move, words, analysis] = advice;
    json::object object{{"move", move.text()},
                        {"score", analysis.score ? json::value(analysis.score->value()) : json::value()},
                        {"pv", analysis.line.empty() ? moves_json(Moves{move}) : moves_json(analysis.line)},
                        {"depth", analysis.depth},
                        {"nodes", analysis.nodes},
                        {"seconds", seconds}};
    if (const auto& verdict = analysis.verdict) {
        object["value"] = to_string(verdict->value);
        if (verdict->plies) object["plies"] = *verdict->plies;
        if (verdict->margin) object["margin"] = *verdict->margin;
    }
    if (!analysis.note.empty()) object["note"] = analysis.note;
    return object;
}

Status run_analyze(Context& context) {
    const GameSetup setup = context.setup();
    const Game game = context.deal(setup);
    const IBoard& board = *game.board;
    if (board.over())
        throw BadInput("the game is over, so there is nothing to analyze; give an earlier position");
    if (board.turn() == Seat::chance)
        throw BadInput("chance is on turn; add its move to --moves: " +
                       one_of(move_texts(board.moves()), 12));

    const std::vector<std::string>& operands = context.arguments().operands();
    const std::string name = context.computer_player(operands.size() > 1 ? operands[1] : "hard", setup);
    const auto player = context.catalog().make_player(name, setup, game, Origin::command_line);
    player->reseed(context.seed().derive(0));
    const auto seen = board.seen_by(board.turn());
    if (!context.json()) context.console().show(*seen), print("");

    ProgressLine progress;
    const Stopwatch stopwatch;
    const auto report = [&](const Analysis& analysis) {
        if (!context.json() && !analysis.line.empty()) {
            progress.clear();
            if (analysis.nodes > 0) print(analysis_line(analysis, stopwatch.seconds()));
        } else if (progress.due()) {
            progress.show(analysis_line(analysis, stopwatch.seconds()) + ' ' + analysis.note);
        }
    };
    const Advice advice = consult(*player, *seen, {.stop = interrupt_token(), .report = report});
    const double seconds = stopwatch.seconds();
    progress.clear();

    if (context.json()) {
        print_json(analysis_json(advice, seconds));
        return Status::done;
    }
    if (!advice.analysis.note.empty()) print(advice.analysis.note);
    print("Best move: " + move_in_words(advice.move, advice.words));
    return Status::done;
}

}  // namespace

Command analyze_command() {
    return {
        "analyze",
        "GAME [PLAYER]",
        1,
        2,
        "Show what a player would do, and why",
        {position_flag, moves_flag, seed_flag, threads_flag, json_flag},
        "The player is hard unless you name one. A score is for the seat to move: at +400 it should win ten\n"
        "games for each that it loses. Ctrl-C stops with the best move so far.\n\n"
        "Examples:\n  gameframe analyze GAME --moves \"M M\"\n"
        "  gameframe analyze GAME alphabeta:time=5s --position TEXT",
        run_analyze};
}

}  // namespace gameframe::cli
