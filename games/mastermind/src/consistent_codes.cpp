#include <algorithm>
#include <array>
#include <bit>
#include <set>
#include <string>
#include <tuple>
#include <unordered_map>

#include <mastermind/consistent_codes.hpp>

namespace gameframe::mastermind {

/// Works in two passes. How many buttons a code earns depends only on how many pegs it has of each colour, so
/// the first pass finds the *mixes* of colours that fit. The second places only those, minding the black
/// buttons.
class ConsistentCodes::Builder {
public:
    Builder(Size size, std::span<const Clue> clues, ConsistentCodes& graph) : size_(size), graph_(graph) {
        for (const Clue& clue : clues)
            if (clue.feedback == Feedback{}) absent_ |= clue.guess.colors();
        // Every clue lengthens every node, so one that only repeats another is left out.
        std::set<std::tuple<std::array<int, max_pegs>, int, int>> seen;
        for (const auto& [guess, feedback] : clues) {
            PerPeg<int> pegs{};
            for (int peg = 0; peg < size.pegs(); ++peg) pegs[peg] = is_absent(guess[peg]) ? 0 : guess[peg];
            if (seen.emplace(pegs, feedback.black, feedback.white).second) add(pegs, feedback);
        }
    }

    std::uint32_t build() {
        const std::uint32_t start = mix(1, size_.pegs(), buttons_);
        return start == dead_end ? dead_end : place(1, start, (1U << size_.pegs()) - 1, blacks_);
    }

private:
    /// The buttons that each clue still awaits. A string, since it is hashed and short ones need no
    /// allocation.
    using Owed = std::string;
    using Memo = std::unordered_map<std::string, std::uint32_t>;

    /// Where a guess has one colour, and where it has higher ones.
    struct Share {
        unsigned places = 0;
        unsigned later = 0;
    };
    /// For each number of pegs that a colour may take, the mix of the colours after it.
    using Mix = Numbered<std::uint32_t, max_pegs + 1>;

    bool is_absent(int color) const { return (absent_ >> color & 1) != 0; }

    void add(const PerPeg<int>& guess, Feedback feedback) {
        for (int color = 1; color <= size_.colors(); ++color) {
            Share share;
            for (int peg = 0; peg < size_.pegs(); ++peg) {
                if (guess[peg] == color) share.places |= 1U << peg;
                if (guess[peg] > color) share.later |= 1U << peg;
            }
            shares_[color].push_back(share);
        }
        buttons_ += static_cast<char>(feedback.black + feedback.white);
        blacks_ += static_cast<char>(feedback.black);
    }

    /// Pays each clue `earned(share)`. False if that is too much, or leaves more owing than `to_come(share)`.
    bool pay(int color, const Owed& owed, Owed& rest, const auto& earned, const auto& to_come) const {
        for (std::size_t clue = 0; clue < owed.size(); ++clue) {
            const Share& share = shares_[color][clue];
            const int left = owed[clue] - earned(share);
            if (left < 0 || left > to_come(share)) return false;
            rest[clue] = static_cast<char>(left);
        }
        return true;
    }

    std::uint32_t mix(int color, int pegs, const Owed& owed) {
        if (color > size_.colors()) return pegs == 0 ? finished : dead_end;
        const auto [known, fresh] =
            mix_memo_.try_emplace(owed + static_cast<char>(color) + static_cast<char>(pegs));
        std::uint32_t& found = known->second;
        if (!fresh) return found;

        Mix next{};
        Owed rest = owed;
        for (int taken = 0; taken <= (is_absent(color) ? 0 : pegs); ++taken) {
            const auto earned = [&](Share share) { return std::min(taken, std::popcount(share.places)); };
            const auto to_come = [&](Share share) {
                return std::min(pegs - taken, std::popcount(share.later));
            };
            if (pay(color, owed, rest, earned, to_come)) next[taken] = mix(color + 1, pegs - taken, rest);
        }
        if (next == Mix{}) return dead_end;
        mixes_.push_back(next);
        return found = static_cast<std::uint32_t>(mixes_.size() - 1);
    }

    std::uint32_t place(int color, std::uint32_t mix, unsigned empty, const Owed& owed) {
        if (mix == finished) return finished;
        std::string key = owed + static_cast<char>(empty);
        for (const int shift : {0, 8, 16})
            key += static_cast<char>(mix >> shift);  // under a million mixes exist
        const auto [known, fresh] = place_memo_.try_emplace(std::move(key));
        std::uint32_t& found = known->second;
        if (!fresh) return found;

        std::vector<Edge> edges;
        std::uint32_t codes = 0;
        Owed rest = owed;
        for (unsigned taken = empty;; taken = (taken - 1) & empty) {
            const auto earned = [&](Share share) { return std::popcount(taken & share.places); };
            const auto to_come = [&](Share share) { return std::popcount(empty & ~taken & share.later); };
            const std::uint32_t next_mix = mixes_[mix][std::popcount(taken)];
            if (next_mix != dead_end && pay(color, owed, rest, earned, to_come)) {
                const std::uint32_t next = place(color + 1, next_mix, empty & ~taken, rest);
                if (next != dead_end) edges.push_back({taken, next});
                codes += graph_.nodes_[next].codes;
            }
            if (taken == 0) break;
        }
        if (codes == 0) return dead_end;
        graph_.nodes_.push_back({codes, static_cast<std::uint32_t>(graph_.edges_.size())});
        graph_.edges_.insert(graph_.edges_.end(), edges.begin(), edges.end());
        return found = static_cast<std::uint32_t>(graph_.nodes_.size() - 1);
    }

    Size size_;
    ConsistentCodes& graph_;
    unsigned absent_ = 0;                  // the colours of guesses that earned nothing
    PerColor<std::vector<Share>> shares_;  // by colour, then by clue
    Owed buttons_;
    Owed blacks_;
    std::vector<Mix> mixes_{2};  // numbered like nodes, after `dead_end` and `finished`
    Memo mix_memo_;
    Memo place_memo_;
};

ConsistentCodes::ConsistentCodes(Size size, std::span<const Clue> clues)
    : pegs_(size.pegs()), root_(Builder(size, clues, *this).build()) {}

Code ConsistentCodes::operator[](std::uint32_t index) const {
    PerPeg<int> colors{};
    for (std::uint32_t node = root_, color = 1; node != finished; ++color) {
        const Edge* edge = &edges_[nodes_[node].first_edge];
        for (; index >= nodes_[edge->next].codes; ++edge) index -= nodes_[edge->next].codes;
        for (int peg = 0; peg < pegs_; ++peg)
            if ((edge->places >> peg & 1) != 0) colors[peg] = static_cast<int>(color);
        node = edge->next;
    }
    Code code;
    for (int peg = 0; peg < pegs_; ++peg) code = code.with(colors[peg]);
    return code;
}

std::optional<Code> draw_consistent(Size size, std::span<const Clue> clues, Random& random) {
    // About as many tries as would take the time that building the graph does.
    for (std::uint32_t tries = std::min(size.codes() / 8 + 1, 50'000U); tries > 0; --tries) {
        const Code code = size.random_code(random);
        if (agrees(code, clues)) return code;
    }
    const ConsistentCodes codes(size, clues);
    return codes.empty() ? std::nullopt : std::optional(codes.draw(random));
}

}  // namespace gameframe::mastermind
