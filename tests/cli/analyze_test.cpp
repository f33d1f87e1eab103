#include <boost/json.hpp>
#include <doctest/doctest.h>

#include <gameframe/core/text.hpp>

#include "support/program.hpp"

namespace gameframe::test {
namespace {

Run analyze_lines(const std::string& game, const std::string& player, const std::string& lines) {
    return run_gameframe({"analyze", game, player, "--positions", "-", "--json", "--seed", "1"}, lines);
}

/// The value of `key` in each answer, as JSON, with a space between them.
std::string column_of(const Run& run, std::string_view key) {
    std::vector<std::string> values;
    for (const std::string_view line : split(run.out, '\n'))
        if (!line.empty()) values.push_back(serialize(boost::json::parse(line).as_object()[key]));
    return joined(values, " ");
}

const std::string epd_suite =
    "\xef\xbb\xbf% a title\r\n"
    "xx./oo./... bm c1; id \"win; #1\";\r\n\r\n"
    "xx./oo./... c0 \"bm c1;\"; BM a3, c2! ; id two # bm c1\r\n"
    "xx./oo./... acd 9; am c1;\r\n"
    "a1 a2 b1; am c3; bm c1\r\n"
    "x../.../... ; depth:9\r\n"
    "xxx/oo./... id over";

TEST_CASE("analyze checks the answers of an EPD file, in any game") {
    const Run suite = analyze_lines("tictactoe", "alphabeta", epd_suite);
    CHECK(suite.status == 0);
    CHECK(column_of(suite, "solved") == "true false false true null null");
    CHECK(column_of(suite, "id") == R"("win; #1" "two" null null null "over")");
    CHECK(column_of(suite, "best") == R"(["c1"] ["a3","c2"] null ["c1"] null null)");
    CHECK(column_of(suite, "move") == R"("c1" "c1" "c1" "c1" "b2" null)");
    CHECK(suite.err == "Analyzed 5 positions, and solved 2 of 4.\n");

    const Run text = run_gameframe({"analyze", "tictactoe", "alphabeta", "--positions", "-"}, epd_suite);
    CHECK(text.out.starts_with("win; #1: c1, solved (score win in 1 ply, depth 1, "));
    CHECK(contains(text.out, "\ntwo: c1, not solved, best is a3 or c2 ("));
    CHECK(text.out.ends_with("over: the game is over\nAnalyzed 5 positions, and solved 2 of 4.\n"));

    CHECK(column_of(run_gameframe({"solve", "tictactoe", "--positions", "-", "--json"}, epd_suite),
                    "value") == R"("win" "win" "win" "loss" "draw" "loss")");
}

TEST_CASE("where each move has a margin, as in OBF, any of the highest solves the position") {
    const Run suite = analyze_lines("tictactoe", "alphabeta",
                                    "xx./oo./...; C2:+0; A3:4; C1:+4;\nxx./oo./...; C1:-4; C2:-2;\n");
    CHECK(column_of(suite, "solved") == "true false");
    CHECK(column_of(suite, "best") == R"(["a3","c1"] ["c2"])");
}

TEST_CASE("analyze names each bad line and goes on, and a bad player once") {
    const Run suite = analyze_lines(
        "tictactoe", "alphabeta",
        "xx./oo./... bm a1;\nxx./oo./... bm;\nxx./oo./... id \"a; bm c1;\nxq bm c1;\nxx./oo./... bm c1;\n");
    CHECK(suite.status == 2);
    for (const std::string_view error :
         {"line 1: in 'bm a1'", "line 2: in 'bm': a move must follow", "line 3: in 'id \"a'", "line 4: "})
        CHECK_MESSAGE(contains(suite.err, error), suite.err);
    CHECK(column_of(suite, "solved") == "true");
    CHECK_FALSE(contains(analyze_lines("tictactoe", "nobody", "b2\n").err, "line 1"));
}

TEST_CASE("a position's answer does not depend on those before it") {
    const Run suite = analyze_lines("othello", "mcts:nodes=50", "f5\nf5 d6\nf5\n");
    const std::string alone = column_of(analyze_lines("othello", "mcts:nodes=50", "f5\n"), "score");
    CHECK(column_of(suite, "score").starts_with(alone + ' '));
    CHECK(column_of(suite, "score").ends_with(' ' + alone));
}

TEST_CASE("an engine is told each position of a file") {
    const std::string engine =
        "engine:depth=2,timeout=60s,cmd='" + program_path("gameframe") + "' engine connect_four";
    CHECK(column_of(analyze_lines("connect_four", engine, "121212\n767676\n"), "move") == R"("1" "7")");
}

}  // namespace
}  // namespace gameframe::test
