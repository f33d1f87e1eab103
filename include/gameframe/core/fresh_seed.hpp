#pragma once

#include <cstdint>
#include <random>

#include <gameframe/core/random.hpp>

namespace gameframe {

/// A seed from the operating system, for when the user gave none.
inline Seed fresh_seed() {
    std::random_device device;
    return Seed(std::uint64_t{device()} << 32 | device());
}

}  // namespace gameframe
