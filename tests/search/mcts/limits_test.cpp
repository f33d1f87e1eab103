// Limits, memory, reports, reuse and odd games.

#include <chrono>
#include <optional>
#include <stop_token>
#include <thread>
#include <vector>

#include <doctest/doctest.h>
#include <unistd.h>

#include "searching.hpp"
#include "support/program.hpp"
#include "support/tree_game.hpp"

namespace gameframe::test {
namespace {

using doctest::Contains;
using namespace std::chrono_literals;

constexpr Heap too_deep_to_prove{.stones = 200};
constexpr Bytes least_memory{16 << 10};

struct Boundless : Heap {
    static void moves(MoveList<Move>& /*out*/) { throw TooManyMoves("there are millions"); }
};

/// A heap of which seat 2 may take only as many stones as a secret allows. It refuses any other move.
struct SecretLimit : Heap {
    struct Move {
        int count;
        bool spare = false;  // padding follows, so equal moves need not have equal bytes
        void apply(SecretLimit& game) const {
            if (count > game.limit()) throw IllegalMove("not legal in this deal");
            Heap::Move{count}.apply(game);
        }
        std::string text() const { return std::to_string(count); }
        bool operator==(const Move&) const = default;
    };

    int limit() const { return std::min(stones, mover == Seat(0) ? 3 : most); }
    void moves(MoveList<Move>& out) const {
        for (int count = limit(); count > 0; --count) out.push_back({count});
    }
    SecretLimit seen_by(Seat /*seat*/) const { return {{stones, 0, mover}}; }
    SecretLimit sample(Random& random) const { return {{stones, random.random_int(1, 4), mover}}; }
};

/// One seat adds 1, 2 or 3 to its points, three times.
struct Collector {
    static constexpr int max_margin = 9;
    int points = 0;
    int left = 3;

    struct Move {
        int gain;
        void apply(Collector& game) const { game = {game.points + gain, game.left - 1}; }
        std::string text() const { return std::to_string(gain); }
        bool operator==(const Move&) const = default;
    };

    static int seats() { return 1; }
    static Seat turn() { return Seat(0); }
    static void moves(MoveList<Move>& out) { out.assign({{1}, {3}, {2}}); }
    std::optional<Outcome> outcome() const {
        return left > 0 ? std::nullopt : std::optional(Outcome::scored({points}));
    }
};

template <class Function>
SearchSettings judged_by(Function function) {
    return {std::make_shared<FunctionEvaluator<Heap, Function>>(function), 1, megabytes(1)};
}

TEST_CASE("each combination of limits searches or is refused") {
    for (const auto depth : {std::optional<Depth>(), std::optional(Depth(0)), std::optional(Depth(3))})
        for (const auto nodes : {std::optional<std::uint64_t>(), std::optional<std::uint64_t>(0),
                                 std::optional<std::uint64_t>(50)})
            for (const auto time :
                 {std::optional<Duration>(), std::optional<Duration>(0), std::optional<Duration>(2ms)}) {
                const Limits limits{depth, nodes, time};
                if (nodes || time) {
                    const Analysis analysis = search(Heap{3}, limits);
                    CHECK(choice(analysis) == "3");
                    CHECK(analysis.verdict == Verdict{Value::win, 1});
                    CHECK(search(too_deep_to_prove, limits).nodes <= nodes.value_or(UINT64_MAX));
                } else if (depth) {
                    CHECK_THROWS_WITH_AS(search(Heap{3}, limits), Contains("add nodes or time"), Unsupported);
                }
            }
    CHECK(search(too_deep_to_prove, {.depth = Depth(2), .nodes = 500}).line.size() == 2);
}

TEST_CASE("no time is spent on an only move") { CHECK(search(Heap{200, 1}, {.time = 1h}).nodes == 0); }

TEST_CASE("a node limit is met exactly, by one thread or several") {
    for (const int threads : {1, 3})
        CHECK(
            search(too_deep_to_prove, {.nodes = 1234}, {.threads = threads, .memory = megabytes(1)}).nodes ==
            1234);
}

TEST_CASE("without a time limit, the answer depends only on the position and the seed") {
    const auto board = board_at(too_deep_to_prove);
    MctsSearcher<Heap> searcher(board, {.memory = least_memory});
    const Analysis first = search(searcher, board, {.nodes = 1000});
    search(searcher, board, {.nodes = 300, .time = 1h});
    const Analysis again = search(searcher, board, {.nodes = 1000});
    CHECK(again.line == first.line);
    CHECK(again.score == first.score);
    CHECK(search(searcher, board, {.nodes = 1000}, 2).line != first.line);
}

TEST_CASE("with a time limit, the tree is kept for a later position of the same game") {
    auto board = board_at(Heap{14});
    MctsSearcher<Heap> searcher(board, {.memory = megabytes(1)});
    const Analysis proof = search(searcher, board, {.time = 1h});
    CHECK(choice(proof) == "2");
    for (const IMove& move : {proof.line.at(0), proof.line.at(1)}) board.push_move(move);
    const Limits none_new{.nodes = 0, .time = 1h};
    CHECK(search(searcher, board, none_new).verdict == Verdict{Value::win});

    auto same_moves = board_at(Heap{15});
    for (const IMove& move : board.history()) same_moves.push_move(move);
    CHECK_FALSE(search(searcher, same_moves, none_new).verdict);
}

TEST_CASE("the least memory still finds a win that needs a larger tree, and less is refused") {
    const Analysis roomy = search(Heap{18}, {.nodes = 200'000});
    CHECK(roomy.nodes * 3 * sizeof(mcts::Node) > 2 * least_memory.count());
    const Analysis cramped = search(Heap{18}, {.nodes = 200'000}, {.memory = least_memory});
    CHECK(cramped.verdict == Verdict{Value::win});
    CHECK(choice(cramped) == "2");

    const auto board = board_at(Heap());
    CHECK_THROWS_WITH_AS(MctsSearcher<Heap>(board, {.threads = 2, .memory = least_memory}),
                         Contains("memory=32KB"), Unsupported);
    const Heap wide{2000, 1000};
    CHECK_THROWS_WITH(search(wide, {.nodes = 1}, {.memory = least_memory}), Contains("memory=40KB"));
    CHECK(search(wide, {.nodes = 1100}, {.memory = Bytes(40 << 10)}).nodes == 1100);
}

TEST_CASE("a beaten seat puts up the longest defence that it has found") {
    const Analysis analysis = search(Heap{8}, {.nodes = 1000});
    CHECK(analysis.verdict == Verdict{Value::loss});
    CHECK(analysis.score == Score(-Score::limit));
    CHECK(analysis.line.size() == 4);
}

TEST_CASE("a game with too many moves is refused when the searcher is built") {
    const auto board = board_at(Boundless());
    CHECK_THROWS_WITH_AS(MctsSearcher<BoardState>(board, {}), Contains("millions); use random"), Unsupported);
}

TEST_CASE("an endless game is searched, and comes out even") {
    const Analysis analysis = search(EndlessGame(), {.nodes = 20});
    CHECK(analysis.nodes == 20);
    CHECK(analysis.score == Score(0));
}

TEST_CASE("a lone seat plays for the margin") { CHECK(choice(search(Collector(), {.nodes = 1000})) == "3"); }

TEST_CASE("a move is never replayed in a deal that forbids it") {
    for (const int threads : {1, 2}) {
        const SearchSettings settings{.threads = threads, .memory = Bytes(32 << 10)};
        const Analysis analysis = search(SecretLimit{{30, 2}}, {.nodes = 2000}, settings);
        CHECK(analysis.nodes == 2000);
        CHECK_FALSE(analysis.verdict);
    }
    // Leaving 4 loses only in the one deal of four that lets the other seat take them all.
    CHECK(choice(search(SecretLimit{{6, 2}}, {.nodes = 2000})) == "2");
}

TEST_CASE("an evaluator stands in for random games") {
    const auto exact = [](const Heap& game, Seat seat) {
        return Score((game.stones % 4 != 0) == (seat == game.mover) ? 800 : -800);
    };
    for (const int stones : {201, 202, 203})
        CHECK(choice(search(Heap{stones}, {.nodes = 30}, judged_by(exact))) == std::to_string(stones % 4));
}

TEST_CASE("stopped at any simulation, it gives a legal line and leaves the board alone") {
    auto board = board_at(too_deep_to_prove);
    board.play("2");
    MctsSearcher<BoardState> searcher(board, {.memory = least_memory});
    for (std::uint64_t nodes = 0; nodes < 100; nodes += 1 + nodes / 4) {
        auto played = board;
        for (const IMove& move : search(searcher, board, {.nodes = nodes}).line) played.push_move(move);
        CHECK(played.ply() > 1);
        CHECK(board.position() == "2");
    }
}

TEST_CASE("MCTS with a slow evaluator stops at its time") {
    int calls = 0;
    const auto slow = [&calls](const Heap&, Seat) {
        std::this_thread::sleep_for(2ms);
        return Score(++calls);
    };
    // Each call takes at least its sleep, so a slow machine only makes them fewer.
    CHECK_FALSE(search(too_deep_to_prove, {.time = 20ms}, judged_by(slow)).line.empty());
    CHECK(calls <= 15);
}

#ifndef SANITIZED  // a sanitizer holds freed memory back, and looks for leaks by itself
TEST_CASE("memory is flat over 1,000 searches") {
    const auto resident_megabytes = [] {
        const std::string pages = read_file("/proc/self/statm");
        return to_number<long>(words(pages).at(1)).value() * getpagesize() >> 20;
    };
    // Each tree has 4,000 moves at its root, so a leak would come to over 60 MB.
    const auto board = board_at(Heap{100'000, 4000});
    MctsSearcher<Heap> searcher(board, judged_by([](const Heap&, Seat) { return Score(0); }));
    const auto search_often = [&](int times) {
        // Only a search with a time keeps its tree.
        for (int round = 0; round < times; ++round)
            search(searcher, board,
                   {.nodes = 1, .time = round % 4 == 0 ? std::nullopt : std::optional<Duration>(1h)});
    };
    search_often(100);
    const long before = resident_megabytes();
    search_often(1000);
    CHECK(resident_megabytes() - before < 16);
}
#endif

TEST_CASE("an error on any thread reaches the caller") {
    SearchSettings settings = judged_by([](const Heap&, Seat) -> Score { throw Error("broken"); });
    settings.threads = 2;
    CHECK_THROWS_WITH(search(too_deep_to_prove, {.time = 1h}, settings), "broken");
}

TEST_CASE("reports come on the calling thread with a legal line, until a stop") {
    const auto board = board_at(too_deep_to_prove);
    std::stop_source stop;
    std::vector<std::uint64_t> nodes;
    const auto caller = std::this_thread::get_id();
    const auto hear = [&](const Analysis& analysis) {
        CHECK(std::this_thread::get_id() == caller);
        auto played = board;
        for (const IMove& move : analysis.line) played.push_move(move);
        CHECK(played.ply() == analysis.depth);
        nodes.push_back(analysis.nodes);
        if (nodes.size() == 2) stop.request_stop();
    };
    Random random{Seed(1)};
    MctsSearcher<Heap> searcher(board, {.threads = 2, .memory = megabytes(1)});
    CHECK_FALSE(searcher.search(board, {{}, stop.get_token(), hear}, random).line.empty());
    REQUIRE(nodes.size() >= 2);
    CHECK(nodes[0] < nodes[1]);
}

}  // namespace
}  // namespace gameframe::test
