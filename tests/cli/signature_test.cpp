// The bench signature: one count of nodes over fixed positions. A refactor leaves it alone, and a change to a
// search or a game's hints records the new count. MCTS gets positions that it can prove, so that its count
// depends on the choices that it makes.

#include <boost/json/parse.hpp>
#include <doctest/doctest.h>

#include "support/program.hpp"

TEST_CASE("the bench signature is unchanged") {
    const std::vector<std::vector<std::string>> searches{
        {"analyze", "connect_four", "alphabeta:depth=8", "--moves", "4 4 3"},
        {"analyze", "flip", "alphabeta:depth=8", "--position", "12345/23466/-/-/1"},
        {"analyze", "othello", "alphabeta:depth=6,evaluator=discs", "--moves", "d3 c5"},
        {"analyze", "tictactoe:rows=9,cols=9,line=5", "alphabeta:depth=3", "--moves", "e5 f6 e6"},
        {"analyze", "flip", "mcts:nodes=200000", "--position", "126/35/-/-/1"},
        {"analyze", "nim:stones=14", "mcts:nodes=200000"},
        {"analyze", "tictactoe", "mcts:nodes=200000", "--moves", "b2"},
        {"analyze", "tictactoe:rows=4,cols=4,line=3", "mcts:nodes=200000"},
        {"solve", "connect_four", "--exact", "--position", "4445555433"},
        {"solve", "flip", "--all-moves", "--position", "1246/3356/-/-/1"},
        {"solve", "nim:stones=100", "--exact"},
        {"solve", "tictactoe:rows=4,cols=4,line=3", "--exact"},
    };
    std::int64_t signature = 0;
    for (std::vector<std::string> words : searches) {
        words.insert(words.end(), {"--seed", "1", "--json"});
        const gameframe::test::Run run = gameframe::test::run_gameframe(words);
        REQUIRE_MESSAGE(run.status == 0, run.err);
        signature += boost::json::parse(run.out).at("nodes").as_int64();
    }
    CHECK(signature == 299'307);
}
