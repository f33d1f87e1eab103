#include <algorithm>
#include <thread>

#include <doctest/doctest.h>

#include <gameframe/core/text.hpp>

#include "support/program.hpp"

using namespace gameframe;
using namespace gameframe::test;

namespace {

std::string own_engine(const std::string& arguments) {
    return "engine:cmd='" + program_path("gameframe") + "' engine " + arguments;
}

std::string unruly_engine(const std::string& how, const std::string& pid_file) {
    // Only those that must be waited out get a short timeout, so that a slow machine changes no cause.
    const bool silent = how == "hangs";
    return std::string("engine:time=10ms,timeout=") + (silent ? "2s" : "60s") + ",cmd=python3 '" +
           source_path("tests/net/unruly_bot.py") + "' " + how + ' ' + pid_file;
}

/// Whether each process in the file ends within a few seconds. One that only waits to be reaped has ended.
bool all_end(const std::string& pid_file) {
    const std::string pids = read_file(pid_file);
    const auto runs = [](std::string_view pid) {
        const std::string status = read_file("/proc/" + std::string(pid) + "/stat");
        return !status.empty() && !contains(status, ") Z ");
    };
    for (int look = 0; look < 500 && std::ranges::any_of(words(pids), runs); ++look)
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    return std::ranges::none_of(words(pids), runs);
}

}  // namespace

TEST_CASE("the engine answers UGI's commands, as people type them too") {
    const Run session = run_gameframe(
        {"engine", "tictactoe"},
        "\xef\xbb\xbfugi\r\n\r\nISREADY\r\nuginewgame\n position  fen xx./oo./... \nquery p1turn\n"
        "go p1time 60000 p2time 60000 p1inc 0 p2inc 0\n"
        "position startpos moves a1 a2 b1 b2 c1\nquery gameover\nquery result\nquery winners\n");
    CHECK(session.status == 0);
    CHECK(session.out.starts_with(
        "id name gameframe hard\nid author the gameframe maintainers\n"
        "option name Game type string default tictactoe\n"
        "option name InformationSets type check default true\nugiok\nreadyok\nresponse "
        "true\ninfo depth 1 score mate 1 nodes "));
    CHECK(session.out.ends_with(" pv c1\nbestmove c1\nresponse true\nresponse p1win\nresponse 1\n"));
}

TEST_CASE("the engine explains a bad command, never searches a stale position, and goes on") {
    const Run session =
        run_gameframe({"engine", "tictactoe"},
                      "dance\nposition startpos moves b2 b2\ngo depth 1\nquery result\n"
                      "setoption name Game value pig:seats=3\nposition startpos moves roll\nquery turn\n");
    CHECK(contains(session.out, "info string error: there is no command 'dance'"));
    CHECK(contains(session.out, "b2 is taken"));
    CHECK(contains(session.out, "send another\nbestmove none\n"));
    CHECK(session.out.ends_with("response none\nresponse chance\n"));
}

TEST_CASE("the engine hears isready and stop while it searches") {
    const Run session =
        run_gameframe({"engine", "tictactoe:rows=15,cols=15,line=5"}, "go infinite\nisready\nstop\n");
    CHECK(session.out.find("readyok") < session.out.find("bestmove"));
    CHECK(session.out.find("bestmove") < session.out.find("bestmove none"));
}

TEST_CASE("the result names the seat that won") {
    const Run session = run_gameframe({"engine", "pig:seats=3,target=2"},
                                      "position startpos moves roll 1 roll 1 roll 6 hold\nquery result\n");
    CHECK(session.out == "response p3win\n");
}

TEST_CASE("go depth gets a move from a search that a depth cannot stop") {
    const Run session =
        run_gameframe({"engine", "tictactoe", "mcts"}, "position fen xx./oo./...\ngo depth 2\n");
    CHECK(session.out.ends_with("bestmove c1\n"));
}

TEST_CASE("an engine's options keep its own spelling, and its score is that of its first line") {
    const Scratch scratch;
    const std::string engine = "engine:cmd=sh " + scratch.write("engine.sh", R"(
        while read -r line; do case $line in
            ugi) printf 'option name OwnBook type check default false\nugiok\n' ;;
            isready) echo readyok ;;
            setoption*) echo "$line" >&2 ;;
            go*) printf 'info multipv 1 score cp 30\ninfo multipv 2 score cp -9\nbestmove b2\n' ;;
            quit) exit ;;
        esac; done)");
    const Run asked =
        run_gameframe({"analyze", "tictactoe", engine + ",timeout=60s,options=ownbook=true", "--json"});
    CHECK(asked.err == "setoption name OwnBook value true\n");
    CHECK(contains(asked.out, R"("score":30)"));
    CHECK(contains(run_gameframe({"analyze", "tictactoe", engine + ",timeout=60s,options=Hash=1"}).err,
                   "no option 'hash'; use OwnBook"));
}

TEST_CASE("games with a random set-up, chance, three seats or secrets are played through engines") {
    const std::vector<std::vector<std::string>> tables{
        {"flip:dice=3", own_engine("flip random"), own_engine("tictactoe easy")},
        {"pig:seats=3,target=15", own_engine("pig easy"), "random", own_engine("pig random")},
        {"liars_dice", own_engine("liars_dice easy"), own_engine("liars_dice random")},
        {"mastermind:guesses=20", own_engine("mastermind consistent")},
        {"tictactoe", "engine:cmd=python3 '" + source_path("examples/python_bot/bot.py") + "'", "random"},
    };
    for (std::vector<std::string> table : tables) {
        table.insert(table.begin(), "play");
        const Run game = run_gameframe(table);
        CHECK_MESSAGE((game.out.ends_with(" wins.\n") || game.out.ends_with(" can take none.\n") ||
                       game.out.ends_with(" draw.\n")),
                      game.out, game.err);
    }
}

TEST_CASE("an engine that misbehaves forfeits that game, and leaves no process behind") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"hangs", "in time"},
        {"dies", "died with exit status 0"},
        {"floods", "over 100,000 lines"},
        {"never_ends_a_line", "over 4 MB"},
        {"cheats", "the illegal move 'z9'"},
    };
    for (const auto& [how, cause] : cases) {
        const Scratch scratch;
        const Run game =
            run_gameframe({"play", "tictactoe", unruly_engine(how, scratch.path("pids")), "random"});
        CHECK(contains(game.out, "Seat 2 (random) wins: seat 1 "));
        CHECK_MESSAGE(contains(game.out, cause), game.out, game.err);
        CHECK(all_end(scratch.path("pids")));
    }
}

TEST_CASE("an engine that never started is an error with its cause, and no game is recorded") {
    const Scratch scratch;
    const std::string saved = scratch.path("saved.jsonl");
    run_gameframe({"play", "tictactoe", "human", "human", "--save", saved}, "b2\nquit\n");
    const std::string unfinished = read_file(saved);
    REQUIRE(contains(unfinished, "b2"));

    const std::vector<std::pair<std::string, std::string>> cases{
        {"engine:timeout=60s,cmd=sh -c 'exit 3'", "died with exit status 3"},
        {"engine:timeout=60s,cmd=sh -c 'kill -9 $$'", "died of signal 9"},
        {"engine:timeout=60s,cmd=sh -c 'read l; echo ugiok; read l; exit 4'", "died with exit status 4"},
        {"engine:timeout=50ms,cmd=sleep 60", "did not answer 'ugiok' in time"},
    };
    for (const auto& [engine, cause] : cases) {
        for (const Run& refused :
             {run_gameframe({"play", "--resume", saved, "--save", saved, "human", engine}),
              run_gameframe({"match", "tictactoe", "random", engine, "--out", scratch.path("match.jsonl")}),
              run_gameframe({"analyze", "tictactoe", engine})}) {
            CHECK(refused.status == 2);
            CHECK_MESSAGE(contains(refused.err, "did not start: it " + cause), refused.err);
            CHECK(refused.out.empty());
        }
        CHECK(read_file(saved) == unfinished);
        CHECK(read_file(scratch.path("match.jsonl")).empty());
    }
}

TEST_CASE("an engine that dies as a game starts is an error too, and no game is recorded") {
    const Scratch scratch;
    const std::string script = scratch.write("crash.sh", R"(
        while read -r line; do case $line in ugi) echo ugiok ;; isready) echo readyok ;; uginewgame) exit 5 ;; esac; done)");
    const std::string saved = scratch.path("game.jsonl");
    const Run refused =
        run_gameframe({"play", "tictactoe", "engine:cmd=sh " + script, "random", "--save", saved});
    CHECK(refused.status == 2);
    CHECK_MESSAGE(contains(refused.err, "did not start a game: it died with exit status 5"), refused.err);
    CHECK(contains(read_file(saved), R"("result":null)"));
}

TEST_CASE("an engine that cannot start again stops the match, which keeps the games that were played") {
    const Scratch scratch;
    const std::string script = scratch.write("once.sh", R"(
        mkdir "$0.ran" 2>/dev/null || exit 7
        while read -r line; do case $line in ugi) echo ugiok ;; isready) echo readyok ;; go*) exit 1 ;; esac; done)");
    const Run match = run_gameframe({"match", "tictactoe", "engine:timeout=60s,cmd=sh " + script, "random",
                                     "--games", "4", "--out", scratch.path("match.jsonl")});
    CHECK(match.status == 2);
    CHECK_MESSAGE(contains(match.err, "again after it died with exit status 1: it died with exit status 7"),
                  match.err);
    const std::string games = read_file(scratch.path("match.jsonl"));
    CHECK(contains(games, "died with exit status 1"));
    CHECK_FALSE(contains(games, "exit status 7"));
}

TEST_CASE("an engine gets its arguments whole, and pipes that it can open by name") {
    const Scratch scratch;
    const std::string script = scratch.write("engine.sh", R"(
        printf '<%s>' "$@" >&2
        while read -r line; do case $line in
            ugi) echo ugiok ;; isready) echo readyok ;; go*) echo bestmove b2 ;; quit) exit ;;
        esac; done </dev/stdin >/dev/stdout)");
    const auto arguments_in = [](const std::string& command) {
        const Run asked = run_gameframe({"analyze", "tictactoe", "engine:timeout=60s,cmd=" + command});
        CHECK(contains(asked.out, "Best move: b2"));
        return asked.err;
    };
    CHECK(arguments_in("sh " + script + R"( '{"k":1}' '' "a b" $HOME *)") == R"(<{"k":1}><><a b><$HOME><*>)");
    CHECK(arguments_in("\"sh " + script + R"( '{""a"":1,""b"":2}'")") == R"(<{"a":1,"b":2}>)");
}

TEST_CASE("after a forfeit the engine starts afresh, and the match goes on") {
    const Scratch scratch;
    const Run match = run_gameframe({"match", "tictactoe", unruly_engine("dies", scratch.path("pids")),
                                     "random", "--games", "4", "--json"});
    CHECK_MESSAGE(contains(match.out, R"("wins":0,"draws":0,"losses":4)"), match.out, match.err);
    const std::string pids = read_file(scratch.path("pids"));
    CHECK(words(pids).size() >= 8);
}

TEST_CASE("an engine does not outlive a referee that is killed") {
    const Scratch scratch;
    CHECK(run_gameframe(
              {"play", "tictactoe", unruly_engine("kills_the_referee", scratch.path("pids")), "random"})
              .status == 128 + 9);
    CHECK(all_end(scratch.path("pids")));
}

TEST_CASE("no shell reads an engine's command, and no file may give one") {
    const Scratch scratch;
    run_gameframe({"play", "tictactoe", "engine:cmd=true ; touch " + scratch.path("ran"), "random"});
    const std::string xml =
        "<game><gameFactory><boardClass>tictactoe</boardClass><player><playerClass>engine:cmd=touch " +
        scratch.path("ran") +
        "</playerClass></player><player><playerClass>random</playerClass></player></gameFactory></game>";
    CHECK(contains(run_gameframe({"play", "--config", scratch.write("game.xml", xml)}).err,
                   "only on the command line"));
    CHECK_FALSE(std::filesystem::exists(scratch.path("ran")));
    CHECK(contains(run_gameframe({"play", "tictactoe", "engine:cmd=./absent", "random"}).err,
                   "cannot start './absent'"));
}
