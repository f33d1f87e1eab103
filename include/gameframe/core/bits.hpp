#pragma once

#include <bit>
#include <cstdint>

namespace gameframe {

/// The place of the set bit that has `n` set bits below it. `bits` must have more than `n`.
/// With it, a bitboard game draws a random move without listing them.
inline int nth_set_bit(std::uint64_t bits, unsigned n) {
#ifdef __BMI2__
    return std::countr_zero(__builtin_ia32_pdep_di(std::uint64_t{1} << n, bits));
#else
    for (; n > 0; --n) bits &= bits - 1;
    return std::countr_zero(bits);
#endif
}

}  // namespace gameframe
