#include <algorithm>
#include <array>
#include <atomic>
#include <limits>
#include <string>

#include <gameframe/support/containers.hpp>
#include <mastermind/search/optimal.hpp>

#include "total_bounds.hpp"

namespace gameframe::mastermind {

struct OptimalStrategy::Tables {
    explicit Tables(Size size) : outlook(size) {}

    Outlook outlook;
    BoundMemo memo;
};

/// One thread's search. A `limit` is a total that is already matched elsewhere: a result below it is exact,
/// and any other is only a bound. Once the effort is spent, results mean nothing and none is remembered.
class OptimalStrategy::Search {
public:
    static constexpr int no_limit = std::numeric_limits<int>::max() / 64;

    struct Best {
        int total;
        CodeIndex guess;
    };

    Search(Tables& tables, const Effort& effort)
        : tables_(tables), outlook_(tables.outlook), effort_(effort) {}

    /// The first guess, in an order that depends on the secrets alone, with the least total. `floor` is a
    /// total that none can beat. Only the `top` of the search uses threads and reports.
    Best best_guess(Secrets secrets, const Symmetry& symmetry, int floor, int limit, bool top) {
        outlook_.rank(secrets, true, ranking_);
        const Capacity capacity(ranking_.most_parts, outlook_.classes());
        int least_failure = no_limit;
        const std::vector<Best> hopes = hopeful_guesses(symmetry, limit, least_failure);

        const int threads = top && secrets.size() >= worth_threads ? effort_.threads : 1;
        Best best{limit, hopes.empty() ? CodeIndex{} : hopes.front().guess};
        for (const Best& hope : hopes) {
            if (hope.total >= best.total || best.total <= floor || effort_.spent()) break;
            Split split(outlook_, secrets, hope.guess, capacity);
            const auto report = [&](std::size_t part) {
                if (top && effort_.progress) effort_.progress(progress(hopes, hope, part, split, best));
            };
            const int total = total_after(split, symmetry, best.total, threads, report);
            if (total < best.total && !effort_.spent()) best = {total, hope.guess};
            least_failure = std::min(least_failure, total);
        }
        if (best.total == limit) best.total = std::max(limit, least_failure);
        if (!effort_.spent()) tables_.memo.raise(secrets, {best.total, best.total < limit});
        return best;
    }

private:
    /// With fewer secrets, starting a thread takes longer than refuting a guess.
    static constexpr std::size_t worth_threads = 200;

    struct Part {
        Secrets secrets;
        Bound bound;
    };

    /// The classes that a guess leaves to be solved, largest first. Those of one or two secrets are only
    /// counted.
    struct Split {
        Split(const Outlook& outlook, Secrets secrets, CodeIndex first_guess, const Capacity& capacity)
            : guess(first_guess), sorted(secrets.size(), 0), total(static_cast<int>(secrets.size())) {
            const std::uint8_t* const class_of = outlook.classes_under(guess);
            std::array<std::uint16_t, max_classes + 1> start{};
            for (const CodeIndex secret : secrets) ++start[class_of[secret] + 1];
            for (std::size_t each = 0; each + 1 < outlook.classes(); ++each) {
                const std::size_t size = start[each + 1];
                const int least = capacity.least_total(size);
                if (size > 2) parts.push_back({Secrets(sorted).substr(start[each], size), {least}});
                if (size == secrets.size()) total = no_limit;  // the guess tells nothing
                total += least;
                start[each + 1] += start[each];
            }
            for (const CodeIndex secret : secrets) sorted[start[class_of[secret]]++] = secret;
            std::ranges::sort(parts, std::greater(), [](const Part& part) { return part.secrets.size(); });
        }

        CodeIndex guess;
        std::u16string sorted;
        boost::container::static_vector<Part, max_classes> parts;
        int total;  // the guess itself for each secret, and the classes' bounds
    };

    /// The guesses that `ranking_` leaves below `limit`, best first. Lowers `least_other` to the rest's
    /// bounds.
    std::vector<Best> hopeful_guesses(const Symmetry& symmetry, int limit, int& least_other) const {
        const std::vector<Code>& codes = outlook_.codes();
        const bool weed = symmetry.reorders() || symmetry.spare_colors() > 0;
        std::vector<Best> hopes;
        for (std::size_t guess = 0; guess < codes.size(); ++guess) {
            const int total = ranking_.totals[guess / lanes][guess % lanes];
            if (total >= limit)
                least_other = std::min(least_other, total);
            else if (!weed || symmetry.is_lowest(codes[guess]))
                hopes.push_back({total, static_cast<CodeIndex>(guess)});
        }
        std::ranges::sort(hopes, {}, [](const Best& hope) { return hope.total << 16 | hope.guess; });
        return hopes;
    }

    /// Tightens all the classes' bounds cheaply before it solves any, since that refutes most guesses.
    int total_after(Split& split, const Symmetry& symmetry, int limit, int threads, const auto& report) {
        for (Part& part : split.parts) {
            if (split.total >= limit) return split.total;
            const Bound bound = quick_bound(part.secrets);
            split.total += std::max(0, bound.total - part.bound.total);
            part.bound = {std::max(bound.total, part.bound.total), bound.exact};
        }
        std::atomic<int> total = split.total;
        share_out(split.parts.size(), threads, [&](std::size_t index, int worker) {
            // The smallest go first: they are cheap, and leave the largest less room.
            const Part& part = split.parts[split.parts.size() - 1 - index];
            if (worker == 0) report(index);
            const int room = limit - total;
            if (room <= 0 || part.bound.exact) return room > 0;
            const auto solve = [&](Search& search) {
                return search.solve(part, symmetry, split.guess, part.bound.total + room);
            };
            if (worker == 0) {
                total += solve(*this) - part.bound.total;
            } else {
                Search helper(tables_, effort_);
                total += solve(helper) - part.bound.total;
            }
            return true;
        });
        return total;
    }

    Bound quick_bound(Secrets secrets) {
        if (const std::optional<int> total = outlook_.obvious_total(secrets)) return {*total, true};
        if (const std::optional<Bound> known = tables_.memo.find(secrets)) return *known;
        const Bound bound = outlook_.rank(secrets, false, ranking_);
        tables_.memo.raise(secrets, bound);
        return bound;
    }

    int solve(const Part& part, const Symmetry& before, CodeIndex guess, int limit) {
        unsigned present = 0;
        for (const CodeIndex secret : part.secrets) present |= outlook_.codes()[secret].colors();
        const Symmetry symmetry = before.after(outlook_.codes()[guess], present);
        return best_guess(part.secrets, symmetry, part.bound.total, limit, false).total;
    }

    std::string progress(const std::vector<Best>& hopes, const Best& hope, std::size_t part,
                         const Split& split, const Best& best) const {
        std::string text = "Proving " + outlook_.codes()[hope.guess].text() + " (" +
                           std::to_string(&hope - hopes.data() + 1) + " of " + std::to_string(hopes.size()) +
                           "), class " + std::to_string(part + 1) + " of " +
                           std::to_string(split.parts.size());
        if (&hope != hopes.data())
            text += "; best so far " + outlook_.codes()[best.guess].text() + ", total " +
                    std::to_string(best.total);
        return text + '.';
    }

    Tables& tables_;
    const Outlook& outlook_;
    const Effort& effort_;
    Outlook::Ranking ranking_;
};

OptimalStrategy::OptimalStrategy(Size size) : tables_(std::make_unique<Tables>(size)) {}
OptimalStrategy::~OptimalStrategy() = default;

Choice OptimalStrategy::choose(const Situation& situation, const Effort& effort) const {
    const std::vector<Code>& codes = tables_->outlook.codes();
    std::u16string secrets;
    for (const Code secret : situation.secrets())
        secrets += static_cast<CodeIndex>(std::ranges::lower_bound(codes, secret) - codes.begin());
    if (secrets.size() <= 2) return {codes[secrets.front()], true, tables_->outlook.obvious_total(secrets)};

    const Bound known = tables_->memo.find(secrets).value_or(Bound{});
    const int limit = known.exact ? known.total + 1 : Search::no_limit / 2;
    const auto best =
        Search(*tables_, effort).best_guess(secrets, situation.symmetry(), known.total, limit, true);
    if (effort.spent()) return {codes[best.guess], false};
    return {codes[best.guess], true, best.total};
}

}  // namespace gameframe::mastermind
