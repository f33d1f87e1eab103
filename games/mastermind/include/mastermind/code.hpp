#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <gameframe/core/random.hpp>

namespace gameframe::mastermind {

inline constexpr int max_pegs = 8;
inline constexpr int max_colors = 15;

/// An array indexed by `int`, as pegs and colours are numbered.
template <class Value, int size>
struct Numbered : std::array<Value, static_cast<std::size_t>(size)> {
    constexpr Value& operator[](int number) { return this->data()[number]; }
    constexpr const Value& operator[](int number) const { return this->data()[number]; }
};
template <class Value>
using PerPeg = Numbered<Value, max_pegs>;
template <class Value>
using PerColor = Numbered<Value, max_colors + 1>;

/// A row of coloured pegs: a guess or a secret. Colours count from 1, and codes order as their text does.
class Code {
public:
    /// No pegs.
    constexpr Code() = default;

    /// Reads colours written `1`-`9` and `a`-`f`, in any case and spacing. Of ten `colors`, the last may be
    /// `0` too.
    /// @throws BadInput
    static Code parse(std::string_view text, int colors = max_colors);

    constexpr int pegs() const { return static_cast<int>(std::bit_width(digits_) + 3) / 4; }
    /// The colour of a peg, counted from 0 on the left.
    constexpr int operator[](int peg) const {
        return static_cast<int>(digits_ >> 4 * (pegs() - 1 - peg) & 15);
    }
    /// This code with one more peg on the right.
    constexpr Code with(int color) const { return Code(digits_ << 4 | static_cast<std::uint32_t>(color)); }
    /// A bit for each colour that occurs.
    constexpr unsigned colors() const {
        unsigned used = 0;
        for (std::uint32_t rest = digits_; rest != 0; rest >>= 4) used |= 1U << (rest & 15);
        return used;
    }

    std::string text() const;

    constexpr auto operator<=>(const Code&) const = default;

private:
    constexpr explicit Code(std::uint32_t digits) : digits_(digits) {}

    std::uint32_t digits_ = 0;  // a hexadecimal digit for each peg
};

/// The buttons that a guess earns.
struct Feedback {
    int black = 0;  ///< Pegs right in colour and place.
    int white = 0;  ///< Further pegs right in colour only.

    /// "1 black and 2 white".
    std::string text() const;

    bool operator==(const Feedback&) const = default;
};

/// The feedback that `guess` would earn if `secret` were the secret. They must have as many pegs.
Feedback compare(Code guess, Code secret);

/// A guess and what it earned.
struct Clue {
    Code guess;
    Feedback feedback;

    bool operator==(const Clue&) const = default;
};

/// Whether each clue's guess would earn its feedback if `secret` were the secret.
bool agrees(Code secret, std::span<const Clue> clues);

/// How many pegs a code has, and how many colours they come in.
class Size {
public:
    constexpr Size() = default;
    /// @throws BadInput unless there are 2 to 8 pegs and 2 to 15 colours.
    Size(int pegs, int colors);

    constexpr int pegs() const { return pegs_; }
    constexpr int colors() const { return colors_; }
    /// How many codes there are. The most, 15^8, fits.
    std::uint32_t codes() const;

    /// Why `code` is not of this size; empty if it is.
    std::optional<std::string> misfit(Code code) const;
    Code random_code(Random& random) const;
    /// Every code, ascending.
    std::vector<Code> all_codes() const;
    /// "4 pegs and 7 colours".
    std::string text() const;

    bool operator==(const Size&) const = default;

private:
    int pegs_ = 4;
    int colors_ = 7;
};

/// The character that stands for a colour.
constexpr char color_digit(int color) { return "0123456789abcdef"[color]; }

}  // namespace gameframe::mastermind
