#include <algorithm>
#include <set>
#include <utility>
#include <vector>

#include <doctest/doctest.h>
#include <hex/board.hpp>

#include <gameframe/core/move_reader.hpp>
#include <gameframe/testing/check.hpp>

using namespace gameframe;

namespace {

/// Whether the seat has a chain between its edges, by a plain flood fill.
bool has_chain(const hex::Rules& game, Seat seat) {
    using Place = std::pair<int, int>;
    std::vector<Place> open;
    open.reserve(static_cast<std::size_t>(game.size));
    for (int along = 0; along < game.size; ++along)
        open.push_back(seat == Seat(0) ? Place{0, along} : Place{along, 0});
    std::set<Place> seen;
    while (!open.empty()) {
        const auto [row, column] = open.back();
        open.pop_back();
        if (std::min(row, column) < 0 || std::max(row, column) >= game.size ||
            !seen.emplace(row, column).second ||
            (game.stones[seat.index()][static_cast<std::size_t>(row) + 1] >> column & 1) == 0)
            continue;
        if ((seat == Seat(0) ? row : column) == game.size - 1) return true;
        for (const auto& [down, right] : {Place{-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}})
            open.emplace_back(row + down, column + right);
    }
    return false;
}

}  // namespace

TEST_CASE("a game of Hex ends exactly when a flood fill finds a chain") {
    Random random(Seed(1));
    for (const int size : {2, 2, 2, 3, 3, 3, 4, 5, 7, 11, 19}) {
        for (hex::Hex game{{size, true}}; !game.outcome();) {
            game.random_move(random).apply(game);
            for (const Seat seat : {Seat(0), Seat(1)})
                REQUIRE(has_chain(game, seat) == (game.winner == seat));
        }
    }
}

TEST_CASE("the swap mirrors the first stone, once") {
    auto board = make_board<hex::HexBoard>(hex::Hex{{3, true}});
    play_moves(board, "c1 swap");
    CHECK(board.position() == ".../.../o.. x");
    CHECK_THROWS_AS(board.play("swap"), IllegalMove);
    board.play("c1");
    CHECK_THROWS_AS(board.play("swap"), IllegalMove);
}

TEST_CASE("seat 1 wins Hex, unless seat 2 may swap") {
    for (const bool swap_rule : {false, true}) {
        const Game game = make_board<hex::HexBoard>(hex::Hex{{3, swap_rule}});
        const Solution solution =
            make_solver(*game.searches, *game.board, megabytes(16))->solve(*game.board, {});
        CHECK(solution.verdict.value().value == (swap_rule ? Value::loss : Value::win));
    }
}

TEST_CASE("Hex passes the check") {
    const CheckReport report =
        check_game(make_board<hex::HexBoard>(hex::Hex{{4, true}}), {.positions = 60, .players = {}});
    CHECK_MESSAGE(report.ok(), report.text());
}
