// A host with its own frame loop. A search runs beside it, and no frame waits for the search.

#include <chrono>
#include <iostream>
#include <optional>
#include <thread>

#include <gameframe/players/background_turn.hpp>
#include <gameframe/players/levels.hpp>
#include <tictactoe/board.hpp>
#include <tictactoe/features.hpp>

using namespace gameframe;
using namespace std::chrono_literals;

int main() {
    tictactoe::TicTacToeBoard board(tictactoe::Grid(6, 6, 4));
    const auto bot = make_player(board, Algorithm::alpha_beta, {.time = 1min},
                                 {.evaluator = std::make_shared<tictactoe::LinesEvaluator<>>()});

    std::optional<BackgroundTurn> thinking;
    for (int frame = 0; !board.over(); ++frame) {
        if (!thinking) thinking.emplace(*bot, board);
        if (frame % 5 == 4) thinking->stop();  // as if the user had pressed "move now"
        if (thinking->ready()) {
            const IMove move = *thinking->answer().move();
            std::cout << "frame " << frame << ": " << move.text() << ", depth " << thinking->latest().depth
                      << '\n';
            board.push_move(move);
            thinking.reset();
        }
        std::this_thread::sleep_for(16ms);  // the host draws its frame here
    }
    std::cout << "The game ended at " << board.position() << '\n';
}
