#include <doctest/doctest.h>

#include "solving.hpp"

namespace gameframe::test {
namespace {

/// Hides the key, so that the solver has no hint at all.
struct BareTree : TreeGame {
private:
    using TreeGame::key;
};

/// True hints, each present only in some positions.
struct HintedTree : TreeGame {
    Bounds bounds() const {
        if (roll(20) % 2 == 0) return {};
        const Worth truth = brute_force<TreeGame>(*this);
        return roll(21) % 2 == 0 ? Bounds{.at_least = truth} : Bounds{.at_most = truth};
    }
    void moves_worth_trying(MoveList<Move>& out) const {
        moves(out);
        const bool best = brute_force<TreeGame>(*this, out.back()) == brute_force<TreeGame>(*this);
        if (out.size() > 1 && !best) out.pop_back();
    }
    int promise() const { return static_cast<int>(roll(22) % 100); }
    std::optional<std::array<std::uint64_t, 2>> canonical_key() const {
        if (depth_left == 1) return std::nullopt;
        return std::array{node, static_cast<std::uint64_t>(depth_left)};
    }
};

struct IndexedTree : TreeGame {
    IndexSpace index_space() const { return {seed, spread * 64}; }
    std::optional<std::uint64_t> index() const { return key(); }
};

/// A stand-in that makes each move in two steps: it chooses, and then it plays.
struct SteppedTree {
    TreeGame game;
    int chosen = -1;

    struct Move {
        int branch;
        void apply(SteppedTree& tree) const {
            if (tree.chosen >= 0) TreeGame::Move{branch}.apply(tree.game);
            tree.chosen = tree.chosen >= 0 ? -1 : branch;
        }
        std::string text() const { return std::to_string(branch); }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return game.turn(); }
    void moves(MoveList<Move>& out) const {
        MoveList<TreeGame::Move> whole;
        game.moves(whole);
        for (const auto& move : whole)
            if (chosen < 0 || chosen == move.branch) out.push_back({move.branch});
    }
    std::optional<Outcome> outcome() const { return game.outcome(); }
    int plies() const { return -game.depth_left; }
};

struct TreeWithStandIn : TreeGame {
    SteppedTree for_solver() const { return {*this}; }
};

template <class State>
void check_verdict(const Verdict& verdict, Worth truth, bool exact) {
    CHECK(verdict.value == truth.value());
    if (!exact) return;
    if (HasMargin<State>)
        CHECK(verdict.margin == truth.rank());
    else if (truth != Worth::draw())
        CHECK(verdict.plies == truth.plies());
    else
        CHECK(verdict.plies.has_value());
}

/// `Rules` is what brute force plays, and `Searched` what the solver is compiled against.
template <class State, class Rules = State, class Searched = State>
void agrees_with_brute_force(std::uint64_t trees, int seats = 2) {
    for (std::uint64_t seed = 0; seed < trees; ++seed) {
        CAPTURE(seed);
        State root{};
        root.seed = seed, root.seat_count = seats;
        if (root.outcome()) continue;
        const auto board = board_at(root);
        const auto solver = make_solver<Searched>(board, Bytes(64 << 10));
        const auto truth_of = [&](const IMove& move) {
            return brute_force<Rules>(root, TreeGame::Move{std::stoi(move.text())});
        };
        for (const bool exact : {seed % 2 == 0, seed % 2 != 0}) {
            const Solution solution = solver->solve(board, {.exact = exact, .all_moves = true});
            REQUIRE(solution.complete);
            check_verdict<State>(*solution.verdict, brute_force<Rules>(root), exact);
            check_verdict<State>(*solution.verdict, truth_of(*solution.best), exact);
            CHECK(solution.moves.size() == board.moves().size());
            for (const auto& [move, verdict] : solution.moves)
                check_verdict<State>(verdict, truth_of(move), exact);
        }
    }
}

TEST_CASE("the solver agrees with brute force on random trees with repeat turns") {
    SUBCASE("with no hint") { agrees_with_brute_force<BareTree>(60); }
    SUBCASE("with a key") { agrees_with_brute_force<TreeGame>(150); }
    SUBCASE("with one seat") { agrees_with_brute_force<TreeGame>(20, 1); }
    SUBCASE("with margins") { agrees_with_brute_force<ScoredTreeGame>(100); }
    SUBCASE("with bounds, moves worth trying and a canonical key") {
        agrees_with_brute_force<HintedTree, TreeGame>(40);
    }
    SUBCASE("with a dense index") { agrees_with_brute_force<IndexedTree>(60); }
    SUBCASE("with a stand-in") { agrees_with_brute_force<TreeWithStandIn>(60); }
    SUBCASE("through IBoard") {
        agrees_with_brute_force<TreeGame, TreeGame, BoardState>(10);
        agrees_with_brute_force<ScoredTreeGame, ScoredTreeGame, BoardState>(10);
    }
}

TEST_CASE("with a warm table the distance falls by one each ply, and the best move is that of a cold one") {
    auto board = board_at(Stones{{61}});
    const auto solver = make_solver<Stones>(board);
    for (int plies = 31; plies >= 0; --plies) {
        const Solution solution = solver->solve(board, {.exact = true});
        CHECK(solution.verdict == Verdict{plies % 2 == 1 ? Value::win : Value::loss, plies});
        CHECK(solution.best == solved(board.state(), {.exact = true}).best);
        if (solution.best) board.push_move(*solution.best);
    }
    CHECK(board.over());
}

}  // namespace
}  // namespace gameframe::test
