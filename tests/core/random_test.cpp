#include <array>
#include <set>

#include <doctest/doctest.h>

#include <gameframe/core/random.hpp>

using namespace gameframe;

TEST_CASE("Random gives SplitMix64's published numbers") {
    Random random(Seed(0));
    CHECK(random.next() == 0xe220a8397b1dcdaf);
    CHECK(random.next() == 0x6e789e6aa1b965f4);
    CHECK(random.next() == 0x06c45d188009454f);
}

TEST_CASE("random_int includes both ends, evenly") {
    Random random(Seed(1));
    std::array<int, 6> counts{};
    for (int i = 0; i < 60'000; ++i) ++counts.at(static_cast<unsigned>(random.random_int(-2, 3) + 2));
    for (const int count : counts) CHECK(count == doctest::Approx(10'000).epsilon(0.04));
}

TEST_CASE("derived seeds all differ") {
    std::set<std::uint64_t> seen;
    for (std::uint64_t seed = 0; seed < 50; ++seed)
        for (std::uint64_t stream = 0; stream < 50; ++stream) seen.insert(Seed(seed).derive(stream).value());
    CHECK(seen.size() == 2500);
}
