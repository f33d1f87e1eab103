// Highway compiles this file once for each instruction set, and picks among them when the program runs.

#include <algorithm>
#include <utility>

#include <gameframe/core/error.hpp>
#include <gameframe/core/text.hpp>
#include <mastermind/scoring.hpp>

// A build tuned for one CPU keeps the older instruction sets too, so that tests can run them.
#define HWY_COMPILE_ALL_ATTAINABLE
// Highway 1.0.3 leaves out the newer AVX-512 unless asked, and then fails in a build that is tuned for it.
#define HWY_WANT_AVX3_DL
// Vectors of unknown length cannot stand in arrays. Those CPUs use NEON.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "scoring.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h must come first.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gameframe::mastermind::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Wide = hn::CappedTag<std::uint8_t, lanes>;
using Vector = hn::Vec<Wide>;
using ByteTable = Lanes<std::uint8_t, 16>;

HWY_INLINE Vector look_up(const ByteTable& table, Vector index) {
#if HWY_TARGET == HWY_SCALAR
    return hn::Set(Wide(), table[hn::GetLane(index)]);
#else
    return hn::TableLookupBytes(hn::LoadDup128(Wide(), table.data()), index);
#endif
}

/// The rule itself. A peg in the right place earns a black button, and each colour earns as many buttons of
/// either kind as it has pegs in the code where it is rarer.
template <class Tag, std::size_t width>
HWY_INLINE void count_buttons(Tag tag, const Columns<width>& guesses, std::size_t lane, const Probe& secret,
                              int pegs, hn::Vec<Tag>& black, hn::Vec<Tag>& buttons) {
    black = buttons = hn::Zero(tag);
    for (int peg = 0; peg < pegs; ++peg) {
        const std::uint8_t color = secret.color[peg];
        const auto in_place = hn::Eq(hn::Load(tag, &guesses.color_at[peg][lane]), hn::Set(tag, color));
        black = hn::Sub(black, hn::VecFromMask(tag, in_place));  // a true lane holds -1
        const auto in_guess = hn::Load(tag, &guesses.count_of[color][lane]);
        buttons = hn::Add(buttons, hn::Min(in_guess, hn::Set(tag, secret.count[peg])));
    }
}

Feedback compare_one(Code guess, Code secret) {
    const hn::CappedTag<std::uint8_t, 1> one;
    Columns<1> column;
    column.put(0, guess);
    auto black = hn::Zero(one);
    auto buttons = black;
    count_buttons(one, column, 0, Probe(secret), guess.pegs(), black, buttons);
    return {hn::GetLane(black), hn::GetLane(buttons) - hn::GetLane(black)};
}

template <int pegs>
void score_pegs(const Block& guesses, std::span<const Probe> secrets, Lanes<std::uint8_t>* out,
                std::size_t stride) {
    const Wide wide;
    const Vector all_black = hn::Set(wide, class_count(pegs) - 1);
    for (const Probe secret : secrets) {
        for (std::size_t lane = 0; lane < lanes; lane += hn::Lanes(wide)) {
            Vector black = hn::Zero(wide);
            Vector buttons = black;
            count_buttons(wide, guesses, lane, secret, pegs, black, buttons);
            hn::Store(hn::Min(hn::Add(look_up(first_class, buttons), black), all_black), wide, &(*out)[lane]);
        }
        out += stride;
    }
}

void score_block(const Block& guesses, int pegs, std::span<const Probe> secrets, Lanes<std::uint8_t>* out,
                 std::size_t stride) {
    constexpr std::array unrolled{score_pegs<2>, score_pegs<3>, score_pegs<4>, score_pegs<5>,
                                  score_pegs<6>, score_pegs<7>, score_pegs<8>};
    unrolled[static_cast<std::size_t>(pegs - 2)](guesses, secrets, out, stride);
}

void tally_block(std::span<const Row> rows, std::size_t block, std::size_t classes,
                 Tally<std::uint8_t>& sizes) {
    const Wide wide;
    constexpr std::size_t group = 7;  // with their numbers, seven counters fill sixteen registers
    for (std::size_t first = 0; first < classes; first += group) {
        Vector number[group];  // NOLINT(*-c-arrays): std::array would drop the vector's attributes
        for (std::size_t i = 0; i < group; ++i)
            number[i] = hn::Set(wide, static_cast<std::uint8_t>(first + i));
        for (std::size_t lane = 0; lane < lanes; lane += hn::Lanes(wide)) {
            Vector size[group];  // NOLINT(*-c-arrays)
            for (Vector& counter : size) counter = hn::Zero(wide);
            for (const Row row : rows) {
                const Vector found = hn::Load(wide, &row[block][lane]);
                for (std::size_t i = 0; i < group; ++i)
                    size[i] = hn::Sub(size[i], hn::VecFromMask(wide, hn::Eq(found, number[i])));
            }
            for (std::size_t i = 0; i < group; ++i) hn::Store(size[i], wide, &sizes[first + i][lane]);
        }
    }
}

/// How many of fifteen classes, from `first` on, occur in each lane: a bit for each, in two bytes.
template <bool only_fifteen>
HWY_INLINE Vector count_fifteen(std::span<const Row> rows, std::size_t block, std::size_t lane,
                                std::size_t first) {
    static constexpr ByteTable low_bit{{1, 2, 4, 8, 16, 32, 64, 128}};
    static constexpr ByteTable high_bit{{0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64}};
    const Wide wide;
    Vector low = hn::Zero(wide);
    Vector high = low;
    for (const Row row : rows) {
        Vector found = hn::Load(wide, &row[block][lane]);
        if constexpr (!only_fifteen)
            found =
                hn::Min(hn::Sub(found, hn::Set(wide, static_cast<std::uint8_t>(first))), hn::Set(wide, 15));
        low = hn::Or(low, look_up(low_bit, found));
        high = hn::Or(high, look_up(high_bit, found));
    }
    return hn::Add(hn::PopulationCount(low), hn::PopulationCount(high));
}

int count_row_parts(std::span<const Row> rows, std::size_t classes, std::span<Lanes<std::uint8_t>> parts) {
    const Wide wide;
    Vector most = hn::Zero(wide);
    for (std::size_t block = 0; block < parts.size(); ++block) {
        for (std::size_t lane = 0; lane < lanes; lane += hn::Lanes(wide)) {
            Vector count = hn::Zero(wide);
            if (classes <= 15)
                count = count_fifteen<true>(rows, block, lane, 0);
            else
                for (std::size_t first = 0; first < classes; first += 15)
                    count = hn::Add(count, count_fifteen<false>(rows, block, lane, first));
            hn::Store(count, wide, &parts[block][lane]);
            most = hn::Max(most, count);
        }
    }
    Lanes<std::uint8_t> each{};
    hn::Store(most, wide, each.data());
    std::uint8_t highest = 0;
    for (const std::uint8_t count : each) highest = std::max(highest, count);
    return highest;
}

}  // namespace gameframe::mastermind::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gameframe::mastermind {

HWY_EXPORT(compare_one);
HWY_EXPORT(score_block);
HWY_EXPORT(tally_block);
HWY_EXPORT(count_row_parts);

Feedback compare(Code guess, Code secret) { return HWY_DYNAMIC_DISPATCH(compare_one)(guess, secret); }

std::size_t class_of(Code guess, Code secret) {
    const auto [black, white] = compare(guess, secret);
    const int number = first_class.data()[black + white] + black;
    return std::min(static_cast<std::size_t>(number), class_count(guess.pegs()) - 1);
}

std::vector<Block> make_blocks(std::span<const Code> guesses) {
    std::vector<Block> blocks((guesses.size() + lanes - 1) / lanes);
    for (std::size_t i = 0; i < blocks.size() * lanes; ++i)
        blocks[i / lanes].put(i % lanes, guesses[std::min(i, guesses.size() - 1)]);
    return blocks;
}

void score(const Block& guesses, int pegs, std::span<const Probe> secrets, Lanes<std::uint8_t>* out,
           std::size_t stride) {
    HWY_DYNAMIC_DISPATCH(score_block)(guesses, pegs, secrets, out, stride);
}

void tally(std::span<const Row> rows, std::size_t block, std::size_t classes, Tally<std::uint8_t>& sizes) {
    HWY_DYNAMIC_DISPATCH(tally_block)(rows, block, classes, sizes);
}

int count_parts(std::span<const Row> rows, std::size_t classes, std::span<Lanes<std::uint8_t>> parts) {
    return HWY_DYNAMIC_DISPATCH(count_row_parts)(rows, classes, parts);
}

namespace {

/// Asked once, since Highway's answer shrinks as targets are turned off.
const std::vector<std::int64_t>& offered_targets() {
    static const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    return targets;
}

}  // namespace

std::vector<std::string> instruction_sets() {
    std::vector<std::string> names;
    for (const std::int64_t target : offered_targets()) names.push_back(lower_case(hwy::TargetName(target)));
    return names;
}

void use_instruction_set(std::string_view name) {
    const std::vector<std::string> names = instruction_sets();
    const auto found = std::ranges::find(names, normalized(name));
    if (found == names.end())
        throw BadInput("this machine has no instruction set " + quote(name) + "; try " + one_of(names));
    hwy::DisableTargets(~offered_targets()[static_cast<std::size_t>(found - names.begin())]);
}

}  // namespace gameframe::mastermind
#endif
