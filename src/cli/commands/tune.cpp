#include <algorithm>
#include <filesystem>
#include <functional>
#include <limits>

#include <gameframe/match/tuner.hpp>
#include <gameframe/match/weights.hpp>
#include <gameframe/players/search_player.hpp>
#include <gameframe/support/alarm.hpp>

#include "cli/context.hpp"
#include "cli/interrupt.hpp"
#include "cli/json.hpp"
#include "cli/report_output.hpp"
#include "cli/watched_match.hpp"
#include "support/learnt_file.hpp"

namespace gameframe::cli {
namespace {

/// Whether the game lists a legal move among its `forcing_moves`.
bool is_forcing(const SearchKit& kit, const IBoard& board, const IMove& move) {
    const auto states = kit.alpha_beta.make_stack(board, nullptr);
    states->begin(board, {});
    std::vector<alpha_beta::MoveHints> hints(states->list(0, false));
    states->hint(0, false, hints);
    const Moves moves = board.moves();
    return hints.at(static_cast<std::size_t>(std::ranges::find(moves, move) - moves.begin())).forcing;
}

class TuneRun {
public:
    explicit TuneRun(Context& context)
        : arguments_(&context.arguments()),
          setup_(context.setup()),
          first_(context.deal(setup_)),
          seed_(context.seed()),
          threads_(context.threads()) {
        choose_start(context.catalog());
        choose_search();
        opening_ = usual_opening(dealer());
        cutoff_ = cutoff_from(*arguments_, dealer(), opening_);
        if (const auto time = arguments_->text("time"))
            time_ = parse_duration(*time, "--time");
        else if (arguments_->has("games"))
            time_.reset();
        constexpr auto most = static_cast<std::int64_t>(MatchPlan::most_games);
        games_ = static_cast<std::uint64_t>(arguments_->integer("games", {1, most}).value_or(most));
        test_games_ =
            static_cast<std::uint64_t>(arguments_->integer("match-games", {1, most}).value_or(1000));
    }

    Status run() {
        learn();
        const double seconds = stopwatch_.seconds();
        if (!arguments_->has("json")) print(weights_text(seconds));

        // Another stream of the seed than the tuner's, so that no game here was learnt from.
        MatchPlan plan{.game = setup_.text_with_secrets(),
                       .players = {"tuned", "start"},
                       .seed = seed_.derive(1),
                       .games = test_games_,
                       .opening = opening_,
                       .cutoff = cutoff_};
        plan.suit(*first_.board);
        Scoreboard scoreboard(plan);
        const std::array evaluators{learnt_.applied_to(start_.get()), start_};
        play_watched(scoreboard, {dealer(),
                                  [&](std::size_t player) { return make_player(evaluators.at(player)); },
                                  threads_,
                                  {},
                                  interrupt_token()});
        const Report report = Report::of(scoreboard);
        if (arguments_->has("json")) {
            json::object weights;
            for (const auto& [name, weight] : learnt_.by_feature) weights[name] = weight;
            print_json({{"file", file_},
                        {"backup", backup_ ? json::value(*backup_) : json::value()},
                        {"weights", weights},
                        {"games", games_},
                        {"cut_off", capped_},
                        {"seconds", seconds},
                        {"match", report_json(report)}});
        } else {
            Spec player = search_;
            player.values.emplace_back("weights", file_);
            print(report_text(report) + "\n\nThe tuned player is " + printable(player.text()));
            if (first_lead(report).value_or(Mean{}).interval.value_or(Interval{}).high < 0)
                print(
                    "It lost, so do not adopt it yet. A feature that only goes with winning, and does not\n"
                    "cause it, misleads a search: drop one with a surprising weight, or raise --depth.");
        }
        return interrupt_token().stop_requested() ? Status::failed : Status::done;
    }

private:
    void choose_start(const Catalog& catalog) {
        const std::string from = arguments_->text("from").value_or("default");
        const bool zero = normalized(from) == "zero";
        std::optional<Weights> loaded;
        if (!zero && normalized(from) != "default") loaded = Weights::read(from);
        const EvaluatorEntry* usual = catalog.default_evaluator(setup_.name());
        const std::string usual_name = usual != nullptr ? usual->name : "none";
        learnt_ = {
            setup_.name(),
            lower_case(arguments_->text("evaluator").value_or(loaded ? loaded->evaluator : usual_name))};

        start_ = catalog.make_evaluator(learnt_.evaluator, setup_.name(), *first_.board);
        if (loaded) start_ = loaded->applied_to(start_.get());
        for (const Feature& feature : tunable(start_.get()).features())
            learnt_.by_feature.emplace_back(feature.name, zero ? 0 : feature.weight);
        start_ = learnt_.applied_to(start_.get());
    }

    void choose_search() {
        const auto depth = arguments_->integer("depth", {1, 1000});
        const auto nodes = arguments_->integer("nodes", {1, std::numeric_limits<std::int64_t>::max()});
        const bool hidden = first_.board->traits().hidden;
        search_ = {hidden ? "mcts" : "alphabeta"};
        tactical_ =
            !hidden && first_.searches->alpha_beta.make_stack(*first_.board, nullptr)->has_forcing_moves();
        if (depth || (!nodes && !hidden && !tactical_))
            limits_.depth = Depth(static_cast<int>(depth.value_or(2)));
        if (nodes || hidden) limits_.nodes = nodes.value_or(200);
        if (tactical_ && !depth && !nodes) limits_.nodes = 1000;
        if (tactical_) search_.values.emplace_back("selective", "1");
        if (limits_.depth) search_.values.emplace_back("depth", std::to_string(limits_.depth->plies()));
        if (limits_.nodes) search_.values.emplace_back("nodes", std::to_string(*limits_.nodes));
    }

    Dealer dealer() const {
        return [this](Seed seed) { return setup_.deal(seed).board; };
    }

    std::unique_ptr<IPlayer> make_player(std::shared_ptr<const IEvaluator> evaluator) const {
        const SearchSettings settings{.evaluator = std::move(evaluator), .selective = tactical_};
        if (search_.name == "mcts")
            return std::make_unique<MctsPlayer>(*first_.searches, *first_.board, limits_, settings);
        return std::make_unique<MinMaxAlphaBetaPlayer>(*first_.searches, *first_.board, limits_, settings);
    }

    void learn() {
        const auto player = [this](std::shared_ptr<const IEvaluator> evaluator) {
            return make_player(std::move(evaluator));
        };
        SelfPlay play{dealer(), player, opening_, threads_, seed_.derive(0), cutoff_};
        if (tactical_) play.is_forcing = std::bind_front(is_forcing, std::cref(*first_.searches));
        Tuner tuner(tunable(start_.get()), std::move(play));
        LearntFile out(arguments_->text("out"), learnt_.game + "-weights.json",
                       [this](const std::filesystem::path& file) { learnt_.require_room(file); });
        file_ = out.path().string();
        ProgressLine line;
        const auto save = [&] {
            const std::vector<float> weights = tuner.weights();
            for (std::size_t i = 0; i < weights.size(); ++i) learnt_.by_feature[i].second = weights[i];
            if (const auto backup = out.write(learnt_.text())) {
                backup_ = backup->string();
                line.clear();
                warn("the weights that were in " + printable(file_) + " are kept as " + printable(*backup_));
            }
        };

        const Alarm alarm(time_, interrupt_token());
        line.show(progress_bar(0) + " learning");
        // The first save is early, so that a file which cannot be written wastes no time.
        for (double next_save = 0; tuner.games() < games_ && !alarm.token().stop_requested();) {
            tuner.learn(games_ - tuner.games(), alarm.token());
            if (stopwatch_.seconds() >= next_save && tuner.games() > 0) {
                save();
                next_save = stopwatch_.seconds() + 10;
            }
            const double share = static_cast<double>(tuner.games()) / static_cast<double>(games_);
            if (line.due())
                line.show(
                    progress_bar(std::max(
                        share, time_ ? std::chrono::duration<double>(stopwatch_.seconds()) / *time_ : 0)) +
                    " learning, " + with_commas(tuner.games()) + " games");
        }
        games_ = tuner.games();
        capped_ = tuner.capped();
        if (games_ == 0)
            throw Error("no game ended in that time, so nothing was learnt; give more, or a lower --depth");
        save();
    }

    std::string weights_text(double seconds) const {
        std::vector<std::vector<std::string>> rows{{"feature", "start", "tuned"}};
        const std::vector<Feature> start = tunable(start_.get()).features();
        for (std::size_t i = 0; i < start.size(); ++i)
            rows.push_back({std::string(start[i].name), fixed(start[i].weight, 1),
                            fixed(learnt_.by_feature[i].second, 1)});
        return "Learnt from " + with_commas(games_) + " games in " + fixed(seconds, 1) + " s, and wrote " +
               printable(file_) +
               (capped_ > 0 ? ". Of those games, " + with_commas(capped_) + " were cut off" : "") + ".\n\n" +
               table(rows, "lrr") + '\n';
    }

    const Arguments* arguments_;
    GameSetup setup_;
    Game first_;
    Seed seed_;
    int threads_;
    std::string file_;
    std::optional<std::string> backup_;
    std::shared_ptr<const IEvaluator> start_;
    Weights learnt_;
    Spec search_;
    Limits limits_;
    bool tactical_ = false;  // the game lists forcing moves, which only the selective search follows
    int opening_ = 0;
    Cutoff cutoff_;
    std::uint64_t capped_ = 0;
    std::optional<Duration> time_ = std::chrono::seconds(30);
    std::uint64_t games_ = 0;
    std::uint64_t test_games_ = 0;
    Stopwatch stopwatch_;
};

Status run_tune(Context& context) { return TuneRun(context).run(); }

}  // namespace

Command tune_command() {
    return {"tune",
            "GAME",
            1,
            1,
            "Learn an evaluator's weights from self-play",
            {{"evaluator", "NAME", "an evaluator with named features (the game's default)"},
             {"from", "START", "the weights to start from: default, zero, or a weights file"},
             {"time", "TIME", "how long to learn (30s, unless --games is given)"},
             {"games", "N", "the most games to learn from"},
             {"depth", "N", "moves to look ahead, in learning and in the match (2)"},
             {"nodes", "N",
              "positions to visit for a move (1000 with forcing moves, 200 simulations with secrets)"},
             {"match-games", "N", "games of the closing match against the starting weights (1000)"},
             {"out", "FILE", "the weights file to write (GAME-weights.json, or the next free name)"},
             max_moves_flag,
             threads_flag,
             seed_flag,
             json_flag},
            "A search player loads the result with weights=FILE. Ctrl-C keeps what was learnt so far.\n\n"
            "Example:\n  gameframe tune GAME --from zero --time 10s --out weights.json\n"
            "  gameframe match GAME alphabeta:depth=6,weights=weights.json alphabeta:depth=6 --sprt 0,10",
            run_tune};
}

}  // namespace gameframe::cli
