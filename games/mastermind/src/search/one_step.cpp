#include <algorithm>
#include <cmath>
#include <limits>
#include <mutex>
#include <type_traits>

#include <mastermind/search/one_step.hpp>

#include "class_sizes.hpp"

namespace gameframe::mastermind {

namespace {

/// How badly a guess splits the secrets, under some rule.
using Cost = std::uint64_t;
constexpr Cost unbeaten = std::numeric_limits<Cost>::max();
constexpr int fraction_bits = 38;

/// n log2 n in fixed point, for each n up to `most`; the less they add up to, the more the entropy. Only
/// primes' logarithms are rounded and the others are sums of those, so sums that are equal in theory are
/// equal here.
std::vector<Cost> entropy_terms(Rule rule, std::size_t most) {
    if (rule != Rule::entropy) return {};
    std::vector<Cost> terms(most + 1);
    for (std::size_t prime = 2; prime <= most; ++prime) {
        if (terms[prime] != 0) continue;
        const auto log = static_cast<Cost>(std::ldexp(std::log2(static_cast<double>(prime)), fraction_bits));
        for (std::uint64_t power = prime; power <= most; power *= prime)
            for (std::uint64_t multiple = power; multiple <= most; multiple += power)
                terms[multiple] += multiple * log;
    }
    return terms;
}

/// The cheapest guess of a list so far.
struct Cheapest {
    static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

    Cost cost = unbeaten;
    std::size_t index = none;

    auto operator<=>(const Cheapest&) const = default;
};

/// Weighs guesses against one set of secrets.
class Judge {
public:
    Judge(Rule rule, std::span<const Cost> entropy_terms, std::span<const Code> secrets)
        : rule_(rule),
          terms_(entropy_terms),
          pegs_(secrets.front().pegs()),
          classes_(class_count(pegs_)),
          secrets_(secrets.begin(), secrets.end()) {}

    /// The first of the cheapest guesses, if it costs less than `limit`. `possible` says whether any of them
    /// could be the secret, and so has the use of the all-black class.
    Cheapest cheapest(std::span<const Block> guesses, bool possible, Cost limit, const Effort& effort) const {
        const Cost ideal = even_split_cost(possible);
        Cheapest best{limit};
        std::mutex mutex;
        const std::size_t batch = std::max<std::size_t>(1, rows_per_job / secrets_.size());
        const std::size_t jobs = (guesses.size() + batch - 1) / batch;
        share_out(jobs, effort.threads, [&](std::size_t job, int /*worker*/) {
            std::unique_lock lock(mutex);
            // A tie with a later guess, which another thread may have found already, is a win.
            Cheapest mine{best.cost +
                          (best.index != Cheapest::none && best.index > job * batch * lanes ? 1 : 0)};
            lock.unlock();
            Scratch scratch(secrets_.size());
            const std::size_t end = std::min(guesses.size(), (job + 1) * batch);
            for (std::size_t block = job * batch; block < end && mine.cost > ideal; ++block)
                weigh(guesses[block], block * lanes, scratch, mine);
            lock.lock();
            best = std::min(best, mine);
            return best.cost > ideal && !effort.spent();
        });
        return best;
    }

    /// No guess costs less than one that splits the secrets evenly.
    Cost even_split_cost(bool possible) const {
        const std::size_t wrong = secrets_.size() - (possible ? 1 : 0);
        const std::size_t classes = classes_ - 1;
        Cost cost = with_class(0, possible ? 1 : 0);
        for (std::size_t each = 0; each < classes; ++each) cost = with_class(cost, (wrong + each) / classes);
        return cost;
    }

private:
    static constexpr std::size_t rows_per_job = 16'384;

    struct Scratch {
        explicit Scratch(std::size_t secrets) {  // NOLINT(*-member-init): scoring writes what tallying reads
            for (std::size_t row = 0; row < std::min(secrets, most_rows); ++row) rows[row] = &classes[row];
        }

        std::array<Lanes<std::uint8_t>, most_rows> classes;
        std::array<Row, most_rows> rows;
    };

    /// What each rule means: `cost` with one more class of `size` secrets.
    template <Rule rule, class Sum>
    Sum with_class(Sum cost, Sum size) const {
        if constexpr (rule == Rule::minimax) return std::max(cost, size);
        if constexpr (rule == Rule::parts) return static_cast<Sum>(cost + (size == 0));
        if constexpr (rule == Rule::expected) return static_cast<Sum>(cost + size * size);
        if constexpr (rule == Rule::entropy) return cost + terms_[size];
    }

    Cost with_class(Cost cost, Cost size) const {
        switch (rule_) {
            case Rule::minimax: return with_class<Rule::minimax>(cost, size);
            case Rule::parts: return with_class<Rule::parts>(cost, size);
            case Rule::expected: return with_class<Rule::expected>(cost, size);
            case Rule::entropy: break;
        }
        return with_class<Rule::entropy>(cost, size);
    }

    template <Rule rule, class Sum, class Count>
    Lanes<Sum> costs(const Tally<Count>& sizes) const {
        return fold_classes<Sum>(sizes, classes_,
                                 [this](Sum cost, Count size) { return with_class<rule, Sum>(cost, size); });
    }

    void weigh(const Block& guesses, std::size_t first_index, Scratch& scratch, Cheapest& best) const {
        const auto tally_some = [&](std::size_t first, std::size_t count, Tally<std::uint8_t>& sizes) {
            score(guesses, pegs_, std::span(secrets_).subspan(first, count), scratch.classes.data(), 1);
            tally(std::span(scratch.rows).first(count), 0, classes_, sizes);
        };
        const auto keep_cheapest = [&](const auto& costs) {
            auto least = costs[0];
            for (const auto cost : costs) least = std::min(least, cost);
            if (least < best.cost)
                best = {least, first_index +
                                   static_cast<std::size_t>(std::ranges::find(costs, least) - costs.begin())};
        };
        with_class_sizes(secrets_.size(), classes_, tally_some, [&]<class Count>(const Tally<Count>& sizes) {
            using Square = std::conditional_t<sizeof(Count) == 1, std::uint16_t, Cost>;
            switch (rule_) {
                case Rule::minimax: return keep_cheapest(costs<Rule::minimax, Count>(sizes));
                case Rule::parts: return keep_cheapest(costs<Rule::parts, Count>(sizes));
                case Rule::expected: return keep_cheapest(costs<Rule::expected, Square>(sizes));
                case Rule::entropy: return keep_most_informative(sizes, first_index, best);
            }
        });
    }

    /// Looking terms up is slow, so a bound comes first: n log2 n is at least 2 (n - 1), and 3/4 more for
    /// each secret past the second.
    template <class Count>
    void keep_most_informative(const Tally<Count>& sizes, std::size_t first_index, Cheapest& best) const {
        const Lanes<Count> past_one = secrets_past(1, sizes, classes_);
        const Lanes<Count> past_two = secrets_past(2, sizes, classes_);
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            if ((Cost{8} * past_one[lane] + Cost{3} * past_two[lane]) << (fraction_bits - 2) >= best.cost)
                continue;
            Cost cost = 0;
            for (std::size_t each = 0; each < classes_; ++each)
                cost = with_class<Rule::entropy, Cost>(cost, sizes[each][lane]);
            if (cost < best.cost) best = {cost, first_index + lane};
        }
    }

    Rule rule_;
    std::span<const Cost> terms_;
    int pegs_;
    std::size_t classes_;
    std::vector<Probe> secrets_;
};

}  // namespace

OneStepStrategy::OneStepStrategy(Size size, Rule rule)
    : rule_(rule),
      codes_(size.all_codes()),
      blocks_(make_blocks(codes_)),
      entropy_terms_(entropy_terms(rule, codes_.size())) {}

Choice OneStepStrategy::choose(const Situation& situation, const Effort& effort) const {
    const std::vector<Code>& secrets = situation.secrets();
    if (secrets.size() <= 2) return {secrets.front()};
    const Judge judge(rule_, entropy_terms_, secrets);
    const Symmetry& symmetry = situation.symmetry();
    // Weeding out a guess takes about as long as scoring it against this many secrets.
    constexpr std::size_t weeding_cost = 100;
    const bool many = secrets.size() >= weeding_cost;

    // Codes that could be the secret win ties, so they go first and the others must do strictly better.
    std::vector<Code> guesses = secrets;
    if (many) std::erase_if(guesses, [&symmetry](Code guess) { return !symmetry.is_lowest(guess); });
    const Cheapest possible = judge.cheapest(make_blocks(guesses), true, unbeaten, effort);
    Code best = guesses[possible.index];

    if (possible.cost > judge.even_split_cost(false)) {
        const int spare = symmetry.spare_colors();
        const bool weed = many ? spare > 0 || symmetry.reorders()
                               : secrets.size() * static_cast<std::size_t>(spare * spare) >= weeding_cost;
        if (weed) guesses = symmetry.lowest_codes();
        const Cheapest other = weed ? judge.cheapest(make_blocks(guesses), false, possible.cost, effort)
                                    : judge.cheapest(blocks_, false, possible.cost, effort);
        if (other.index != Cheapest::none) best = (weed ? guesses : codes_)[other.index];
    }
    return {best, !effort.spent()};
}

Code best_among(std::span<const Code> codes, Rule rule, const Effort& effort) {
    const std::vector<Cost> terms = entropy_terms(rule, codes.size());
    return codes[Judge(rule, terms, codes).cheapest(make_blocks(codes), true, unbeaten, effort).index];
}

}  // namespace gameframe::mastermind
