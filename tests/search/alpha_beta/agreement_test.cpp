// Alpha-beta against searches that are too plain to be wrong.

#include <map>

#include <doctest/doctest.h>

#include <gameframe/search/alpha_beta/alpha_beta.hpp>
#include <tictactoe/board.hpp>
#include <tictactoe/features.hpp>

#include "support/tree_game.hpp"

using namespace gameframe;

namespace {

/// Plain minimax for `seat` against all the others, averaging over chance. `leaf` values an end or a cut-off.
template <class State, class Leaf>
double minimax(const State& state, Seat seat, int depth, const Leaf& leaf, int ply = 0) {
    if (state.outcome() || ply == depth) return leaf(state, ply);
    MoveList<typename State::Move> moves;
    state.moves(moves);
    double best = state.turn() == seat ? -1e9 : 1e9;
    double sum = 0;
    double weights = 0;
    for (const auto& move : moves) {
        const double value = minimax(after(state, move), seat, depth, leaf, ply + 1);
        best = state.turn() == seat ? std::max(best, value) : std::min(best, value);
        if constexpr (HasChance<State>)
            sum += value * state.chance_weight(move), weights += state.chance_weight(move);
    }
    return state.turn() == Seat::chance ? sum / weights : best;
}

/// 100 for a win now, less one for each ply that it is away.
template <class State>
auto distance_to_end(Seat seat) {
    return [seat](const State& state, int ply) {
        return static_cast<int>(state.outcome()->value(seat)) * (100.0 - ply);
    };
}

Verdict verdict_for(double distance) {
    if (distance == 0) return {};
    return {distance > 0 ? Value::win : Value::loss, 100 - static_cast<int>(std::abs(distance))};
}

template <class State>
Analysis search_once(const State& state, const Limits& limits, const SearchSettings& settings = {}) {
    const auto board = make_board<AbstractBoard<State>>(state);
    Random random(Seed(1));
    return AlphaBetaSearcher<State>(board, settings)
        .search(board, {.limits = limits, .report = [](const Analysis&) {}}, random);
}

template <class State>
State after_best(const State& state, const Analysis& analysis) {
    return after(state, analysis.line.front().as<typename State::Move>());
}

using tictactoe::SmallPosition;

void collect(const SmallPosition& state, std::map<std::array<std::uint64_t, 2>, SmallPosition>& found) {
    if (!found.emplace(state.key(), state).second || state.outcome()) return;
    MoveList<tictactoe::Mark> moves;
    state.moves(moves);
    for (const auto& move : moves) collect(after(state, move), found);
}

/// TicTacToe with its key hidden, so that there is no table.
struct Keyless : private SmallPosition {
    explicit Keyless(const SmallPosition& state = {}) : SmallPosition(state) {}
    using SmallPosition::mark, SmallPosition::unmark, SmallPosition::Move, SmallPosition::moves,
        SmallPosition::outcome, SmallPosition::turn;
};

}  // namespace

TEST_CASE("alpha-beta is right in every TicTacToe position, with the table off, on, tiny and warm") {
    std::map<std::array<std::uint64_t, 2>, SmallPosition> positions;
    collect({}, positions);
    REQUIRE(positions.size() == 5478);

    tictactoe::TicTacToeBoard board;
    auto keyless_board = make_board<AbstractBoard<Keyless>>(Keyless());
    AlphaBetaSearcher<Keyless> off(keyless_board, {});
    AlphaBetaSearcher<SmallPosition> on(board, {std::make_shared<tictactoe::LinesEvaluator<>>()});
    AlphaBetaSearcher<SmallPosition> tiny(board, {.memory = Bytes(1024)});
    AlphaBetaSearcher<SmallPosition> warm(board, {});
    const Turn deep{.limits = {.depth = Depth(9)}, .report = [](const Analysis&) {}};
    const Turn timed{.limits = {.time = std::chrono::hours(1)}, .report = deep.report};
    Random random(Seed(1));
    for (const auto& [key, state] : positions) {
        if (state.outcome()) continue;
        board.set_state(state);
        keyless_board.set_state(Keyless(state));
        const auto leaf = distance_to_end<SmallPosition>(state.turn());
        const double truth = minimax(state, state.turn(), 99, leaf);
        for (const Analysis& found : {off.search(keyless_board, deep, random), on.search(board, deep, random),
                                      tiny.search(board, deep, random), warm.search(board, timed, random)}) {
            REQUIRE(found.verdict == verdict_for(truth));
            REQUIRE(minimax(after_best(state, found), state.turn(), 99, leaf, 1) == truth);
        }
    }
}

TEST_CASE("on random trees with repeat turns, it finds the fastest win and the longest defence") {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const test::TreeGame state{.seed = seed, .depth_left = 8};
        if (state.outcome()) continue;
        const auto leaf = distance_to_end<test::TreeGame>(state.turn());
        const double truth = minimax(state, state.turn(), 99, leaf);
        const Analysis found = search_once(state, {.depth = Depth(20)});
        REQUIRE(found.verdict == verdict_for(truth));
        REQUIRE(minimax(after_best(state, found), state.turn(), 99, leaf, 1) == truth);
    }
}

TEST_CASE("cut off at any depth, its score is plain minimax's") {
    const auto judge = [](const test::TreeGame& state, Seat /*seat*/) {
        return Score(static_cast<int>(state.roll(9) % 500) - 250);
    };
    const SearchSettings settings{
        std::make_shared<FunctionEvaluator<test::TreeGame, decltype(judge)>>(judge)};
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        const test::TreeGame state{.seed = seed, .depth_left = 12};
        if (state.outcome()) continue;
        const int depth = 1 + static_cast<int>(seed % 8);
        const auto leaf = [&](const test::TreeGame& end, int) {
            return end.outcome() ? Score::limit * static_cast<int>(end.outcome()->value(state.turn()))
                                 : judge(end, {}).value();
        };
        REQUIRE(search_once(state, {.depth = Depth(depth)}, settings).score->value() ==
                minimax(state, state.turn(), depth, leaf));
    }
}

TEST_CASE("it plays for the best margin in a scored game") {
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const test::ScoredTreeGame state{{.seed = seed}};
        if (state.outcome()) continue;
        const auto leaf = [&](const test::ScoredTreeGame& end, int) {
            return end.outcome()->margin(state.turn());
        };
        const double truth = minimax(state, state.turn(), 99, leaf);
        const Analysis found = search_once(state, {.depth = Depth(20)});
        REQUIRE(found.verdict.value().margin.value_or(0) == truth);
        REQUIRE(minimax(after_best(state, found), state.turn(), 99, leaf) == truth);
    }
}

TEST_CASE("with chance and three seats, its move is as good as plain expectimax's") {
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        const test::WildTreeGame state{
            {.seed = seed, .seat_count = 2 + static_cast<int>(seed % 2), .chance_in = seed % 4 < 2 ? 3 : 0}};
        if (state.outcome() || state.turn() == Seat::chance) continue;
        const auto leaf = [&](const test::WildTreeGame& end, int) {
            return static_cast<int>(end.outcome()->value(state.turn()));
        };
        const double truth = minimax(state, state.turn(), 99, leaf);
        const Analysis found = search_once(state, {.depth = Depth(20)});
        REQUIRE(2 * expected_points(*found.score) - 1 == doctest::Approx(truth).epsilon(0.005));
        REQUIRE(minimax(after_best(state, found), state.turn(), 99, leaf) ==
                doctest::Approx(truth).epsilon(1e-5));
    }
}

TEST_CASE("threads give alpha-beta the same verdicts") {
    const SmallPosition empty(tictactoe::Grid(4, 4, 3));
    for (const tictactoe::Square square : {tictactoe::Square{0, 0}, {0, 1}, {1, 1}}) {
        const SmallPosition state = after(empty, empty.move_at(square));
        const Analysis alone = search_once(state, {.depth = Depth(16)});
        REQUIRE(alone.verdict);
        CHECK(search_once(state, {.depth = Depth(16)}, {.threads = 3}).verdict == alone.verdict);
    }
}
