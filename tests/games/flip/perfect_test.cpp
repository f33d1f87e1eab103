#include <map>
#include <set>

#include <doctest/doctest.h>

#include <flip/board.hpp>
#include <flip/notation.hpp>
#include <gameframe/players/perfect_player.hpp>

namespace gameframe::flip {
namespace {

std::unique_ptr<ISolver> flip_solver(Bytes memory = megabytes(256)) {
    return make_solver<HintedPosition>(FlipBoard(parse_position("1/2/-/-/1")), memory);
}

std::string winning_moves(ISolver& solver, const IBoard& board) {
    std::set<std::string> wins;
    for (const auto& [move, verdict] : solver.solve(board, {.all_moves = true}).moves)
        if (verdict.value == Value::win) wins.insert(move.text());
    return joined({wins.begin(), wins.end()}, " ");
}

/// Every hand of two dice.
std::vector<std::string> small_hands() {
    std::vector<std::string> hands;
    for (char low = '1'; low <= '6'; ++low)
        for (char high = low; high <= '6'; ++high) hands.push_back({low, high});
    return hands;
}

TEST_CASE("the solver finds every winning move") {
    const auto solver = flip_solver();
    const std::map<std::string, std::string> known{
        {"1/6/12/2/1", "f1"},
        {"335x/1113x4/46/-/2", "f1 p3 p5"},
        {"3346/35/2345/3/2", ""},
        {"22/55/126666/2/1", "1f1 1f2 f2"},
        {"123/24/15566/6/1", "1f1 1f2 1f3 1p2 1p4 5f1 5f2 5f3 5f5 5p2 5p4 f1 f3 p4"},
        {"13334/23345/-/-/1", "p2"},
    };
    for (const auto& [position, wins] : known)
        CHECK(winning_moves(*solver, FlipBoard(parse_position(position))) == wins);
}

TEST_CASE("with two dice a side the mover wins 353 openings, and steps give the distances of whole moves") {
    const auto values = flip_solver();
    const auto distances = flip_solver();
    const auto plain = make_solver<Position>(make_board<AbstractBoard<Position>>());
    int wins = 0;
    for (const std::string& first : small_hands()) {
        for (const std::string& second : small_hands()) {
            const Position opening = parse_position(first + '/' + second + "/-/-/1");
            wins += values->solve(FlipBoard(opening), {}).verdict->value == Value::win;
            if (first == "15")
                CHECK(distances->solve(FlipBoard(opening), {.exact = true}).verdict ==
                      plain->solve(make_board<AbstractBoard<Position>>(opening), {.exact = true}).verdict);
        }
    }
    CHECK(wins == 353);
}

TEST_CASE("the index numbers a space without gaps or repeats") {
    // Two dice that show 1 or 6, and one that shows 3 or 4, each in any of ten places.
    const auto place = [](Position& game, int where, int value) {
        const std::array zones{&game.mover.flippable, &game.mover.unflippable, &game.waiter.flippable,
                               &game.waiter.unflippable, &game.middle};
        *zones.at(static_cast<std::size_t>(where / 2)) += Dice::one(where % 2 == 0 ? value : opposite(value));
    };
    std::set<std::uint64_t> seen;
    Position game;
    for (int digits = 0; digits < 1000; ++digits) {
        game = {};
        place(game, digits % 10, 1), place(game, digits / 10 % 10, 1), place(game, digits / 100, 3);
        seen.insert(index_of(game));
    }
    CHECK(space_of(game).size == 550);
    CHECK(seen.size() == 550);
    CHECK(*seen.rbegin() == 549);
}

TEST_CASE("a game too large for the memory is refused with the size that it needs") {
    CHECK_THROWS_WITH_AS(flip_solver()->solve(FlipBoard(parse_position("11223344/11235566/-/-/1")), {}),
                         doctest::Contains("set the memory to"), Unsupported);
}

TEST_CASE("the perfect player never lets a won game go, and when lost leaves the fewest winning replies") {
    const auto judge = flip_solver();
    const auto winning_share = [&](const IBoard& board, const IMove& move) {
        const auto next = board.clone();
        next->push_move(move);
        if (next->over()) return 0.0;
        return static_cast<double>(words(winning_moves(*judge, *next)).size()) /
               static_cast<double>(next->moves().size());
    };
    Random random(Seed(5));
    SearchKit kit{};
    kit.solver = solver::engines_for<HintedPosition>();
    PerfectPlayer player(kit, FlipBoard(Position::rolled(3, random)));
    for (int game = 0; game < 12; ++game) {
        for (FlipBoard board(Position::rolled(3, random)); !board.over();
             board.push_move(board.random_move(random))) {
            const IMove chosen = *player.take_turn(board, {}).move();
            for (const IMove& other : board.moves())
                CHECK(winning_share(board, chosen) <= winning_share(board, other));
        }
    }
}

}  // namespace
}  // namespace gameframe::flip
