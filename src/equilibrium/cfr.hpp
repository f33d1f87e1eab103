#pragma once

#include <cstdint>
#include <vector>

#include "equilibrium/tree.hpp"

namespace gameframe::cfr {

/// What a profile is worth to each seat, and what each would gain by a best response to the others.
struct Evaluation {
    std::vector<double> expected;
    std::vector<double> gains;

    double exploitability() const;
};

Evaluation evaluate(const Tree& tree, const Profile& profile);

/// Counterfactual regret minimization over a whole tree. The seats take turns to improve.
class Cfr {
public:
    /// `tree` must outlive this.
    explicit Cfr(const Tree& tree);

    void iterate();
    std::uint64_t iterations() const { return iterations_; }

    /// The mean of the strategies so far, in which the later count for more. It approaches an equilibrium.
    const Profile& average() const { return average_; }
    /// Nothing is promised of this, yet in some games it arrives far sooner.
    const Profile& latest() const { return latest_; }

private:
    void improve(std::size_t seat);
    void follow(std::size_t seat, double share);

    const Tree* tree_;
    std::vector<std::vector<double>> regrets_;
    std::vector<std::vector<double>> policy_;  // the probability of each sequence's last move
    Profile latest_;
    Profile average_;
    std::vector<double> values_;
    std::uint64_t iterations_ = 0;
};

}  // namespace gameframe::cfr
