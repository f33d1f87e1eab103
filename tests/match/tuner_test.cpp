#include <doctest/doctest.h>

#include <gameframe/match/tuner.hpp>
#include <gameframe/match/weights.hpp>
#include <gameframe/players/search_player.hpp>

#include "games.hpp"
#include "support/program.hpp"

namespace gameframe::test {
namespace {

struct FlipTuning {
    GameSetup setup = games().set_up("flip");
    Game game = setup.deal(Seed());
    std::shared_ptr<const IEvaluator> usual = games().make_evaluator("", "flip", *game.board);
    std::shared_ptr<const IEvaluator> zero =
        tunable(usual.get()).with_weights(std::vector<float>(tunable(usual.get()).features().size()));

    std::unique_ptr<IPlayer> player(std::shared_ptr<const IEvaluator> evaluator) const {
        return std::make_unique<MinMaxAlphaBetaPlayer>(*game.searches, *game.board, Limits{.depth = Depth(1)},
                                                       SearchSettings{std::move(evaluator)});
    }

    std::vector<float> learn(int threads) const {
        Tuner tuner(tunable(zero.get()),
                    {.deal = venue_for({"flip"}).deal,
                     .make_player = [this](auto evaluator) { return player(std::move(evaluator)); },
                     .threads = threads});
        for (int batch = 0; batch < 3; ++batch) tuner.learn();
        return tuner.weights();
    }

    Weights weights() const {
        Weights listed{"flip", games().default_evaluator("flip")->name};
        for (const Feature& feature : tunable(usual.get()).features())
            listed.by_feature.emplace_back(feature.name, feature.weight / 3);
        return listed;
    }
};

TEST_CASE_FIXTURE(FlipTuning,
                  "self-play from zero learns stronger weights, the same on any number of threads") {
    const std::vector<float> learnt = learn(1);
    CHECK(learn(2) == learnt);

    const MatchPlan plan{.game = "flip", .players = {"tuned", "zero"}, .seed = Seed(99)};
    const std::array evaluators{tunable(zero.get()).with_weights(learnt), zero};
    Scoreboard scoreboard(plan);
    play_match(scoreboard,
               {venue_for(plan).deal, [&](std::size_t place) { return player(evaluators.at(place)); }});
    CHECK(scoreboard.standings().players().front().scores.rating()->interval.low > 100);
}

TEST_CASE_FIXTURE(FlipTuning, "nothing is learnt where a forcing move is played") {
    const auto learns = [this](bool forcing) {
        Tuner tuner(tunable(zero.get()),
                    {.deal = venue_for({"flip"}).deal,
                     .make_player = [this](auto evaluator) { return player(std::move(evaluator)); },
                     .is_forcing = [forcing](const IBoard&, const IMove&) { return forcing; }});
        tuner.learn(4);
        CHECK(tuner.games() == 4);
        return std::ranges::any_of(tuner.weights(), [](float weight) { return weight != 0; });
    };
    CHECK(learns(false));
    CHECK_FALSE(learns(true));
}

TEST_CASE_FIXTURE(FlipTuning, "weights come back from their file exactly, and go by name") {
    const Scratch scratch;
    Weights written = weights();
    std::ranges::reverse(written.by_feature);
    written.write(scratch.path("w.json"));
    const Weights read = Weights::read(scratch.path("w.json"));
    CHECK(read.by_feature == written.by_feature);
    CHECK(tunable(read.applied_to(zero.get()).get()).features().front().weight ==
          weights().by_feature.front().second);

    written.by_feature.emplace_back("luck", 1);
    CHECK_THROWS_WITH(written.applied_to(zero.get()), doctest::Contains("unknown feature 'luck'"));
    written.by_feature.erase(written.by_feature.begin());
    CHECK_THROWS_WITH(written.applied_to(zero.get()), doctest::Contains("lack the feature"));
    CHECK_THROWS_AS(read.applied_to(nullptr), Unsupported);
}

TEST_CASE_FIXTURE(FlipTuning, "a weights file of the first version opens, and no other file is replaced") {
    const Scratch scratch;
    const std::string other =
        R"({"gameframe_weights":1,"game":"go","evaluator":"area","weights":{"a":2,"b":-0.5}})";
    CHECK(Weights::read(scratch.write("w", other)).by_feature.back().second == -0.5F);
    for (const std::string& text : {other, std::string("notes")}) {
        CHECK_THROWS_AS(weights().write(scratch.write("w", text)), BadInput);
        CHECK(read_file(scratch.path("w")) == text);
    }
}

TEST_CASE_FIXTURE(FlipTuning, "weights that were edited are read in any letter case, and a slip is located") {
    Weights edited = weights();
    edited.by_feature.front().first = "Dice ";
    CHECK(tunable(edited.applied_to(zero.get()).get()).features().front().weight ==
          edited.by_feature.front().second);
    edited.by_feature.emplace_back("dice", 1);
    CHECK_THROWS_WITH(edited.applied_to(zero.get()), doctest::Contains("'dice' twice"));

    const auto read = [](const std::string& text) { return Weights::read(Scratch().write("w", text)); };
    CHECK_THROWS_WITH(read("{\n\"a\": 1\n\"b\": 2\n}"), doctest::Contains(R"(at '"b": 2' in line 3)"));
    CHECK_THROWS_WITH(read(R"({"gameframe_weights":1,"game":"go","evaluator":"area","weights":{"a":1e999}})"),
                      doctest::Contains("within 1e15"));
    CHECK_THROWS_WITH(read({"\xff\xfe{\0", 4}), doctest::Contains("UTF-16"));
}

TEST_CASE("no weight is read as NaN") {
    // Some releases of Boost.JSON read this as 0, and some as NaN.
    const std::string text =
        R"({"gameframe_weights":1,"game":"go","evaluator":"area","weights":{"a":0e999}})";
    try {
        const Weights read = Weights::read(Scratch().write("w", text));
        CHECK(read.by_feature.at(0).second == 0);
    } catch (const BadInput& error) {
        CHECK(contains(error.what(), "within 1e15"));
    }
}

TEST_CASE_FIXTURE(FlipTuning, "only the command line may name a weights file") {
    const Scratch scratch;
    weights().write(scratch.path("w.json"));
    const std::string text = "mcts:weights=" + scratch.path("w.json");
    CHECK(games().make_player(text, setup, game, Origin::command_line));
    CHECK_THROWS_WITH(games().make_player(text, setup, game, Origin::data),
                      doctest::Contains("only the command line"));
}

}  // namespace
}  // namespace gameframe::test
