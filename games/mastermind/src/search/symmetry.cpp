#include <algorithm>
#include <bit>
#include <numeric>

#include <mastermind/search/symmetry.hpp>

namespace gameframe::mastermind {

namespace {

constexpr bool has(unsigned colors, int color) { return (colors >> color & 1) != 0; }
constexpr unsigned without_lowest(unsigned colors) { return colors & (colors - 1); }
constexpr unsigned every_color(Size size) { return (2U << size.colors()) - 2; }

}  // namespace

Symmetry::Symmetry(Size size) : Symmetry(size, every_color(size), 0) {
    Shuffle shuffle{};
    std::iota(shuffle.name.begin(), shuffle.name.end(), 0);
    PerPeg<int> order{};
    std::iota(order.begin(), order.end(), 0);
    for (bool more = true; more; more = std::next_permutation(order.begin(), order.begin() + size.pegs())) {
        for (int peg = 0; peg < max_pegs; ++peg) shuffle.source[peg] = static_cast<std::uint8_t>(order[peg]);
        shuffles_.push_back(shuffle);
    }
}

Symmetry::Pegs Symmetry::pegs_of(Code code) {
    Pegs pegs{};
    for (int peg = 0; peg < code.pegs(); ++peg) pegs[peg] = static_cast<std::uint8_t>(code[peg]);
    return pegs;
}

Symmetry Symmetry::after(Code guess, unsigned present) const {
    Symmetry next(size_, unguessed_ & ~guess.colors() & present, every_color(size_) & ~present);
    const Pegs pegs = pegs_of(guess);
    for (Shuffle shuffle : shuffles_)
        if (extend(shuffle, pegs, next.absent_)) next.shuffles_.push_back(shuffle);
    return next;
}

/// Names the colours that `guess` is first to use so that the shuffle leaves it as it is, if that can be
/// done. One absent colour may turn into another, since no remaining secret would notice.
bool Symmetry::extend(Shuffle& shuffle, const Pegs& guess, unsigned absent) const {
    const unsigned fresh = unguessed_ & ~absent;
    unsigned unnamed = fresh;
    for (int peg = 0; peg < size_.pegs(); ++peg) {
        const std::uint8_t from = guess[shuffle.source[peg]];
        const std::uint8_t to = guess[peg];
        if (has(unnamed, from)) {
            if (!has(fresh, to)) return false;
            shuffle.name[from] = to;
            unnamed &= ~(1U << from);
        }
        if (shuffle.name[from] != to && !(has(absent, shuffle.name[from]) && has(absent, to))) return false;
    }
    return true;
}

/// Whether the shuffle makes `code` lower, once unguessed and absent colours get the lowest names they can.
bool Symmetry::lowers(const Shuffle& shuffle, const Pegs& code) const {
    auto name = shuffle.name;
    unsigned unnamed = unguessed_;
    unsigned unused = unguessed_;
    for (int peg = 0; peg < size_.pegs(); ++peg) {
        const std::uint8_t from = code[shuffle.source[peg]];
        if (has(unnamed, from)) {
            name[from] = static_cast<std::uint8_t>(std::countr_zero(unused));
            unused = without_lowest(unused);
            unnamed &= ~(1U << from);
        }
        const int color = has(absent_, name[from]) ? std::countr_zero(absent_) : name[from];
        if (color != code[peg]) return color < code[peg];
    }
    return false;
}

bool Symmetry::is_lowest(Code code) const {
    const Pegs pegs = pegs_of(code);
    return std::ranges::none_of(shuffles_, [&](const Shuffle& shuffle) { return lowers(shuffle, pegs); });
}

std::vector<Code> Symmetry::lowest_codes() const {
    std::vector<Code> codes;
    add_lowest({}, unguessed_, codes);
    return codes;
}

void Symmetry::add_lowest(Code start, unsigned unused, std::vector<Code>& out) const {
    if (start.pegs() == size_.pegs()) {
        if (!reorders() || is_lowest(start)) out.push_back(start);
        return;
    }
    const unsigned choices = every_color(size_) & ~without_lowest(unused) & ~without_lowest(absent_);
    for (unsigned rest = choices; rest != 0; rest = without_lowest(rest)) {
        const int color = std::countr_zero(rest);
        add_lowest(start.with(color), unused & ~(1U << color), out);
    }
}

int Symmetry::spare_colors() const {
    return std::popcount(without_lowest(unguessed_) | without_lowest(absent_));
}

}  // namespace gameframe::mastermind
