#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include <gameframe/search/alpha_beta/state_stack.hpp>

namespace gameframe::alpha_beta {

/// How the search tells the moves that it must see through before it trusts a score.
enum class Forcing : std::uint8_t {
    none,      ///< The game has none that stand out.
    listed,    ///< By the state's `forcing_moves`.
    priority,  ///< They have more than the usual priority.
    swing,     ///< They change the score far more than most, which takes playing each to find out.
};

/// What moves do to the score in this game. It is measured wherever the search scores all of a position's
/// moves to put them in order, so it costs next to nothing.
class Survey {
public:
    struct Findings {
        Forcing forcing = Forcing::none;
        int unit = 1;                  ///< What a good move gains over an ordinary one.
        int swing = 2 * Score::limit;  ///< A move that gains more than this stands out.
        int tempo = 0;                 ///< What the turn is worth, beyond what the evaluator gives for it.
        int usual_priority = 0;
        bool has_priorities = false;  ///< Whether they tell any moves apart.
    };

    const Findings& findings() const { return findings_; }

    /// `gains` are what each move adds to the mover's score.
    void add(std::span<const MoveHints> moves, std::span<const int> gains) {
        if (moves.size() < 4) return;
        Sample sample{.moves = static_cast<int>(moves.size())};
        scratch_.assign(gains.begin(), gains.end());
        sample.median = quantile(2);
        sample.spread = quantile(3) - sample.median;
        scratch_.clear();
        for (const MoveHints& move : moves) scratch_.push_back(move.priority);
        sample.priority = quantile(2);
        sample.best = sample.median;
        for (std::size_t index = 0; index < moves.size(); ++index) {
            const bool swings = gains[index] > findings_.swing;
            const bool raised = moves[index].priority > sample.priority;
            if (!moves[index].forcing && (!swings || findings_.forcing == Forcing::none))
                sample.best = std::max(sample.best, gains[index]);
            sample.swings += swings ? 1 : 0;
            sample.raised += raised ? 1 : 0;
            sample.raised_swings += raised && swings ? 1 : 0;
        }
        sample.lead = sample.best - sample.median;
        if (samples_.size() < kept) samples_.push_back(sample);
        samples_[added_++ % kept] = sample;
    }

    /// Brings the findings up to date. They hold still in between, so that a pass's values agree.
    void conclude(bool has_forcing_moves) {
        if (has_forcing_moves) findings_.forcing = Forcing::listed;
        if (samples_.empty()) return;
        // The mean stands in where a coarse evaluator makes most moves look alike.
        findings_.unit = std::max(
            {1, median(&Sample::lead), total(&Sample::lead) / static_cast<int>(4 * samples_.size())});
        findings_.swing = median(&Sample::median) + 6 * median(&Sample::spread);
        findings_.usual_priority = median(&Sample::priority);
        findings_.has_priorities = total(&Sample::raised) > 0;
        if (!has_forcing_moves) findings_.forcing = forcing();
        // Half of a good move's gain makes odd and even depths agree. Quiescence already gives the turn a
        // part.
        findings_.tempo = median(&Sample::best) / (findings_.forcing == Forcing::none ? 2 : 4);
    }

private:
    struct Sample {
        int moves = 0;
        int median = 0;  // of the gains
        int spread = 0;  // from there to the upper quartile
        int best = 0;    // of the moves that are not forcing
        int lead = 0;    // of that over the median
        int priority = 0;
        int swings = 0;
        int raised = 0;  // moves of more than the median priority
        int raised_swings = 0;
    };

    static constexpr std::size_t kept = 128;

    /// Swings must be rare, but not unheard of. With few moves a whole ply is cheap and zugzwang is common,
    /// and with very many it costs too much to look for swings.
    Forcing forcing() const {
        const int moves = total(&Sample::moves);
        const int swings = total(&Sample::swings);
        const int raised = total(&Sample::raised);
        const int width = moves / static_cast<int>(samples_.size());
        if (width < 16 || 200 * swings < moves || 5 * swings > moves) return Forcing::none;
        if (8 * raised < moves && 4 * total(&Sample::raised_swings) > raised && 8 * raised > swings)
            return Forcing::priority;
        return width <= 64 ? Forcing::swing : Forcing::none;
    }

    int quantile(std::size_t quarters) {
        const auto place = scratch_.begin() + static_cast<std::ptrdiff_t>(scratch_.size() * quarters / 4);
        std::nth_element(scratch_.begin(), place, scratch_.end());
        return *place;
    }

    int median(int Sample::* measure) {
        scratch_.clear();
        for (const Sample& sample : samples_) scratch_.push_back(sample.*measure);
        return quantile(2);
    }

    int total(int Sample::* measure) const {
        int sum = 0;
        for (const Sample& sample : samples_) sum += sample.*measure;
        return sum;
    }

    Findings findings_;
    std::vector<Sample> samples_;
    std::size_t added_ = 0;
    std::vector<int> scratch_;
};

}  // namespace gameframe::alpha_beta
