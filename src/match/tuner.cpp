#include <algorithm>
#include <cmath>
#include <deque>
#include <numeric>
#include <optional>
#include <ranges>
#include <utility>

#include <gameframe/match/match.hpp>
#include <gameframe/match/sides.hpp>
#include <gameframe/match/tuner.hpp>
#include <gameframe/support/elo.hpp>
#include <gameframe/support/parallel.hpp>

namespace gameframe {
namespace {

/// The constants of learning.
struct Method {
    /// How much of a position's target comes from later than the next position.
    double trace_decay;
    /// The share of moves that are random, so that it also learns about positions that good play avoids.
    double exploration;
    /// The first step of a weight, in Elo for a typical value of its feature.
    double step_size;
};

constexpr Method usual_method{.trace_decay = 0.9, .exploration = 0.1, .step_size = 60};
/// Where there are forcing moves, one slip decides a game, so what happens much later is mostly noise.
constexpr Method tactical_method{.trace_decay = 0.7, .exploration = 0.03, .step_size = 4};

const Method& method_for(const SelfPlay& play) { return play.is_forcing ? tactical_method : usual_method; }

/// Only the last positions of a very long game are kept, or they would fill the memory.
constexpr std::size_t longest_episode = 2000;
/// How far a trial may vary a weight, as a share of it.
constexpr double variation = 0.7;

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

    std::deque<Position> positions;
    GameResult result;           ///< Without an outcome if the game was stopped.
    std::vector<float> weights;  ///< Those that it tried.
};

Tuner::Tuner(const ITunable& evaluator, SelfPlay play) : evaluator_(&evaluator), play_(std::move(play)) {
    require_thread_count(play_.threads);
    for (const Feature& feature : evaluator.features()) current_.push_back(feature.weight);
    average_.assign(current_.begin(), current_.end());
    value_squares_ = gradient_squares_ = std::vector<double>(current_.size());
    const std::unique_ptr<IBoard> board = play_.deal(play_.seed);
    seats_ = static_cast<std::size_t>(board->traits().seats);
    by_points_ = is_played_for_points(*board);
    alone_ = by_points_ && board->teams().count() == 1;
}

void Tuner::learn(std::uint64_t games, const std::stop_token& stop) {
    const std::shared_ptr<const IEvaluator> evaluator = evaluator_->with_weights(current_);
    std::vector<Episode> episodes(std::min(games, batch));
    std::vector<std::unique_ptr<IPlayer>> players(static_cast<std::size_t>(play_.threads));
    play_.share_out(episodes.size(), [&](std::size_t game, std::size_t thread) {
        std::vector<float> weights = alone_ ? varied(started_ + game) : current_;
        if (alone_ || !players[thread])
            players[thread] = play_.make_player(alone_ ? evaluator_->with_weights(weights) : evaluator);
        episodes[game] = play_game(started_ + game, *players[thread], stop);
        episodes[game].weights = std::move(weights);
    });
    started_ += episodes.size();

    std::erase_if(episodes, [](const Episode& episode) { return !episode.result.outcome; });
    if (episodes.empty()) return;
    games_ += episodes.size();
    for (const Episode& episode : episodes) capped_ += episode.result.ending == Ending::ply_cap ? 1 : 0;
    measure_features(episodes);
    if (!alone_) {
        set_targets(episodes);
        descend(episodes);
    } else if (!stop.stop_requested()) {  // a stop drops the longest games, which may be the best
        select(episodes);
    }
    const double share = 4.0 / static_cast<double>(++batches_ + 3);
    for (std::size_t i = 0; i < current_.size(); ++i) average_[i] += share * (current_[i] - average_[i]);
}

Tuner::Episode Tuner::play_game(std::uint64_t number, IPlayer& player, const std::stop_token& stop) const {
    Episode episode;
    const auto step = [&](Match& match, const IBoard& board, Random& random) {
        const bool chosen = board.turn() != Seat::chance;
        const std::optional<Action> action = chosen && play_.is_forcing ? match.ask() : std::nullopt;
        if (action && action->move() && play_.is_forcing(board, *action->move()))
            return match.commit(*action);
        if (match.result()) return;
        const bool explored = chosen && !alone_ && random.fraction() < method_for(play_).exploration;
        for (int seat = 0; chosen && std::cmp_less(seat, seats_); ++seat)
            episode.positions.push_back({evaluator_->measure(board, Seat(seat)), Seat(seat), explored});
        while (episode.positions.size() > longest_episode * seats_) episode.positions.pop_front();
        if (explored)
            match.commit(board.random_move(random));
        else if (action)
            match.commit(*action);
        else
            match.step();
    };
    episode.result = play_.play(number, Players(seats_, &player), stop, step);
    return episode;
}

void Tuner::measure_features(const std::vector<Episode>& episodes) {
    for (const Episode& episode : episodes) {
        for (const Episode::Position& position : episode.positions) {
            if (position.explored) continue;
            ++positions_;
            for (std::size_t i = 0; i < current_.size(); ++i)
                value_squares_[i] += double{position.values[i]} * position.values[i];
        }
    }
    if (!std::ranges::all_of(value_squares_, [](double sum) { return std::isfinite(sum); }))
        throw Error("the evaluator measured a feature as infinite or not a number; fix its measure()");
}

void Tuner::set_targets(std::vector<Episode>& episodes) {
    for (const Episode& episode : episodes)
        for (const Episode::Position& position : episode.positions)
            widest_lead_ = std::max(widest_lead_, std::abs(episode.result.outcome->lead(position.seat)));
    // In proportion to the lead, so that the best share is also the best expected lead.
    const auto share = [this](const Outcome& outcome, Seat seat) {
        if (by_points_ && widest_lead_ > 0) return (1 + outcome.lead(seat) / widest_lead_) / 2;
        return (1 + static_cast<int>(outcome.value(seat))) / 2.0;
    };
    for (Episode& episode : episodes) {
        std::array<double, max_seats> targets{};
        for (int seat = 0; seat < max_seats; ++seat)
            targets.at(Seat(seat).index()) = share(*episode.result.outcome, Seat(seat));
        for (Episode::Position& position : episode.positions | std::views::reverse) {
            double& target = targets.at(position.seat.index());
            position.target = target;
            target = std::lerp(predicted(position.values, current_), target,
                               position.explored ? 0 : method_for(play_).trace_decay);
        }
    }
}

// The first batch only finds the features' typical sizes. Games then vary in pairs, one opposite to the
// other.
std::vector<float> Tuner::varied(std::uint64_t number) const {
    Random random(play_.seed.derive(number / 2).derive(0));
    std::vector<float> weights = current_;
    for (std::size_t i = 0; i < weights.size(); ++i) {
        if (value_squares_[i] == 0) continue;
        const double least = usual_method.step_size / std::sqrt(value_squares_[i] / positions_);
        const double reach = std::max(least, variation * std::abs(double{weights[i]}));
        weights[i] += static_cast<float>((number % 2 == 0 ? reach : -reach) * (2 * random.fraction() - 1));
    }
    return weights;
}

// An evolution strategy: the next weights are the mean of the quarter that scored most.
void Tuner::select(std::vector<Episode>& episodes) {
    std::erase_if(episodes, [](const Episode& episode) { return episode.result.ending != Ending::rules; });
    const std::size_t best = episodes.size() / 4;
    if (best == 0) return;
    std::vector<std::pair<double, std::size_t>> ranks;
    ranks.reserve(episodes.size());
    for (const Episode& episode : episodes)
        ranks.emplace_back(-episode.result.outcome->lead(Seat(0)), ranks.size());
    std::ranges::sort(ranks);
    for (std::size_t i = 0; i < current_.size(); ++i) {
        double sum = 0;
        for (std::size_t rank = 0; rank < best; ++rank) sum += episodes[ranks[rank].second].weights[i];
        current_[i] = static_cast<float>(sum / static_cast<double>(best));
    }
}

// Logistic regression by AdaGrad. Each step is divided by its feature's typical size, so units do not matter.
void Tuner::descend(const std::vector<Episode>& episodes) {
    std::vector<const Episode::Position*> positions;
    for (const Episode& episode : episodes)
        for (const Episode::Position& position : episode.positions)
            if (!position.explored) positions.push_back(&position);

    const double step_size = method_for(play_).step_size;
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
