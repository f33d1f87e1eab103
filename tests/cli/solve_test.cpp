#include <cmath>

#include <boost/json.hpp>
#include <doctest/doctest.h>

#include <gameframe/core/text.hpp>

#include "support/program.hpp"

namespace gameframe::test {
namespace {

std::vector<boost::json::object> answers_of(const Run& solved) {
    std::vector<boost::json::object> answers;
    for (const std::string_view line : split(solved.out, '\n'))
        if (!line.empty()) answers.push_back(boost::json::parse(line).as_object());
    return answers;
}

TEST_CASE("solve gives the value, the distance and each move's value") {
    const Run solved = run_gameframe({"solve", "nim:stones=6", "--exact", "--all-moves", "--json"});
    CHECK(solved.status == 0);
    const boost::json::object answer = answers_of(solved).at(0);
    CHECK(answer.at("value") == "win");
    CHECK(answer.at("best") == "2");
    CHECK(answer.at("plies") == 3);
    CHECK(answer.at("moves") == boost::json::parse(R"({"1": "loss", "2": "win", "3": "loss"})"));
    CHECK(contains(run_gameframe({"solve", "tictactoe", "--exact"}).out, "draw in 9 plies"));
}

TEST_CASE("solve reads a file as people save it, reports a bad line and solves the rest") {
    const Run solved =
        run_gameframe({"solve", "flip", "--positions", "-", "--json"},
                      "\xef\xbb\xbf 1/6/12/2/1 # won\r\n\r\n; a comment\r\n1/7/-/-/1\r\n44/44/111456/1/1");
    CHECK(solved.status == 2);
    CHECK(contains(solved.err, "line 4"));
    const auto answers = answers_of(solved);
    REQUIRE(answers.size() == 2);
    CHECK(answers[0].at("best") == "f1");
    CHECK(answers[1].at("value") == "loss");
}

TEST_CASE("solve takes a bare CR as the end of a line, and names what it cannot read") {
    const auto solve = [](const std::string& text) {
        return run_gameframe({"solve", "tictactoe", "--positions", "-", "--json"}, text);
    };
    const Run mac = solve("xx./oo./... # won\r\rx\rx../.o./...\r");
    CHECK(contains(mac.err, "line 3"));
    REQUIRE(answers_of(mac).size() == 2);
    CHECK(answers_of(mac)[1].at("value") == "draw");

    CHECK(contains(solve({"\xff\xfex\0", 4}).err, "UTF-16; save it as UTF-8"));
    CHECK(contains(solve("# nothing\n").err, "holds no position"));
}

TEST_CASE("a line of positions may have 1 MB, and the answers before a longer one are kept") {
    std::string longest = "xx./oo./...";
    longest.resize(1 << 20, ' ');
    const Run solved =
        run_gameframe({"solve", "tictactoe", "--positions", "-", "--json"}, longest + '\n' + longest + " \n");
    CHECK(solved.status == 2);
    CHECK(answers_of(solved).size() == 1);
    CHECK(contains(solved.err, "line 2: a line is over 1 MB"));
}

TEST_CASE("solve gives Pig's known chances") {
    const auto chance = [](const std::string& game) {
        return (answers_of(run_gameframe({"solve", game, "--json"})).at(0).at("expected").as_double() + 1) /
               2;
    };
    CHECK(std::abs(chance("pig:target=10") - 0.709424) < 1e-6);
    CHECK(std::abs(chance("pig:target=20") - 0.615559) < 1e-6);
#ifndef GAMEFRAME_SANITIZED
    CHECK(std::abs(chance("pig") - 0.530593) < 1e-6);
#endif
    CHECK(contains(run_gameframe({"solve", "pig:target=10"}).out, "a score of 70.9424%, best move roll"));
}

TEST_CASE("in three men's morris solve finds the corner's draw, and perfect plays it out") {
    const auto answer =
        answers_of(run_gameframe({"solve", "three_mens_morris", "--exact", "--all-moves", "--json"})).at(0);
    CHECK(answer.at("best") == "b2");
    CHECK(answer.at("plies") == 9);
    CHECK(answer.at("moves").at("a1") == "draw");
    CHECK(answer.at("moves").at("b1") == "loss");
    const Run played = run_gameframe({"play", "three_mens_morris", "perfect", "perfect", "--moves", "a1"});
    CHECK(played.status == 0);
    CHECK(contains(played.out, "threefold repetition"));
}

TEST_CASE("perfect plays by the expected result, and searches when a limit leaves it none") {
    const auto advice = [](const std::string& game, const std::string& player, const std::string& position) {
        return answers_of(run_gameframe({"analyze", game, player, "--position", position, "--json"})).at(0);
    };
    const auto solved = advice("pig:target=10", "perfect", "0,0/0/1");
    CHECK(solved.at("score") == 155);  // the Elo of 70.9%
    CHECK(advice("pig", "perfect:nodes=1000", "0,0/60/1").at("move") == "hold");
    CHECK(advice("pig", "perfect:nodes=100000,memory=1MB", "0,0/60/1").at("move") == "hold");
}

TEST_CASE("solve refuses what it cannot do, and says when it was stopped") {
    CHECK(contains(run_gameframe({"solve", "pig", "--memory", "1MB"}).err, "do not fit in 1MB"));
    CHECK(contains(run_gameframe({"solve", "flip:dice=8", "--memory", "1MB", "--seed", "1"}).err,
                   "set the memory"));
    CHECK(run_gameframe({"solve", "nim", "--positions", "no such file"}).status == 2);
    const Run stopped = run_gameframe({"solve", "othello", "--time", "10ms", "--json"});
    CHECK(stopped.status == 1);
    CHECK(answers_of(stopped).at(0).at("value").is_null());
}

TEST_CASE("Flip's hard player proves its move, and the script counts the starter's wins") {
    const Run analyzed = run_gameframe({"analyze", "flip", "--position", "1/6/12/2/1", "--json"});
    CHECK(answers_of(analyzed).at(0).at("value") == "win");
    CHECK(contains(run({source_path("games/flip/starter_wins.sh"), program_path("gameframe"), "2"}).out,
                   "338 of 575"));
}

}  // namespace
}  // namespace gameframe::test
