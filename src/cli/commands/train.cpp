#include <algorithm>
#include <array>
#include <cmath>
#include <future>
#include <thread>

#include <gameframe/support/alarm.hpp>

#include "cli/context.hpp"
#include "cli/interrupt.hpp"
#include "cli/json.hpp"
#include "cli/report_output.hpp"
#include "cli/watched_match.hpp"
#include "support/learnt_file.hpp"
#include "train/model_files.hpp"
#include "train/trainer.hpp"

namespace gameframe::cli {
namespace {

class TrainRun {
public:
    explicit TrainRun(Context& context)
        : context_(&context), setup_(context.setup()), first_(context.deal(setup_)) {
        const Arguments& arguments = context.arguments();
        constexpr auto most = static_cast<std::int64_t>(MatchPlan::most_games);
        settings_.games = arguments.integer("games", {1, most});
        if (const auto time = arguments.text("time"); time || !settings_.games)
            settings_.time = parse_duration(time.value_or("10m"), "--time");
        settings_.threads =
            arguments.has("threads")
                ? context.threads()
                : std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, max_threads);
        settings_.seed = context.seed();
        if (const auto from = arguments.text("from")) {
            settings_.start = train::model_in(read_file(*from, largest_model_megabytes), quote(*from));
            train::require_fit(*settings_.start, setup_, quote(*from));
        }
        match_games_ = arguments.integer("match-games", {0, most});
    }

    Status run() {
        json::object result = learn();
        if (match_games_ != 0 && !interrupt_token().stop_requested()) result["match"] = closing_match();
        if (context_->json()) print_json(result);
        return interrupt_token().stop_requested() ? Status::failed : Status::done;
    }

private:
    json::object learn() {
        const Stopwatch stopwatch;
        const Alarm alarm(settings_.time, interrupt_token());
        train::Trainer trainer(setup_, settings_);
        settings_.start.reset();
        LearntFile out(context_->arguments().text("out"), setup_.name() + "-model.safetensors",
                       [this](const std::filesystem::path& file) {
                           train::require_room_for_model(file, setup_.name());
                       });
        file_ = out.path().string();
        ProgressLine line;
        json::value backup;
        // The disk works while the games go on.
        std::future<std::optional<std::filesystem::path>> writing;
        const auto finish_save = [&] {
            const auto kept = writing.valid() ? writing.get() : std::nullopt;
            if (!kept) return;
            backup = kept->string();
            line.clear();
            warn("the model that was in " + printable(file_) + " is kept as " + printable(kept->string()));
        };
        // The first save is early, so that a file which cannot be written wastes no time.
        double next_save = 0;
        const auto save = [&] {
            finish_save();
            std::string bytes = train::bytes_of(*trainer.model());
            next_save = stopwatch.seconds() + 2 + static_cast<double>(bytes.size()) / 20e6;
            writing =
                std::async(std::launch::async, [&out, bytes = std::move(bytes)] { return out.write(bytes); });
        };

        const std::uint64_t games = settings_.games.value_or(MatchPlan::most_games);
        for (double progress = 0, next_note = 0.1;
             trainer.games() < games && !alarm.token().stop_requested();) {
            trainer.learn(games - trainer.games(), progress, alarm.token());
            if (stopwatch.seconds() >= next_save && trainer.games() > 0) save();
            progress = static_cast<double>(trainer.games()) / static_cast<double>(games);
            if (settings_.time)
                progress =
                    std::max(progress, std::chrono::duration<double>(stopwatch.seconds()) / *settings_.time);
            if (line.due()) line.show(progress_bar(progress) + ' ' + status(trainer, stopwatch.seconds()));
            // These lines stay, so that a log shows how the run went too.
            if (progress < next_note || progress >= 1 || stopwatch.seconds() < 2) continue;
            next_note = std::floor(10 * progress + 1) / 10;
            line.clear();
            context_->console().say(fixed(100 * progress, 0) + "%: " + status(trainer, stopwatch.seconds()));
        }
        line.clear();
        if (trainer.games() == 0) throw Error("no game ended in that time, so nothing was learnt; give more");
        trainer.finish(interrupt_token());
        seconds_ = stopwatch.seconds();
        game_length_ = trainer.positions_a_game();
        save();
        finish_save();
        if (!context_->json())
            print("Learnt from " + with_commas(trainer.positions()) + " positions of " +
                  with_commas(trainer.games()) + " games in " + fixed(seconds_, 1) + " s, and wrote " +
                  printable(file_) + '.');
        return {{"file", file_},
                {"backup", backup},
                {"games", trainer.games()},
                {"positions", trainer.positions()},
                {"seconds", seconds_},
                {"match", nullptr}};
    }

    std::string status(const train::Trainer& trainer, double seconds) const {
        std::string text = with_commas(trainer.games()) + " games, " +
                           rate(static_cast<double>(trainer.positions()), seconds) + " positions";
        if (const auto elo = trainer.elo())
            return text + ", Elo " + (*elo < 0 ? "" : "+") + fixed(*elo, 0) + " on the start";
        if (first_.board->teams().count() > 1) return text;
        return text + (first_.board->traits().scored
                           ? ", mean points " + fixed(trainer.mean_result(), 0)
                           : ", " + fixed(100 * trainer.mean_result(), 0) + "% won");
    }

    /// What `hard` uses now. A built-in model may be the very one that no longer fits.
    std::string rival(const std::string& hard) const {
        try {
            context_->catalog().make_player(hard, setup_, first_);
            return hard;
        } catch (const BadInput&) {
            const EvaluatorEntry* usual = context_->catalog().default_evaluator(setup_.name());
            return hard + ",evaluator=" + (usual != nullptr ? usual->name : "none");
        }
    }

    json::value closing_match() const {
        const Dealer deal = [this](Seed seed) { return setup_.deal(seed).board; };
        const std::chrono::duration<double> time(std::max(seconds_ / 10, 10.0));
        // Long games get quicker moves, so that some forty of them fit in the time.
        const double milliseconds =
            std::clamp(1000 * time.count() * settings_.threads / (40 * game_length_ + 1), 0.1, 10.0);
        const std::string time_a_move = fixed(milliseconds, milliseconds < 1 ? 1 : 0);
        const std::string hard = "hard:time=" + time_a_move + "ms";
        const std::array players{hard + ',' + setting_text("weights", file_), rival(hard)};
        MatchPlan plan{.game = setup_.text_with_secrets(),
                       .players = {"with the model", "without it"},
                       .seed = settings_.seed.derive(2),
                       .games = match_games_.value_or(1000),
                       .opening = usual_opening(deal),
                       .cutoff = Cutoff::usual(deal)};
        plan.suit(*first_.board);
        Scoreboard scoreboard(plan);
        const Alarm alarm(
            match_games_ ? std::nullopt : std::optional(std::chrono::duration_cast<Duration>(time)),
            interrupt_token());
        const auto make_player = [&](std::size_t player) {
            return context_->catalog().make_player(players.at(player), setup_, first_, Origin::command_line);
        };
        play_watched(scoreboard, {deal, make_player, settings_.threads, {}, alarm.token()});
        Report report = Report::of(scoreboard);
        if (!match_games_) report.missing = 0;  // it was played for a time
        if (!context_->json())
            print("\nHard, at " + time_a_move + " ms a move:\n" + report_text(report) + "\n\n" +
                  advice(report));
        return report_json(report);
    }

    std::string advice(const Report& report) const {
        const Interval lead = first_lead(report).value_or(Mean{}).interval.value_or(Interval{});
        const std::string player = printable("hard:" + setting_text("weights", file_));
        if (lead.low > 0)
            return "Adopt it: play as " + player + ", or give the file to gameframe_add_game as MODEL.";
        const std::string more = "train on with --from " + printable(file_);
        if (lead.high < 0) return "Do not adopt it yet: it lost. To improve it, " + more + '.';
        return "Do not adopt it yet: this match showed no gain. Play more games with match, or " + more + '.';
    }

    Context* context_;
    GameSetup setup_;
    Game first_;
    train::Trainer::Settings settings_;
    std::optional<std::uint64_t> match_games_;
    std::string file_;
    double seconds_ = 0;
    double game_length_ = 0;
};

Status run_train(Context& context) { return TrainRun(context).run(); }

}  // namespace

Command train_command() {
    return {"train",
            "GAME",
            1,
            1,
            "Teach a model the game by self-play",
            {{"time", "TIME", "how long to learn (10m, unless --games is given)"},
             {"games", "N", "the most games to learn from"},
             {"from", "FILE", "go on from this model"},
             {"out", "FILE", "the file to write (GAME-model.safetensors, or the next free name)"},
             {"match-games", "N", "games of the closing match, or 0 for none (it takes a tenth of the time)"},
             {"threads", "N", "threads to use (one for each core)"},
             seed_flag,
             json_flag},
            "The game needs an encode_position. Any search player loads the result with weights=FILE.\n"
            "Ctrl-C keeps what was learnt so far.\n\n"
            "Example:\n  gameframe train GAME --time 1m --out model.safetensors\n"
            "  gameframe play GAME human hard:weights=model.safetensors",
            run_train};
}

}  // namespace gameframe::cli
