#include <algorithm>
#include <cmath>
#include <vector>

#include <gameframe/learn/inference.hpp>

#include "train/gradient.hpp"
#include "train/ilearner.hpp"
#include "train/replay.hpp"

namespace gameframe::train {
namespace {

template <class Number>
auto array_of(std::span<Number> numbers) {
    using Array = std::conditional_t<std::is_const_v<Number>, const Eigen::ArrayXf, Eigen::ArrayXf>;
    return Eigen::Map<Array>(numbers.data(), static_cast<Eigen::Index>(numbers.size()));
}

/// Learns from batches of recent positions: the layers by Adam, and the table by RMSProp with one scale for
/// each row, which touches only the rows that a batch chose.
class NetworkLearner final : public ILearner {
public:
    NetworkLearner(const Recipe& recipe, const learn::Network* start, Seed seed)
        : recipe_(recipe),
          random_(seed),
          unit_(std::max(static_cast<float>(recipe.stake), 1.0F)),
          network_(start != nullptr ? start->zeros() : learn::Network(recipe.tuples, recipe.width)),
          symmetries_(learn::symmetries_of(recipe.tuples->shape())),
          replay_(network_.tuples().places(), recipe.remembered),
          gradient_(network_, recipe.stake),
          row_squares_(network_.tuples().rows()),
          means_(Eigen::ArrayXf::Zero(std::ssize(network_.layers()))),
          squares_(means_),
          contents_(network_.tuples().places()) {
        if (start != nullptr)
            std::ranges::copy(start->all(), network_.all().begin());
        else
            randomise();
        // A tuple with nothing in it needs no row, and most have nothing. Another trainer may have used them.
        skips_empty_ = std::ranges::all_of(network_.tuples().first_rows(), [this](learn::Row row) {
            return array_of(std::span(network_.row(row), network_.width())).isZero(0);
        });
        publish();
    }

    std::shared_ptr<const learn::Network> network() const override { return published_; }

    void study(double progress, const std::stop_token& stop) override {
        const auto rate = static_cast<float>(2e-3 * std::max(1 - progress, 0.02));
        if (owed_ < recipe_.batch) return;
        for (; owed_ >= recipe_.batch && !stop.stop_requested(); owed_ -= recipe_.batch) {
            for (int sample = 0; sample < recipe_.batch; ++sample) add_sample();
            descend_table(rate * 4);
            descend_layers(rate);
            gradient_.clear();
        }
        publish();
    }

    void take(std::span<const Episode> episodes, const SelfPlay& /*play*/) override {
        const auto estimate = [](const Episode::Moment& moment, auto /*contents*/) {
            return double{moment.estimate};
        };
        for (const Episode& episode : episodes)
            episode.back_up(recipe_.trace_decay, estimate,
                            [this](std::span<const std::uint8_t> contents, float target) {
                                replay_.add(contents, target);
                                owed_ += recipe_.reuse;
                            });
    }

private:
    /// Larger tuples start at 0, so that one which was seldom seen adds no noise.
    void randomise() {
        const auto fill = [this](std::span<float> weights, double size) {
            for (float& weight : weights)
                weight = static_cast<float>(std::sqrt(3) * size * (2 * random_.fraction() - 1));
        };
        const std::vector<std::uint32_t> contents = learn::contents_by_place(network_.tuples().shape());
        // On a large board, the noise of many places would drown what the tuples learn.
        const double deviation = (contents.size() <= 50 ? 2 : 0.2) / std::sqrt(contents.size());
        for (const learn::Tuple& tuple : network_.tuples().all()) {
            if (tuple.places.size() > 1) continue;
            const learn::Row highest = contents[tuple.places.front()] - 1;
            const auto row = [&](learn::Row content) {
                return std::span(network_.row(tuple.first_row + content), network_.width());
            };
            // So many contents are most likely an amount, whose rows should start in a line.
            const bool is_amount = highest > 15;
            for (learn::Row content = highest; content > 0; --content) {
                if (is_amount && content < highest)
                    array_of(row(content)) =
                        array_of(row(highest)) * (static_cast<float>(content) / static_cast<float>(highest));
                else
                    fill(row(content), is_amount ? 1 : deviation);
            }
        }
        fill(network_.hidden_weights(), std::sqrt(2.0 / static_cast<double>(network_.width())));
        fill(network_.output_weights(), 0.1 * unit_);
    }

    void add_sample() {
        const Replay::Sample sample = replay_.pick(random_);
        const learn::Permutation& turn =
            symmetries_[random_.below(static_cast<std::uint32_t>(symmetries_.size()))];
        for (std::size_t place = 0; place < turn.size(); ++place)
            contents_[turn[place]] = sample.contents[place];
        network_.tuples().find_rows(contents_, rows_);
        const std::vector<learn::Row>& empty = network_.tuples().first_rows();
        std::size_t count = 0;
        for (std::size_t tuple = 0; tuple < rows_.size(); ++tuple) {
            rows_[count] = rows_[tuple];
            count += !skips_empty_ || rows_[tuple] != empty[tuple] ? 1 : 0;
        }
        gradient_.add({rows_.data(), count}, sample.target);
    }

    void descend_table(float rate) {
        for (const learn::Row row : gradient_.rows()) {
            const auto gradient = array_of(gradient_.of_row(row));
            float& mean_square = row_squares_[row];
            mean_square += (mean_square == 0 ? 1 : 0.01F) * (gradient.square().mean() - mean_square);
            // A row that a position chooses many times would shake the sums at each step. The floor under the
            // square keeps one that is seldom chosen from learning its few games by heart.
            const float crowding =
                1 + 4 * static_cast<float>(gradient_.hits(row)) / static_cast<float>(recipe_.batch);
            array_of(std::span(network_.row(row), network_.width())) -=
                rate / (crowding * std::sqrt(mean_square + 0.05F)) * gradient;
        }
    }

    void descend_layers(float rate) {
        const auto gradient = array_of(gradient_.of_layers());
        // The constant keeps the means of a dead unit from fading into subnormal numbers, which are slow.
        means_ += 0.1F * (gradient + 1e-20F - means_);
        squares_ += 0.001F * (gradient.square() + 1e-20F - squares_);
        ++steps_;
        Eigen::ArrayXf change =
            rate * static_cast<float>(std::sqrt(1 - std::pow(0.999, steps_))) * means_ * squares_.rsqrt();
        change.tail<learn::Network::block + 1>() *= unit_;
        array_of(network_.layers()) -= change;
    }

    void publish() {
        // Fresh memory costs more than the copy, so the last copy but one is used again if nobody holds it.
        if (spare_.use_count() != 1) spare_ = std::make_shared<const learn::Network>(network_.zeros());
        std::ranges::copy(network_.all(), spare_->all().begin());
        learn::round_table(*spare_);
        std::swap(spare_, published_);
    }

    Recipe recipe_;
    Random random_;
    float unit_;  // of the output
    learn::Network network_;
    std::shared_ptr<const learn::Network> published_;
    std::shared_ptr<const learn::Network> spare_;
    std::vector<learn::Permutation> symmetries_;
    Replay replay_;
    double owed_ = 0;  // samples still to study
    bool skips_empty_ = false;
    Gradient gradient_;
    std::vector<float> row_squares_;
    Eigen::ArrayXf means_;
    Eigen::ArrayXf squares_;
    double steps_ = 0;
    std::vector<std::uint8_t> contents_;
    std::vector<learn::Row> rows_;
};

}  // namespace

std::unique_ptr<ILearner> make_network_learner(const Recipe& recipe, const learn::Network* start, Seed seed) {
    return std::make_unique<NetworkLearner>(recipe, start, seed);
}

}  // namespace gameframe::train
