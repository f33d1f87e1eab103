// What keeps a match or a tuning run from misleading, or from losing work.

#include <filesystem>
#include <set>

#include "support/commands.hpp"

namespace gameframe::test {
namespace {

/// Runs a script in the folder, with gameframe as $0.
Run run_script(const Scratch& scratch, const std::string& script) {
    return run({"env", "-C", scratch.path(), "sh", "-c", script, program_path("gameframe")});
}

TEST_CASE("a match of a few games over and over gives no verdict, and says why") {
    const Scratch scratch;
    const Run match =
        run_gameframe({"match", "connect_four", "alphabeta:depth=2", "alphabeta:depth=3", "--moves", "4",
                       "--games", "100", "--seed", "1", "--out", scratch.path("out")});
    CHECK(contains(match.out, "do not show which player is stronger"));
    CHECK(contains(match.out, "A repeat is no new evidence"));
    CHECK(json_of({"report", scratch.path("out")}).at("distinct_games").as_int64() < 10);

    const auto solo = json_of(
        {"match", "mastermind:secret=11,pegs=2,colors=2", "consistent", "--games", "100", "--seed", "1"});
    CHECK(solo.at("distinct_games").as_int64() < 10);
    CHECK(solo.at("players").at(0).at("win_rate_low").as_double() < 0.7);
}

TEST_CASE("with secrets, each game has a deal of its own") {
    const Scratch scratch;
    json_of({"match", "liars_dice", "random", "random", "--games", "6", "--seed", "1", "--out",
             scratch.path("out")});
    const std::string text = read_file(scratch.path("out"));
    std::set<std::string> deals;
    for (const std::string_view line : split(trimmed(text), '\n')) {
        const boost::json::value game = boost::json::parse(line);
        CHECK(game.at("gameframe") == 2);
        deals.emplace(game.at("position").as_string());
    }
    CHECK(deals.size() == 6);
}

TEST_CASE("a line does not grow with the players, and shards of many still merge and resume") {
    const Scratch scratch;
    Words match{"match", "tictactoe", "--gauntlet", "--games", "2", "--seed", "1", "random"};
    for (int player = 1; player < 40; ++player)
        match.push_back("mcts:nodes=" + std::to_string(player % 3 + 1));
    const auto whole = json_of(match);
    const Words second = match + Words{"--shard", "2/2", "--out", scratch.path("2")};
    json_of(match + Words{"--shard", "1/2", "--out", scratch.path("1")});
    CHECK(json_of(second) == json_of(second));
    CHECK(read_file(scratch.path("1")).find('\n') < 400);
    CHECK(json_of({"report", scratch.path("2"), scratch.path("1")}) == whole);
    CHECK(json_of({"replay", scratch.path("2"), "--game", "3"}).at("over") == true);
    CHECK(refused(second + Words{"random"}, "other players"));
}

TEST_CASE("under Slurm, a script without srun plays all, and a part of an array is refused") {
    const Scratch scratch;
    const auto under = [&](const std::string& variables) {
        return run_script(
            scratch, variables + R"( "$0" match tictactoe random random --games 40 --shard auto --out r)");
    };
    const auto array = [](int first, int last) {
        return "SLURM_ARRAY_TASK_ID=2 SLURM_ARRAY_TASK_MIN=" + std::to_string(first) +
               " SLURM_ARRAY_TASK_MAX=" + std::to_string(last) +
               " SLURM_ARRAY_TASK_COUNT=" + std::to_string(last - first + 1);
    };
    CHECK(contains(under(array(2, 2)).err, "submit the whole array"));
    CHECK(contains(under(array(0, 3)).out, "10 games"));
    CHECK(contains(under(array(2, 3)).err, "in 4 shards"));
    CHECK(contains(under("SLURM_PROCID=0 SLURM_NTASKS=4").out, "40 games"));
    CHECK(contains(under("SLURM_PROCID=0 SLURM_NTASKS=4 SLURM_STEP_NUM_TASKS=4").out, "10 games"));
}

TEST_CASE("a signal that comes twice at once still leaves the table") {
    // A full pipe keeps the match from ending between the two.
    const Run stopped = run_script(Scratch(), R"(
        mkfifo r
        "$0" match tictactoe random random --games 1000000000 --out r &
        { read -r game; sleep 0.1; kill $!; sleep 0.01; kill $!; cat > /dev/null; } < r
        wait $!)");
    CHECK(stopped.status == 1);
    CHECK(contains(stopped.out, "95% interval"));
}

TEST_CASE("tuning runs in one folder take a file each, and keep the weights that they replace") {
    const Scratch scratch;
    const std::string tune = R"("$0" tune flip --from zero --depth 1 --games 70 --match-games 2)";
    run_script(scratch, tune + " --seed 1 & " + tune + " --seed 2; wait");
    const std::string first = read_file(scratch.path("flip-weights.json"));
    CHECK(contains(read_file(scratch.path("flip-weights-2.json")), "gameframe_weights"));

    CHECK(contains(run_script(scratch, tune + " --out flip-weights.json").err, "flip-weights.json.~1~"));
    CHECK(contains(run_script(scratch, tune + " --out flip-weights.json").err, "flip-weights.json.~2~"));
    CHECK(read_file(scratch.path("flip-weights.json.~1~")) == first);
    CHECK(std::distance(std::filesystem::directory_iterator(scratch.path()), {}) == 4);
}

TEST_CASE("weights that were saved again with CRLF are the same weights") {
    const Scratch scratch;
    const Run resumed = run_script(scratch, R"(
        "$0" tune flip --depth 1 --games 10 --match-games 2 --out w
        match() { "$0" match flip alphabeta:depth=1,weights=w random --games 2 --out r; }
        match && sed -i 's/$/\r/' w && match)");
    CHECK(contains(resumed.out, "after 2 that were in the file"));
}

}  // namespace
}  // namespace gameframe::test
