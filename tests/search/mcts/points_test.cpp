// Games that are played for points.

#include <algorithm>
#include <limits>

#include <doctest/doctest.h>

#include "searching.hpp"
#include "support/tree_game.hpp"

namespace gameframe::test {
namespace {

/// Seat 1 may fold for -1, or call: then it gets `rare` one time in ten, and otherwise `usual`.
struct Bet {
    static constexpr int max_margin = 1'000'000'000;
    enum Step : std::uint8_t { start, fold, call, lucky, unlucky };

    int seat_count;
    int rare;
    int usual;
    Step step = start;

    struct Move {
        Step step;
        void apply(Bet& game) const { game.step = step; }
        std::string text() const { return std::array{"", "fold", "call", "lucky", "unlucky"}.at(step); }
        bool operator==(const Move&) const = default;
    };

    int seats() const { return seat_count; }
    Seat turn() const { return step == call ? Seat::chance : Seat(0); }
    void moves(MoveList<Move>& out) const {
        out.assign({{step == call ? lucky : fold}, {step == call ? unlucky : call}});
    }
    static int chance_weight(const Move& move) { return move.step == lucky ? 1 : 9; }
    std::optional<Outcome> outcome() const {
        if (step == start || step == call) return std::nullopt;
        const std::array points{step == fold ? -1 : (step == lucky ? rare : usual), 0, 0};
        return Outcome::scored(std::span(points).first(static_cast<std::size_t>(seat_count)));
    }
};

struct HiddenBet : Bet {
    HiddenBet seen_by(Seat /*seat*/) const { return *this; }
    HiddenBet sample(Random& /*random*/) const { return *this; }
};

/// A lone seat stops, or adds 0, 1 or 2 times `unit` to its points, up to `left` times.
struct Climb {
    static constexpr int max_margin = std::numeric_limits<int>::max();
    int points;
    int unit;
    int left;

    struct Move {
        int gain;
        void apply(Climb& game) const {
            game.left = gain < 0 ? 0 : game.left - 1;
            game.points += std::max(gain, 0) * game.unit;
        }
        std::string text() const { return gain < 0 ? "stop" : std::to_string(gain); }
        bool operator==(const Move&) const = default;
    };

    static int seats() { return 1; }
    static Seat turn() { return Seat(0); }
    static void moves(MoveList<Move>& out) { out.assign({{-1}, {0}, {2}, {1}}); }
    std::optional<Outcome> outcome() const {
        return left > 0 ? std::nullopt : std::optional(Outcome::scored({points}));
    }
};

struct DiceTreeGame : ScoredTreeGame {
    int chance_weight(const Move& move) const { return 1 + move.branch; }
};

double expected_lead(const DiceTreeGame& game) {
    if (const auto outcome = game.outcome()) return outcome->lead(Seat(0));
    double sum = 0, weights = 0, low = 10, high = -10;
    for (const auto& move : moves_of(game)) {
        const double lead = expected_lead(after(game, move));
        sum += lead * game.chance_weight(move);
        weights += game.chance_weight(move);
        low = std::min(low, lead);
        high = std::max(high, lead);
    }
    if (game.turn() == Seat::chance) return sum / weights;
    return game.turn() == Seat(0) ? high : low;
}

template <class State>
SearchSettings always_scoring(int score) {
    const auto judge = [score](const State&, Seat seat) { return Score(seat == Seat(0) ? score : -score); };
    return {std::make_shared<FunctionEvaluator<State, decltype(judge)>>(judge), 1, megabytes(1)};
}

TEST_CASE("a bet is judged by its expected points, and not by how often it wins") {
    for (const int seats : {1, 2, 3}) {
        for (const auto& [bet, right] :
             {std::pair(Bet{seats, 1, -100}, "fold"), std::pair(Bet{seats, -100, 1}, "fold"),
              std::pair(Bet{seats, 100, -2}, "call")}) {
            CAPTURE(seats);
            const Analysis analysis = search(bet, {.nodes = 500});
            CHECK(choice(analysis) == right);
            CHECK(analysis.verdict.has_value() == (choice(analysis) == "fold"));
            for (const int score : {-900, 900})
                CHECK(choice(search(bet, {.nodes = 500}, always_scoring<Bet>(score))) == right);
            const auto board = board_at(bet);
            MctsSearcher<BoardState> by_hand(board, {.memory = megabytes(1)});
            CHECK(choice(search(by_hand, board, {.nodes = 500})) == right);
        }
        CHECK(choice(search(HiddenBet{{seats, 1, -100}}, {.nodes = 500})) == "fold");
        CHECK(choice(search(Bet{seats, 1, -100}, {.depth = Depth(1), .nodes = 500})) == "fold");
    }
}

TEST_CASE("a lone seat goes on while that gains points, whatever their scale") {
    for (const Climb& climb : {Climb{0, 1, 40}, Climb{0, 1'000'000, 40}, Climb{1'000'000'000, 1, 40},
                               Climb{-1'000'000'000, 1, 40}})
        CHECK(choice(search(climb, {.nodes = 2000})) == "2");
    CHECK(choice(search(Climb{500, 1, 40}, {.nodes = 200}, always_scoring<Climb>(-19'000))) != "stop");
}

TEST_CASE("a lone seat's proof is of the most points, even with an evaluator") {
    for (const SearchSettings& settings :
         {SearchSettings{.memory = megabytes(1)}, always_scoring<Climb>(900)}) {
        const Analysis analysis = search(Climb{1'000'000'000, 1, 3}, {.nodes = 2000}, settings);
        CHECK(choice(analysis) == "2");
        CHECK(analysis.verdict == Verdict{Value::win});
        Climb falling{-5, -1, 3};
        CHECK(search(falling, {.nodes = 2000}, settings).verdict == Verdict{Value::loss});
        CHECK(after_choice(falling, search(falling, {.nodes = 2000}, settings)).points == -5);
    }
}

TEST_CASE("MCTS finds the best expected lead in trees with chance") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const DiceTreeGame game{{{.seed = seed, .depth_left = 4, .chance_in = 3}}};
        if (!playable(game)) continue;
        CAPTURE(seed);
        const Analysis analysis = search(game, {.nodes = 5000});
        CHECK(expected_lead(after_choice(game, analysis)) == doctest::Approx(expected_lead(game)));
    }
}

}  // namespace
}  // namespace gameframe::test
