#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include <gameframe/search/mcts/iguide.hpp>
#include <gameframe/search/mcts/move_weights.hpp>
#include <gameframe/search/mcts/shape.hpp>

namespace gameframe::mcts {

/// Chooses in the tree by RAVE: until a move has results of its own, it is judged by those of the simulations
/// that played it later on. As in GRAVE, a new node draws on an ancestor's. Playouts favour what has won.
class RaveGuide final : public IGuide {
public:
    /// Its tables, which come out of the search's cap.
    static constexpr Bytes memory{384 << 10};

    /// Starts a search. What earlier ones learnt holds, unless it is told to `forget`.
    [[gnu::cold]] void start(const IBoard& board, const Shape& shape, bool forget) {
        if (forget || means_.empty()) {
            means_.assign(codes, static_cast<float>(even));
            places_.resize(codes);
            weight_store_.clear();
            sudden_death_ = true;
        }
        played_.assign(codes, 0);
        root_ply_ = board.ply();
        weights_.reset();
        if (shape.width <= widest_weighed)
            weights_.emplace(weight_store_, board.traits().seats, Bytes(128 << 10));
    }

    std::size_t candidates() const override { return weights_ ? MoveWeights::most_moves : sample_size; }

    void restart() override {
        steps_.clear();
        line_.clear();
        context_ = {.ply = root_ply_};
        if (weights_) weights_->restart(~0U);
    }

    void introduce(std::span<Node> children, Seat mover, Names names, std::span<const int> priorities,
                   Random& random) override {
        const std::span<const Node> elders = last_choice_of(mover);
        for (std::size_t place = 0; place < elders.size(); ++place)
            places_[elders[place].amaf.code] = static_cast<std::uint16_t>(place);
        for (std::size_t index = 0; index < children.size(); ++index) {
            const std::uint16_t code = code_of(mover, names[index]);
            const std::size_t place = places_[code];
            const bool inherits = place < elders.size() && elders[place].amaf.code == code;
            const float tie_break = static_cast<float>(random.fraction()) / 1024;
            children[index].amaf = {(inherits ? elders[place].amaf.mean : means_[code]) + tie_break,
                                    prior_count, code};
        }
        favour(children, priorities);
    }

    void descend(std::span<Node> children, Seat mover, std::uint64_t name) override {
        steps_.push_back(children);
        follow(mover, name);
    }

    Node* select(std::span<Node> children, bool unproven_only) const override {
        Node* best = nullptr;
        float highest = -1;
        for (Node& child : children) {
            const float value = unproven_only && child.proven() ? -1 : value_of(child);
            if (value > highest) highest = value, best = &child;
        }
        return best;
    }

    std::size_t choose(Seat mover, Names names, Random& random) override {
        std::size_t chosen = 0;
        if (weights_ && names.size() > 1) {
            chosen =
                weights_->choose(mover, context_, names, [](std::uint64_t name) { return name; }, random);
        } else {
            float highest = -1;
            for (std::size_t index = 0; index < names.size(); ++index) {
                const float mean = means_[code_of(mover, names[index])];
                chosen = mean > highest ? index : chosen;
                highest = std::max(highest, mean);
            }
        }
        follow(mover, names[chosen]);
        return chosen;
    }

    void learn(const Points& points) override {
        if (weights_) weights_->learn(points);
        // A line that stops in the tree may stop short of the end.
        const double last_worth = line_.size() > steps_.size() ? points[line_.back().seat.index()] : even;
        sudden_death_ = sudden_death_ && last_worth >= even;
        for (std::size_t ply = line_.size(); ply-- > 0;) {
            const auto [seat, code] = line_[ply];
            const auto worth = static_cast<float>(points[seat.index()]);
            played_[code] = 1;
            means_[code] += (worth - means_[code]) * forgetting;
            if (ply >= steps_.size()) continue;
            credit(steps_[ply], worth);
            if (sudden_death_ && last_worth > even)
                credit_decisive(steps_[ply], code_of(seat, context_.last[0]));
        }
        for (const Played& move : line_) played_[move.code] = 0;
    }

private:
    static constexpr std::size_t codes = 1 << 15;
    /// Weighing every move of a playout pays only where they are few.
    static constexpr double widest_weighed = 16;
    /// A first estimate counts as this many simulations.
    static constexpr std::uint16_t prior_count = 50;
    /// However many simulations played a move later on, they count as no more than 1 / `bias` of its own.
    static constexpr float bias = 0.001F;
    /// What the highest priority adds to a first estimate.
    static constexpr float priority_bonus = 0.4F;
    /// The move that wins a playout counts as this many more wins.
    static constexpr int decisive_count = 5;
    /// A playout with many moves to choose from plays the best of this many.
    static constexpr std::size_t sample_size = 2;
    /// The weight of the latest result in `means_`.
    static constexpr float forgetting = 0.01F;

    struct Played {
        Seat seat;
        std::uint16_t code;
    };

    /// The few moves that share a code only blur each other's figures.
    static std::uint16_t code_of(Seat seat, std::uint64_t name) {
        return static_cast<std::uint16_t>(((name >> 49) + seat.index()) % codes);
    }

    static float value_of(const Node& child) {
        if (child.proven()) return static_cast<float>(child.mean);
        if (child.visits == 0) return child.amaf.mean;
        const auto count = static_cast<float>(child.amaf.count);
        const float own = static_cast<float>(child.visits) * (1 + bias * count);
        return (own * static_cast<float>(child.mean) + count * child.amaf.mean) / (own + count);
    }

    static void favour(std::span<Node> children, std::span<const int> priorities) {
        if (priorities.empty()) return;
        const auto [lowest, highest] = std::ranges::minmax(priorities);
        const double step = priority_bonus / std::max(1.0, static_cast<double>(highest) - lowest);
        for (std::size_t index = 0; index < children.size(); ++index)
            children[index].amaf.mean +=
                static_cast<float>(step * (static_cast<double>(priorities[index]) - lowest));
    }

    /// The moves among which `seat` last chose on the way down, if it has.
    std::span<const Node> last_choice_of(Seat seat) const {
        for (std::size_t ply = steps_.size(); ply-- > 0;)
            if (line_[ply].seat == seat) return steps_[ply];
        return {};
    }

    void follow(Seat mover, std::uint64_t name) {
        line_.push_back({mover, code_of(mover, name)});
        context_.follow(name);
    }

    /// Adds a result to those of `children` that were played. A branch here could not be predicted.
    void credit(std::span<Node> children, float worth) const {
        for (Node& child : children) add(child.amaf, worth, played_[child.amaf.code]);
    }

    /// The move that won a playout is worth making sooner: for its seat to take the win, or another to block
    /// it.
    static void credit_decisive(std::span<Node> children, std::uint16_t code) {
        for (Node& child : children)
            if (child.amaf.code == code) add(child.amaf, 1, decisive_count);
    }

    static void add(Amaf& amaf, float worth, int times) {
        const int count = std::min<int>(amaf.count + times, std::numeric_limits<std::uint16_t>::max());
        amaf.mean += static_cast<float>(times) * (worth - amaf.mean) / static_cast<float>(count);
        amaf.count = static_cast<std::uint16_t>(count);
    }

    // By code.
    std::vector<float> means_;           // of the latest simulations that played it anywhere
    std::vector<std::uint16_t> played_;  // 1 if the rest of the line has it
    std::vector<std::uint16_t> places_;  // where it last stood among an ancestor's children

    std::vector<float> weight_store_;
    std::optional<MoveWeights> weights_;
    bool sudden_death_ = true;  // no playout has yet been lost by the seat that moved last
    int root_ply_ = 0;
    Context context_;
    std::vector<std::span<Node>> steps_;  // the children at each step down the tree
    std::vector<Played> line_;
};

}  // namespace gameframe::mcts
