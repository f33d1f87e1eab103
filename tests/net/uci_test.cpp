#include <filesystem>

#include <doctest/doctest.h>

#include "net/child_process.hpp"
#include "net/go_command.hpp"
#include "support/program.hpp"

using namespace gameframe;
using namespace gameframe::test;

namespace {

/// A shell script as an engine. It does `first`, logs each line, and then tries `cases` before its own.
class MockEngine {
public:
    explicit MockEngine(const std::string& cases, const std::string& first = "")
        : script_(scratch_.write("engine.sh", ": >\"$0.log\"\n" + first + R"(
            while read -r line; do echo "$line" >>"$0.log"; case $line in
            )" + cases + R"(
                isready) echo readyok ;; go*) echo bestmove b2 ;; quit) exit ;;
            esac; done)")) {}

    std::string player(const std::string& options = "") const {
        return "engine:timeout=600s,cmd=sh " + script_ + options;
    }
    Run analyze(const std::string& options = "") const {
        return run_gameframe({"analyze", "tictactoe", player(options), "--json"});
    }
    /// What it has heard since its last start.
    std::string heard() const { return read_file(script_ + ".log"); }

private:
    Scratch scratch_;
    std::string script_;
};

const std::string uci_greeting = R"(
    uci) echo 'option name Skill Level type spin default 20 min 0 max 20'
         echo 'option name Clear Hash type button'
         echo 'option name Ponder type check default false'
         echo 'option name Style type combo default Solid var Solid var Very Risky'
         echo 'option name Book File type string default <empty>'
         echo uciok ;;)";

/// Our own engine, greeted with `uci`.
class UciSession {
public:
    explicit UciSession(const std::string& arguments)
        : process_("'" + program_path("gameframe") + "' engine " + arguments) {
        ask("uci", "uciok");
    }

    /// Sends the lines, and returns what it says up to the line that starts with `last`.
    std::string ask(std::string_view lines, std::string_view last) {
        for (const std::string_view line : split(lines, '\n')) process_.channel().send(line);
        for (std::string said;;) {
            const auto line = process_.channel().receive(net::Clock::now() + std::chrono::minutes(1));
            REQUIRE_MESSAGE(line, said);
            said += *line + '\n';
            if (line->starts_with(last)) return said;
        }
    }

private:
    net::ChildProcess process_;
};

}  // namespace

TEST_CASE("a UCI engine is found, whatever it makes of ugi") {
    const std::vector<std::pair<std::string, std::string>> manners{
        {"", ""},
        {"ugi) echo \"Unknown command: 'ugi'\" ;;", ""},
        {"ugi) exit 1 ;;", ""},
        {"ugi) echo uciok ;;", ""},
        {"", "while read -r line && [ \"$line\" != uci ]; do :; done; echo uciok"},
    };
    for (const auto& [cases, first] : manners) {
        const MockEngine engine(cases + uci_greeting, first);
        const Run asked = engine.analyze(",nodes=7,depth=3");
        CHECK_MESSAGE(contains(asked.out, R"("move":"b2")"), cases, first, asked.err);
        CHECK(engine.heard().ends_with("position startpos\nisready\ngo nodes 7 depth 3\nquit\n"));
    }
}

TEST_CASE("a UGI engine hears only UGI, with its options before isready, however slowly it starts") {
    const std::string strict = R"(ugi) printf 'option name Hash type spin\nugiok\n' ;; uci*) exit 1 ;;)";
    const std::string turn = "isready\nposition startpos\nisready\ngo movetime 900\nquit\n";
    for (const std::string first : {"", "sleep 0.4", "[ -e \"$0.ran\" ] || sleep 1.7; : >\"$0.ran\""}) {
        const MockEngine plain(strict, first);
        CHECK(plain.analyze().status == 0);
        CHECK(plain.heard() == "ugi\n" + turn);
    }
    const MockEngine slow(strict, "sleep 0.4");
    CHECK(slow.analyze(",options=hash=2").status == 0);
    CHECK(slow.heard() == "ugi\nsetoption name Hash value 2\n" + turn);
    CHECK(contains(slow.analyze(",nodes=7,depth=3").err, "one limit at a time"));
}

TEST_CASE(
    "a UCI engine's options may have spaces or be buttons, and a value that it would ignore is refused") {
    const MockEngine engine("ugi) echo unknown ;;" + uci_greeting);
    engine.analyze(
        R"(,options="skill level=3, Clear Hash,ponder=TRUE,Style=very risky,Book File=""a,,b"",Book File=")");
    CHECK(contains(engine.heard(),
                   "uci\nsetoption name Skill Level value 3\nsetoption name Clear Hash\n"
                   "setoption name Ponder value true\nsetoption name Style value very risky\n"
                   "setoption name Book File value a,,b\nsetoption name Book File value <empty>\nisready\n"));
    CHECK(contains(engine.analyze(",options=Skill Level=21").err, "from 0 to 20, not '21'"));
    CHECK(contains(engine.analyze(",options=Ponder").err, "true or false"));
    CHECK(contains(engine.analyze(",options=Style=very").err, "cannot be 'very'"));
}

TEST_CASE("a UCI engine's mate counts moves, and its line, ponder move and null move are read") {
    const auto answer = [](const std::string& lines) {
        return MockEngine("ugi) echo unknown ;; go*) printf '" + lines + "' ;;" + uci_greeting).analyze();
    };
    const Run won = answer(R"(info score mate 3 pv b2 a1 c3 nodes 9\njoho bestmove b2 ponder a1\r\n)");
    CHECK(contains(won.out, R"("pv":["b2","a1","c3"],"depth":0,"nodes":9)"));
    CHECK(contains(won.out, R"("value":"win","plies":5)"));
    CHECK(contains(answer(R"(info score mate -2 pv a1\nbestmove b2\n)").out, R"("value":"loss","plies":4)"));
    CHECK_FALSE(contains(answer(R"(info score mate 2 lowerbound\nbestmove b2\n)").out, "plies"));
    CHECK(contains(answer(R"(bestmove (none)\n)").err, "'(none)', for no move"));
    CHECK(contains(answer(R"(bestmove 0000\n)").err, "'0000', for no move"));

    const MockEngine unregistered("uci) echo uciok; echo registration error ;;");
    CHECK(unregistered.analyze().status == 0);
    CHECK(contains(unregistered.heard(), "register later\n"));
    CHECK(contains(MockEngine("uci) echo uciok; echo copyprotection error ;;").analyze().err,
                   "copy protection"));
}

TEST_CASE(
    "in a match a UCI engine hears of each game, all its moves and the clocks; a UGI engine its share") {
    const auto heard_by = [](const std::string& greeting, const std::string& options = "") {
        const MockEngine engine(greeting + " go*) echo bestmove 1 ;;");
        const Run match = run_gameframe({"match", "nim:stones=9", engine.player(options), "random", "--games",
                                         "2", "--clock", "600s+2s", "--opening", "0", "--seed", "1"});
        CHECK_MESSAGE(match.status == 0, match.err);
        return engine.heard();
    };
    const std::string uci = heard_by(uci_greeting);
    CHECK(contains(uci,
                   "ucinewgame\nisready\nposition startpos\nisready\n"
                   "go wtime 600000 winc 2000 btime 600000 binc 2000\nposition startpos moves 1 "));
    CHECK(contains(heard_by(uci_greeting, ",nodes=5"), "\ngo nodes 5\n"));
    CHECK(contains(heard_by("ugi) echo ugiok ;;"), "\ngo movetime 31500\n"));
}

TEST_CASE("go in UCI takes every parameter, and skips what it cannot read") {
    using std::chrono::milliseconds;
    const auto read = [](std::string_view text) {
        return net::read_go_command(text, Seat(1), net::Dialect::uci);
    };
    const net::GoCommand go =
        read("joho searchmoves Nf3 e4 ponder wtime 1 btime 4000 binc 80 movestogo 4 depth nodes 7 mate 2");
    CHECK(go.searchmoves == std::vector<std::string>{"Nf3", "e4"});
    CHECK(go.ponder);
    CHECK(go.limits.time == milliseconds(1060));
    CHECK(go.limits.nodes == 7);
    CHECK(go.limits.depth == Depth(8));
    CHECK(read("btime -30").limits.time == milliseconds(0));
    CHECK(read("infinite btime 10").limits.time == net::for_ever);
}

TEST_CASE("greeted with uci, the engine answers in UCI") {
    const Run session = run_gameframe(
        {"engine", "tictactoe", "alphabeta:memory=8MB"},
        "uci\r\njoho\njoho  debug on\ndebug off\nregister later\nregister name A code 1\nstop\nponderhit\n"
        "ucinewgame\nposition startpos moves a1 b1\nsetoption name HASH value 2\nsetoption name Threads "
        "value 2\n"
        "setoption name Ponder value true\nisready\ngo mate 3\nuci\nposition fen xxx/oo./...\ngo\n");
    CHECK(contains(session.out,
                   "option name Hash type spin default 8 min 1 max 1048576\n"
                   "option name Threads type spin default 1 min 1 max "));
    CHECK(contains(session.out,
                   "uciok\ninfo string heard: debug off\nregistration checking\nregistration ok\nreadyok\n"));
    CHECK(contains(session.out, "score mate 3 "));
    CHECK(contains(session.out, " ponder "));
    CHECK(contains(session.out, "id name gameframe alphabeta:memory=2MB,threads=2\n"));
    CHECK(session.out.ends_with("no move to find\nbestmove 0000\n"));
}

TEST_CASE("infinite and ponder hold the move back, even once it is proven") {
    UciSession engine("tictactoe alphabeta");
    for (const auto& [go, release] :
         {std::pair("go infinite", "stop"), std::pair("go ponder wtime 9", "ponderhit"),
          std::pair("go ponder", "stop")}) {
        engine.ask(std::string("position fen xx./oo./...\n") + go, "info depth 1 score mate 1");
        CHECK(engine.ask("setoption name Hash value 1\ndebug off\nisready", "readyok") == "readyok\n");
        CHECK(engine.ask(release, "bestmove") == "bestmove c1\n");
    }
}

TEST_CASE("a ponder's time starts at ponderhit") {
    UciSession engine("tictactoe:rows=9,cols=9,line=5 mcts");
    engine.ask("go ponder movetime 1", "info");
    CHECK_FALSE(contains(engine.ask("isready", "readyok"), "bestmove"));
    CHECK_FALSE(contains(engine.ask("ponderhit", "bestmove"), "0000"));
}

TEST_CASE("searchmoves gets the best of those moves") {
    UciSession engine("tictactoe alphabeta");
    engine.ask("position fen xx./oo./...\nisready", "readyok");
    CHECK(contains(engine.ask("go depth 9 searchmoves a3 c2 z9", "bestmove"), "bestmove c2"));
    CHECK(contains(engine.ask("go searchmoves a3 c1 c2 depth 9", "bestmove"), "score mate 1 "));
    CHECK(contains(engine.ask("go searchmoves a3 depth 9", "bestmove"), "score mate -1 "));
    CHECK(contains(engine.ask("go infinite searchmoves a3\nstop", "bestmove"), "bestmove a3"));
}

TEST_CASE("in UCI a game goes on past a repetition that nobody claimed") {
    const std::string shuffle = " g1f3 g8f6 f3g1 f6g8";
    const std::string lines = "\nposition startpos moves" + shuffle + shuffle + shuffle + "\ngo depth 1\n";
    CHECK(contains(run_gameframe({"engine", "chess"}, "uci" + lines).out, " pv "));
    CHECK(run_gameframe({"engine", "chess"}, "ugi" + lines).out.ends_with("bestmove none\n"));
}

TEST_CASE("Stockfish finds a mate from an EPD line" *
          doctest::skip(!std::filesystem::exists("/usr/games/stockfish"))) {
    const Run suite =
        run_gameframe({"analyze", "chess", "engine:cmd=/usr/games/stockfish,depth=5,timeout=60s",
                       "--positions", "-", "--json"},
                      "6k1/5ppp/8/8/8/8/8/R3K3 w Q - bm Ra8#;\n");
    CHECK_MESSAGE(contains(suite.out, R"("value":"win","plies":1,"best":["a1a8"],"solved":true)"), suite.out,
                  suite.err);
}
