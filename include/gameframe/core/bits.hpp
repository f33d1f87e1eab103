#pragma once

#include <bit>
#include <cstdint>

#include <gameframe/support/processor.hpp>

namespace gameframe {

/// The place of the set bit that has `n` set bits below it. `bits` must have more than `n`.
/// With it, a bitboard game draws a random move without listing them.
inline int nth_set_bit(std::uint64_t bits, unsigned n) { return std::countr_zero(isolate_set_bit(bits, n)); }

}  // namespace gameframe
