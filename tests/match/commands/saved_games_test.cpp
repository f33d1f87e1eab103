#include "support/commands.hpp"

namespace gameframe::test {
namespace {

TEST_CASE("a game saved at the console and resumed ends as the unbroken one") {
    const Scratch scratch;
    const std::string file = scratch.path("My Game.jsonl");
    const Words game{"play", "tictactoe:rows=4,cols=4", "human", "random", "--seed", "4", "--json"};
    const std::string rest = "a2\na3\na4\nb1\nb2\nb3\nb4\nc1\nc2\nc3\nc4\nd1\nd2\nd3\nd4\n";
    const Run unbroken = run_gameframe(game, "a1\n" + rest);
    REQUIRE(contains(unbroken.out, R"("over":true)"));

    const Run first =
        run_gameframe(game, "save\nsave " + scratch.write("notes", "x") + "\na1\nsave " + file + "\nquit\n");
    CHECK(contains(first.err, "Name a file"));
    CHECK(contains(first.err, "Not saved"));
    CHECK(run_gameframe(game + Words{"--resume", file}, rest).out == unbroken.out);
    CHECK(run_gameframe({"play", "--resume", file, "--save", file, "--json"}, rest).out == unbroken.out);
    CHECK(run_gameframe({"replay", file, "--json"}).out == unbroken.out);
}

TEST_CASE("replay steps back and forth, and keeps a secret") {
    const Scratch scratch;
    const std::string file = scratch.path("game");
    run_gameframe({"play", "mastermind:secret=7654", "--save", file}, "1111\n2222\n3333\n");
    const Run steps = run_gameframe({"replay", file, "--step"}, "\n3\nb\n9\nq\n");
    CHECK(steps.out.find("Move 1, seat 1 (human): 1111") < steps.out.find("Move 3"));
    CHECK(steps.out.find("Move 3") < steps.out.find("Move 2"));
    CHECK(contains(steps.out, "Move 2"));
    CHECK(contains(steps.out, "The moves go from 0 to 3."));
    CHECK_FALSE(contains(steps.out, "7654"));
    CHECK(json_of({"replay", file}).at("position") == "?\?\?\?/1111:0,0/2222:0,0/3333:0,0");
}

TEST_CASE("a saved game is data: what names a file must be given again") {
    const Scratch scratch;
    const std::string file = scratch.write(
        "game",
        R"({"gameframe":1,"game":"tictactoe","seed":"1","players":["alphabeta:weights=w.json","random"],)"
        R"("position":".../.../...","moves":["b2"],"result":null})");
    CHECK(refused({"play", "--resume", file}, "only the command line"));
    CHECK(json_of({"play", "--resume", file, "random", "random"}).at("moves").at(0) == "b2");
    CHECK(json_of({"report", file}).at("unfinished") == 1);
}

TEST_CASE("--save refuses an unrelated file before the game begins") {
    const Scratch scratch;
    CHECK(refused({"play", "flip", "random", "random", "--save", scratch.write("notes", "mine\n")},
                  "left alone"));
    CHECK(read_file(scratch.path("notes")) == "mine\n");
}

}  // namespace
}  // namespace gameframe::test
