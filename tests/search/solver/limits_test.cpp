#include <doctest/doctest.h>

#include "solving.hpp"

namespace gameframe::test {
namespace {

using doctest::Contains;

struct IndexedStones : Stones {
    IndexSpace space;

    IndexSpace index_space() const { return space; }
    std::optional<std::uint64_t> index() const { return left; }
    struct Move : Stones::Move {};
    void moves(MoveList<Move>& out) const {
        for (int count = 1; count <= std::min(3, left); ++count) out.push_back({{count}});
    }
};

TEST_CASE("a cycle or an overlong game is reported") {
    for (const bool exact : {false, true})
        CHECK_THROWS_WITH_AS(solved(EndlessGame{}, {.exact = exact}), Contains("cycle"), Unsupported);
    CHECK_THROWS_WITH_AS(solved(Stones{{1'000'000}}, {}), Contains("too long"), Unsupported);
    CHECK(solved(Stones{{3000}}, {}).verdict->value == Value::loss);
}

TEST_CASE("what cannot be solved is refused with a remedy") {
    CHECK_THROWS_WITH_AS(solved(WildTreeGame{}, {}), Contains("hard"), Unsupported);
    CHECK_THROWS_WITH_AS(require_solvable({.seats = 3}, Teams::none(3)), Contains("two seats"), Unsupported);
    CHECK_THROWS_WITH_AS(require_solvable({.hidden = true}, Teams::none(2)), Contains("hidden"), Unsupported);
    CHECK_THROWS_WITH_AS(solved(Stones{{5}}, {}, Bytes(1000)), Contains("64KB"), Unsupported);
    CHECK_THROWS_AS(solved(Stones{{5}}, {.threads = 0}), BadInput);
    CHECK_THROWS_AS(solved(Stones{{5}}, {.limits = {.depth = Depth(3)}}), Unsupported);
}

TEST_CASE("index spaces are kept while they fit") {
    const auto at = [](std::uint64_t id, std::uint64_t size) {
        return board_at(IndexedStones{{{40}}, {id, size}});
    };
    const auto solver = make_solver<IndexedStones>(at(0, 0), megabytes(1));
    const auto nodes = [&](std::uint64_t id) { return solver->solve(at(id, 1'600'000), {}).nodes; };
    CHECK(nodes(1) > 0);
    CHECK(nodes(2) > 0);
    CHECK(nodes(1) == 0);
    CHECK(nodes(3) > 0);
    CHECK(nodes(2) == 0);
    CHECK(nodes(1) > 0);
    CHECK_THROWS_WITH_AS(solver->solve(at(4, 8'000'000), {}), Contains("2MB"), Unsupported);
    CHECK_THROWS_WITH_AS(solver->solve(at(5, 10), {}), Contains("outside"), Error);
    CHECK(nodes(1) == 0);
}

TEST_CASE("a search that is stopped anywhere gives a legal move and spoils nothing") {
    const auto board = board_at(WideTree{{.seed = 1, .depth_left = 7}});
    const auto solver = make_solver<WideTree>(board);
    Solution solution;
    for (std::uint64_t nodes = 0; !solution.complete; nodes += 1 + nodes / 8) {
        solution = solver->solve(board, {.exact = true, .limits = {.nodes = nodes}});
        CHECK(solution.nodes <= nodes);
        CHECK_NOTHROW(board.parse_move(solution.best->text()));
    }
    CHECK(solution.verdict->margin == brute_force(board.state()).rank());
}

TEST_CASE("a long search reports, and stops on its token or its time") {
    const WideTree huge{{.seed = 1, .depth_left = 60}};
    for (const int threads : {1, 2}) {
        const std::stop_source source;
        const auto report = [&source](const Solution& so_far) {
            CHECK(so_far.nodes > 0);
            source.request_stop();
        };
        const Question question{.threads = threads, .stop = source.get_token(), .report = report};
        CHECK_FALSE(solved(huge, question, Bytes(64 << 10)).complete);
        const Question timed{.threads = threads, .limits = {.time = std::chrono::milliseconds(20)}};
        CHECK_FALSE(solved(huge, timed, Bytes(64 << 10)).complete);
    }
}

TEST_CASE("threads and table sizes do not change the answer") {
    for (std::uint64_t seed = 0; seed < 2; ++seed) {
        const WideTree tree{{.seed = seed, .depth_left = 15}};
        const Solution alone = solved(tree, {.exact = true}, megabytes(64));
        CHECK(alone.nodes > 20'000);  // enough for the table to grow and the threads to start
        const Solution together =
            solved(tree, {.exact = true, .threads = 3}, seed == 0 ? megabytes(3) : Bytes(200'000));
        CHECK(together.verdict == alone.verdict);
        CHECK(together.best == alone.best);
    }
}

struct IndexedWideTree : WideTree {
    static IndexSpace index_space() { return {0, std::uint64_t{4000} * 64}; }
    std::optional<std::uint64_t> index() const { return key(); }
};

TEST_CASE("threads share a dense index") {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        const WideTree tree{{.seed = seed, .depth_left = 18}};
        const Solution together = solved(IndexedWideTree{tree}, {.all_moves = true, .threads = 2});
        CHECK(together.nodes > 10'000);
        CHECK(together.verdict == solved(tree, {}).verdict);
    }
}

TEST_CASE("a key table keeps its entries as it grows, and never mistakes a key") {
    using Table = solver::KeyTable<2>;
    Table table(Bytes(900'000));
    const auto slot = [](int key) { return Table::Slot({0, static_cast<std::uint64_t>(key)}); };
    const auto bounds = [](int key) {
        return Bounds{Worth(key - Worth::limit), Worth(key + 1 - Worth::limit)};
    };
    constexpr int keys = 12'000;
    for (int key = 0; key < keys; ++key) table.store(slot(key), bounds(key), 1);
    std::uint64_t entries = 0;
    for (int key = 0; key < keys; ++key) entries += table.find(slot(key)) == bounds(key);
    CHECK(entries > keys / 2);
    CHECK(table.wanted_size(100) == Bytes(0));
    CHECK(table.wanted_size(1'000'000) > Bytes(0));
    table.grow();
    CHECK(table.wanted_size(1'000'000) == Bytes(0));
    std::uint64_t found = 0;
    std::uint64_t right = 0;
    for (int key = 0; key < 2 * keys; ++key) {
        found += table.find(slot(key)) != Bounds();
        right += table.find(slot(key)) == bounds(key);
    }
    CHECK(found == right);
    CHECK(found > entries * 97 / 100);
}

}  // namespace
}  // namespace gameframe::test
