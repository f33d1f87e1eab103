#include "web/advice.hpp"

#include <gameframe/search/searches.hpp>
#include <gameframe/search/state_evaluator.hpp>

namespace gameframe::web {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t most_valued_moves = 400;

/// A seat's expected share of the point, from 0 to 1.
struct Estimate {
    double share = 0.5;
    std::optional<Verdict> proof{};  // for that seat
};

Estimate proven(const Verdict& verdict) { return {(static_cast<int>(verdict.value) + 1) / 2.0, verdict}; }

Estimate scored(Score score) { return {expected_points(score)}; }

std::optional<Estimate> estimate_in(const Analysis& analysis) {
    if (analysis.verdict) return proven(*analysis.verdict);
    return analysis.score ? std::optional(scored(*analysis.score)) : std::nullopt;
}

Estimate reversed(Estimate estimate) {
    estimate.share = 1 - estimate.share;
    if (estimate.proof) estimate.proof->value = -estimate.proof->value;
    return estimate;
}

json::object estimate_json(const Estimate& estimate) {
    json::object object;
    object["share"] = estimate.share;
    if (estimate.proof) object["proof"] = to_string(*estimate.proof);
    return object;
}

json::object move_json(const IBoard& board, const IMove& move, const Estimate& estimate) {
    json::object object = estimate_json(estimate);
    object["move"] = move.text();
    object["words"] = board.describe(move);
    return object;
}

class Analyst {
public:
    explicit Analyst(const Consultation& asked) : asked_(&asked), player_(asked.advisor.player()) {}

    /// What the advisor makes of a position with a seat on turn. Its line is empty only if it gives no move.
    Analysis ask(const IBoard& board, Duration time) {
        Analysis latest;
        player_->reseed(Seed(random_.next()));
        const Action action = player_->take_turn(
            *board.clone(), {{.time = time}, asked_->stop, [&latest](const Analysis& now) { latest = now; }});
        if (action.move()) latest.line = {*action.move()};
        return latest;
    }

    /// Empty unless the solver proves everything that is asked in time.
    std::optional<Solution> solve(bool each_move, Duration time) const {
        if (asked_->advisor.searches == nullptr) return std::nullopt;
        try {
            const auto solver = make_solver(*asked_->advisor.searches, asked_->board, asked_->memory);
            Solution solution = solver->solve(
                asked_->board, {.all_moves = each_move, .limits = {.time = time}, .stop = asked_->stop});
            return solution.complete ? std::optional(std::move(solution)) : std::nullopt;
        } catch (const Unsupported&) {
            return std::nullopt;
        }
    }

    /// For a game of two seats and no secrets, in which one's loss is the other's gain.
    std::optional<Estimate> estimate(const IBoard& board, Seat seat, Duration time) {
        if (const auto outcome = board.outcome()) return proven({outcome->value(seat)});
        if (time < 100us) return std::nullopt;
        if (board.turn() == Seat::chance) return over_chance(board, seat, time);
        const Analysis analysis = ask(board, time);
        if (const auto movers = estimate_in(analysis))
            return board.turn() == seat ? *movers : reversed(*movers);
        // A search may play a forced move without scoring it.
        if (analysis.line.empty() || board.moves().size() > 1) return std::nullopt;
        return estimate_after(board, analysis.line.front(), seat, time / 2);
    }

    std::optional<Estimate> estimate_after(const IBoard& board, const IMove& move, Seat seat, Duration time) {
        const auto next = board.clone();
        next->push_move(move);
        std::optional<Estimate> after = estimate(*next, seat, time);
        if (after && after->proof && after->proof->plies) ++*after->proof->plies;
        return after;
    }

private:
    std::optional<Estimate> over_chance(const IBoard& board, Seat seat, Duration time) {
        const Moves rolls = board.moves();
        double sum = 0;
        double weights = 0;
        for (const IMove& roll : rolls) {
            const auto after = estimate_after(board, roll, seat, time / (std::ssize(rolls) + 1));
            if (!after) return std::nullopt;
            sum += board.chance_weight(roll) * after->share;
            weights += board.chance_weight(roll);
        }
        return Estimate{sum / weights};
    }

    const Consultation* asked_;
    std::unique_ptr<IPlayer> player_;
    Random random_{Seed()};
};

Moves moves_to_value(const IBoard& board) {
    try {
        Moves moves = board.moves();
        return moves.size() <= most_valued_moves ? moves : Moves();
    } catch (const TooManyMoves&) {
        return {};
    }
}

/// In a game with secrets, only the seat on turn can be advised.
bool can_advise(const Consultation& asked) {
    const IBoard& board = asked.board;
    return !board.over() && board.turn().is_player() &&
           (!board.traits().hidden || board.traits().seats == 1 || board.turn() == asked.viewer);
}

json::object advice_json(const IBoard& board, const Analysis& analysis) {
    if (analysis.line.empty()) throw Unsupported("the computer has no hint for this position");
    json::object object{{"move", analysis.line.front().text()},
                        {"words", board.describe(analysis.line.front())},
                        {"note", analysis.note}};
    if (analysis.verdict) object["proof"] = to_string(*analysis.verdict);
    return object;
}

json::array moves_json(const IBoard& board, const Solution& solution) {
    json::array moves;
    for (const SolvedMove& solved : solution.moves)
        moves.emplace_back(move_json(board, solved.move, proven(solved.verdict)));
    return moves;
}

json::array moves_json(const IBoard& board, const Analysis& analysis) {
    json::array moves;
    for (const ScoredMove& choice : analysis.choices)
        if (moves.size() < most_valued_moves)
            moves.emplace_back(move_json(board, choice.move, scored(choice.score)));
    return moves;
}

json::array search_each_move(Analyst& analyst, const IBoard& board, Duration time) {
    const Moves legal = moves_to_value(board);
    json::array moves;
    for (const IMove& move : legal)
        if (const auto after = analyst.estimate_after(board, move, board.turn(), time / std::ssize(legal)))
            moves.emplace_back(move_json(board, move, *after));
    return moves;
}

}  // namespace

json::object hint(const Consultation& asked) {
    if (!can_advise(asked)) throw BadInput("there is no move for you to choose in this position");
    Analyst analyst(asked);
    const IBoard& board = asked.board;
    // Where every move loses, the solver's choice is arbitrary, and the advisor's puts up a fight.
    if (const auto solution = analyst.solve(false, 300ms); solution && solution->verdict->value == Value::win)
        return move_json(board, *solution->best, proven(*solution->verdict));
    return advice_json(board, analyst.ask(board, 700ms));
}

json::object analyze(const Consultation& asked, Thoroughness wanted) {
    const IBoard& board = asked.board;
    const Seat subject = asked.viewer.is_player() ? asked.viewer : Seat(0);
    const Duration time = wanted.each_move ? 400ms : 80ms;
    const bool each_move = wanted.each_move && can_advise(asked);
    Analyst analyst(asked);
    const auto solution =
        board.over() ? std::nullopt : analyst.solve(each_move, wanted.patient ? 3s : 2 * time);

    json::object answer{{"subject", subject.number()},
                        {"mover", board.over() ? json::value() : seat_json(board.turn())},
                        {"solved", solution.has_value()}};
    std::optional<Estimate> outlook;
    json::array moves;
    if (solution) {
        outlook = board.turn() == subject ? proven(*solution->verdict) : reversed(proven(*solution->verdict));
        moves = moves_json(board, *solution);
    } else if (board.over() || (board.traits().seats == 2 && !board.traits().hidden)) {
        outlook = analyst.estimate(board, subject, time / 2);
        if (each_move) moves = search_each_move(analyst, board, 2 * time);
    } else if (each_move || (can_advise(asked) && board.turn() == subject)) {
        // Here a search speaks only for the seat to move.
        const Analysis analysis = analyst.ask(board, time);
        if (board.turn() == subject) outlook = estimate_in(analysis);
        if (each_move) moves = moves_json(board, analysis);
        answer["advice"] = advice_json(board, analysis);
    }
    if (outlook) answer["outlook"] = estimate_json(*outlook);
    answer["moves"] = std::move(moves);
    return answer;
}

}  // namespace gameframe::web
