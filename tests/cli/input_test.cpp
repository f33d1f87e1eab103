// Input as people type and save it, and output that is safe to show.

#include "support/commands.hpp"

namespace gameframe::test {
namespace {

boost::json::value position_after(const std::string& game, const std::string& moves) {
    return json_of({"show", game, "--moves", moves, "--seed", "1"}).at("position");
}

/// The positions that `solve` took these lines for.
Words positions_in(const std::string& game, const std::string& lines) {
    const Run solved = run_gameframe({"solve", game, "--positions", "-", "--json"}, lines);
    CHECK(solved.err == "");
    Words positions;
    for (const std::string_view line : split(trimmed(solved.out), '\n'))
        positions.emplace_back(boost::json::parse(line).at("position").as_string());
    return positions;
}

TEST_CASE("save reads a name as a shell would, and prints a command that a shell can run") {
    const test::Scratch scratch;
    const std::string folder = scratch.path();
    const test::Run run =
        test::run_gameframe({"play", "nim"}, "save " + folder + "\"a b\"\nsave " + folder + "c\\ d\nsave " +
                                                 folder + "it's mine\nsave ''\n");
    for (const char* name : {"a b", "c d", "it's mine"})
        CHECK(test::contains(test::read_file(scratch.path(name)), "nim"));
    CHECK(test::contains(run.out, "--resume '" + folder + R"(it'\''s mine')"));
    CHECK(test::contains(run.out, "name is empty"));
}

TEST_CASE("each game reads move lists as people write them") {
    const std::vector<Words> cases{{"othello", "f5 d6 c3", "F5D6C3"},
                                   {"othello", "d3 c3 b3 b2 f5 a3 a1 c1 pass e3", "d3c3b3b2f5a3a1c1e3"},
                                   {"connect_four", "4 4 5 3", "4453"},
                                   {"tictactoe:rows=15,cols=15,line=5", "h8 i9 h10", "h8i9h10"},
                                   {"tictactoe", "b2 a1 c3", "1. 1,1, 0,0 2. 2,2"},
                                   {"pig", "roll 3 hold", "roll3hold"},
                                   {"liars_dice", "1x2 2x5 liar", "1x22x5liar"},
                                   {"mastermind:colors=10,secret=a123", "a1a9 12a3", "0109,1203"},
                                   {"mastermind:colors=10,secret=0123", "a123", "0123"}};
    for (const Words& one : cases) CHECK(position_after(one[0], one[2]) == position_after(one[0], one[1]));
    CHECK(json_of({"show", "connect_four", "--position", "1. 4,4 2. 5,3"}).at("position") ==
          position_after("connect_four", "4453"));
    CHECK(json_of({"show", "mastermind:colors=10", "--position", "0123/0123:4,0"}).at("position") ==
          "a123/a123:4,0");
    CHECK(refused({"show", "mastermind:colors=11", "--moves", "0123"}, "from 1 to b"));
}

TEST_CASE("a position file may hold scores, comments and move lists") {
    CHECK(positions_in("connect_four", "112233 18\n22334 -18\n112233 1\r\n") ==
          Words{"112233", "22334", "112233"});
    CHECK(positions_in("nim:stones=9", "123\n1. 2 2\n") == Words{"123", "1. 2 2"});
    CHECK(positions_in("tictactoe", "b2a1\nx../.o./...\n") == Words{"b2a1", "x../.o./..."});

    const std::string discs = ".O" + std::string(62, '*') + " *";
    CHECK(positions_in("othello", "% endings\n" + discs + "; A1:+64;\n") == Words{discs});
    CHECK(json_of({"show", "othello", "--position", discs + " % one move"}).at("position") ==
          ("-O" + std::string(62, 'X') + " X").c_str());
    CHECK(contains(run_gameframe({"solve", "tictactoe", "--positions", "-"}, "b2b2").err, "b2 is taken"));
}

TEST_CASE("a limit on moves that the opening uses up is refused") {
    CHECK(refused({"match", "othello", "random", "random", "--max-moves", "8"}, "opens with 8 moves"));
}

TEST_CASE("a flag is not taken for a value") {
    CHECK(refused({"match", "nim", "random", "random", "--out", "--json"}, "--out needs its FILE"));
    CHECK(refused({"show", "nim", "--moves", "--seed=1"}, "--moves needs"));
}

TEST_CASE("save takes a name in quotes or under ~, and the file opens with any line ends") {
    const Scratch home;
    run({"env", "HOME=" + home.path(), program_path("gameframe"), "play", "nim", "human", "human"},
        "3\nsave \"~/my game\"\nquit\n");
    const std::string line(trimmed(read_file(home.path("my game"))));
    const Words replay{"replay", home.write("mac", line + '\r' + line + '\r'), "--game", "2"};
    CHECK(json_of(replay).at("moves") == boost::json::array{"3"});
    CHECK(refused({"replay", home.write("pasted", "{\u00a0" + line.substr(1))}, "no-break space"));
}

TEST_CASE("a name that is not UTF-8 is written as valid JSON, shown safely, and read back whole") {
    const Scratch folder;
    const std::string weights =
        folder.write("caf\xe9\x1b\u009b.json", read_file(source_path("tests/released/0.1.0/weights.json")));
    const Words match{"match", "othello", "easy:weights=" + weights, "random", "--games",
                      "2",     "--out",   folder.path("out")};
    CHECK(json_of(match).at("games") == 2);
    const std::string saved = read_file(folder.path("out"));
    CHECK(printable_lines(saved) == saved);

    const Run resumed = run_gameframe(match);
    CHECK(resumed.status == 0);
    CHECK(printable_lines(resumed.out + resumed.err) == resumed.out + resumed.err);
}

TEST_CASE("every game's levels take the same keys, and a depth that would never stop is refused at once") {
    for (const std::string game : {"flip:dice=2", "mastermind:pegs=3"})
        for (const std::string level : {"easy", "medium", "hard"})
            CHECK(json_of({"analyze", game,
                           level + ":depth=2,nodes=500,time=1s,threads=1,memory=1MB,evaluator=none"})
                      .contains("move"));
    for (const std::string player : {"hard:depth=3", "mcts:depth=3"}) {
        const Run done = run_gameframe({"play", "liars_dice", "random", player});
        CHECK(done.status == 2);
        CHECK(contains(done.err, "add nodes or time"));
        CHECK(done.out == "");
    }
}

#ifndef GAMEFRAME_SANITIZED  // a sanitizer reserves terabytes
TEST_CASE("searches work in little address space, and go on when they are refused more") {
    for (const std::string command :
         {"-v 200000; \"$0\" play tictactoe easy:memory=1MB hard", "-v 200000; \"$0\" solve tictactoe",
          "-v 200000; \"$0\" play flip medium hard --seed 1",
          "-v 60000; \"$0\" analyze connect_four mcts:nodes=400000",
          "-v 60000; \"$0\" analyze connect_four alphabeta:nodes=3000000",
          "-v 60000; \"$0\" solve connect_four --moves 44444433"}) {
        const Run done = run({"bash", "-c", "ulimit " + command, program_path("gameframe")});
        INFO(command, done.err);
        CHECK(done.status == 0);
    }
}
#endif

}  // namespace
}  // namespace gameframe::test
