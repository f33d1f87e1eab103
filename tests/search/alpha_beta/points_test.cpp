// Points, teams and proofs with chance, in alpha-beta and the players built on it.

#include <array>
#include <cstdint>
#include <vector>

#include <doctest/doctest.h>

#include <gameframe/players/assessment.hpp>
#include <gameframe/players/levels.hpp>
#include <gameframe/players/perfect_player.hpp>

#include "support/tree_game.hpp"
#include "support/whist_ending.hpp"

using namespace gameframe;

namespace {

/// A random tree for any number of seats and teams.
struct TeamTree : test::TreeGame {
    int team_count = 2;

    int seats() const { return seat_count; }
    int team_of(Seat seat) const { return seat.number() % team_count; }
};

struct PointsTree : TeamTree {
    static constexpr int max_margin = 2'147'483'647;
    int unit = 1;

    std::optional<Outcome> outcome() const {
        if (!TeamTree::outcome()) return std::nullopt;
        std::vector<int> points;
        for (int seat = 0; seat < seat_count; ++seat) {
            const std::uint64_t luck = roll(20 + static_cast<std::uint64_t>(team_of(Seat(seat))));
            points.push_back(static_cast<int>(luck % 3) * unit + static_cast<int>(luck / 3 % 4) - 1);
        }
        return Outcome::scored(points);
    }
};

template <class Tree>
struct WithDice : Tree {
    static int chance_weight(const test::TreeGame::Move& move) { return 1 + 3 * move.branch; }
};

using alpha_beta::Luck;

/// Plain search to the end, for `seat`'s team against the rest.
template <class State, class Leaf>
double plain_value(const State& state, Seat seat, Luck luck, const Leaf& leaf, int ply = 0) {
    if (const auto outcome = outcome_of(state)) return leaf(*outcome, ply);
    MoveList<typename State::Move> moves;
    state.moves(moves);
    const bool chance = state.turn() == Seat::chance;
    const bool ours = chance ? luck == Luck::best : teams_of(state).together(seat, state.turn());
    double best = ours ? -1e18 : 1e18;
    double sum = 0;
    double weights = 0;
    for (const auto& move : moves) {
        const double value = plain_value(after(state, move), seat, luck, leaf, ply + 1);
        best = ours ? std::max(best, value) : std::min(best, value);
        if constexpr (HasChance<State>)
            sum += value * state.chance_weight(move), weights += state.chance_weight(move);
    }
    return chance && luck == Luck::average ? sum / weights : best;
}

auto speed_of_win(Seat seat) {
    return [seat](const Outcome& end, int ply) { return static_cast<int>(end.value(seat)) * (100.0 - ply); };
}

template <class State, class Searched = State>
Analysis analysis_of(const State& state, const Limits& limits = {.depth = Depth(40)},
                     const SearchSettings& settings = {}) {
    const auto board = make_board<AbstractBoard<State>>(state);
    Random random(Seed(1));
    return AlphaBetaSearcher<Searched>(board, settings)
        .search(board, {limits, {}, [](const Analysis&) {}}, random);
}

template <class State>
State after_first(const State& state, const Analysis& analysis) {
    return after(state, analysis.line.front().as<typename State::Move>());
}

TeamTree team_tree(std::uint64_t seed, int team_count, int chance_in = 0) {
    const int seats = team_count + static_cast<int>(seed % 3);
    return {{.seed = seed, .seat_count = seats, .chance_in = chance_in}, team_count};
}

/// Seat 1 takes `safe` points at once, or calls and gets `prize` one time in ten and otherwise `forfeit`.
struct Bet {
    static constexpr int max_margin = 2'000'000'000;
    int seat_count = 2;
    int safe = -1;
    int prize = 1;
    int forfeit = -100;
    int stage = 0;

    struct Move {
        enum : std::uint8_t { call = 1, fold, win, lose };
        int stage;
        void apply(Bet& game) const { game.stage = stage; }
        std::string text() const {
            return stage == fold ? "fold" : stage == call ? "call" : std::to_string(stage);
        }
        bool operator==(const Move&) const = default;
    };

    int seats() const { return seat_count; }
    Seat turn() const { return stage == Move::call ? Seat::chance : Seat(0); }
    static int chance_weight(const Move& move) { return move.stage == Move::win ? 1 : 9; }
    void moves(MoveList<Move>& out) const { out.assign({{2 * stage + 1}, {2 * stage + 2}}); }
    std::optional<Outcome> outcome() const {
        if (stage < Move::fold) return std::nullopt;
        std::vector<int> points(static_cast<std::size_t>(seat_count));
        points.front() = stage == Move::fold ? safe : stage == Move::win ? prize : forfeit;
        return Outcome::scored(points);
    }
};

SearchSettings always_scoring(int score) {
    struct Constant : IEvaluator {
        Score score;
        Score evaluate(const IBoard& /*board*/, Seat /*seat*/) const override { return score; }
    };
    const auto evaluator = std::make_shared<Constant>();
    evaluator->score = Score(score);
    return {evaluator};
}

/// A lone seat stops with `points`, or goes on and changes them by `gain`, ten times at most.
struct Climb {
    static constexpr int max_margin = 2'000'000'000;
    int points = 0;
    int gain = 0;
    int left = 10;

    struct Move {
        int steps;
        void apply(Climb& game) const {
            game = {game.points + steps * game.gain, game.gain, steps * (game.left - 1)};
        }
        std::string text() const { return steps == 0 ? "stop" : "on"; }
        bool operator==(const Move&) const = default;
    };

    static int seats() { return 1; }
    static Seat turn() { return Seat(0); }
    static void moves(MoveList<Move>& out) { out.assign({{0}, {1}}); }
    std::optional<Outcome> outcome() const {
        return left > 0 ? std::nullopt : std::optional(Outcome::scored({points}));
    }
};

template <class State>
Solution solution_of(const State& state, bool exact) {
    const auto board = make_board<AbstractBoard<State>>(state);
    return make_solver<State>(board, megabytes(1))->solve(board, {.exact = exact});
}

}  // namespace

TEST_CASE("a bad bet is declined though it sometimes wins, and a good one is taken") {
    for (const int seats : {1, 2, 3}) {
        for (const SearchSettings& settings : {SearchSettings(), always_scoring(900)}) {
            const Limits limits{.nodes = 1000};
            const Analysis folded = analysis_of(Bet{seats}, limits, settings);
            CHECK(folded.line.front().text() == "fold");
            CHECK(analysis_of<Bet, BoardState>(Bet{seats}, limits, settings).line.front().text() == "fold");
            const Analysis called = analysis_of(Bet{seats, 1, 2'000'000'000, -50'000}, limits, settings);
            CHECK(called.line.front().text() == "call");
            CHECK(called.note.ends_with(": 199955000.00"));
            CHECK_FALSE(called.verdict);
        }
    }
    auto board = make_board<AbstractBoard<Bet>>();
    CHECK(make_player(board, Level::hard, always_scoring(0))->take_turn(board, {}).move()->text() == "fold");
}

TEST_CASE("a lone seat plays on, unless the search proves that stopping is best") {
    for (const SearchSettings& settings :
         {SearchSettings(), always_scoring(-19'000), always_scoring(15'000)}) {
        const Climb falling{2'000'000'000, -1};
        for (const Limits& limits : {Limits{.nodes = 0}, Limits{.depth = Depth(5)}}) {
            const Analysis early = analysis_of(falling, limits, settings);
            CHECK(early.line.front().text() == "on");
            CHECK_FALSE(early.verdict);
        }
        const Analysis proven = analysis_of(falling, {.depth = Depth(10)}, settings);
        CHECK(proven.line.front().text() == "stop");
        CHECK(to_string(proven.verdict.value()) == "win by 2000000000");
        CHECK(analysis_of(Climb{50'000, 1}, {.depth = Depth(10)}, settings).verdict.value().margin == 50'010);
    }
    for (const int score : {-19'000, 15'000, 15'001})
        CHECK(analysis_of(Climb{}, {.depth = Depth(3)}, always_scoring(score)).score == Score(score));
}

TEST_CASE("with teams, alpha-beta and the solver find the fastest win and the longest defence") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const TeamTree state = team_tree(seed, seed % 4 == 0 ? 1 : 2);
        if (state.outcome()) continue;
        const auto leaf = speed_of_win(state.turn());
        const double truth = plain_value(state, state.turn(), Luck::average, leaf);
        const Analysis found = analysis_of(state);
        const Solution solution = solution_of(state, true);
        for (const Analysis& answer : {found, analysis_of<TeamTree, BoardState>(state),
                                       Analysis{.line = {*solution.best}, .verdict = solution.verdict}}) {
            const Verdict verdict = answer.verdict.value();
            REQUIRE(static_cast<int>(verdict.value) * (100 - verdict.plies.value_or(0)) == truth);
            REQUIRE(plain_value(after_first(state, answer), state.turn(), Luck::average, leaf, 1) == truth);
        }
    }
}

TEST_CASE("margins of any size are exact in alpha-beta, and the solver is right or refuses") {
    for (std::uint64_t seed = 0; seed < 240; ++seed) {
        const PointsTree state{team_tree(seed, seed % 5 == 0 ? 1 : 2),
                               std::array{5, 4000, 50'000, 1'073'741'000}.at(seed % 4)};
        if (state.outcome()) continue;
        const auto leaf = [&](const Outcome& end, int) { return end.margin(state.turn()); };
        const double truth = plain_value(state, state.turn(), Luck::average, leaf);
        const Analysis found = analysis_of(state);
        REQUIRE(found.verdict.value().margin.value_or(0) == truth);
        REQUIRE(plain_value(after_first(state, found), state.turn(), Luck::average, leaf) == truth);

        REQUIRE(solution_of(state, false).verdict.value().value == found.verdict->value);
        if (std::abs(truth) < Worth::limit)
            REQUIRE(solution_of(state, true).verdict.value().margin == truth);
        else
            REQUIRE_THROWS_WITH_AS(solution_of(state, true), doctest::Contains("8000"), Unsupported);
    }
}

TEST_CASE("with chance or more sides it plays for the expected lead, and proves only what is certain") {
    int proofs = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const int sides = 1 + static_cast<int>(seed / 3 % 3);
        const WithDice<PointsTree> state{{team_tree(seed, sides, 3), seed % 2 == 0 ? 5 : 1'000'000'000}};
        if (state.outcome() || state.turn() == Seat::chance) continue;
        const Seat seat = state.turn();
        const auto lead = [&](const Outcome& end, int) { return end.lead(seat); };
        const auto margin = [&](const Outcome& end, int) { return end.margin(seat); };
        const Analysis found = analysis_of(state);
        const auto next = after_first(state, found);
        REQUIRE(plain_value(state, seat, Luck::average, lead) - plain_value(next, seat, Luck::average, lead) <
                0.02);

        const double least = plain_value(next, seat, Luck::worst, margin);
        const double most = plain_value(state, seat, Luck::best, margin);
        if (sides <= 2 && least == most) REQUIRE(found.verdict.value().margin.value_or(0) == least);
        if (sides == 2 && (least > 0 || most < 0)) REQUIRE(found.verdict);
        if (!found.verdict) continue;
        ++proofs;
        const auto value = [&](const Outcome& end, int) { return static_cast<int>(end.value(seat)); };
        REQUIRE(plain_value(next, seat, Luck::worst, value) >= static_cast<int>(found.verdict->value));
        REQUIRE(plain_value(state, seat, Luck::best, value) <= static_cast<int>(found.verdict->value));
    }
    CHECK(proofs > 20);
}

TEST_CASE("with chance, exactly what holds for every roll is proven, and the fastest sure win is taken") {
    std::array<int, 3> proofs{};
    for (std::uint64_t seed = 0; seed < 600; ++seed) {
        const WithDice<TeamTree> state{team_tree(seed, 2, 3)};
        if (state.outcome() || state.turn() == Seat::chance) continue;
        const auto leaf = speed_of_win(state.turn());
        const double least = plain_value(state, state.turn(), Luck::worst, leaf);
        const double most = plain_value(state, state.turn(), Luck::best, leaf);
        const Analysis found = analysis_of(state);
        REQUIRE(found.verdict.has_value() == (least > 0 || most < 0 || least == most));
        if (!found.verdict) continue;
        const int sign = static_cast<int>(found.verdict->value);
        ++proofs.at(sign < 0 ? 0 : 1 + static_cast<std::size_t>(sign));
        REQUIRE(sign * (100 - found.verdict->plies.value_or(0)) == (least > 0 ? least : most));
        if (sign >= 0)
            REQUIRE(plain_value(after_first(state, found), state.turn(), Luck::worst, leaf, 1) == least);
    }
    for (const int count : proofs) CHECK(count > 5);
}

TEST_CASE("no player throws away a won Whist ending, and each partner is told how it stands") {
    using test::WhistEnding;
    Random random(Seed(1));
    for (int deal = 0; deal < 8; ++deal) {
        auto board = make_board<AbstractBoard<WhistEnding>>(WhistEnding::dealt(4, random));
        const SearchKit& kit = search_kit_for<WhistEnding>;
        const Limits limits{.nodes = 1'000'000};
        MinMaxAlphaBetaPlayer searcher(kit, board, limits);
        LevelPlayer hard(kit, board, Level::hard, limits);
        PerfectPlayer perfect(kit, board, {}, 1, megabytes(1));
        while (!board.over()) {
            const Seat seat = board.turn();
            if (team_wins(board.state(), seat))
                for (IPlayer* player : std::array<IPlayer*, 3>{&searcher, &hard, &perfect})
                    REQUIRE(team_wins(
                        after(board.state(), player->take_turn(board, {}).move()->as<WhistEnding::Move>()),
                        seat));
            if (board.ply() == 9) {
                Analyst analyst({[&] { return make_player(board, Level::hard); }, &kit}, {});
                for (const Seat viewer : {Seat(0), Seat(1), Seat(2), Seat(3)})
                    CHECK(assess(analyst, board, viewer, {.patient = true}).outlook.value().share ==
                          (team_wins(board.state(), viewer) ? 1 : 0));
            }
            board.push_move(board.random_move(random));
        }
    }
}

TEST_CASE("a hint for a lone seat is the move that gains the most points") {
    const auto board = make_board<AbstractBoard<Climb>>(Climb{5, 1});
    Analyst analyst({[&] { return make_player(board, Level::hard); }, &search_kit_for<Climb>}, {});
    CHECK(analyst.hint(board).move.text() == "on");
}
