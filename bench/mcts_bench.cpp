// MCTS: its speed, how well it keeps to the clock, and its strength against plain yardsticks.

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <memory>
#include <string>

#include <benchmark/benchmark.h>
#include <connect_four/rules.hpp>
#include <pig/board.hpp>

#include <gameframe/players/levels.hpp>
#include <gameframe/plugin/catalog.hpp>
#include <gameframe/plugin/module.hpp>
#include <gameframe/search/retrograde.hpp>

#include "plain_hex.hpp"
#include "textbook_rave.hpp"
#include "textbook_uct.hpp"

GAMEFRAME_DECLARE_MODULE(connect_four);
GAMEFRAME_DECLARE_MODULE(flip);
GAMEFRAME_DECLARE_MODULE(liars_dice);
GAMEFRAME_DECLARE_MODULE(othello);
GAMEFRAME_DECLARE_MODULE(pig);
GAMEFRAME_DECLARE_MODULE(tictactoe);

namespace gameframe::bench {
namespace {

/// A game, and a player for it, both as the command line names them.
struct Fixture {
    Fixture(const std::string& game_text, const std::string& player_text) {
        catalog.add(gameframe_module_connect_four, "connect_four");
        catalog.add(gameframe_module_flip, "flip");
        catalog.add(gameframe_module_liars_dice, "liars_dice");
        catalog.add(gameframe_module_othello, "othello");
        catalog.add(gameframe_module_pig, "pig");
        catalog.add(gameframe_module_tictactoe, "tictactoe");
        const GameSetup setup = catalog.set_up(game_text);
        Game game = setup.deal(Seed(1));
        player = catalog.make_player(player_text, setup, game);
        player->reseed(Seed(1));
        board = std::move(game.board);
    }

    IMove choice(const Turn& turn = {}) const {
        return player->take_turn(*board->seen_by(board->turn()), turn).move().value();
    }

    Catalog catalog;
    std::unique_ptr<IBoard> board;
    std::unique_ptr<IPlayer> player;
};

/// Simulations a second from the start, with random games. The arguments are the simulations and the threads.
void speed(benchmark::State& run, const char* game) {
    const Fixture fixture(game, "mcts:evaluator=none,nodes=" + std::to_string(run.range(0)) +
                                    ",threads=" + std::to_string(run.range(1)));
    std::uint64_t all = 0;
    for ([[maybe_unused]] auto round : run) {
        std::uint64_t simulations = 0;
        fixture.choice(
            {.report = [&simulations](const Analysis& analysis) { simulations = analysis.nodes; }});
        all += simulations;
    }
    run.SetItemsProcessed(static_cast<std::int64_t>(all));
}

/// The most by which ten moves of 100 ms overrun.
void overrun(benchmark::State& run, const char* game) {
    using Clock = std::chrono::steady_clock;
    const Fixture fixture(game, "mcts:evaluator=none,time=100ms,threads=" + std::to_string(run.range(0)));
    Random random{Seed(1)};
    double longest = 0;
    for ([[maybe_unused]] auto round : run) {
        while (!fixture.board->over() && fixture.board->turn() == Seat::chance)
            fixture.board->push_move(fixture.board->random_move(random));
        if (fixture.board->over()) fixture.board->reset();
        const auto start = Clock::now();
        fixture.board->push_move(fixture.choice());
        longest = std::max(longest, std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
    run.counters["overrun_ms"] = longest - 100;
}

/// The share of the points at Connect Four, seats alternating. The argument is both sides' simulations.
void against_textbook(benchmark::State& run) {
    using connect_four::ConnectFour;
    const Fixture fixture("connect_four", "mcts:evaluator=none,nodes=" + std::to_string(run.range(0)));
    Random random{Seed(2)};
    double points = 0;
    Seat seat{0};
    for ([[maybe_unused]] auto round : run) {
        fixture.board->reset();
        for (ConnectFour game; !game.outcome();) {
            const auto move = game.turn() == seat ? fixture.choice().as<ConnectFour::Move>()
                                                  : TextbookUct<ConnectFour>::choose(
                                                        game, static_cast<int>(run.range(0)), random);
            move.apply(game);
            fixture.board->push_move(IMove(move));
        }
        points += (1 + static_cast<int>(fixture.board->outcome().value().value(seat))) / 2.0;
        seat = opponent(seat);
    }
    run.counters["score"] = {points, benchmark::Counter::kAvgIterations};
}

/// The share of games that `hard` wins at plain Hex. The argument is both sides' milliseconds a move. Each
/// random first stone is played from both seats, since the first seat would otherwise win most games.
void against_textbook_rave(benchmark::State& run) {
    using Clock = std::chrono::steady_clock;
    const std::chrono::milliseconds time(run.range(0));
    auto board = make_board<AbstractBoard<PlainHex>>();
    LevelPlayer hard(search_kit<decltype(board)>(), board, Level::hard, {.time = time});
    hard.reseed(Seed(1));
    TextbookRave<PlainHex> textbook;
    Random random{Seed(5)};
    double wins = 0;
    std::uint64_t game = 0;
    for ([[maybe_unused]] auto round : run) {
        const Seat seat(static_cast<int>(game % 2));
        Random opening{Seed(game++ / 2)};
        board.reset();
        board.push_move(board.random_move(opening));
        while (!board.over()) {
            const auto done = [end = Clock::now() + time] { return Clock::now() >= end; };
            board.push_move(board.turn() == seat ? hard.take_turn(board, {}).move().value()
                                                 : IMove(textbook.choose(board.state(), done, random)));
        }
        wins += board.winner() == seat ? 1 : 0;
    }
    run.counters["score"] = {wins, benchmark::Counter::kAvgIterations};
}

/// The share of games won against best play at Pig, seats alternating. `expected` is a half less the chances
/// that the player's choices gave away: the same figure, with far less of the dice's luck in it.
void against_exact_pig(benchmark::State& run, const char* player) {
    const Fixture fixture("pig", player);
    const pig::Pig& game = board_of<pig::Pig>(*fixture.board).state();
    const auto exact = make_retrograde_solver(solver::stepper_for<pig::Pig>(), *fixture.board);
    run.counters["first_seat"] = (exact->solve(*fixture.board, {}).expected.value() + 1) / 2;
    Random random{Seed(3)};
    double wins = 0;
    double expected = 0;
    Seat seat{0};
    for ([[maybe_unused]] auto round : run) {
        for (fixture.board->reset(); !fixture.board->over();) {
            const Solution solution = exact->solve(*fixture.board, {.all_moves = true});
            IMove move = game.rolling ? IMove(game.random_move(random)) : solution.best.value();
            if (game.turn() == seat && game.at_stake > 0) {
                move = fixture.choice();
                const auto chosen = std::ranges::find(solution.expected_moves, move, &ExpectedMove::move);
                expected -= (solution.expected.value() - chosen->expected) / 2;
            }
            fixture.board->push_move(move);
        }
        wins += fixture.board->winner() == seat ? 1 : 0;
        expected += 0.5;
        seat = opponent(seat);
    }
    run.counters["score"] = {wins, benchmark::Counter::kAvgIterations};
    run.counters["expected"] = {expected, benchmark::Counter::kAvgIterations};
}

/// The share of games won against random play at Liar's dice, seats alternating.
void against_random_liar(benchmark::State& run) {
    const Fixture fixture("liars_dice", "mcts:nodes=1000");
    Random random{Seed(4)};
    double wins = 0;
    Seat seat{0};
    for ([[maybe_unused]] auto round : run) {
        fixture.board->set_position("\?\?\?,\?\?\?/-/1", random);
        while (!fixture.board->over())
            fixture.board->push_move(fixture.board->turn() == seat ? fixture.choice()
                                                                   : fixture.board->random_move(random));
        wins += fixture.board->winner() == seat ? 1 : 0;
        seat = opponent(seat);
    }
    run.counters["score"] = {wins, benchmark::Counter::kAvgIterations};
}

template <std::int64_t simulations>
void sized(benchmark::internal::Benchmark* runs) {
    runs->ArgsProduct({{simulations}, {1, 2}})->UseRealTime()->Unit(benchmark::kMillisecond);
}

void ten_moves(benchmark::internal::Benchmark* runs) {
    runs->Arg(1)->Arg(2)->Iterations(10)->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(speed, tictactoe, "tictactoe")->Apply(sized<10'000>);
BENCHMARK_CAPTURE(speed, connect_four, "connect_four")->Apply(sized<100'000>);
BENCHMARK_CAPTURE(speed, connect_four, "connect_four")->Apply(sized<1'000'000>);
BENCHMARK_CAPTURE(speed, othello, "othello")->Apply(sized<10'000>);
BENCHMARK_CAPTURE(speed, five_in_a_row, "tictactoe:rows=15,cols=15,line=5")->Apply(sized<1'000>);
BENCHMARK_CAPTURE(speed, pig, "pig")->Apply(sized<100'000>);
BENCHMARK_CAPTURE(speed, liars_dice, "liars_dice")->Apply(sized<100'000>);

BENCHMARK_CAPTURE(overrun, connect_four, "connect_four")->Apply(ten_moves);
BENCHMARK_CAPTURE(overrun, flip, "flip")->Apply(ten_moves);
BENCHMARK_CAPTURE(overrun, liars_dice, "liars_dice:seats=4,dice=8")->Apply(ten_moves);
BENCHMARK_CAPTURE(overrun, othello, "othello")->Apply(ten_moves);
BENCHMARK_CAPTURE(overrun, pig, "pig:seats=6,target=1000")->Apply(ten_moves);
BENCHMARK_CAPTURE(overrun, 19x19, "tictactoe:rows=19,cols=19,line=5")->Apply(ten_moves);

BENCHMARK(against_random_liar)->Iterations(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(against_textbook)->Arg(100)->Arg(1000)->Iterations(1000)->Unit(benchmark::kMillisecond);
BENCHMARK(against_textbook_rave)->Arg(10)->Iterations(300)->Unit(benchmark::kMillisecond);

BENCHMARK_CAPTURE(against_exact_pig, hard_quick, "hard:nodes=1000")
    ->Iterations(2000)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(against_exact_pig, hard_20ms, "hard:time=20ms")
    ->Iterations(10)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(against_exact_pig, mcts, "mcts:nodes=1000")->Iterations(100)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(against_exact_pig, mcts_race, "mcts:nodes=1000,evaluator=race")
    ->Iterations(100)
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace gameframe::bench
