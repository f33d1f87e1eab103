#include <gameframe/search/searches.hpp>

#include "cli/context.hpp"
#include "cli/interrupt.hpp"
#include "cli/json.hpp"
#include "cli/position_file.hpp"
#include "cli/position_reader.hpp"

namespace gameframe::cli {
namespace {

json::object solution_json(std::string_view position, const Solution& solution, bool all_moves,
                           double seconds) {
    json::object object(10);
    object["position"] = position;
    object["value"] = solution.verdict ? json::value(to_string(solution.verdict->value)) : json::value();
    object["best"] = solution.best ? json::value(solution.best->text()) : json::value();
    if (solution.verdict && solution.verdict->plies) object["plies"] = *solution.verdict->plies;
    if (solution.verdict && solution.verdict->margin) object["margin"] = *solution.verdict->margin;
    if (all_moves) {
        json::object values;
        json::object plies;
        json::object margins;
        for (const auto& [move, verdict] : solution.moves) {
            values[move.text()] = to_string(verdict.value);
            if (verdict.plies) plies[move.text()] = *verdict.plies;
            if (verdict.margin) margins[move.text()] = *verdict.margin;
        }
        for (const IMove& move : solution.unsolved) values[move.text()] = nullptr;
        object["moves"] = std::move(values);
        if (!plies.empty()) object["move_plies"] = std::move(plies);
        if (!margins.empty()) object["move_margins"] = std::move(margins);
    }
    if (!solution.complete) object["stopped"] = true;
    if (!solution.obstacle.empty()) object["obstacle"] = solution.obstacle;
    object["nodes"] = solution.nodes;
    object["seconds"] = seconds;
    return object;
}

/// Such as "win in 5 plies, best move 4".
std::string finding(const IBoard& board, const Solution& solution) {
    std::string text = solution.verdict ? to_string(*solution.verdict) : "value not known";
    if (!solution.best) return text + ", the game is over";
    return text + (solution.complete ? ", best move " : ", best move so far ") +
           board.notation_of(*solution.best);
}

std::string effort(const Solution& solution, double seconds) {
    return with_commas(solution.nodes) + (solution.nodes == 1 ? " node in " : " nodes in ") +
           fixed(seconds, 3) + " s";
}

std::string solution_text(const IBoard& board, std::string_view position, const Solution& solution,
                          double seconds) {
    std::string text = printable(position) + ": " + (solution.complete ? "" : "stopped: ") +
                       finding(board, solution) + " (" + effort(solution, seconds) + ")";
    std::vector<std::vector<std::string>> rows;
    rows.reserve(solution.moves.size());
    for (const auto& [move, verdict] : solution.moves)
        rows.push_back({"  " + board.notation_of(move), to_string(verdict)});
    for (const IMove& move : solution.unsolved) rows.push_back({"  " + board.notation_of(move), "not known"});
    if (!solution.obstacle.empty()) text += "\n" + solution.obstacle;
    return rows.empty() ? text : text + '\n' + table(rows, "ll");
}

/// Solves positions and prints the answers. It keeps its solver for as long as the game's options stay the
/// same.
class SolveRun {
public:
    explicit SolveRun(Context& context) : context_(&context), json_(context.json()) {
        const Arguments& arguments = context.arguments();
        if (const auto memory = arguments.text("memory")) memory_ = parse_bytes(*memory, "--memory");
        if (const auto time = arguments.text("time")) question_.limits.time = parse_duration(*time, "--time");
        question_.exact = arguments.has("exact");
        question_.all_moves = arguments.has("all-moves");
        question_.threads = context.threads();
        question_.stop = interrupt_token();
    }

    Status solve_one() {
        const GameSetup setup = context_->setup();
        const Game game = context_->deal(setup);
        prepare(setup, game);
        const bool as_given = setup.position() && game.board->ply() == 0;
        solve(*game.board, as_given ? *setup.position() : game.board->position());
        flush();
        return all_complete_ ? Status::done : Status::failed;
    }

    Status solve_lines() {
        PositionReader reader(context_->catalog(), context_->arguments().operands().front(),
                              context_->seed());
        prepare(reader.setup(), reader.game());
        const auto solve_position = [&](std::string_view line) {
            const std::string_view position = reader.read(line).position;
            prepare(reader.setup(), reader.game());
            solve(*reader.game().board, position);
        };
        if (!for_each_position(context_->arguments(), solve_position, [this] { flush(); }))
            return Status::bad_input;
        return all_complete_ && !question_.stop.stop_requested() ? Status::done : Status::failed;
    }

private:
    void prepare(const GameSetup& setup, const Game& game) {
        std::string options = setup.text_with_secrets();
        if (solver_ && options == options_ && game.searches == searches_) return;
        solver_.reset();
        solver_ = make_solver(*game.searches, *game.board, memory_);
        options_ = std::move(options);
        searches_ = game.searches;
    }

    void solve(const IBoard& board, std::string_view position) {
        const Stopwatch stopwatch;
        question_.report = [this, &board, &stopwatch](const Solution& so_far) {
            flush();
            progress_.show(finding(board, so_far) + "; " + effort(so_far, stopwatch.seconds()) + " (" +
                           rate(static_cast<double>(so_far.nodes), stopwatch.seconds()) + ")");
        };
        const Solution solution = solver_->solve(board, question_);
        const double seconds = stopwatch.seconds();
        all_complete_ = all_complete_ && solution.complete;
        if (!unwritten_.empty()) unwritten_ += '\n';
        unwritten_ += json_ ? serialized(solution_json(position, solution, question_.all_moves, seconds))
                            : solution_text(board, position, solution, seconds);
    }

    /// Answers are written in batches, since an easy position takes less time than a write.
    void flush() {
        progress_.clear();
        if (!unwritten_.empty()) print(std::exchange(unwritten_, {}));
    }

    Context* context_;
    bool json_;
    Bytes memory_ = ISolver::default_memory;
    Question question_;

    std::unique_ptr<ISolver> solver_;
    std::string options_;
    const SearchKit* searches_ = nullptr;

    bool all_complete_ = true;
    std::string unwritten_;
    ProgressLine progress_;
};

Status run_solve(Context& context) {
    SolveRun run(context);
    return context.arguments().has("positions") ? run.solve_lines() : run.solve_one();
}

}  // namespace

Command solve_command() {
    return {"solve",
            "GAME",
            1,
            1,
            "Prove who wins with perfect play",
            {position_flag,
             moves_flag,
             {"positions", "FILE", "solve a position a line; - is standard input"},
             {"exact", "", "also find the plies to the end, or the margin in a scored game"},
             {"all-moves", "", "also value every move"},
             {"memory", "SIZE", "the most that the table may take (1GB)"},
             {"time", "TIME", "give up on a position after this long, such as 30s"},
             threads_flag,
             seed_flag,
             json_flag},
            "A value is for the seat to move. A line of a file holds a position or a list of moves.\n"
            "Blank lines, lines that start with %, and text after # or ; are skipped.\n"
            "Ctrl-C stops with what is known so far.\n\n"
            "Examples:\n  gameframe solve GAME --moves M --all-moves\n"
            "  gameframe solve GAME --position TEXT",
            run_solve};
}

}  // namespace gameframe::cli
