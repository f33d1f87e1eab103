#include <cstddef>
#include <cstdint>

#include <gameframe/core/error.hpp>

#include "targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
    gameframe::fuzz::FUZZ_TARGET({reinterpret_cast<const char*>(data), size});
    return 0;
} catch (const gameframe::BadInput&) {
    return 0;
}
