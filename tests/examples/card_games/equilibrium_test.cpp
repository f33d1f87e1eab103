#include <cmath>
#include <map>

#include <doctest/doctest.h>

#include <gameframe/equilibrium/strategy_file.hpp>
#include <gameframe/match/match.hpp>
#include <gameframe/plugin/catalog.hpp>
#include <gameframe/plugin/module.hpp>

#include "bluffing_games.hpp"
#include "support/program.hpp"

GAMEFRAME_DECLARE_MODULE(goofspiel);
GAMEFRAME_DECLARE_MODULE(leduc);

namespace gameframe::test {
namespace {

struct BluffingGames : Catalog {
    BluffingGames() {
        add(gameframe_module_goofspiel, "goofspiel");
        add(gameframe_module_leduc, "leduc");
        Registry own;
        own.add_game<AbstractBoard<Kuhn<std::array<char, 3>>>>("kuhn", "");
        add(own, "kuhn");
    }

    std::unique_ptr<IPlayer> player(const std::string& game, const std::string& text) const {
        const GameSetup setup = set_up(game);
        return make_player(text, setup, setup.deal(Seed()), Origin::command_line);
    }

    StrategyFigures measured(const std::string& game, IPlayer& measured_player, int samples = 1000) const {
        return measure_exploitability(measured_player, set_up(game).fresh_deals(), samples, quickly);
    }

    Resources quickly{.dealing_time = Duration(0)};
};

using MadeUpBoard = AbstractBoard<MadeUpGame>;

DealFunction deals_of(const MadeUpGame& start) {
    return [start](Random& random) { return make_board<MadeUpBoard>(start.sample(random)).clone(); };
}

/// The plain method: what a seat expects against a strategy, by recursion over every game that it may be in.
class PlainResponse {
public:
    PlainResponse(const MadeUpGame& start, const MixedStrategy& strategy, Seat seat, bool best)
        : strategy_(&strategy), seat_(seat), best_(best) {
        Worlds deals;
        start.possible_deals([&](const MadeUpGame& deal, double weight) {
            deals.push_back({make_board<MadeUpBoard>(deal).clone(), weight / std::pow(4, start.seats())});
        });
        value = value_of_all(deals);
    }

    double value = 0;

private:
    struct World {
        std::shared_ptr<const IBoard> board;
        double odds;
    };
    using Worlds = std::vector<World>;

    double value_of_all(const Worlds& worlds) const {
        std::map<std::pair<std::array<int, 3>, std::array<int, MadeUpGame::length>>, Worlds> alike;
        for (const World& world : worlds) {
            const MadeUpGame seen = dynamic_cast<const MadeUpBoard&>(*world.board).state().seen_by(seat_);
            alike[{seen.coins, seen.played}].push_back(world);
        }
        double sum = 0;
        for (const auto& group : alike) sum += value_of_alike(group.second);
        return sum;
    }

    double value_of_alike(const Worlds& worlds) const {
        const IBoard& any = *worlds.front().board;
        if (any.over()) {
            double sum = 0;
            for (const auto& [board, odds] : worlds) sum += odds * points_over_mean(*board);
            return sum;
        }
        const bool chooses = best_ && any.turn() == seat_;
        double most = -100;
        Worlds next;
        for (const IMove& move : any.moves()) {
            for (const auto& [board, odds] : worlds) {
                const std::shared_ptr<IBoard> after = board->clone();
                after->push_move(move);
                next.push_back({after, chooses ? odds : odds * probability(*board, move)});
            }
            if (chooses) most = std::max(most, value_of_all(std::exchange(next, {})));
        }
        return chooses ? most : value_of_all(next);
    }

    double points_over_mean(const IBoard& board) const {
        double sum = 0;
        for (int seat = 0; seat < board.traits().seats; ++seat) sum += board.outcome()->points(Seat(seat));
        return board.outcome()->points(seat_) - sum / board.traits().seats;
    }

    double probability(const IBoard& board, const IMove& move) const {
        const auto count = static_cast<double>(board.moves().size());
        if (board.turn() == Seat::chance) return board.chance_weight(move) / (count * count);
        for (const MixedMove& mixed : strategy_->mix(board, information_set(board, board.turn())))
            if (mixed.move == move) return mixed.probability;
        return 1 / count;
    }

    const MixedStrategy* strategy_;
    Seat seat_;
    bool best_;
};

}  // namespace

TEST_CASE_FIXTURE(BluffingGames, "the known values of Leduc and Goofspiel") {
    const StrategyFigures leduc = find_equilibrium(set_up("leduc").fresh_deals()).figures;
    CHECK(std::abs(leduc.expected[0] + 0.085606) < 2e-4);
    CHECK(*leduc.exploitability <= 1e-4);
    CHECK(leduc.information_sets == 936);
    CHECK(leduc.sampled_deals == 0);
    CHECK(std::abs(find_equilibrium(set_up("goofspiel:cards=3").fresh_deals()).figures.expected[0]) < 2e-4);
}

TEST_CASE("Kuhn poker is worth -1/18, even if its state is not plain data") {
    const DealFunction deal = [](Random& random) {
        return make_board<AbstractBoard<Kuhn<std::string>>>(Kuhn<std::string>(random)).clone();
    };
    const StrategyFigures kuhn = find_equilibrium(deal, {}, {.dealing_time = Duration(0)}).figures;
    CHECK(std::abs(kuhn.expected[0] + 1.0 / 18) < 2e-4);
    CHECK(kuhn.information_sets == 12);
    CHECK(kuhn.sampled_deals > 0);
}

TEST_CASE("in made-up games, the values and the best responses are those of a plain method") {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        CAPTURE(seed);
        const MadeUpGame start{.seed = seed, .seat_count = seed < 8 ? 2 : 3};
        // After a few iterations there is still much to gain, and so something to agree on.
        const bool early = seed % 2 == 1 || start.seats() > 2;
        const auto [strategy, figures] =
            find_equilibrium(deals_of(start), {.iterations = early ? 3 : 100'000});
        CHECK((early || *figures.exploitability <= 1e-4));
        for (int index = 0; index < start.seats(); ++index) {
            const Seat seat(index);
            const double expected = figures.expected[seat.index()];
            CHECK(std::abs(PlainResponse(start, strategy, seat, false).value - expected) < 1e-5);
            CHECK(std::abs(PlainResponse(start, strategy, seat, true).value - expected -
                           figures.gains[seat.index()]) < 1e-5);
        }
    }
}

TEST_CASE("sampling approaches the same equilibrium, on one thread or two") {
    for (const int threads : {1, 2}) {
        const MadeUpGame start{.seed = static_cast<std::uint64_t>(threads)};
        const auto gap = [&start](const MixedStrategy& strategy) {
            return PlainResponse(start, strategy, Seat(0), true).value +
                   PlainResponse(start, strategy, Seat(1), true).value;
        };
        const auto [strategy, figures] =
            find_equilibrium(deals_of(start), {.iterations = 2000, .threads = threads, .sample = true},
                             {.memory = megabytes(1)});
        CHECK(figures.iterations == 2000);
        CHECK_FALSE(figures.exploitability);
        CHECK(gap(strategy) < gap(MixedStrategy()) / 5);
        CHECK(std::abs(figures.expected[0] - PlainResponse(start, strategy, Seat(0), false).value) <
              2 * *figures.sampling_error);
    }
}

TEST_CASE_FIXTURE(BluffingGames,
                  "a tree that does not fit is sampled, within the memory, and a stop ends the work") {
    const DealFunction deal = set_up("leduc").fresh_deals();
    const StrategyFigures cramped =
        find_equilibrium(deal, {.iterations = 100}, {.memory = Bytes(5000)}).figures;
    CHECK(cramped.sampling_error);
    CHECK(cramped.memory_full);
    CHECK(cramped.information_sets < 100);

    const std::stop_source stop;
    stop.request_stop();
    CHECK(find_equilibrium(deal, {}, {.stop = stop.get_token()}).figures.expected.empty());
}

TEST_CASE_FIXTURE(BluffingGames, "a player's exploitability is measured, and hard's is small") {
    // A best response to a seat that always bets calls with a king or a queen, for (2 + 0 - 1) / 3 a hand.
    struct Maniac : AbstractPlayer {
        Maniac() : AbstractPlayer("maniac") {}
        Action take_turn(IBoard& board, const Turn& /*turn*/) override { return board.parse_move("bet"); }
    } maniac;
    CHECK(*measured("kuhn", maniac, 1).exploitability == doctest::Approx(1.0 / 3));
    CHECK(*measured("kuhn", *player("kuhn", "hard:time=10ms")).exploitability < 0.01);
    // With a number of nodes it searches, and then never bluffs.
    CHECK(*measured("kuhn", *player("kuhn", "hard:nodes=50"), 5).exploitability > 0.05);
}

TEST_CASE_FIXTURE(BluffingGames, "a strategy is saved, and perfect plays it under a referee") {
    const Scratch scratch;
    const std::string path = scratch.path("kuhn.jsonl");
    const Equilibrium found = find_equilibrium(set_up("kuhn").fresh_deals(), {.label = true}, quickly);
    CHECK_FALSE(StrategyFile(path, "kuhn").write(found));
    const std::string text = read_file(path);
    CHECK(contains(text, R"({"where": "seat 2 after bet", "play": {"pass": 1.0000000, "bet": 0.0000000})"));
    CHECK(read_file(StrategyFile(path, "kuhn").write(found).value()) == text);

    const auto perfect = player("kuhn", "perfect:strategy=" + path);
    CHECK(std::abs(*measured("kuhn", *perfect).exploitability - *found.figures.exploitability) < 1e-6);
    const std::unique_ptr<IBoard> board = set_up("kuhn").deal(Seed(3)).board;
    board->set_players({perfect.get(), perfect.get()});
    CHECK(Match(*board).play().ending == Ending::rules);

    const auto refusal = [&](const std::string& game, const std::string& contents) -> std::string {
        try {
            player(game, "perfect:strategy=" + scratch.write("changed.jsonl", contents));
            return "";
        } catch (const BadInput& error) {
            return error.what();
        }
    };
    const auto with = [&text](const std::string& old, const std::string& fresh) {
        return std::string(text).replace(text.find(old), old.size(), fresh);
    };
    CHECK(refusal("kuhn", "\xef\xbb\xbf\r\n" + with("\n", " \r\n\r\n")).empty());
    CHECK(contains(refusal("leduc", text), "holds a strategy for 'kuhn'"));
    CHECK(contains(refusal("kuhn", with(": 1,", ": 2,")), "newer gameframe"));
    CHECK(contains(refusal("kuhn", text.substr(0, text.rfind("{\"where"))), "cut short"));
    CHECK(contains(refusal("kuhn", with("1.0000000", "0.5")), "add up to 0.5"));
    CHECK_THROWS_AS(StrategyFile(path, "leduc"), BadInput);
    CHECK(read_file(path) == text);
}

}  // namespace gameframe::test
