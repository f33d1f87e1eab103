#pragma once

// The scoring kernel. Guesses lie across the lanes of a vector and secrets pass by one at a time, so that
// counting the secrets behind each feedback needs no shuffle between lanes.

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <mastermind/code.hpp>

namespace gameframe::mastermind {

/// How many guesses are scored at once: the bytes in the widest vector.
inline constexpr std::size_t lanes = 64;

/// A value for each guess of a block.
template <class Value, std::size_t width = lanes>
struct alignas(width) Lanes : std::array<Value, width> {};

/// Feedbacks are numbered densely from 0, all black last. The secrets that share one form a *class*.
constexpr std::size_t class_count(int pegs) { return static_cast<std::size_t>(pegs * (pegs + 3) / 2); }
inline constexpr std::size_t max_classes = class_count(max_pegs);

/// A feedback's number is `first_class[black + white] + black`. All black alone is one lower than that: it
/// takes the number of "all black but one white", which cannot happen.
inline constexpr Lanes<std::uint8_t, 16> first_class{{0, 1, 3, 6, 10, 15, 21, 28, 36}};

/// The number of the feedback that `guess` earns from `secret`.
std::size_t class_of(Code guess, Code secret);

/// Guesses laid out for the kernel.
template <std::size_t width>
struct Columns {
    PerPeg<Lanes<std::uint8_t, width>> color_at{};
    PerColor<Lanes<std::uint8_t, width>> count_of{};

    /// Fills a lane that is still empty.
    void put(std::size_t lane, Code guess) {
        for (int peg = 0; peg < guess.pegs(); ++peg) {
            color_at[peg][lane] = static_cast<std::uint8_t>(guess[peg]);
            ++count_of[guess[peg]][lane];
        }
    }
};
using Block = Columns<lanes>;

/// Lays out `guesses` in order. Lanes past the end repeat the last guess.
std::vector<Block> make_blocks(std::span<const Code> guesses);

/// A secret laid out for the kernel.
struct Probe {
    explicit Probe(Code secret) {
        PerColor<std::uint8_t> uncounted{};
        for (int peg = 0; peg < secret.pegs(); ++peg) {
            color[peg] = static_cast<std::uint8_t>(secret[peg]);
            ++uncounted[color[peg]];
        }
        for (int peg = 0; peg < secret.pegs(); ++peg) count[peg] = std::exchange(uncounted[color[peg]], 0);
    }

    PerPeg<std::uint8_t> color{};
    PerPeg<std::uint8_t> count{};  ///< Of the peg's colour, on its first peg; 0 on the others.
};

/// One secret's class under each guess, for one block or for many in a row.
using Row = const Lanes<std::uint8_t>*;

/// Byte counters hold this many secrets.
inline constexpr std::size_t most_rows = 255;

/// The size of each class under each guess of a block. The kernel counts classes seven at a time.
template <class Count>
using Tally = std::array<Lanes<Count>, (max_classes + 6) / 7 * 7>;

/// Scores a block against each secret. The classes for secret i go to `out[i * stride]`.
void score(const Block& guesses, int pegs, std::span<const Probe> secrets, Lanes<std::uint8_t>* out,
           std::size_t stride);

/// Tallies one block of at most `most_rows` rows.
void tally(std::span<const Row> rows, std::size_t block, std::size_t classes, Tally<std::uint8_t>& sizes);

/// How many classes are not empty under each guess, for as many blocks as `parts` has. Returns the most.
int count_parts(std::span<const Row> rows, std::size_t classes, std::span<Lanes<std::uint8_t>> parts);

/// The instruction sets that the kernel can use on this machine, best first. It uses the best unless told.
std::vector<std::string> instruction_sets();

/// Makes the kernel use one of `instruction_sets()`. Call it while nothing is being scored. @throws BadInput
void use_instruction_set(std::string_view name);

}  // namespace gameframe::mastermind
