#include <algorithm>
#include <atomic>
#include <cmath>
#include <numeric>
#include <utility>

#include <gameframe/match/match.hpp>
#include <gameframe/match/tuner.hpp>
#include <gameframe/support/elo.hpp>
#include <gameframe/support/parallel.hpp>

namespace gameframe {
namespace {

/// How much of a position's target comes from later than the next position.
constexpr double trace_decay = 0.9;
/// The share of moves that are random, so that it also learns about positions that good play avoids.
constexpr double exploration = 0.1;
/// The first step of a weight, in Elo for a typical value of its feature.
constexpr double step_size = 60;
/// A game without an end teaches nothing more after this many moves, and would fill the memory.
constexpr int longest_episode = 2000;

/// The share of the points that Score promises for these features.
double predicted(std::span<const float> values, const std::vector<float>& weights) {
    return share_for_elo(std::inner_product(values.begin(), values.end(), weights.begin(), 0.0));
}

}  // namespace

/// What one game teaches: positions, each from one seat's side, and the share of the points each should
/// promise.
struct Tuner::Episode {
    struct Position {
        std::vector<float> values;
        Seat seat;
        bool explored = false;  ///< The move from here was random, so what followed says nothing about it.
        double target = 0;
    };

    std::vector<Position> positions;
    bool finished = false;
};

Tuner::Tuner(const ITunable& evaluator, SelfPlay play) : evaluator_(&evaluator), play_(std::move(play)) {
    require_thread_count(play_.threads);
    for (const Feature& feature : evaluator.features()) current_.push_back(feature.weight);
    average_.assign(current_.begin(), current_.end());
    value_squares_ = gradient_squares_ = std::vector<double>(current_.size());
}

void Tuner::learn(std::uint64_t games, const std::stop_token& stop) {
    const std::shared_ptr<const IEvaluator> evaluator = evaluator_->with_weights(current_);
    std::vector<Episode> episodes(std::min(games, batch));
    std::atomic<std::size_t> next = 0;
    const auto work = [&](int /*thread*/) {
        const std::unique_ptr<IPlayer> player = play_.make_player(evaluator);
        for (std::size_t game = next++; game < episodes.size(); game = next++)
            episodes[game] = play_game(started_ + game, *player, stop);
    };
    run_in_parallel(play_.threads, work, [&] { next = episodes.size(); });
    started_ += episodes.size();

    std::erase_if(episodes, [](const Episode& episode) { return !episode.finished; });
    if (episodes.empty()) return;
    games_ += episodes.size();
    descend(episodes);
    const double share = 4.0 / static_cast<double>(++batches_ + 3);
    for (std::size_t i = 0; i < current_.size(); ++i) average_[i] += share * (current_[i] - average_[i]);
}

Tuner::Episode Tuner::play_game(std::uint64_t number, IPlayer& player, const std::stop_token& stop) const {
    const Seed seed = play_.seed.derive(number);
    Random random(seed);
    const std::unique_ptr<IBoard> board = play_.deal(seed);
    play_opening(*board, play_.opening, Random(Seed(random.next())));

    Episode episode;
    const int seats = board->traits().seats;
    board->set_players(Players(static_cast<std::size_t>(seats), &player));
    Match match(*board,
                {.seed = Seed(random.next()), .ply_cap = longest_episode, .stop = stop, .rated = true});
    while (!match.result()) {
        const bool chosen = !board->over() && board->turn() != Seat::chance;
        const bool explored = chosen && random.fraction() < exploration;
        for (int seat = 0; chosen && seat < seats; ++seat)
            episode.positions.push_back({evaluator_->measure(*board, Seat(seat)), Seat(seat), explored});
        if (explored)
            match.commit(board->random_move(random));
        else
            match.step();
    }
    const std::optional<Outcome>& outcome = match.result()->outcome;
    if (!outcome) return {};

    std::array<double, max_seats> targets{};
    for (int seat = 0; seat < seats; ++seat)
        targets.at(Seat(seat).index()) = (1 + static_cast<int>(outcome->value(Seat(seat)))) / 2.0;
    for (auto position = episode.positions.rbegin(); position != episode.positions.rend(); ++position) {
        double& target = targets.at(position->seat.index());
        position->target = target;
        target =
            std::lerp(predicted(position->values, current_), target, position->explored ? 0 : trace_decay);
    }
    std::erase_if(episode.positions, [](const Episode::Position& position) { return position.explored; });
    episode.finished = true;
    return episode;
}

// Logistic regression by AdaGrad. Each step is divided by its feature's typical size, so units do not matter.
void Tuner::descend(const std::vector<Episode>& episodes) {
    std::vector<const Episode::Position*> positions;
    for (const Episode& episode : episodes) {
        for (const Episode::Position& position : episode.positions) {
            positions.push_back(&position);
            for (std::size_t i = 0; i < current_.size(); ++i)
                value_squares_[i] += double{position.values[i]} * position.values[i];
        }
    }
    positions_ += static_cast<double>(positions.size());
    if (!std::ranges::all_of(value_squares_, [](double sum) { return std::isfinite(sum); }))
        throw Error("the evaluator measured a feature as infinite or not a number; fix its measure()");

    Random(play_.seed.derive(~batches_)).shuffle(positions);
    for (const Episode::Position* position : positions) {
        const double error = position->target - predicted(position->values, current_);
        for (std::size_t i = 0; i < current_.size(); ++i) {
            const double gradient = error * position->values[i];
            gradient_squares_[i] += gradient * gradient;
            const double scale = gradient_squares_[i] * value_squares_[i] / positions_;
            if (scale > 0) current_[i] += static_cast<float>(step_size * gradient / std::sqrt(scale));
        }
    }
}

}  // namespace gameframe
