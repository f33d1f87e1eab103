#include <cmath>

#include <gameframe/search/retrograde.hpp>

#include "cli/interrupt.hpp"
#include "cli/json.hpp"
#include "cli/solve/method.hpp"

namespace gameframe::cli {
namespace {

/// A walk that was cut short has a legal move, but no reason for it.
bool has_best(const Solution& solution) { return solution.best && (solution.complete || !solution.census); }

json::value best_json(const Solution& solution) {
    return has_best(solution) ? json::value(solution.best->text()) : json::value();
}

void add_verdicts(json::object& object, const Solution& solution, bool all_moves) {
    object["value"] = solution.verdict ? json::value(to_string(solution.verdict->value)) : json::value();
    object["best"] = best_json(solution);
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
}

void add_expectations(json::object& object, const IBoard& board, const Solution& solution, bool all_moves) {
    object["seat"] = subject_of(board).number();
    object["expected"] = solution.expected ? json::value(*solution.expected) : json::value();
    object["best"] = best_json(solution);
    if (all_moves) {
        json::object values;
        for (const auto& [move, expected] : solution.expected_moves) values[move.text()] = expected;
        for (const IMove& move : solution.unsolved) values[move.text()] = nullptr;
        object["moves"] = std::move(values);
    }
    // The keys of a game with secrets, as they apply to an exact answer with nothing hidden.
    object["exploitability"] = solution.complete ? json::value(0.0) : json::value();
    object["information_sets"] = solution.census.value().decisions;
    object["iterations"] = solution.census.value().sweeps;
}

json::object solution_json(const IBoard& board, std::string_view position, const Solution& solution,
                           bool all_moves, double seconds) {
    json::object object(12);
    object["position"] = position;
    if (has_verdicts(board))
        add_verdicts(object, solution, all_moves);
    else
        add_expectations(object, board, solution, all_moves);
    if (solution.census) object["positions"] = solution.census->positions;
    if (!solution.complete) object["stopped"] = true;
    if (!solution.obstacle.empty()) object["obstacle"] = solution.obstacle;
    object["nodes"] = solution.nodes;
    object["seconds"] = seconds;
    return object;
}

/// Such as "+0.061185, a score of 53.0593%".
std::string expectation(const IBoard& board, double expected) {
    const std::string size = fixed(std::abs(expected), 6);
    const std::string number = (size == fixed(0, 6) ? "" : expected > 0 ? "+" : "-") + size;
    if (board.traits().scored) return number + " points";
    return number + ", a score of " + fixed(50 * (expected + 1), 4) + '%';
}

/// Such as "win in 5 plies, best move 4".
std::string finding(const IBoard& board, const Solution& solution) {
    std::string text = solution.verdict ? to_string(*solution.verdict) : "value not known";
    if (solution.expected)
        text = "seat " + std::to_string(subject_of(board).number()) + " expects " +
               expectation(board, *solution.expected);
    if (board.over()) return text + ", the game is over";
    if (!has_best(solution)) return text;
    return text + (solution.complete ? ", best move " : ", best move so far ") +
           board.notation_of(*solution.best);
}

std::string effort(const Solution& solution, double seconds) {
    if (solution.census && !solution.complete)
        return with_commas(solution.census->positions) + " positions reached and " +
               with_commas(solution.census->settled) + " settled in " + fixed(seconds, 3) + " s";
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
    for (const auto& [move, expected] : solution.expected_moves)
        rows.push_back({"  " + board.notation_of(move), expectation(board, expected)});
    for (const IMove& move : solution.unsolved) rows.push_back({"  " + board.notation_of(move), "not known"});
    if (!solution.obstacle.empty()) text += "\n" + solution.obstacle;
    return rows.empty() ? text : text + '\n' + table(rows, "ll");
}

class ExactMethod final : public ISolveMethod {
public:
    ExactMethod(const Context& context, const Game& game) : json_(context.json()) {
        const Arguments& arguments = context.arguments();
        if (const auto time = arguments.text("time")) question_.limits.time = parse_duration(*time, "--time");
        question_.exact = arguments.has("exact");
        question_.all_moves = arguments.has("all-moves");
        question_.threads = context.threads();
        question_.stop = interrupt_token();
        const auto memory = arguments.text("memory");
        solver_ = choose_solver(*game.searches, *game.board,
                                memory ? parse_bytes(*memory, "--memory") : ISolver::default_memory);
    }

    Answer solve(const IBoard& board, std::string_view position, const ShowProgress& show) override {
        const Stopwatch stopwatch;
        const auto report = [&](const Solution& so_far) {
            show(finding(board, so_far) + "; " + effort(so_far, stopwatch.seconds()) + " (" +
                 rate(static_cast<double>(so_far.nodes), stopwatch.seconds()) + ")");
        };
        question_.report = std::cref(report);
        const Solution solution = solver_->solve(board, question_);
        const double seconds = stopwatch.seconds();
        return {json_ ? serialized(solution_json(board, position, solution, question_.all_moves, seconds))
                      : solution_text(board, position, solution, seconds),
                solution.complete};
    }

private:
    bool json_;
    Question question_;
    std::unique_ptr<ISolver> solver_;
};

}  // namespace

std::unique_ptr<ISolveMethod> exact_method(const Context& context, const Game& game) {
    return std::make_unique<ExactMethod>(context, game);
}

}  // namespace gameframe::cli
