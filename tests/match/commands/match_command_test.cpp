#include <algorithm>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <thread>

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <gameframe/core/random.hpp>

#include "support/commands.hpp"

namespace gameframe::test {
namespace {

namespace fs = std::filesystem;

Words flip_match(int games) {
    return {"match",  "flip", "alphabeta:depth=3", "mcts:nodes=10",      "random",
            "--seed", "7",    "--games",           std::to_string(games)};
}

Words sorted_lines(const Words& files) {
    Words lines;
    for (const std::string& file : files) {
        const std::string text = read_file(file);
        for (const std::string_view line : split(trimmed(text), '\n')) lines.emplace_back(line);
    }
    std::ranges::sort(lines);
    return lines;
}

/// Starts gameframe, and signals it once `file` has grown to `size`. False if it ended by itself.
bool signal_at(Words words, const std::string& file, std::uintmax_t size, int signal) {
    words.insert(words.begin(), program_path("gameframe"));
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_addopen(&files, stream, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    const int error = posix_spawn(&child, arguments.front(), &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    REQUIRE(error == 0);

    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        if (fs::file_size(file) >= size) {
            kill(child, signal);
            waitpid(child, &status, 0);
            return status != 0;
        }
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
    return false;
}

TEST_CASE("a match killed at 20 random moments has the games of an unbroken one") {
    // Long enough to be caught in the act, in a fast build or a slow one.
    const Scratch scratch;
    int games = 12;
    std::string whole;
    boost::json::object table;
    for (std::chrono::duration<double> taken{}; taken.count() < 0.4;) {
        games *= 3;
        whole = scratch.write("whole", "");
        const auto start = std::chrono::steady_clock::now();
        table = json_of(flip_match(games) + Words{"--out", whole});
        taken = std::chrono::steady_clock::now() - start;
    }

    const std::string broken = scratch.write("broken", "");
    const Words match = flip_match(games) + Words{"--out", broken, "--threads", "2"};
    const auto stride = static_cast<std::uint32_t>(fs::file_size(whole) / 30);
    Random random(Seed(1));
    for (int kills = 0; kills < 20;) {
        if (signal_at(match, broken, fs::file_size(broken) + 1 + random.below(stride), SIGKILL)) {
            ++kills;
        } else {  // on a busy machine the match may finish first, and is then begun again
            REQUIRE(sorted_lines({broken}) == sorted_lines({whole}));
            fs::resize_file(broken, 0);
        }
    }
    signal_at(match, broken, fs::file_size(broken) + 1, SIGINT);
    CHECK(json_of(match) == table);
    CHECK(sorted_lines({broken}) == sorted_lines({whole}));
}

#ifdef MPIRUN
TEST_CASE("four shards under mpirun have the games of an unbroken match") {
    const Scratch scratch;
    const boost::json::object table = json_of(flip_match(9) + Words{"--out", scratch.path("whole")});

    // mpirun does not run as root, so root hands the job, with a copy of the program, to an ordinary user.
    const Words user =
        geteuid() == 0 ? Words{"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"} : Words{};
    fs::permissions(scratch.path(), fs::perms::all);
    fs::copy(program_path("gameframe"), scratch.path());
    fs::copy(FLIP_MODULE, scratch.path("flip.so"));
    const Run ranks =
        run(user + Words{"env", "-C", scratch.path(), "HOME=" + scratch.path(), "TMPDIR=" + scratch.path()} +
            Words{MPIRUN, "--oversubscribe", "-H", "localhost:4", "--mca", "oob_tcp_if_include", "lo",
                  "--mca", "plm", "isolated", "-n", "4", scratch.path("gameframe")} +
            flip_match(9) + Words{"--plugin", "./flip.so", "--shard", "auto", "--out", "part.jsonl"});
    INFO(ranks.err);
    REQUIRE(ranks.status == 0);

    Words parts;
    for (const std::string shard : {"1", "2", "3", "4"})
        parts.push_back(scratch.path("part." + shard + "-of-4.jsonl"));
    CHECK(sorted_lines(parts) == sorted_lines({scratch.path("whole")}));
    CHECK(json_of(Words{"report"} + parts) == table);
}
#endif

TEST_CASE("--shard auto reads Slurm's variables, and report tells of the gaps") {
    const Scratch scratch;
    const Words match = Words{program_path("gameframe")} + flip_match(4) +
                        Words{"--shard", "auto", "--out", scratch.path("a")};
    CHECK(run(Words{"env", "SLURM_PROCID=1", "SLURM_NTASKS=2", "SLURM_ARRAY_TASK_ID=6",
                    "SLURM_ARRAY_TASK_MIN=5", "SLURM_ARRAY_TASK_COUNT=2"} +
              match)
              .status == 0);
    const Run report = run_gameframe({"report", scratch.path("a.4-of-4"), scratch.path("a.4-of-4")});
    CHECK(contains(report.err, "missing games: 10 (number 1, 2, "));
    CHECK(contains(report.err, "repeated games, each counted once: 2"));
    CHECK(refused(flip_match(4) + Words{"--shard", "0/4"}, "from 1 to N"));
}

TEST_CASE("after a full disk the same command goes on, with the seed that it drew") {
    const Scratch scratch;
    const Words match{"match",   "tictactoe", "random", "random",
                      "--games", "40",        "--out",  scratch.path("out")};
    const Run full = run(Words{"prlimit", "--fsize=3000", program_path("gameframe")} + match);
    CHECK(full.status == 1);
    CHECK(contains(full.err, "make room"));
    CHECK(read_file(scratch.path("out")).ends_with("}\n"));

    CHECK(refused(match + Words{"--opening", "2"}, "another opening length"));
    const boost::json::object table = json_of(match);
    CHECK(table.at("games") == 40);
    CHECK(json_of(Words(match.begin(), match.end() - 2) +
                  Words{"--seed", table.at("seed").as_string().c_str()}) == table);
}

TEST_CASE("all wins, no games and one seat have defined tables") {
    const Scratch scratch;
    const auto winner =
        json_of({"match", "tictactoe", "perfect", "easy", "--position", "x../.../..o", "--games", "1"})
            .at("players")
            .at(0);
    CHECK(winner.at("elo").as_double() > 0);
    CHECK(winner.at("elo_high").is_null());
    CHECK(json_of(flip_match(1) + Words{"--shard", "9/9"}).at("players").at(0).at("elo").is_null());
    CHECK(run_gameframe({"report", scratch.write("empty", "")}).out == "No finished games.\n");

    const auto solo =
        json_of({"match", "mastermind:secret=1111,guesses=2", "random", "--games", "5", "--seed", "1"})
            .at("players")
            .at(0);
    CHECK(solo.at("win_rate") == 0.0);
    CHECK(solo.at("histogram").at("2") == 5);
}

TEST_CASE("a name stays text in a spreadsheet") {
    const Scratch scratch;
    const std::string file = scratch.write(
        "game",
        R"({"gameframe":1,"game":"g","seed":"1","players":["=1+\"a,b\"\n"," @x"],"position":"","moves":[],)"
        R"("result":{"ending":"rules","values":["win","loss"]}})");
    const std::string csv = run_gameframe({"report", file, "--csv"}).out;
    CHECK(csv.starts_with("name,games,wins,draws,losses,score,elo,elo_low,elo_high,los,forfeits\n"));
    CHECK(contains(csv, "\n\"'=1+\"\"a,b\"\"?\",1,1,0,0,1.0000,190.8485,"));
    CHECK(contains(csv, "\n\"' @x\",1,0,0,1,0.0000,-190.8485,,"));
}

TEST_CASE("tune writes weights that a player loads, and a match notices when they change") {
    const Scratch scratch;
    const Words tune{"tune", "flip",          "--from", "zero",  "--depth",
                     "1",    "--match-games", "20",     "--out", scratch.path("w")};
    const boost::json::object tuned = json_of(tune + Words{"--games", "100", "--seed", "1"});
    CHECK(tuned.at("games") == 100);
    CHECK(tuned.at("match").at("players").at(0).at("wins").as_int64() > 12);

    const Words match{"match",
                      "flip",
                      "alphabeta:depth=1,weights=" + scratch.path("w"),
                      "random",
                      "--games",
                      "2",
                      "--out",
                      scratch.path("out")};
    CHECK(json_of(match).at("games") == 2);
    json_of(tune + Words{"--games", "10"});
    CHECK(refused(match, "other weights"));
    CHECK(refused({"tune", "mastermind"}, "named features"));
}

}  // namespace
}  // namespace gameframe::test
