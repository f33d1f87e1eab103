#include <map>
#include <vector>

#include <doctest/doctest.h>

#include <gameframe/search/retrograde.hpp>

#include "solving.hpp"
#include "support/ring_game.hpp"

namespace gameframe::test {
namespace {

/// A random graph with cycles and repeat turns, and no hook at all.
struct Graph {
    std::uint64_t seed = 0;
    std::uint64_t size = 0;
    std::uint64_t place = 0;
    int clock = 0;

    struct Move {
        std::uint64_t edge;
        void apply(Graph& game) const { game.place = game.roll(10 + edge) % game.size, ++game.clock; }
        std::string text() const { return std::to_string(edge); }
        bool operator==(const Move&) const = default;
    };

    std::uint64_t roll(std::uint64_t what) const {
        return Random(Seed(seed << 32 | place << 8 | what)).next();
    }
    Seat turn() const { return Seat(static_cast<int>(roll(0) % 2)); }
    void moves(MoveList<Move>& out) const {
        for (std::uint64_t edge = 0; edge <= roll(1) % 3; ++edge) out.push_back({edge});
    }
    std::optional<Outcome> outcome() const {
        if (place == 0 || roll(2) % 5 != 0) return std::nullopt;
        return roll(3) % 6 == 0 ? Outcome::draw() : Outcome::win(Seat(static_cast<int>(roll(4) % 2)));
    }
};

struct KeyedGraph : Graph {
    std::uint64_t key() const { return place; }
};

struct RepeatingGraph : KeyedGraph {
    std::uint64_t repetition_key() const { return place; }
};

/// A counter decides it, so a win may depend on which positions came before.
struct TimedGraph : RepeatingGraph {
    std::uint64_t key() const { return place | static_cast<std::uint64_t>(clock) << 32; }
    std::optional<Outcome> outcome() const { return clock >= 11 ? Outcome::win(Seat(0)) : Graph::outcome(); }
};

struct ScoredGraph : KeyedGraph {
    std::optional<Outcome> outcome() const {
        if (!Graph::outcome()) return std::nullopt;
        return Outcome::scored({static_cast<int>(roll(5) % 7), 3});
    }
    static constexpr int max_margin = 3;
};

struct RepeatingScoredGraph : ScoredGraph {
    std::uint64_t repetition_key() const { return place; }
};

/// Minimax to a depth, beyond which all is drawn. It plays on the board, which counts repetitions itself.
template <class State>
class PlainSearch {
public:
    Worth after(AbstractBoard<State>& board, const IMove& move, int depth) {
        const Seat mover = board.turn();
        board.push_move(move);
        Worth worth = Worth::draw();
        if (const auto outcome = board.outcome())
            worth = solver::worth_of(*outcome, mover, HasMargin<State>);
        else if (depth > 1)
            worth = board.turn() == mover ? best(board, depth - 1) : -best(board, depth - 1);
        board.pop_move();
        return worth.delayed(HasMargin<State> ? 0 : 1);
    }

    Worth best(AbstractBoard<State>& board, int depth) {
        const std::pair key(board.state().place, depth);
        if (!HasRepetitionKey<State> && known_.contains(key)) return known_.at(key);
        Worth worth = Bounds().at_least;
        for (const IMove& move : board.moves()) worth = std::max(worth, after(board, move, depth));
        known_.insert_or_assign(key, worth);
        return worth;
    }

private:
    std::map<std::pair<std::uint64_t, int>, Worth> known_;
};

void check_claim(const std::optional<Verdict>& claim, Worth truth) {
    if (!claim) {
        CHECK(truth == Worth::draw());
        return;
    }
    CHECK(claim->value == truth.value());
    if (claim->margin) CHECK(claim->margin == truth.rank());
    if (claim->plies && truth != Worth::draw()) CHECK(claim->plies == truth.plies());
}

enum class Way : std::uint8_t { proof, proof_on_two_threads, walk };

/// Asks one solver about each position of a random game. `depth` is the most that a win can take.
template <class State>
void agrees_on_graphs(std::uint64_t graphs, std::uint64_t size, int depth, Way way = Way::proof) {
    int decided = 0;
    for (std::uint64_t seed = 0; seed < graphs; ++seed) {
        CAPTURE(seed);
        State start{};
        start.seed = seed, start.size = size;
        auto board = board_at(start);
        const auto solver = way == Way::walk ? make_retrograde_solver(solver::stepper_for<State>(), board)
                                             : make_solver<State>(board, Bytes(256 << 10));
        PlainSearch<State> plain;
        Random random{Seed(seed)};
        for (; board.ply() < 6 && !board.over(); board.push_move(board.random_move(random))) {
            CAPTURE(board.ply());
            const Question question{.exact = random.below(2) == 0,
                                    .all_moves = random.below(2) == 0,
                                    .threads = way == Way::proof_on_two_threads ? 2 : 1,
                                    .limits = {.nodes = 1000 * size}};
            const Solution solution = solver->solve(board, question);
            if (way == Way::walk) REQUIRE(solution.complete);
            const Worth truth = plain.best(board, depth);
            decided += truth != Worth::draw();
            check_claim(solution.verdict, truth);
            if (solution.verdict) check_claim(solution.verdict, plain.after(board, *solution.best, depth));
            if (question.exact && !HasMargin<State> && truth != Worth::draw()) CHECK(solution.verdict->plies);
            for (const auto& [move, verdict] : solution.moves)
                check_claim(verdict, plain.after(board, move, depth));
            for (const IMove& move : solution.unsolved) check_claim({}, plain.after(board, move, depth));
            if (question.all_moves)
                CHECK(solution.moves.size() + solution.unsolved.size() == board.moves().size());
        }
    }
    CHECK(decided > 0);
}

TEST_CASE("on random graphs with cycles the solver finds every win and loss, and claims nothing false") {
    SUBCASE("with no key") { agrees_on_graphs<Graph>(6, 8, 8); }
    SUBCASE("with a key") { agrees_on_graphs<KeyedGraph>(10, 30, 30); }
    SUBCASE("with the repetition rule") { agrees_on_graphs<RepeatingGraph>(24, 8, 8); }
    SUBCASE("with a counter beside it") { agrees_on_graphs<TimedGraph>(20, 6, 11); }
    SUBCASE("with margins") {
        agrees_on_graphs<ScoredGraph>(6, 8, 8);
        agrees_on_graphs<RepeatingScoredGraph>(6, 8, 8);
    }
    SUBCASE("on two threads") {
        agrees_on_graphs<KeyedGraph>(3, 60, 60, Way::proof_on_two_threads);
        agrees_on_graphs<RepeatingGraph>(6, 9, 9, Way::proof_on_two_threads);
    }
}

TEST_CASE("on random graphs with cycles a walk finds every value and distance, draws included") {
    agrees_on_graphs<KeyedGraph>(20, 30, 30, Way::walk);
    agrees_on_graphs<RepeatingGraph>(24, 8, 8, Way::walk);
    agrees_on_graphs<ScoredGraph>(30, 12, 12, Way::walk);
    agrees_on_graphs<RepeatingScoredGraph>(12, 8, 8, Way::walk);
}

/// Seat 0 wins in three plies by playing its last move twice. Every other line is `length` plies long.
struct Haystack {
    int length = 0;
    int played = 0;
    int needles = 0;
    std::uint64_t path = 0;

    struct Move {
        int straw;
        void apply(Haystack& game) const {
            game.needles += straw == 7 && (game.played == 0 || game.played == 2);
            game.path = Random(Seed(game.path + static_cast<std::uint64_t>(straw))).next();
            ++game.played;
        }
        std::string text() const { return std::to_string(straw); }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return Seat(played % 2); }
    static void moves(MoveList<Move>& out) {
        for (int straw = 0; straw < 8; ++straw) out.push_back({straw});
    }
    std::optional<Outcome> outcome() const {
        if (needles == 2) return Outcome::win(Seat(0));
        return played == length ? std::optional(Outcome::win(Seat(static_cast<int>(path % 2))))
                                : std::nullopt;
    }
};

struct ScoredHaystack : Haystack {
    std::optional<Outcome> outcome() const {
        const auto plain = Haystack::outcome();
        return plain ? std::optional(Outcome::scored({plain->value(Seat(0)) == Value::win ? 2 : 0, 1}))
                     : plain;
    }
    static constexpr int max_margin = 1;
};

TEST_CASE_TEMPLATE("a short win is found at once, however deep the rest is", State, Haystack,
                   ScoredHaystack) {
    for (const int length : {40, 1000, -1}) {
        CAPTURE(length);
        State game{};
        game.length = length;
        for (const bool exact : {false, true}) {
            const Solution solution = solved(game, {.exact = exact, .limits = {.nodes = 5000}});
            REQUIRE(solution.complete);
            CHECK(solution.verdict->value == Value::win);
            CHECK(solution.best->text() == "7");
        }
        const Solution each = solved(game, {.all_moves = true, .limits = {.nodes = 10'000}});
        CHECK_FALSE(each.complete);
        REQUIRE(each.moves.size() == 1);
        CHECK(each.moves[0].move.text() == "7");
        CHECK(each.unsolved.size() == 7);
    }
}

TEST_CASE("what a cycle hides is named, and a forced repetition is a draw") {
    const Solution each = solved(EndlessGame{}, {.all_moves = true});
    CHECK_FALSE(each.complete);
    CHECK(each.unsolved.size() == 2);
    CHECK(each.obstacle.contains("cycle"));

    auto board = board_at(Ring{});
    for (const char* move : {"on", "back", "on"}) board.push_move(board.parse_move(move));
    const Solution late =
        make_solver<Ring>(board)->solve(board, {.all_moves = true, .limits = {.nodes = 1000}});
    REQUIRE_FALSE(late.moves.empty());
    CHECK(late.moves.back().move.text() == "back");
    CHECK(late.moves.back().verdict.value == Value::draw);
}

}  // namespace
}  // namespace gameframe::test
