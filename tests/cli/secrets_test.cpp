#include <cmath>

#include "support/commands.hpp"

namespace gameframe::test {

TEST_CASE("solve finds an equilibrium, which analyze shows and an engine plays") {
    const Scratch scratch;
    const std::string file = scratch.path("leduc.jsonl");
    const Words hand{"leduc", "--moves", "KS JH bet"};
    const auto solved = json_of(Words{"solve"} + hand + Words{"--exploitability", "0.005", "--out", file});
    CHECK(std::abs(solved.at("expected").as_double() + 0.085606) < 0.01);
    CHECK(solved.at("exploitability").as_double() <= 0.005);
    CHECK(solved.at("information_sets") == 936);

    const std::string perfect = "perfect:strategy=" + file;
    const auto fold_in = [](const boost::json::object& answer) {
        return answer.at("probabilities").at("fold").as_double();
    };
    CHECK(fold_in(solved) > 0.5);
    CHECK(fold_in(json_of(Words{"analyze"} + hand + Words{perfect})) == doctest::Approx(fold_in(solved)));

    // The engine could not move if it were not told its information set.
    const std::string engine = "engine:cmd=" + program_path("gameframe") + " engine leduc " + perfect;
    const Run played = run_gameframe({"play", "leduc", engine, engine, "--seed", "1"});
    CHECK(played.status == 0);
    CHECK_FALSE(contains(played.out, "illegal"));
}

TEST_CASE("solve samples a large game with secrets, and says what it cannot do") {
    const auto sampled = json_of({"solve", "liars_dice:seats=3", "--time", "10ms", "--memory", "8MB"});
    CHECK(sampled.at("exploitability").is_null());
    CHECK(sampled.at("guaranteed") == false);
    CHECK(refused({"solve", "liars_dice", "--player", "random"}, "does not fit"));
    CHECK(refused({"analyze", "liars_dice", "perfect"}, "perfect:strategy=FILE"));
    CHECK(refused({"analyze", "leduc", "perfect", "--position", "KS/?"}, "from the game's start"));
    CHECK(refused({"solve", "leduc", "--exploitability", "-1"}, "above 0"));
    CHECK(refused({"solve", "nim", "--player", "random"}, "--player does not go with"));
}

}  // namespace gameframe::test
