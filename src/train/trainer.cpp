#include "train/trainer.hpp"

#include <algorithm>
#include <vector>

#include <gameframe/learn/model.hpp>
#include <gameframe/match/match.hpp>
#include <gameframe/players/search_player.hpp>

#include "train/greedy_player.hpp"
#include "train/model_files.hpp"
#include "train/recorder.hpp"

namespace gameframe::train {
namespace {

/// One game in this many measures the model, and teaches nothing.
constexpr std::uint64_t games_a_test = 32;

std::unique_ptr<IPlayer> make_self_player(const Recipe& recipe, const Game& game,
                                          std::shared_ptr<const IEvaluator> model) {
    if (recipe.simulations == 0) return std::make_unique<GreedyPlayer>(std::move(model), *game.board);
    return std::make_unique<MctsPlayer>(
        *game.searches, *game.board, Limits{.nodes = recipe.simulations},
        SearchSettings{.evaluator = std::move(model), .memory = megabytes(16)});
}

/// One thread follows the recipe for two, and only gets half as far.
Duration effort_of(const Trainer::Settings& settings) {
    if (settings.time)
        return std::min<Duration>(*settings.time, std::chrono::hours(1000)) * std::max(settings.threads, 2);
    return std::chrono::milliseconds(2) * static_cast<std::int64_t>(settings.games.value_or(1));
}

}  // namespace

Trainer::Trainer(const GameSetup& setup, const Settings& settings)
    : first_(setup.deal(settings.seed)),
      play_{.deal = [&setup](Seed seed) { return setup.deal(seed).board; },
            .make_player =
                [this](std::shared_ptr<const IEvaluator> model) {
                    return make_self_player(recipe_, first_, std::move(model));
                },
            .threads = settings.threads,
            .seed = settings.seed.derive(0),
            .cutoff = Cutoff::usual(play_.deal)},
      recipe_(Recipe::choose(play_.deal, effort_of(settings))),
      info_(describe(setup)) {
    require_thread_count(settings.threads);
    info_.stake = recipe_.stake;
    const auto* earlier = dynamic_cast<const learn::Model*>(settings.start.get());
    const learn::Network* start = earlier != nullptr ? &earlier->network() : nullptr;
    if (earlier != nullptr) {
        info_.games = earlier->info().games;
        info_.positions = earlier->info().positions;
        info_.stake = earlier->stake();
        info_.algorithm = earlier->algorithm();
        recipe_.width = start->width();
        // Or the same seed would bring the same games again.
        play_.seed = play_.seed.derive(info_.games);
    }
    learner_ = recipe_.width == 1 ? make_table_learner(recipe_, start)
                                  : make_network_learner(recipe_, start, settings.seed.derive(1));
    if (const int sides = first_.board->teams().count(); sides > 1)
        ladder_.emplace(settings.start ? settings.start : model(), sides);
}

std::shared_ptr<const IModel> Trainer::model() const {
    learn::ModelInfo info = info_;
    info.games += games_;
    info.positions += positions_;
    return std::make_shared<const learn::Model>(std::move(info), learner_->network());
}

void Trainer::learn(std::uint64_t most_games, double progress, const std::stop_token& stop) {
    const std::shared_ptr<const IModel> latest = model();
    std::vector<std::optional<Episode>> played(std::min(most_games, games_a_round()));
    const std::uint64_t first_test = started_ / games_a_test;
    std::vector<std::optional<Value>> tests(ladder_ ? (started_ + played.size()) / games_a_test - first_test
                                                    : 0);
    std::vector<std::unique_ptr<Recorder>> recorders(static_cast<std::size_t>(play_.threads));
    play_.share_out(1 + tests.size() + played.size(), [&](std::size_t task, std::size_t thread) {
        if (task-- == 0) return learner_->study(progress, stop);
        if (task < tests.size()) {
            tests[task] = duel(first_test + task, *play_.make_player(latest),
                               *play_.make_player(ladder_->rung()), stop);
            return;
        }
        task -= tests.size();
        if (!recorders[thread])
            recorders[thread] = std::make_unique<Recorder>(play_, recipe_, latest, *first_.board);
        played[task] = recorders[thread]->record(started_ + task, stop);
    });
    started_ += played.size();

    std::vector<Episode> episodes;
    for (std::optional<Episode>& episode : played)
        if (episode) count(episodes.emplace_back(std::move(*episode)));
    learner_->take(episodes, play_);
    for (const std::optional<Value> value : tests)
        if (value) ladder_->add(*value);
    if (ladder_) ladder_->climb(latest);
}

void Trainer::finish(const std::stop_token& stop) {
    learner_->study(1, stop);
    if (recipe_.simulations > 0) choose_algorithm(stop);
}

// Counted work stands in for time, so that a seed gives the same file. A node of alpha-beta takes as long as
// MCTS does over two moves.
void Trainer::choose_algorithm(const std::stop_token& stop) {
    constexpr double nodes = 2000;
    constexpr double share_of_work = 0.03;
    constexpr std::size_t fewest_games = 16;
    const double games = share_of_work * static_cast<double>(games_) * recipe_.work_a_move() / (2 * nodes);
    std::vector<std::optional<Value>> values(static_cast<std::size_t>(std::min(games, 400.0)));
    if (values.size() < fewest_games) return;
    const SearchSettings settings{.evaluator = model(), .memory = megabytes(16), .selective = true};
    const auto simulations = static_cast<std::uint64_t>(2 * nodes / recipe_.usual_moves + 1);
    play_.share_out(values.size(), [&](std::size_t game, std::size_t /*thread*/) {
        MctsPlayer mcts(*first_.searches, *first_.board, {.nodes = simulations}, settings);
        MinMaxAlphaBetaPlayer alpha_beta(*first_.searches, *first_.board,
                                         {.nodes = static_cast<std::uint64_t>(nodes)}, settings);
        values[game] = duel(game, mcts, alpha_beta, stop);
    });
    if (stop.stop_requested()) return;
    const bool mcts_won = std::ranges::count(values, Value::win) > std::ranges::count(values, Value::loss);
    info_.algorithm = mcts_won ? Algorithm::mcts : Algorithm::alpha_beta;
}

// Rounds are short at first, while every game changes the model a great deal.
std::uint64_t Trainer::games_a_round() const {
    const double length = games_ > 0 ? positions_a_game() + 1 : recipe_.usual_length;
    const double positions =
        std::min({static_cast<double>(positions_) / 16 + 256, static_cast<double>(recipe_.remembered) / 8,
                  4e5 * std::max(play_.threads, 2) / recipe_.work_a_move(),
                  32e6 / static_cast<double>(recipe_.tuples->places() + sizeof(Episode::Moment))});
    return static_cast<std::uint64_t>(std::max(positions / length, 2.0 * std::max(play_.threads, 2)));
}

std::optional<Value> Trainer::duel(std::uint64_t number, IPlayer& player, IPlayer& rival,
                                   const std::stop_token& stop) const {
    const Teams teams = first_.board->teams();
    const Seat own(static_cast<int>(number % static_cast<std::uint64_t>(teams.seats())));
    Players players;
    for (int seat = 0; seat < teams.seats(); ++seat)
        players.push_back(teams.together(own, Seat(seat)) ? &player : &rival);
    SelfPlay play = play_;
    play.opening = recipe_.longest_opening / 2;
    const GameResult result = play.play(~(number / static_cast<std::uint64_t>(teams.seats())), players, stop,
                                        [](Match& match, const IBoard&, Random&) { match.step(); });
    return result.outcome ? std::optional(result.outcome->value(own)) : std::nullopt;
}

void Trainer::count(const Episode& episode) {
    constexpr double memory = 0.998;
    ++games_;
    positions_ += episode.moments.size();
    recent_games_ = recent_games_ * memory + 1;
    recent_results_ = recent_results_ * memory + episode.results.front();
    recent_positions_ = recent_positions_ * memory + static_cast<double>(episode.moments.size());
    for (const double result : episode.results)
        if (episode.by_points) info_.stake = std::max(info_.stake, std::ceil(std::abs(result)));
}

}  // namespace gameframe::train
