#include <string>
#include <vector>

#include <doctest/doctest.h>

#include "support/program.hpp"

using gameframe::test::contains;
using gameframe::test::Run;

namespace {

Run run_driver(std::vector<std::string> arguments, std::string_view input = "") {
    arguments.insert(arguments.begin(), gameframe::test::program_path("mastermind"));
    return gameframe::test::run(arguments, input);
}

}  // namespace

TEST_CASE("without a player's number the driver says so, and a human plays") {
    using Words = std::vector<std::string>;
    for (Words arguments : {Words{}, Words{"-1"}, Words{"4"}, Words{"two"}}) {
        arguments.insert(arguments.end(), {"--secret", "3111"});
        const Run run = run_driver(arguments,
                                   "\xef\xbb\xbf"
                                   "1123\r\n\r\n99\r\n3 1 1 1\r\n");
        CHECK(run.status == 0);
        CHECK(contains(run.out, "so a human plays"));
        CHECK(contains(run.out, "human guesses 1123: 1 black and 2 white"));
        CHECK(contains(run.out, "'99' has 2 pegs"));
        CHECK(contains(run.out, "Found in 2 guesses"));
    }
}

TEST_CASE("computer players hand the same game on, and a human cannot") {
    const Run run = run_driver({"3", "--secret", "7654", "--seed", "1"}, "\n1\n\n0\n2\n");
    CHECK(run.status == 0);
    CHECK(contains(run.out, "minimax guesses 1234: 1 black and 0 white"));
    CHECK(contains(run.out, "random guesses"));
    CHECK(contains(run.out, "Guess 3 of 8"));
    CHECK(contains(run.out, "A human cannot hand the game over"));
    CHECK_FALSE(contains(run.out, "consistent guesses"));
    CHECK_FALSE(contains(run.out, "7654"));
}

TEST_CASE("at the end of input a computer player finishes, the same way for the same seed") {
    const Run run = run_driver({"2", "--seed", "5"});
    CHECK(run.status == 0);
    CHECK(contains(run.out, "Found in"));
    CHECK(run.out == run_driver({"2", "--seed", "5"}).out);
}

TEST_CASE("a player that cannot serve the size is refused, and the game goes on") {
    const Run start = run_driver({"3", "--pegs", "8", "--colors", "15"});
    CHECK(start.status == 2);
    CHECK(contains(start.err, "use consistent"));
    const Run later = run_driver({"1", "--pegs", "8", "--colors", "15", "--seed", "1"}, "3\n");
    CHECK(later.status == 0);
    CHECK(contains(later.out, "use consistent"));
    CHECK(contains(later.out, "Out of guesses"));
}

TEST_CASE("--all prints Knuth's figures") {
    const Run json = run_driver({"--all", "minimax", "--colors", "6", "--json"});
    CHECK(json.out.starts_with(R"({"total":5801,"worst":5,"histogram":[1,6,62,533,694],"seconds":)"));
    CHECK(json.err.empty());
    CHECK(contains(run_driver({"--all", "minimax"}).out, "11613 guesses, worst 6"));
}

TEST_CASE("the driver refuses bad usage") {
    using Words = std::vector<std::string>;
    for (const Words& arguments :
         {Words{"--pegs", "9"}, Words{"--colors", "x"}, Words{"--threads", "0"}, Words{"--secret", "1128"},
          Words{"--all", "human"}, Words{"--all", "minimax", "2"}, Words{"--json"}, Words{"1", "2"},
          Words{"--peg", "4"}, Words{"--pegs", "3", "--pegs", "4"}}) {
        const Run run = run_driver(arguments);
        CAPTURE(run.err);
        CHECK(run.status == 2);
        CHECK(run.out.empty());
    }
}

TEST_CASE("analyze advises on a game at a real table") {
    const auto analyze = [](const std::string& clues) {
        return gameframe::test::run_gameframe(
            {"analyze", "mastermind", "--position", std::string(4, '?') + clues});
    };
    CHECK(contains(analyze("/1234:0,4").out, "9 secrets remain."));
    const Run wrong = analyze("/1111:0,0/1122:3,0");
    CHECK(wrong.status == 2);
    CHECK(contains(wrong.err, "contradicts itself"));
}
