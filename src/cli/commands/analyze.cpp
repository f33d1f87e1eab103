#include <iostream>

#include <gameframe/core/information_set.hpp>
#include <gameframe/players/advice.hpp>

#include "cli/answer_key.hpp"
#include "cli/context.hpp"
#include "cli/interrupt.hpp"
#include "cli/json.hpp"
#include "cli/position_file.hpp"
#include "cli/position_reader.hpp"

namespace gameframe::cli {
namespace {

std::string score_text(const Analysis& analysis) {
    if (analysis.verdict) return to_string(*analysis.verdict);
    if (!analysis.score) return "-";
    return (analysis.score->value() > 0 ? "+" : "") + std::to_string(analysis.score->value());
}

std::string analysis_line(const IBoard& board, const Analysis& analysis, double seconds) {
    std::string line = "depth " + std::to_string(analysis.depth) + "  score " + score_text(analysis) +
                       "  nodes " + with_commas(analysis.nodes) + " (" +
                       rate(static_cast<double>(analysis.nodes), seconds) + ")  " + fixed(seconds, 2) + " s ";
    constexpr std::size_t longest_line = 16;
    const auto shown = std::span(analysis.line).first(std::min(analysis.line.size(), longest_line));
    for (const std::string& move : notations_along(board, shown)) line += ' ' + move;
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
    if (!analysis.mix.empty()) object["probabilities"] = probabilities_json(analysis.mix);
    if (!analysis.note.empty()) object["note"] = analysis.note;
    return object;
}

std::unique_ptr<IPlayer> make_analyst(const Context& context, const GameSetup& setup, const Game& game) {
    const std::vector<std::string>& operands = context.arguments().operands();
    const std::string name = context.computer_player(operands.size() > 1 ? operands[1] : "hard", setup);
    auto player = context.catalog().make_player(name, setup, game, Origin::command_line);
    player->reseed(context.seed().derive(0));
    return player;
}

/// Such as "solved" or "not solved, best is d1 or g3".
std::string mark_text(const IBoard& board, const AnswerKey& key, const IMove& move) {
    if (key.accepts(move)) return "solved";
    if (std::ranges::count(key.avoid, move) > 0) return "not solved, a move to avoid";
    return "not solved, best is " + one_of(notations_of(board, {key.best.begin(), key.best.end()}));
}

/// Analyzes a file of positions, and counts those that were solved.
class SuiteRun {
public:
    explicit SuiteRun(Context& context)
        : context_(&context),
          reader_(context.catalog(), context.arguments().operands().front(), context.seed()) {
        make_analyst(context, reader_.setup(), reader_.game());  // so that a bad player is one error
    }

    Status run() {
        const bool all_read = for_each_position(
            context_->arguments(), [this](std::string_view line) { analyze(line); },
            [this] { progress_.clear(); });
        std::string count =
            "Analyzed " + with_commas(analyzed_) + (analyzed_ == 1 ? " position" : " positions");
        if (keyed_ > 0) count += ", and solved " + with_commas(solved_) + " of " + with_commas(keyed_);
        if (context_->json())
            std::cerr << count << ".\n";
        else
            print(count + '.');
        if (!all_read) return Status::bad_input;
        return stop_.stop_requested() ? Status::failed : Status::done;
    }

private:
    void analyze(std::string_view line) {
        const auto [position, rest] = reader_.read(line);
        const IBoard& board = *reader_.game().board;
        const AnswerKey key = read_answer_key(rest, board);
        json::object object{{"position", position}};
        if (!key.id.empty()) object["id"] = key.id;
        std::string text = printable(key.id.empty() ? position : key.id) + ": ";
        if (board.over()) {
            object["move"] = nullptr;
            text += "the game is over";
        } else {
            search(board, key, object, text);
        }
        progress_.clear();
        print(context_->json() ? serialized(object) : text);
    }

    void search(const IBoard& board, const AnswerKey& key, json::object& object, std::string& text) {
        if (board.turn() == Seat::chance) throw BadInput("chance is on turn; give a position after its move");
        // A new player, which remembers nothing of the positions before.
        const auto player = make_analyst(*context_, reader_.setup(), reader_.game());
        const Stopwatch stopwatch;
        const auto report = [&](const Analysis& analysis) {
            if (progress_.due()) progress_.show(analysis_line(board, analysis, stopwatch.seconds()));
        };
        // A position says nothing of the way to it, as a list of moves does.
        const InformationSource known =
            reader_.game().usual_start ? information_source(board, board.turn()) : nullptr;
        const Advice advice = consult(*player, *board.seen_by(board.turn()),
                                      {.stop = stop_, .report = report, .information_set = known});
        const double seconds = stopwatch.seconds();

        for (const auto& member : analysis_json(advice, seconds)) object[member.key()] = member.value();
        if (!key.best.empty()) object["best"] = moves_json(key.best);
        if (!key.avoid.empty()) object["avoid"] = moves_json(key.avoid);
        text += board.notation_of(advice.move);
        if (stop_.stop_requested()) {
            object["stopped"] = true;
            text += ", stopped";
        } else {
            ++analyzed_;
            if (key.has_answer()) {
                ++keyed_;
                if (key.accepts(advice.move)) ++solved_;
                object["solved"] = key.accepts(advice.move);
                text += ", " + mark_text(board, key, advice.move);
            }
        }
        text += " (score " + score_text(advice.analysis) + ", depth " +
                std::to_string(advice.analysis.depth) + ", nodes " + with_commas(advice.analysis.nodes) +
                ", " + fixed(seconds, 2) + " s)";
        if (!advice.analysis.mix.empty()) text += ". " + advice.analysis.note;
    }

    Context* context_;
    PositionReader reader_;
    std::stop_token stop_ = interrupt_token();
    ProgressLine progress_;
    std::uint64_t analyzed_ = 0;
    std::uint64_t keyed_ = 0;
    std::uint64_t solved_ = 0;
};

Status run_analyze(Context& context) {
    if (context.arguments().has("positions")) return SuiteRun(context).run();
    const GameSetup setup = context.setup();
    const Game game = context.deal(setup);
    IBoard& board = *game.board;
    // Chance moves that open a game are its deal, which the seed decides.
    if (board.ply() == 0 && !setup.position())
        for (Random dice(context.seed().derive(1)); !board.over() && board.turn() == Seat::chance;)
            board.push_move(board.random_move(dice));
    if (board.over())
        throw BadInput("the game is over, so there is nothing to analyze; give an earlier position");
    if (board.turn() == Seat::chance)
        throw BadInput("chance is on turn; add its move to --moves: " +
                       one_of(move_texts(moves_on_show(board)), 12));

    const auto player = make_analyst(context, setup, game);
    const auto seen = board.seen_by(board.turn());
    if (!context.json())
        context.console().show(*seen, seen->traits().hidden ? seen->turn() : Seat::spectator), print("");

    ProgressLine progress;
    const Stopwatch stopwatch;
    const auto report = [&](const Analysis& analysis) {
        if (!context.json() && !analysis.line.empty()) {
            progress.clear();
            if (analysis.nodes > 0 || analysis.verdict)
                print(analysis_line(*seen, analysis, stopwatch.seconds()));
        } else if (progress.due()) {
            progress.show(analysis_line(*seen, analysis, stopwatch.seconds()) + ' ' + analysis.note);
        }
    };
    const Advice advice = consult(*player, *seen,
                                  {.stop = interrupt_token(),
                                   .report = report,
                                   .information_set = information_source(board, board.turn())});
    const double seconds = stopwatch.seconds();
    progress.clear();

    if (context.json()) {
        print_json(analysis_json(advice, seconds));
        return Status::done;
    }
    if (!advice.analysis.note.empty()) print(advice.analysis.note);
    print("Best move: " + move_in_words(*seen, advice.move));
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
        {position_flag,
         moves_flag,
         {"positions", "FILE", "analyze a position a line; - is standard input"},
         seed_flag,
         threads_flag,
         json_flag},
        "The player is hard unless you name one. A score is for the seat to move: at +400 it should win ten\n"
        "games for each that it loses. Ctrl-C stops with the best move so far.\n"
        "A file of positions is as in solve. Where it gives the answers, as EPD and OBF do, they are "
        "checked.\n\n"
        "Examples:\n  gameframe analyze GAME --moves \"M M\"\n"
        "  gameframe analyze GAME alphabeta:time=5s --position TEXT\n"
        "  gameframe analyze GAME hard:time=1s --positions suite.epd",
        run_analyze};
}

}  // namespace gameframe::cli
