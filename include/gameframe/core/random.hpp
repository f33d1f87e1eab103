#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

#include <gameframe/support/processor.hpp>

namespace gameframe {

/// Spreads every bit of `bits` over the whole word, one to one (the SplitMix64 finalizer).
constexpr std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

/// Adds `text` to a running hash. Strategy files keep such hashes, so it must never change.
constexpr std::uint64_t fold(std::uint64_t sum, std::string_view text) {
    for (const char c : text) sum = (sum ^ static_cast<unsigned char>(c)) * 0x100000001b3;
    return mix(sum + 1);
}

/// Where a stream of random numbers starts.
class Seed {
public:
    constexpr Seed() = default;
    constexpr explicit Seed(std::uint64_t value) : value_(value) {}

    constexpr std::uint64_t value() const { return value_; }

    /// The seed of a numbered stream. It reveals neither this seed nor any other stream, so the referee can
    /// hand it to a player: it is made of SipHash rounds, with this seed as the key.
    constexpr Seed derive(std::uint64_t stream) const {
        std::uint64_t a = value_ ^ 0x736f6d6570736575;
        std::uint64_t b = 0x646f72616e646f6d;
        std::uint64_t c = value_ ^ 0x6c7967656e657261;
        std::uint64_t d = stream ^ 0x7465646279746573;
        for (int round = 0; round < 4; ++round) {
            a += b, b = std::rotl(b, 13) ^ a, a = std::rotl(a, 32);
            c += d, d = std::rotl(d, 16) ^ c;
            a += d, d = std::rotl(d, 21) ^ a;
            c += b, b = std::rotl(b, 17) ^ c, c = std::rotl(c, 32);
            if (round == 0) a ^= stream, c ^= 0xff;
        }
        return Seed(a ^ b ^ c ^ d);
    }

    constexpr bool operator==(const Seed&) const = default;

private:
    std::uint64_t value_ = 0;
};

/// Seeded random numbers (SplitMix64) that are the same with every compiler and standard library.
class Random {
public:
    constexpr explicit Random(Seed seed) : state_(mix(seed.value())) {}

    /// 64 random bits.
    constexpr std::uint64_t next() { return mix(state_ += 0x9e3779b97f4a7c15); }

    /// A number from 0 to `count` - 1. The bias is below one part in 2^32.
    constexpr std::uint32_t below(std::uint32_t count) {
        return static_cast<std::uint32_t>(multiply_high(next(), count));
    }

    /// A number from `low` to `high`, both included.
    constexpr int random_int(int low, int high) {
        const std::int64_t span = std::int64_t{high} - low + 1;
        return static_cast<int>(low + static_cast<std::int64_t>(next() % static_cast<std::uint64_t>(span)));
    }

    /// A number from 0 up to, but not including, 1.
    constexpr double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    /// One of `items`, which must not be empty.
    template <class Items>
    constexpr auto pick(const Items& items) {
        return items[below(static_cast<std::uint32_t>(items.size()))];
    }

    template <class Items>
    constexpr void shuffle(Items& items) {
        for (std::size_t left = items.size(); left > 1; --left)
            std::swap(items[left - 1], items[below(static_cast<std::uint32_t>(left))]);
    }

    constexpr bool operator==(const Random&) const = default;

private:
    std::uint64_t state_;
};

}  // namespace gameframe
