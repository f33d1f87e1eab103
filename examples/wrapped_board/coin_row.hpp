#pragma once

#include <deque>
#include <utility>
#include <vector>

/// A game class that was written with no framework in mind, and owns heap memory. Two players take coins from
/// either end of a row, and the richer wins.
class CoinRow {
public:
    struct Take {
        bool from_left;
        int coin;
    };

    explicit CoinRow(std::deque<int> coins) : coins_(std::move(coins)) {}

    const std::deque<int>& coins() const { return coins_; }
    const std::vector<Take>& log() const { return log_; }
    int player() const { return static_cast<int>(log_.size() % 2); }

    int purse(int player) const {
        int sum = 0;
        for (auto turn = static_cast<std::size_t>(player); turn < log_.size(); turn += 2)
            sum += log_[turn].coin;
        return sum;
    }

    void take(bool from_left) {
        log_.push_back({from_left, from_left ? coins_.front() : coins_.back()});
        from_left ? coins_.pop_front() : coins_.pop_back();
    }

    void take_back() {
        log_.back().from_left ? coins_.push_front(log_.back().coin) : coins_.push_back(log_.back().coin);
        log_.pop_back();
    }

private:
    std::deque<int> coins_;
    std::vector<Take> log_;
};
