#pragma once

// Instructions that standard C++ has no name for.

#include <cstdint>

namespace gameframe {

/// The upper half of the 128-bit product.
constexpr std::uint64_t multiply_high(std::uint64_t one, std::uint32_t other) {
    __extension__ using Wide = unsigned __int128;
    return static_cast<std::uint64_t>(static_cast<Wide>(one) * other >> 64);
}

/// A word with only the set bit of `bits` that has `n` set bits below it.
inline std::uint64_t isolate_set_bit(std::uint64_t bits, unsigned n) {
#ifdef __BMI2__
    return __builtin_ia32_pdep_di(std::uint64_t{1} << n, bits);
#else
    for (; n > 0; --n) bits &= bits - 1;
    return bits & -bits;
#endif
}

/// Starts to bring memory into the cache.
[[gnu::always_inline]] inline void prefetch_memory(const void* address) { __builtin_prefetch(address); }

/// Keeps compilers from vectorising the loop that updates `value`.
[[gnu::always_inline]] inline void keep_scalar(std::uint64_t& value) { asm("" : "+r"(value)); }

}  // namespace gameframe
