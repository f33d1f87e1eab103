#include <iostream>

#include <gameframe/testing/check.hpp>

#include "board.hpp"

int main() {
    using namespace starter_game;

    // Plays many games in search of the usual bugs. Keep this as the rules change.
    const CheckReport report = check_game(make_board<Board>());
    std::cout << report.text();

    // Add games that you worked out by hand, since no check can know what you meant the rules to be.
    auto board = make_board<Board>(Rules{.size = 2});
    board.play("a1");
    const bool first_seat_won = board.winner() == Seat(0);
    if (!first_seat_won) std::cout << "on 2 x 2, the first domino should win\n";

    return report.ok() && first_seat_won ? 0 : 1;
}
