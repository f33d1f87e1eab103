#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <gameframe/core/limits.hpp>
#include <gameframe/search/mcts/spread.hpp>

namespace gameframe::mcts {

/// What every seat knows of the last few moves.
struct Context {
    std::array<std::uint64_t, 3> last{};  ///< Their names, the latest first.
    int ply = 0;

    void follow(std::uint64_t name) {
        last = {name, last[0], last[1]};
        ++ply;
    }
};

/// How gladly a playout makes each move: the product of weights for the move, its place in the list, and each
/// of the last few that it follows. They are learnt by policy gradient. A mean result for each move would not
/// do, since it says only that a card is good to hold, and not when to play it.
class MoveWeights {
public:
    /// A wider choice is not worth weighing.
    static constexpr std::size_t most_moves = 64;

    /// Goes on from the weights in `store`, if it has any.
    MoveWeights(std::vector<float>& store, int seats, Bytes memory) : seats_(seats), spread_(seats) {
        if (store.empty())
            store.assign(std::bit_floor(std::min<std::size_t>(memory.count() / sizeof(float), 1 << 16)), 1);
        weights_ = store;
    }

    /// Starts a simulation. `learners` has a bit for each seat whose choices `learn` will judge.
    void restart(unsigned learners) {
        learners_ = learners;
        choices_.clear();
        used_ = 0;
    }

    /// The index of one of up to `most_moves` moves.
    template <class Moves, class Name>
    std::size_t choose(Seat seat, const Context& context, const Moves& moves, const Name& name,
                       Random& random) {
        // The place in a round of the table tells a lead from a reply.
        const auto place = static_cast<std::uint64_t>(context.ply % seats_);
        const std::size_t count = moves.size();
        Rows rows{};
        rows[0] = row_for(place + 1, 0);
        for (std::size_t back = 0; back < context.last.size(); ++back)
            rows[back + 1] = row_for(context.last[back], back + 1);
        // Games list their moves in order, so a place in the list stands for "the highest" and the like.
        const bool secret_run = context.last[0] == context.last[1];
        const std::size_t list_row = row_for(place * most_moves + count, secret_run ? 5 : 4);
        Option* const options = &options_[used_];
        float total = 0;
        for (std::size_t index = 0; index < count; ++index) {
            const auto column = static_cast<std::uint32_t>(name(moves[index]) >> 56);
            float product = weight(list_row + index);
            for (const std::uint32_t row : rows) product *= weight(row + column);
            options[index] = {column, product};
            total += product;
        }
        float left = static_cast<float>(random.fraction()) * total;
        std::size_t chosen = 0;
        for (std::size_t index = 0; index + 1 < count; ++index) {
            left -= options[index].weight;
            chosen += left >= 0 ? 1U : 0U;
        }
        if ((learners_ >> seat.index() & 1) != 0 && used_ + count + most_moves <= options_.size()) {
            choices_.push_back({rows, list_row, total, seat, static_cast<std::uint8_t>(count),
                                static_cast<std::uint8_t>(chosen)});
            used_ += count;
        }
        return chosen;
    }

    /// Favours the choices of the seats that did better than usual, and turns from those of the rest.
    void learn(const Points& points) {
        spread_.add(points);
        const double rate = learning_rate / spread_.width();
        const Option* option = options_.data();
        for (const Choice& choice : choices_) {
            const double surprise = earned(points, choice.seat) - spread_.mean(choice.seat);
            const auto step = static_cast<float>(surprise * rate);
            const float step_a_weight = step / choice.total;
            for (std::size_t index = 0; index < choice.count; ++index, ++option) {
                const float change = (index == choice.chosen ? step : 0) - step_a_weight * option->weight;
                const float factor = 1 + change + change * change / 2;  // near enough to its exponential
                for (const std::uint32_t row : choice.rows) scale(row + option->column, factor);
                scale(choice.list_row + index, factor);
            }
        }
    }

private:
    static constexpr double learning_rate = 0.045;
    static constexpr float heaviest = 32;
    static constexpr float lightest = 1 / heaviest;

    using Rows = std::array<std::uint32_t, 4>;

    struct Option {
        std::uint32_t column;
        float weight;
    };

    struct Choice {
        Rows rows;
        std::size_t list_row;
        float total;
        Seat seat;
        std::uint8_t count;
        std::uint8_t chosen;
    };

    /// Rows start anywhere in one table, and the few weights that they share do little harm.
    static std::uint32_t row_for(std::uint64_t name, std::size_t kind) {
        return static_cast<std::uint32_t>((name ^ kind << 20) * 0xbf58476d1ce4e5b9 >> 48);
    }

    float& weight(std::size_t place) { return weights_[place & (weights_.size() - 1)]; }
    void scale(std::size_t place, float factor) {
        weight(place) = std::min(std::max(weight(place) * factor, lightest), heaviest);
    }

    std::span<float> weights_;
    int seats_;
    Spread spread_;
    unsigned learners_ = 0;
    std::vector<Choice> choices_;
    std::array<Option, 1024> options_{};  // those of each of `choices_` in turn
    std::size_t used_ = 0;
};

}  // namespace gameframe::mcts
