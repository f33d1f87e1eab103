#include <doctest/doctest.h>

#include <gameframe/gameframe.hpp>
#include <tictactoe/board.hpp>
#include <tictactoe/features.hpp>

using namespace gameframe;

namespace {

/// Whether `one` is the first to lead by `wins`, with the seats alternating.
bool pulls_ahead(IPlayer& one, IPlayer& other, int wins) {
    int balance = 0;
    for (int game = 0; game < 1000 && std::abs(balance) < wins; ++game) {
        tictactoe::TicTacToeBoard board;
        const Seat seat(game % 2);
        board.set_players(seat == Seat(0) ? Players{&one, &other} : Players{&other, &one});
        balance += static_cast<int>(
            Match(board, {Seed(static_cast<std::uint64_t>(game))}).play().outcome->value(seat));
    }
    return balance == wins;
}

}  // namespace

TEST_CASE("each level outscores the one below, with an evaluator or without") {
    const tictactoe::TicTacToeBoard board;
    for (const SearchSettings& settings :
         {SearchSettings{}, SearchSettings{std::make_shared<tictactoe::LinesEvaluator<>>()}}) {
        RandomPlayer random;
        const auto easy = make_player(board, Level::easy, settings);
        const auto medium = make_player(board, Level::medium, settings);
        LevelPlayer hard(search_kit<tictactoe::TicTacToeBoard<>>(), board, Level::hard, {.nodes = 100'000},
                         settings);
        CHECK(pulls_ahead(*easy, random, 10));
        CHECK(pulls_ahead(*medium, *easy, 5));
        CHECK(pulls_ahead(hard, *medium, 2));
    }
}
