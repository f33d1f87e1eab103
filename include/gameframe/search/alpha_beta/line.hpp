#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include <gameframe/search/alpha_beta/history.hpp>
#include <gameframe/search/alpha_beta/state_stack.hpp>
#include <gameframe/search/budget.hpp>

namespace gameframe::alpha_beta {

/// A position on the selective search's current line. It is kept between visits, so that none allocates.
struct Node {
    Arrival arrival;
    std::optional<int> score;  ///< The evaluator's, for the root's side, once it has been asked.

    bool listed = false;  ///< Whether all of its moves are.
    std::size_t move_count = 0;
    std::size_t usual_count = 0;  ///< About how many moves its side has had lately.
    std::vector<MoveHints> moves;
    std::vector<int> gains;  ///< What each move adds to the mover's score. Empty unless they were measured.
    MoveQueue queue;
    std::array<std::uint32_t, 2> killers{};
    std::vector<std::uint32_t> failed;   ///< The quiet moves that were searched in vain.
    std::vector<std::size_t> best_line;  ///< Last move first.

    /// Turns a value for the root's side into one for the side on turn, or back.
    int sign() const { return arrival.ours ? 1 : -1; }
};

/// The selective search's current line. Each move played on it is paid for from the budget.
class Line {
public:
    explicit Line(std::unique_ptr<IStateStack> states) : states_(std::move(states)) {
        nodes_.push_back(std::make_unique<Node>());
    }

    IStateStack& states() { return *states_; }
    Node& operator[](int ply) { return *nodes_[static_cast<std::size_t>(ply)]; }

    void start_pass(Budget::Meter& meter) {
        meter_ = &meter;
        stopped_ = false;
        (*this)[0].score.reset();
        (*this)[0].listed = false;
        (*this)[0].best_line.clear();
    }
    void forget_killers() {
        for (const auto& node : nodes_) node->killers = {};
    }

    void stop() { stopped_ = true; }
    bool stopped() const { return stopped_; }

    void list_moves(int ply, bool only_forcing) {
        if (std::ssize(nodes_) == ply + 1) nodes_.push_back(std::make_unique<Node>());
        Node& node = (*this)[ply];
        if (node.listed && !only_forcing) return;
        node.listed = !only_forcing;
        node.move_count = states_->list(ply, only_forcing);
        node.gains.clear();
    }

    /// Whether the side on turn has suddenly lost most of its moves, as it does to a check.
    bool is_cornered(int ply) {
        list_moves(ply, false);
        Node& node = (*this)[ply];
        const bool comparable = ply >= 2 && (*this)[ply - 2].arrival.ours == node.arrival.ours;
        const std::size_t usual = comparable ? (*this)[ply - 2].usual_count : 0;
        node.usual_count = std::max(node.move_count, usual * 2 / 3);
        return 3 * node.move_count < usual;
    }

    /// False if the search must stop.
    bool play(int ply, std::size_t index) {
        if (stopped_ || !meter_->spend()) {
            stopped_ = true;
            return false;
        }
        const Node& node = (*this)[ply];
        Node& next = (*this)[ply + 1];
        next.arrival = states_->play(ply, index);
        next.score.reset();
        next.listed = false;
        if (index < node.gains.size()) next.score = *node.score + node.sign() * node.gains[index];
        next.best_line.clear();
        return true;
    }

    /// The evaluator's score for the side on turn.
    int score(int ply) {
        Node& node = (*this)[ply];
        if (!node.score) node.score = states_->evaluate(ply);
        return node.sign() * *node.score;
    }

    /// Plays each listed move to see what it gains. False if the search must stop.
    bool measure_gains(int ply) {
        Node& node = (*this)[ply];
        const int before = score(ply);
        for (std::size_t index = node.gains.size(); index < node.move_count && play(ply, index); ++index) {
            const Arrival& arrival = (*this)[ply + 1].arrival;
            const Merit after = arrival.over ? std::clamp<Merit>(arrival.result, -Score::limit, Score::limit)
                                             : states_->evaluate(ply + 1);
            node.gains.push_back(node.sign() * static_cast<int>(after) - before);
        }
        return !stopped_;
    }

    History::Context context(int ply) {
        const Arrival& last = (*this)[ply].arrival;
        return History::context(last.ours, last.move, ply > 0 ? (*this)[ply - 1].arrival.move : 0);
    }

private:
    std::unique_ptr<IStateStack> states_;
    std::vector<std::unique_ptr<Node>> nodes_;
    Budget::Meter* meter_ = nullptr;
    bool stopped_ = false;
};

}  // namespace gameframe::alpha_beta
