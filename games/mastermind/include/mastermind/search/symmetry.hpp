#pragma once

#include <cstdint>
#include <vector>

#include <mastermind/code.hpp>

namespace gameframe::mastermind {

/// What the guesses so far cannot tell apart. Two guesses are *alike* if they split the remaining secrets in
/// the same way, but for reordering the pegs and renaming the colours. Only the lowest of them needs scoring.
/// Sets of colours are masks, as from `Code::colors`.
class Symmetry {
public:
    /// Before the first guess, every order of the pegs and every naming of the colours will do.
    explicit Symmetry(Size size);

    /// What is left after `guess`, when the secrets that then remain use the colours `present`.
    Symmetry after(Code guess, unsigned present) const;

    /// False only if a lower code is alike.
    bool is_lowest(Code code) const;
    /// The codes that are `is_lowest`, ascending.
    std::vector<Code> lowest_codes() const;

    /// Whether the pegs can still be reordered.
    bool reorders() const { return shuffles_.size() > 1; }
    /// How many colours are as good as a lower one, being unguessed or ruled out like it.
    int spare_colors() const;

private:
    /// A reordering of the pegs, with the renaming of guessed colours that makes each guess itself again.
    struct Shuffle {
        PerPeg<std::uint8_t> source;
        PerColor<std::uint8_t> name;
    };
    using Pegs = PerPeg<std::uint8_t>;

    Symmetry(Size size, unsigned unguessed, unsigned absent)
        : size_(size), unguessed_(unguessed), absent_(absent) {}

    static Pegs pegs_of(Code code);
    bool extend(Shuffle& shuffle, const Pegs& guess, unsigned absent) const;
    bool lowers(const Shuffle& shuffle, const Pegs& code) const;
    void add_lowest(Code start, unsigned unused, std::vector<Code>& out) const;

    Size size_;
    unsigned unguessed_;  // and not absent
    unsigned absent_;     // from every remaining secret
    std::vector<Shuffle> shuffles_;
};

}  // namespace gameframe::mastermind
