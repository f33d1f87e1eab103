#include "equilibrium/cfr.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace gameframe::cfr {
namespace {

// Regrets never fall below 0, as in CFR+, and old ones fade, as in discounted CFR. A seat also expects a
// little of its last regret to come again, as in predictive CFR: all of it slows poker down, and none slows
// Goofspiel.
constexpr double discount_exponent = 1.7;
constexpr double prediction = 0.15;

/// For each of a seat's sequences, what it wins in the games that end before it has another choice.
void value_endings(const Tree& tree, const Profile& profile, std::size_t seat, std::vector<double>& values) {
    const SeatTree& own = tree[seat];
    values.assign(own.sequences(), 0);
    if (tree.size() == 2) {
        const std::vector<Sequence>& theirs = tree[1 - seat].leaves;
        const std::vector<double>& reach = profile[1 - seat];
        for (std::size_t leaf = 0; leaf < own.leaves.size(); ++leaf)
            values[own.leaves[leaf]] += own.payoffs[leaf] * reach[theirs[leaf]];
        return;
    }
    for (std::size_t leaf = 0; leaf < own.leaves.size(); ++leaf) {
        double value = own.payoffs[leaf];
        for (std::size_t other = 0; other < tree.size(); ++other)
            if (other != seat) value *= profile[other][tree[other].leaves[leaf]];
        values[own.leaves[leaf]] += value;
    }
}

}  // namespace

double Evaluation::exploitability() const {
    return std::accumulate(gains.begin(), gains.end(), 0.0) / static_cast<double>(gains.size());
}

Evaluation evaluate(const Tree& tree, const Profile& profile) {
    Evaluation found;
    std::vector<double> values;
    for (std::size_t seat = 0; seat < tree.size(); ++seat) {
        value_endings(tree, profile, seat, values);
        found.expected.push_back(
            std::inner_product(values.begin(), values.end(), profile[seat].begin(), 0.0));
        for (const auto& [parent, first, end] : tree[seat].choices | std::views::reverse)
            values[parent] += *std::max_element(values.begin() + first, values.begin() + end);
        found.gains.push_back(std::max(0.0, values[0] - found.expected.back()));
    }
    return found;
}

Cfr::Cfr(const Tree& tree) : tree_(&tree) {
    for (const SeatTree& own : tree) {
        regrets_.emplace_back(own.sequences(), 0);
        latest_.emplace_back(own.sequences(), 1);
        average_.emplace_back(own.sequences(), 1);
        std::vector<double>& policy = policy_.emplace_back(own.sequences());
        for (const auto& [parent, first, end] : own.choices)
            std::fill(policy.begin() + first, policy.begin() + end, 1.0 / (end - first));
        follow(policy_.size() - 1, 1);
    }
}

void Cfr::iterate() {
    const auto count = static_cast<double>(++iterations_);
    for (std::size_t seat = 0; seat < tree_->size(); ++seat) {
        improve(seat);
        follow(seat, 3 / (count + 2));  // which weighs an iteration by about the square of its number
    }
}

void Cfr::improve(std::size_t seat) {
    value_endings(*tree_, latest_, seat, values_);
    const double power = std::pow(static_cast<double>(iterations_), discount_exponent);
    const double kept = power / (power + 1);
    double* const values = values_.data();
    double* const regrets = regrets_[seat].data();
    double* const policy = policy_[seat].data();

    const std::vector<SeatTree::Choice>& choices = (*tree_)[seat].choices;
    for (const auto [parent, first, end] : choices | std::views::reverse) {
        double value = 0;
        for (Sequence move = first; move < end; ++move) value += policy[move] * values[move];
        values[parent] += value;

        double total = 0;
        for (Sequence move = first; move < end; ++move) {
            const double regret = values[move] - value;
            regrets[move] = std::max(0.0, kept * (regrets[move] + regret));
            policy[move] = std::max(0.0, regrets[move] + prediction * regret);
            total += policy[move];
        }
        if (total > 0) {
            const double scale = 1 / total;
            for (Sequence move = first; move < end; ++move) policy[move] *= scale;
        } else {
            std::fill(policy + first, policy + end, 1.0 / (end - first));
        }
    }
}

/// Makes the seat play its policy, which takes that share of the average.
void Cfr::follow(std::size_t seat, double share) {
    double* const latest = latest_[seat].data();
    double* const average = average_[seat].data();
    const double* const policy = policy_[seat].data();
    for (const auto& [parent, first, end] : (*tree_)[seat].choices) {
        const double reach = latest[parent];
        for (Sequence move = first; move < end; ++move) {
            latest[move] = reach * policy[move];
            average[move] += share * (latest[move] - average[move]);
        }
    }
}

}  // namespace gameframe::cfr
