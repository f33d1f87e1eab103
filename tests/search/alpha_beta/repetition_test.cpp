// Alpha-beta in games that cycle, against a brute force that counts every position along every line.

#include <array>

#include <doctest/doctest.h>

#include <gameframe/search/alpha_beta/alpha_beta.hpp>

using namespace gameframe;

namespace {

/// A token walks a random graph of a few rooms, some of which end the game.
template <int times>
struct Maze {
    static constexpr int repetitions_to_draw = times;
    static constexpr std::uint64_t rooms = times == 2 ? 12 : 8;

    std::uint64_t seed = 0;
    std::uint64_t room = 0;

    struct Move {
        std::uint64_t door;
        void apply(Maze& game) const { game.room = game.roll(10 + door) % rooms; }
        std::string text() const { return std::to_string(door); }
        bool operator==(const Move&) const = default;
    };

    std::uint64_t roll(std::uint64_t question) const { return mix(mix(mix(seed) + room) + question); }
    Seat turn() const { return Seat(static_cast<int>(roll(1) % 2)); }
    void moves(MoveList<Move>& out) const { out.assign({{0}, {1}}); }
    std::optional<Outcome> outcome() const {
        return room + 2 < rooms ? std::nullopt
                                : std::optional(Outcome::win(Seat(static_cast<int>(room % 2))));
    }
    std::uint64_t key() const { return room; }
    std::uint64_t repetition_key() const { return room; }
};

using Visits = std::array<int, 12>;

/// For `seat`, of moving to `state`: 100 for a win now, less one for each ply that it is away.
template <class State>
int worth_of_entering(const State& state, Seat seat, Visits visits) {
    if (const auto end = state.outcome()) return 100 * static_cast<int>(end->value(seat));
    if (++visits.at(state.room) == State::repetitions_to_draw) return 0;
    const auto [least, most] =
        std::minmax({worth_of_entering(after(state, typename State::Move{0}), seat, visits),
                     worth_of_entering(after(state, typename State::Move{1}), seat, visits)});
    const int best = state.turn() == seat ? most : least;
    return best - std::clamp(best, -1, 1);
}

}  // namespace

TEST_CASE_TEMPLATE("with repetition, every verdict along a game is brute force's, though the table is kept",
                   State, Maze<2>, Maze<3>) {
    const auto judge = [](const State& state, Seat /*seat*/) {
        return Score(static_cast<int>(state.roll(2) % 200) - 100);
    };
    const auto evaluator = std::make_shared<FunctionEvaluator<State, decltype(judge)>>(judge);
    const Turn turn{.limits = {.depth = Depth(30), .time = std::chrono::hours(1)},
                    .report = [](const Analysis&) {}};
    int draws = 0;
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        auto board = make_board<AbstractBoard<State>>(State{seed});
        AlphaBetaSearcher<State> searcher(board, {.evaluator = evaluator, .selective = seed % 2 == 1});
        Visits visits{};
        for (Random random{Seed(seed)}; !board.over(); board.push_move(board.random_move(random))) {
            const State state = board.state();
            const int truth = worth_of_entering(state, state.turn(), visits);
            ++visits.at(state.room);
            const Analysis found = searcher.search(board, turn, random);
            const State next = after(state, found.line.front().template as<typename State::Move>());
            REQUIRE(std::clamp(worth_of_entering(next, state.turn(), visits), -1, 1) ==
                    std::clamp(truth, -1, 1));
            if (truth != 0)
                REQUIRE(found.verdict ==
                        Verdict{truth > 0 ? Value::win : Value::loss, 100 - std::abs(truth)});
            else if (found.verdict)
                REQUIRE(found.verdict == Verdict{});
            draws += truth == 0 && found.verdict ? 1 : 0;
        }
    }
    CHECK(draws > 100);
}
