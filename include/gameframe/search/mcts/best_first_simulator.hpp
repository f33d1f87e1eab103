#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include <gameframe/search/alpha_beta/state_stack.hpp>
#include <gameframe/search/mcts/simulator.hpp>

namespace gameframe::mcts {

/// For a trained model, in a game of two sides without chance or secrets. A simulation ends by asking the
/// model about every move of one position. Those answers say which moves to look at first (as in PUCT), so
/// the model needs no policy. They are good enough for a node's value to lean towards its best child's, and
/// not be only the mean of all that was tried.
class BestFirstSimulator final : public ISimulator {
public:
    BestFirstSimulator(const Job& job, Tree& tree, std::unique_ptr<alpha_beta::IStateStack> states,
                       Random random)
        : tree_(&tree),
          states_(std::move(states)),
          teams_(job.teams),
          scale_(job.board.traits(), 2, 1),
          random_(random),
          own_(job.board.turn()),
          path_(tree, job.teams, job.goal, job.turn.limits.depth.value_or(Depth(Path::most_plies))) {
        while (teams_.together(own_, rival_)) rival_ = next_seat(rival_, teams_.seats());
        states_->begin(job.board, scale_);
        tree.root().proof = Proof::none;
        if (tree.root().child_count == 0) expand(tree.root(), 0, true);
        path_.prove(own_, unused_);
    }

    void simulate() override {
        path_.restart();
        steps_.assign(1, {&tree_->root(), true});
        for (int ply = 0; !path_.at_depth_limit(); ++ply) {
            const auto [node, ours] = steps_.back();
            if (node->child_count == 0) {
                if (expand(*node, ply, ours) && path_.prove(seat_of(ours), unused_)) return back_up();
                break;
            }
            const std::span<Node> children = tree_->children(*node);
            Node* const child = select(children, node->visits);
            if (child == nullptr) break;
            states_->list(ply, false);
            const alpha_beta::Arrival arrival =
                states_->play(ply, static_cast<std::size_t>(child - children.data()));
            path_.add(*child, seat_of(ours));
            steps_.push_back({child, arrival.ours});
            if (arrival.over || states_->repeats(ply + 1)) break;
        }
        for (const Step& step : steps_) ++step.node->visits;
        back_up();
    }

private:
    struct Step {
        Node* node;
        bool ours;  // whether the root's side is on turn there
    };

    static constexpr float exploration = 0.4F;
    static constexpr float prior_spread = 100;  // a move that is this many Elo worse gets 1/e of the looks
    static constexpr float prior_noise = 10;    // in Elo, so that equal moves are tried in any order

    Seat seat_of(bool ours) const { return ours ? own_ : rival_; }

    Points points_for(alpha_beta::Merit result) const {
        const int value = static_cast<int>(result > 0) - static_cast<int>(result < 0);
        const auto margin = static_cast<double>(result - value * alpha_beta::Merit{Score::limit});
        const double worth = scale_.aim() == alpha_beta::Aim::win ? value : won_by(value, squashed(margin));
        Points points{};
        for (int seat = 0; seat < teams_.seats(); ++seat)
            points[Seat(seat).index()] = even + (teams_.together(own_, Seat(seat)) ? even : -even) * worth;
        return points;
    }

    /// False if there is no room.
    bool expand(Node& node, int ply, bool ours) {
        if (tree_->add_children(node, states_->list(ply, false)) == nullptr) return false;
        const std::span<Node> children = tree_->children(node);
        float highest = -Score::limit;
        for (std::size_t index = 0; index < children.size(); ++index) {
            Node& child = children[index] = Node();
            const alpha_beta::Arrival arrival = states_->play(ply, index);
            child.prior = -Score::limit;
            if (arrival.over) {
                const Points points = points_for(arrival.result);
                child.mean = points[seat_of(ours).index()];
                path_.prove_ending(child, seat_of(ours), points);
                continue;
            }
            // A cycle is only taken for a draw, so it proves nothing.
            const int score = states_->repeats(ply + 1) ? 0 : states_->evaluate(ply + 1);
            child.mean = expected_points(Score(ours ? score : -score));
            child.prior = static_cast<float>(ours ? score : -score) +
                          prior_noise * static_cast<float>(random_.fraction());
            highest = std::max(highest, child.prior);
        }
        float sum = 0;
        for (Node& child : children)
            sum += child.prior = std::exp(std::max((child.prior - highest) / prior_spread, -20.0F));
        for (Node& child : children) child.prior /= sum;
        return true;
    }

    /// Null if all are proven.
    static Node* select(std::span<Node> children, std::uint32_t visits) {
        const float reach = exploration * std::sqrt(static_cast<float>(visits));
        Node* best = nullptr;
        float highest = -1;
        for (Node& child : children) {
            const float bound =
                static_cast<float>(child.mean) + reach * child.prior / static_cast<float>(child.visits + 1);
            if (bound > highest && !child.proven()) highest = bound, best = &child;
        }
        return best;
    }

    void back_up() {
        for (std::size_t ply = steps_.size(); ply-- > 1;) {
            Node& node = *steps_[ply].node;
            if (node.proven() || node.child_count == 0) continue;
            const double value = value_of(tree_->children(node));
            node.mean = steps_[ply].ours == steps_[ply - 1].ours ? value : 1 - value;
        }
    }

    /// For the side that chooses among `children`.
    static double value_of(std::span<const Node> children) {
        double best = 0;
        double assured = 0;
        double sum = 0;
        double visits = 0;
        for (const Node& child : children) {
            best = std::max(best, child.mean);
            if (child.proven())
                assured = std::max(assured, child.mean);
            else
                sum += child.visits * child.mean, visits += child.visits;
        }
        return std::max(assured, std::lerp((sum + best) / (visits + 1), best, 0.5));
    }

    Tree* tree_;
    std::unique_ptr<alpha_beta::IStateStack> states_;
    Teams teams_;
    alpha_beta::Scale scale_;
    Random random_;
    Seat own_;
    Seat rival_{0};
    Path path_;
    Exploration unused_{0};
    std::vector<Step> steps_;
};

}  // namespace gameframe::mcts
