// Jobs that run the gameframe program. Their times include its start.

#include <boost/json.hpp>

#include "job.hpp"
#include "support/program.hpp"

namespace gameframe::timing {
namespace {

using Words = std::vector<std::string>;

class Commands {
public:
    explicit Commands(const Bench& bench) : bench_(&bench) {}

    Sample show(const std::string& game, std::uint64_t runs) const {
        return timed([&] {
            for (std::uint64_t number = 0; number < runs; ++number) run({"show", game});
            return runs;
        });
    }

    Sample bench(const std::string& game, std::uint64_t games) const {
        return timed(
            [&] { return count(seeded({"bench", game, "--playouts", std::to_string(games)}), "plies"); });
    }

    /// To the first depth with at least `least` lines of play, if the game lasts that long.
    Sample perft(const std::string& game, std::uint64_t least) const {
        Sample sample;
        for (int depth = 1; sample.units < static_cast<double>(least); ++depth) {
            const Sample deeper = timed([&] {
                const auto answer = boost::json::parse(run(seeded({"perft", game, std::to_string(depth)})));
                double lines = 0;
                for (const auto& count : answer.at("counts").as_array()) lines += count.to_number<double>();
                return lines;
            });
            if (deeper.units == sample.units) break;
            sample = deeper;
        }
        return sample;
    }

    Sample analyze(const std::string& name, const std::string& game, std::uint64_t nodes) const {
        const Words words{"analyze", game, name + ":nodes=" + std::to_string(nodes), "--moves",
                          opening(game)};
        return timed([&] { return count(seeded(words), "nodes"); });
    }

    Sample play(const std::string& player, const std::string& game, std::uint64_t games) const {
        Words words = bench_->against_random(game, player);
        words.insert(words.begin(), {"play", game});
        return timed([&] {
            std::size_t moves = 0;
            for (std::uint64_t number = 0; number < games; ++number)
                moves += boost::json::parse(run(seeded(words, number))).at("moves").as_array().size();
            return moves;
        });
    }

    /// The last position of each of some random games, so that the time is the command's and not the
    /// search's.
    Sample solve(const std::string& game, std::uint64_t positions) const {
        const GameSetup setup = bench_->catalog.set_up(game);
        Random random(bench_->seed);
        std::string lines;
        for (std::uint64_t number = 0; number < positions; ++number) {
            const Game dealt = setup.deal(Seed(random.next()));
            play_part_of_a_game(*dealt.board, 0.999, random);
            lines += dealt.board->position() + '\n';
        }
        return timed(
            [&] { return run({"solve", game, "--positions", "-", "--time", "50ms"}, lines), positions; });
    }

    /// Plays a match into a file. `command` is that match, or another that reads the file.
    Sample saved_match(const std::string& command, const std::string& game, std::uint64_t games) const {
        const test::Scratch scratch;
        const std::string file = scratch.path("games.jsonl");
        const Words match{"match", game, "random", "random", "--games", std::to_string(2 * games),
                          "--out", file};
        const Sample played = timed([&] { return count(seeded(match), "games"); });
        return command == "match" ? played
                                  : timed([&] { return run({command, file, "--json"}), played.units; });
    }

    Sample tune(const std::string& game, std::uint64_t batches) const {
        const test::Scratch scratch;
        const Words words{"tune",          game, "--games", std::to_string(64 * batches), "--depth", "1",
                          "--match-games", "2",  "--out",   scratch.path("weights.json")};
        return timed([&] { return count(seeded(words), "games"); });
    }

    Sample check(const std::string& game, std::uint64_t positions) const {
        return timed([&] {
            return count(seeded({"check", game, "--positions", std::to_string(positions)}), "positions");
        });
    }

    Sample engine(const std::string& game, std::uint64_t questions) const {
        std::string lines = "ugi\n";
        for (std::uint64_t number = 0; number < questions; ++number)
            lines += "position startpos\ngo nodes 1\nisready\n";
        return timed([&] { return run({"engine", game, "random"}, lines), questions; });
    }

private:
    static std::string run(const Words& words, const std::string& input = "") {
        const test::Run done = test::run_gameframe(words, input);
        if (done.status == 2) throw Unsupported(done.err);
        if (done.status != 0 && !done.err.empty()) throw Error(joined(words, " ") + ": " + done.err);
        return done.out;
    }

    static double count(const Words& words, const char* key) {
        return boost::json::parse(run(words)).at(key).to_number<double>();
    }

    Words seeded(Words words, std::uint64_t number = 0) const {
        const Seed seed = number == 0 ? bench_->seed : bench_->seed.derive(number);
        words.insert(words.end(), {"--json", "--seed", std::to_string(seed.value())});
        return words;
    }

    std::string opening(const std::string& game) const {
        const Game dealt = bench_->catalog.set_up(game).deal(bench_->seed);
        Random random(bench_->seed);
        play_part_of_a_game(*dealt.board, 0.15, random);
        return joined(move_texts(dealt.board->history()), " ");
    }

    const Bench* bench_;
};

}  // namespace

std::vector<Job> command_jobs(const Bench& bench, const std::string& game) {
    std::vector<Job> jobs;
    const auto add = [&](const std::string& what, const char* unit, auto member, const auto&... first) {
        jobs.push_back({what, "command", unit, std::bind_front(member, Commands(bench), first...)});
    };
    add("show", "start", &Commands::show);
    add("playouts", "move", &Commands::bench);
    add("perft", "line", &Commands::perft);
    add("solve", "position", &Commands::solve);
    add("tune", "game", &Commands::tune);
    add("check", "position", &Commands::check);
    add("engine", "move", &Commands::engine);
    for (const std::string command : {"match", "report", "replay"})
        add(command, "game", &Commands::saved_match, command);
    for (const std::string& name : searches) add("search " + name, "node", &Commands::analyze, name);
    for (const std::string& player : bench.players(game))
        add("play " + player, "move", &Commands::play, player);
    return jobs;
}

}  // namespace gameframe::timing
