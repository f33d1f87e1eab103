#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <doctest/doctest.h>

#include "support/program.hpp"

using namespace gameframe::test;

namespace {

/// What a command prints with --json. It must succeed, and print one object.
boost::json::object json_from(std::vector<std::string> arguments, std::string_view input = "") {
    arguments.emplace_back("--json");
    const Run result = run_gameframe(arguments, input);
    REQUIRE_MESSAGE(result.status == 0, result.err, result.out);
    return boost::json::parse(result.out).as_object();
}

std::string field(const boost::json::object& object, std::string_view key) {
    return boost::json::serialize(object.at(key));
}

}  // namespace

TEST_CASE("every game that ships passes the conformance check, and has an opponent") {
    const auto games = json_from({"list"}).at("games").as_array();
    REQUIRE(games.size() >= 8);
    for (const auto& game : games) {
        const std::string name(game.at("name").as_string());
        CAPTURE(name);
        CHECK(json_from({"check", name, "--positions", "150"}).at("ok") == true);
        CHECK(json_from({"analyze", name, "easy", "--seed", "1"}).contains("move"));
    }
}

TEST_CASE("show gives the position, the turn, the moves and the winners") {
    const auto open = json_from({"show", "flip", "--position", "-/34/15/5/1"});
    CHECK(field(open, "moves") == R"(["1p4","1p3","1f1"])");
    CHECK(field(open, "turn") == "1");
    CHECK(json_from({"show", "flip", "--position=-/34/15/5/1"}) == open);
    CHECK(boost::json::serialize(json_from({"show", "tictactoe", "--moves", "a1 b1 a2 b2 c3 b3"})) ==
          R"({"position":"xo./xo./.ox","turn":null,"moves":[],"over":true,"winners":[2]})");
    CHECK(field(json_from({"show", "pig", "--moves", "roll"}), "turn") == R"("chance")");
    CHECK(field(json_from({"show", "mastermind:secret=1123"}), "position") == R"("????")");
}

TEST_CASE("perft, bench and analyze") {
    CHECK(field(json_from({"perft", "flip", "3", "--position", "1/6/12/2/1"}), "counts") == "[4,14,30]");
    CHECK(json_from({"bench", "nim:stones=1", "--playouts", "50"}).at("plies") == 50);
    CHECK(json_from({"bench", "nim:stones=1", "--playouts", "50", "--via-interface"}).at("plies") == 50);
    const auto analysis = json_from({"analyze", "nim:stones=7", "alphabeta"});
    CHECK(analysis.at("move") == "3");
    CHECK(analysis.at("value") == "win");
    CHECK(analysis.at("pv").as_array().size() == 3);
}

TEST_CASE("one seed gives one game in two processes, and another seed another") {
    const auto play = [](const std::string& seed) {
        return json_from({"play", "flip", "mcts:nodes=50", "alphabeta:depth=3", "--seed", seed});
    };
    CHECK(play("5") == play("5"));
    CHECK(play("5") != play("6"));
}

TEST_CASE("with --json a person's prompts stay off standard output") {
    CHECK(field(json_from({"play", "nim:stones=3"}, "7\n3\n"), "winners") == "[1]");
}

TEST_CASE("bad usage and bad input exit with 2, and say why on standard error") {
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{}, "Usage"},
        {{"dance"}, "start with list"},
        {{"show"}, "gameframe show GAME"},
        {{"show", "flip", "extra"}, "one word too many"},
        {{"show", "flip", "--colour"}, "this command takes --position TEXT"},
        {{"show", "flip", "--seed"}, "--seed"},
        {{"show", "flip", "--seed", "-1"}, "whole number"},
        {{"show", "flip", "--seed", "1", "--seed", "1"}, "twice"},
        {{"show", "tictactoe", "--moves", "b2 b2"}, "move 2, 'b2': b2 is taken"},
        {{"show", "nim", "--position", "5"}, "does not read positions"},
        {{"perft", "flip", "0"}, "DEPTH"},
        {{"analyze", "nim:stones=1", "--moves", "1"}, "game is over"},
        {{"analyze", "mastermind", "alphabeta"}, "hidden information"},
        {{"play", "nim", "easy", "easy", "easy"}, "2 seats"},
        {{"play", "--config", "absent.xml"}, "absent.xml"},
    };
    for (const auto& [arguments, cause] : cases) {
        const Run result = run_gameframe(arguments);
        CHECK(result.status == 2);
        CHECK(result.out.empty());
        CHECK_MESSAGE(contains(result.err, cause), result.err);
    }
}

TEST_CASE("Cohen's sample and our own play through both programs") {
    const std::string cohen = source_path("tests/plugin/cohen.xml");
    CHECK(field(json_from({"play", "--config", cohen}), "winners") != "[1]");
    const Run played = run({program_path("play_game"), cohen});
    CHECK(played.status == 0);
    CHECK((contains(played.out, "Seat 2 (alphabeta:depth=1001,evaluator=none) wins.") ||
           contains(played.out, "draw")));

    for (const std::string sample : {"PlayGameConfig", "flip", "mastermind", "tictactoe"}) {
        const Run result =
            run({program_path("play_game"), source_path("examples/play_game/" + sample + ".xml")}, "quit\n");
        CHECK_MESSAGE(result.status == 0, result.err);
        CHECK(result.err.empty());
    }
}
