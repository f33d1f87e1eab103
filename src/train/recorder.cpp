#include "train/recorder.hpp"

#include <algorithm>
#include <utility>

#include <gameframe/match/match.hpp>
#include <gameframe/search/mcts/points.hpp>

namespace gameframe::train {
namespace {

/// Only the last positions of a very long game are kept, or they would fill the memory.
constexpr std::size_t most_episode_bytes = std::size_t{4} << 20;

template <class Items>
void drop_first(Items& items, std::size_t count) {
    items.erase(items.begin(), items.begin() + static_cast<std::ptrdiff_t>(count));
}

}  // namespace

Recorder::Recorder(const SelfPlay& play, const Recipe& recipe, const std::shared_ptr<const IModel>& model,
                   const IBoard& board)
    : play_(&play),
      recipe_(&recipe),
      player_(play.make_player(model)),
      appraiser_(*model, board),
      blank_{.moments = {},
             .contents = {},
             .teams = board.teams(),
             .by_points = model->stake() > 0,
             .one_view = appraiser_.has_one_view()},
      scored_(board.traits().scored) {}

std::optional<Episode> Recorder::record(std::uint64_t number, const std::stop_token& stop) {
    episode_ = blank_;
    opening_left_.reset();
    after_choice_ = false;
    const auto seats = static_cast<std::size_t>(blank_.teams.seats());
    const GameResult result =
        play_->play(number, Players(seats, player_.get()), stop, std::bind_front(&Recorder::step, this));
    if (!result.outcome) return std::nullopt;
    if (blank_.by_points && result.ending != Ending::rules) cut_trace();  // such an ending has no points
    for (int index = 0; index < blank_.teams.seats(); ++index) {
        const Seat seat(index);
        const auto value = static_cast<double>(result.outcome->value(seat));
        const double worth =
            scored_ ? mcts::won_by(value, mcts::squashed(result.outcome->margin(seat))) : value;
        episode_.results.at(seat.index()) = blank_.by_points ? result.outcome->lead(seat) : (1 + worth) / 2;
    }
    return std::move(episode_);
}

void Recorder::step(Match& match, const IBoard& board, Random& random) {
    const bool chosen = board.turn().is_player();
    if (!opening_left_) opening_left_ = random.random_int(0, recipe_->longest_opening);
    if (chosen && *opening_left_ > 0) {
        --*opening_left_;
        return match.commit(board.random_move(random));
    }

    std::optional<Score> score;
    Turn turn;
    if (recipe_->simulations > 0)
        turn.report = [&score](const Analysis& analysis) { score = analysis.score; };
    const std::optional<Action> action = match.ask(std::move(turn));
    if (!action) return;
    // A table is asked only about positions that a seat has just moved to.
    if (std::exchange(after_choice_, chosen) || recipe_->width > 1) note(board, score);
    if (!chosen || random.fraction() >= recipe_->exploration) return match.commit(*action);
    cut_trace();
    match.commit(board.random_move(random));
}

void Recorder::note(const IBoard& board, std::optional<Score> score) {
    const Seat turn = board.turn();
    for (int seat = 0; seat < (blank_.one_view ? 1 : blank_.teams.seats()); ++seat) {
        const Seat viewer = appraiser_.viewer_for(Seat(seat), turn);
        // A table makes its own estimates as it learns.
        const bool asks = !score && recipe_->width > 1;
        double estimate = score ? expected_points(*score) : 0;
        if (asks) {
            estimate = appraiser_.value(board, viewer);
            if (!blank_.by_points) estimate = share_for_elo(estimate * elo_per_logit<double>);
        } else {
            learn::encode(board, viewer, inputs_);
        }
        const Inputs& inputs = asks ? appraiser_.inputs() : inputs_;
        if (!learn::same_places(inputs.shape(), recipe_->tuples->shape()))
            throw Error(
                "encode_position must add the same regions in every position; run check to see where it does "
                "not");
        episode_.moments.push_back({viewer, blank_.by_points ? static_cast<float>(inputs.points()) : 0,
                                    static_cast<float>(estimate), score.has_value()});
        episode_.contents.insert(episode_.contents.end(), inputs.contents().begin(), inputs.contents().end());
    }
    if (episode_.contents.size() + episode_.moments.size() * sizeof(Episode::Moment) <= most_episode_bytes)
        return;
    const std::size_t half = episode_.moments.size() / 2;
    drop_first(episode_.moments, half);
    drop_first(episode_.contents, half * recipe_->tuples->places());
}

void Recorder::cut_trace() {
    const std::size_t views = blank_.one_view ? 1 : static_cast<std::size_t>(blank_.teams.seats());
    for (Episode::Moment& moment : std::span(episode_.moments).last(std::min(views, episode_.moments.size())))
        moment.explored = true;
}

}  // namespace gameframe::train
