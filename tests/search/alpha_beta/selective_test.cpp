// The selective search guesses freely, but all that it claims as proven must be what brute force finds.

#include <map>

#include <doctest/doctest.h>

#include <gameframe/search/alpha_beta/alpha_beta.hpp>
#include <tictactoe/board.hpp>
#include <tictactoe/features.hpp>

#include "support/tree_game.hpp"

using namespace gameframe;

namespace {

/// A random tree that is wide enough for moves to be pruned, where most lines end level.
struct Thicket : test::TreeGame {
    void moves(MoveList<Move>& out) const {
        for (int branch = static_cast<int>(roll(3) % (roll(20) % 2 == 0 ? 3 : 24)); branch >= 0; --branch)
            out.push_back({branch});
    }
    std::optional<Outcome> outcome() const {
        if (depth_left > 0 && roll(4) % 25 != 0) return std::nullopt;
        return roll(5) % 3 == 0 ? Outcome::draw() : Outcome::win(any_seat(6));
    }
};

struct ForcingThicket : Thicket {
    void forcing_moves(MoveList<Move>& out) const {
        if (roll(21) % 2 == 0) out.push_back({0});
    }
};

struct ScoredThicket : Thicket {
    static constexpr int max_margin = 10;

    std::optional<Outcome> outcome() const {
        if (!Thicket::outcome()) return std::nullopt;
        return Outcome::scored({static_cast<int>(roll(7) % 11), static_cast<int>(roll(8) % 11)});
    }
};

/// For `seat`: the margin, or else 100 for a win now, less one for each ply that it is away.
template <class State>
int true_worth(const State& state, Seat seat, std::map<std::uint64_t, int>& known) {
    if (const auto end = state.outcome())
        return HasMargin<State> ? end->margin(seat) : 100 * static_cast<int>(end->value(seat));
    if (known.contains(state.key())) return known[state.key()];
    MoveList<typename State::Move> moves;
    state.moves(moves);
    const int sign = state.turn() == seat ? 1 : -1;
    int best = -1000;
    for (const auto& move : moves) best = std::max(best, sign * true_worth(after(state, move), seat, known));
    if (!HasMargin<State>) best -= std::clamp(best, -1, 1);
    return known[state.key()] = sign * best;
}

template <class State, class Function>
SearchSettings selective_with(Function judge) {
    return {.evaluator = std::make_shared<FunctionEvaluator<State, Function>>(judge), .selective = true};
}

Turn reported(const Limits& limits) {
    return {.limits = limits, .report = [](const Analysis&) {}};
}

/// Seats take heaps in turn. A heap of 100 is a trap: it lets the other seat take one of 500.
struct Heaps {
    int lead = 0;  // of seat 0
    int turns = 0;
    bool trapped = false;

    struct Move {
        int heap;
        void apply(Heaps& game) const {
            game = {game.lead + (game.turns % 2 == 0 ? heap : -heap), game.turns + 1, heap == 100};
        }
        std::string text() const { return std::to_string(heap); }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return Seat(turns % 2); }
    static std::optional<Outcome> outcome() { return std::nullopt; }
    void moves(MoveList<Move>& out) const {
        for (int heap = 0; heap < 20; ++heap) out.push_back({heap});
        out.push_back({trapped ? 500 : 100});
    }
};

struct ForcingHeaps : Heaps {
    void forcing_moves(MoveList<Move>& out) const { out.push_back({trapped ? 500 : 100}); }
};

}  // namespace

TEST_CASE_TEMPLATE("whatever the selective search proves is true, however its evaluator misleads", State,
                   Thicket, ForcingThicket, ScoredThicket) {
    SearchSettings settings = selective_with<State>([](const State& state, Seat seat) {
        return Score((seat == Seat(0) ? 1 : -1) *
                     (static_cast<int>(state.roll(9) % 40 * (state.roll(22) % 9 == 0 ? 20 : 1)) - 50));
    });
    int verdicts = 0;
    int guesses = 0;
    for (std::uint64_t seed = 0; seed < 80; ++seed) {
        State state;
        state.seed = seed;
        state.depth_left = 9;
        if (state.outcome()) continue;
        const auto board = make_board<AbstractBoard<State>>(state);
        std::map<std::uint64_t, int> known;
        const int truth = true_worth(state, state.turn(), known);
        settings.threads = seed % 8 == 0 ? 2 : 1;
        AlphaBetaSearcher<State> searcher(board, settings);
        Random random{Seed(seed)};
        // The time keeps the table, so each search also meets what the earlier ones guessed.
        const Duration ample = std::chrono::hours(1);
        for (const Limits& limits :
             {Limits{.nodes = 60}, Limits{.depth = Depth(3)}, Limits{.nodes = 400, .time = ample},
              Limits{.depth = Depth(6), .time = ample}, Limits{.time = ample}}) {
            const Analysis found = searcher.search(board, reported(limits), random);
            ++(found.verdict ? verdicts : guesses);
            if (!limits.nodes && !limits.depth) REQUIRE(found.verdict);
            if (!found.verdict) continue;
            const int kept = true_worth(after(state, found.line.front().template as<typename State::Move>()),
                                        state.turn(), known);
            REQUIRE(static_cast<int>(found.verdict->value) == std::clamp(truth, -1, 1));
            REQUIRE(std::clamp(kept, -1, 1) == std::clamp(truth, -1, 1));
            if (found.verdict->plies) REQUIRE(*found.verdict->plies == 100 - std::abs(truth));
            if (found.verdict->plies) REQUIRE(std::abs(kept) == std::abs(truth) + 1);
            if (found.verdict->margin) REQUIRE(*found.verdict->margin == truth);
        }
    }
    CHECK(verdicts > 100);
    CHECK(guesses > 30);
}

TEST_CASE_TEMPLATE("the selective search sees a trap past its horizon, at any scale of scores", State, Heaps,
                   ForcingHeaps) {
    for (const int scale : {1, 10}) {
        SearchSettings settings = selective_with<State>([scale](const State& state, Seat seat) {
            return Score(scale * (seat == Seat(0) ? state.lead : -state.lead));
        });
        const auto board = make_board<AbstractBoard<State>>();
        Random random(Seed(1));
        const auto choice = [&] {
            return AlphaBetaSearcher<State>(board, settings)
                .search(board, {{.depth = Depth(3)}}, random)
                .line;
        };
        for (const IMove& move : choice()) CHECK(move.text() == "19");
        settings.selective = false;
        CHECK(choice().back().text() == "100");
    }
}

TEST_CASE("under a node limit the selective search keeps to it, and answers as a new one would") {
    tictactoe::TicTacToeBoard board(tictactoe::Grid(7, 7, 5));
    const SearchSettings settings{.evaluator = std::make_shared<tictactoe::LinesEvaluator<>>(),
                                  .selective = true};
    AlphaBetaSearcher<tictactoe::SmallPosition> used(board, settings);
    Random random(Seed(1));
    for (std::uint64_t nodes = 0; nodes < 5000 && !board.over(); nodes += 1 + nodes / 2) {
        Random same = random;
        const Analysis one = used.search(board, {{.nodes = nodes}}, random);
        const Analysis other = AlphaBetaSearcher<tictactoe::SmallPosition>(board, settings)
                                   .search(board, {{.nodes = nodes}}, same);
        REQUIRE(one.nodes <= nodes);
        REQUIRE(one.line == other.line);
        REQUIRE(one.score == other.score);
        board.push_move(one.line.front());
    }
}

TEST_CASE("a margin grows while searches go against the score, and shrinks while they confirm it") {
    using alpha_beta::Margins;
    Margins margins;
    REQUIRE(margins.advise(1, 1000, 10) == Margins::Advice::prune);
    for (int test = 0; test < 100; ++test) margins.learn(1, false);
    CHECK(margins.advise(1, 1000, 10) == Margins::Advice::search);
    CHECK(margins.advise(2, 1000, 10) == Margins::Advice::prune);
    for (int test = 0; test < 5000; ++test) margins.learn(1, true);
    CHECK(margins.advise(1, 1000, 10) == Margins::Advice::prune);
}
