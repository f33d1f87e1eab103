// Input without end, and output that is cut off.

#include <filesystem>

#include <doctest/doctest.h>

#include "support/program.hpp"

namespace gameframe::test {
namespace {

/// Runs a bash script in `folder`, with `gameframe` on the path.
Run run_script(const Scratch& folder, const std::string& script) {
    return run(
        {"bash", "-c", R"(cd "$0" || exit; PATH=$1:$PATH; )" + script, folder.path(), program_path("")});
}

TEST_CASE("every reader refuses input that never ends") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"solve flip --positions /dev/zero", "line 1: a line is over 1 MB"},
        {"solve flip --positions -", "line 1: a line is over 1 MB"},
        {"play nim", "over 1 MB"},
        {"engine nim", "over 4 MB"},
        {"play --config /dev/zero", "longer than 1 MB"},
        {"replay /dev/zero", "longer than 64 MB"},
        {"match flip random alphabeta:weights=/dev/zero", "longer than 64 MB"},
    };
    for (const auto& [command, cause] : cases) {
        const Run refused = run_script(Scratch(), "gameframe " + command + " </dev/zero");
        CHECK(refused.status == 2);
        CHECK_MESSAGE(contains(refused.err, cause), refused.err);
    }
}

TEST_CASE("output that cannot be written is a failure") {
    for (const std::string command : {"gameframe list", "gameframe play nim random random",
                                      "gameframe play nim", "yes isready | gameframe engine nim"}) {
        const Run failed = run_script(Scratch(), command + " >/dev/full");
        CHECK(failed.status == 1);
        CHECK_MESSAGE(contains(failed.err, "is the disk full?"), command);
    }
}

TEST_CASE("a closed pipe ends a game in silence, with its moves saved") {
    const Scratch scratch;
    // The reader has gone before the game begins.
    const Run cut = run_script(
        scratch, "exec 3> >(:) && wait $! && gameframe play nim:stones=1 random random --save game >&3");
    CHECK(cut.status == 128 + 13);
    CHECK(cut.err.empty());
    CHECK(contains(read_file(scratch.path("game")), R"("moves":["1"],"result":{"ending":"rules")"));
}

TEST_CASE("a file that cannot grow keeps its games, and leaves no draft behind") {
    const Scratch scratch;
    REQUIRE(run_script(scratch, "gameframe play nim random random --save games").status == 0);
    const std::string before = read_file(scratch.path("games"));
    const Run failed = run_script(
        scratch, "set -o pipefail; (ulimit -f 0; gameframe play flip random random --save games) 2>&1 | cat");
    CHECK(failed.status == 1);
    CHECK(contains(failed.out, "cannot write to"));
    CHECK(read_file(scratch.path("games")) == before);
    CHECK(std::distance(std::filesystem::directory_iterator(scratch.path()), {}) == 1);
}

TEST_CASE("Ctrl-C during a long thought keeps the moves before it") {
    const Scratch scratch;
    const Run stopped = run_script(scratch, R"(
        gameframe play othello random alphabeta:time=4m --save game >screen &
        until grep -qs 'Black (random):' screen; do sleep 0.01; kill -0 $! || break; done
        kill -INT $! && wait $!)");
    CHECK(stopped.status == 1);
    CHECK(contains(read_file(scratch.path("game")), R"("moves":[")"));
}

}  // namespace
}  // namespace gameframe::test
