#include <algorithm>
#include <atomic>
#include <cmath>
#include <vector>

#include "train/ilearner.hpp"

namespace gameframe::train {
namespace {

/// Learns a pattern table by temporal coherence: each weight moves as fast as its errors agree in sign.
/// Threads share the table without locks, since they seldom meet and a lost update does no harm.
class TableLearner final : public ILearner {
public:
    TableLearner(const Recipe& recipe, const learn::Network* start)
        : table_(std::make_shared<learn::Network>(start != nullptr ? start->zeros()
                                                                   : learn::Network(recipe.tuples, 1))),
          errors_(table_->all().size()),
          trace_decay_(recipe.trace_decay) {
        errors_.prefer_huge_pages();
        if (start == nullptr) return;
        std::ranges::copy(start->all(), table_->all().begin());
        // A weight that was learnt before starts slowly, as if it had long been right.
        for (std::size_t row = 0; row < errors_.size(); ++row)
            if (start->all()[row] != 0) errors_[row] = {0, 100 * std::abs(start->all()[row])};
    }

    std::shared_ptr<const learn::Network> network() const override { return table_; }
    void study(double /*progress*/, const std::stop_token& /*stop*/) override {}

    void take(std::span<const Episode> episodes, const SelfPlay& play) override {
        play.share_out(episodes.size(),
                       [&](std::size_t game, std::size_t /*thread*/) { learn_from(episodes[game]); });
    }

private:
    struct Errors {
        float sum;
        float absolute_sum;
    };

    static float load(float& number) { return std::atomic_ref(number).load(std::memory_order_relaxed); }
    static void store(float& number, float value) {
        std::atomic_ref(number).store(value, std::memory_order_relaxed);
    }

    void learn_from(const Episode& episode) {
        float* const weights = table_->all().data();
        std::vector<learn::Row> rows;
        float output = 0;
        const auto estimate = [&](const Episode::Moment& moment, std::span<const std::uint8_t> contents) {
            table_->tuples().find_rows(contents, rows);
            output = 0;
            for (const learn::Row row : rows) {
                __builtin_prefetch(&errors_[row]);
                output += load(weights[row]);
            }
            return double{output} + moment.points;
        };
        episode.back_up(
            trace_decay_, estimate, [&](std::span<const std::uint8_t> /*contents*/, float target) {
                const float error = (target - output) / static_cast<float>(rows.size());
                for (const learn::Row row : rows) {
                    const Errors before{load(errors_[row].sum), load(errors_[row].absolute_sum)};
                    const float rate = before.absolute_sum > 0
                                           ? std::min(std::abs(before.sum) / before.absolute_sum, 1.0F)
                                           : 1;
                    store(weights[row], load(weights[row]) + rate * error);
                    store(errors_[row].sum, before.sum + error);
                    store(errors_[row].absolute_sum, before.absolute_sum + std::abs(error));
                }
            });
    }

    std::shared_ptr<learn::Network> table_;
    ZeroedArray<Errors> errors_;
    double trace_decay_;
};

}  // namespace

std::unique_ptr<ILearner> make_table_learner(const Recipe& recipe, const learn::Network* start) {
    return std::make_unique<TableLearner>(recipe, start);
}

}  // namespace gameframe::train
