#include <array>
#include <cmath>
#include <stop_token>
#include <string>
#include <vector>

#include <doctest/doctest.h>

#include <gameframe/search/retrograde.hpp>

#include "solving.hpp"

namespace gameframe::test {
namespace {

/// A random graph with cycles and chance. The places from `open` on are endings.
struct Maze {
    static constexpr std::size_t open = 6;
    static constexpr std::size_t size = 9;

    std::uint64_t seed = 0;
    int seat_count = 2;
    std::size_t place = 0;

    struct Move {
        std::size_t door;
        void apply(Maze& game) const { game.place = game.behind(door); }
        std::string text() const { return std::to_string(door); }
        bool operator==(const Move&) const = default;
    };

    std::size_t roll(std::size_t what, std::size_t below) const {
        return mix(mix(seed + 1) + 64 * place + what) % below;
    }
    Seat any_seat() const { return Seat(static_cast<int>(roll(0, static_cast<std::size_t>(seat_count)))); }
    std::size_t doors() const { return 2 + roll(1, 4) / 3; }
    std::size_t behind(std::size_t door) const { return roll(10 + door, size); }

    int seats() const { return seat_count; }
    Seat turn() const { return roll(2, 3) == 0 ? Seat::chance : any_seat(); }
    int chance_weight(const Move& move) const { return 1 + static_cast<int>(roll(20 + move.door, 3)); }
    void moves(MoveList<Move>& out) const {
        for (std::size_t door = 0; door < doors(); ++door) out.push_back({door});
    }
    std::optional<Outcome> outcome() const {
        if (place < open) return std::nullopt;
        return roll(3, 2) == 0 ? Outcome::win(any_seat()) : Outcome::loss(any_seat());
    }
    std::uint64_t key() const { return place; }

    double payoff(Seat seat) const { return static_cast<int>(outcome().value().value(seat)); }
};

struct ScoredMaze : Maze {
    static constexpr int max_margin = 8;

    int points(int seat) const { return static_cast<int>(roll(30 + static_cast<std::size_t>(seat), 9)) - 4; }
    std::optional<Outcome> outcome() const {
        if (place < open) return std::nullopt;
        const std::array all{points(0), points(1), points(2)};
        return Outcome::scored(std::span(all).first(static_cast<std::size_t>(seat_count)));
    }

    double payoff(Seat seat) const {
        double sum = 0;
        for (int other = 0; other < seat_count && seat_count > 1; ++other) sum += points(other);
        return points(static_cast<int>(seat.index())) - sum / seat_count;
    }
};

using Doors = std::array<std::size_t, Maze::open>;
using MazeValues = std::array<double, Maze::size>;

/// What `seat` expects in each place if everyone always takes these doors. Endless play pays nothing.
template <class State>
MazeValues played_out(State game, const Doors& doors, Seat seat) {
    struct Step {
        std::size_t from;
        std::size_t to;
        double probability;
    };
    std::vector<Step> steps;
    MazeValues values{};
    for (game.place = 0; game.place < Maze::open; ++game.place) {
        double weights = 0;
        for (std::size_t door = 0; door < game.doors(); ++door) weights += game.chance_weight({door});
        for (std::size_t door = 0; door < game.doors(); ++door)
            if (game.turn() == Seat::chance)
                steps.push_back({game.place, game.behind(door), game.chance_weight({door}) / weights});
            else if (door == doors[game.place])
                steps.push_back({game.place, game.behind(door), 1});
    }
    for (; game.place < Maze::size; ++game.place) values[game.place] = game.payoff(seat);
    for (double change = 1; change > 1e-11;) {
        MazeValues next = values;
        std::fill_n(next.begin(), Maze::open, 0);
        for (const auto& [from, to, probability] : steps) next[from] += probability * values[to];
        change = 0;
        for (std::size_t place = 0; place < Maze::open; ++place)
            change += std::abs(next[place] - values[place]);
        values = next;
    }
    return values;
}

/// The most that `seat` gains anywhere by any other choice of its doors, from `game.place` on.
template <class State>
double gain_by_other_doors(State game, Doors doors, Seat seat, const MazeValues& held) {
    double gain = 0;
    if (game.place == Maze::open) {
        const MazeValues values = played_out(game, doors, seat);
        for (std::size_t place = 0; place < Maze::open; ++place)
            gain = std::max(gain, values[place] - held[place]);
        return gain;
    }
    const State here = game;
    ++game.place;
    if (here.turn() != seat) return gain_by_other_doors(game, doors, seat, held);
    for (std::size_t& door = doors[here.place] = 0; door < here.doors(); ++door)
        gain = std::max(gain, gain_by_other_doors(game, doors, seat, held));
    return gain;
}

template <class State>
void check_maze(const State& start) {
    const auto solver = make_retrograde_solver(solver::stepper_for<State>(), board_at(start));
    std::vector<Solution> solutions;
    Doors doors{};
    for (State game = start; game.place < Maze::open; ++game.place) {
        const Solution& solution = solutions.emplace_back(solver->solve(board_at(game), {.all_moves = true}));
        REQUIRE(solution.complete);
        if (solution.best) doors[game.place] = solution.best->template as<Maze::Move>().door;
    }
    for (int index = 0; index < start.seat_count; ++index) {
        const Seat seat(index);
        const MazeValues values = played_out(start, doors, seat);
        CHECK(gain_by_other_doors(start, doors, seat, values) < 1e-7);
        for (State game = start; game.place < Maze::open; ++game.place) {
            if (subject_of(board_at(game)) != seat) continue;
            const Solution& solution = solutions[game.place];
            CHECK(std::abs(solution.expected.value() - values[game.place]) < 1e-7);
            for (std::size_t door = 0; door < game.doors(); ++door)
                CHECK(std::abs(solution.expected_moves.at(door).expected - values[game.behind(door)]) < 1e-7);
        }
    }
}

TEST_CASE_TEMPLATE("with cycles and chance, the best moves earn the values, and no other play earns more",
                   State, Maze, ScoredMaze) {
    constexpr std::uint64_t mazes = 60;
    for (const int seats : {1, 2, 3}) {
        std::uint64_t refused = 0;
        for (std::uint64_t seed = 0; seed < mazes; ++seed) {
            CAPTURE(seats);
            CAPTURE(seed);
            State start{};
            start.seed = seed, start.seat_count = seats;
            try {
                check_maze(start);
            } catch (const Unsupported& refusal) {
                CHECK(std::string(refusal.what()).starts_with("no stable play"));
                ++refused;
            }
        }
        CHECK(refused <= (seats < 3 ? 0 : mazes / 20));
    }
}

/// A coin moves a lone seat one or two steps on, until it reaches `length`.
struct Stroll {
    int length = 0;
    int place = 0;

    struct Move {
        int steps;
        void apply(Stroll& game) const { game.place += steps; }
        std::string text() const { return std::to_string(steps); }
        bool operator==(const Move&) const = default;
    };

    static int seats() { return 1; }
    static Seat turn() { return Seat::chance; }
    static int chance_weight(const Move& /*move*/) { return 1; }
    static void moves(MoveList<Move>& out) { out.assign({{1}, {2}}); }
    std::optional<Outcome> outcome() const {
        if (place < length) return std::nullopt;
        return place == length ? Outcome::win(Seat(0)) : Outcome::loss(Seat(0));
    }
};

struct KeyedStroll : Stroll {
    std::vector<int> luggage{1, 2, 3};  // which a sanitizer misses if a state is not destroyed
    std::uint64_t key() const { return static_cast<std::uint64_t>(place); }
};

TEST_CASE("a walk keeps to its limits and its memory, and answers the next question all the same") {
    constexpr int length = 1'000'000;
    const auto at = [](int place) { return board_at(KeyedStroll{{length, place}}); };
    const auto solver = make_retrograde_solver(solver::stepper_for<KeyedStroll>(), at(0), megabytes(1));
    const auto answers_near_the_end = [&] {
        CHECK(solver->solve(at(length - 2), {}).expected == 0.5);
        CHECK(solver->solve(at(length - 60), {}).expected.value() == doctest::Approx(1.0 / 3));
    };
    answers_near_the_end();

    const Solution cut = solver->solve(at(0), {.limits = {.nodes = 100}});
    CHECK_FALSE(cut.complete);
    CHECK_FALSE(cut.expected);
    CHECK(cut.nodes == 100);
    answers_near_the_end();

    const std::stop_source stop;
    stop.request_stop();
    CHECK_FALSE(solver->solve(at(0), {.stop = stop.get_token()}).complete);
    CHECK_THROWS_WITH_AS(solver->solve(at(0), {}),
                         doctest::Contains("not fit in 1MB: the solver had reached"), Unsupported);
    answers_near_the_end();
}

TEST_CASE("a game with no key is walked as a tree, and asked for a key if its lines are long") {
    const auto solve = [](int length) {
        const auto board = board_at(Stroll{length});
        return make_retrograde_solver(solver::stepper_for<Stroll>(), board)->solve(board, {});
    };
    CHECK(solve(3).expected == 0.25);
    CHECK_THROWS_WITH_AS(solve(5000), doctest::Contains("'key'"), Unsupported);
}

TEST_CASE("the chosen solver shows that endless play is a draw, where a proof cannot") {
    const auto board = board_at(EndlessGame{});
    SearchKit kit{};
    kit.solver = solver::engines_for<EndlessGame>();
    kit.stepper = solver::stepper_for<EndlessGame>();
    const Solution solution = choose_solver(kit, board)->solve(board, {.exact = true, .all_moves = true});
    CHECK(solution.complete);
    CHECK(solution.verdict == Verdict{Value::draw});
    CHECK(solution.moves.size() == 2);
}

}  // namespace
}  // namespace gameframe::test
