#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include <gameframe/core/random.hpp>
#include <gameframe/support/zeroed_array.hpp>

namespace gameframe::train {

/// The latest positions with their targets, in at most 256 MB.
class Replay {
public:
    struct Sample {
        std::span<const std::uint8_t> contents;
        float target;
    };

    Replay(std::size_t places, std::size_t most)
        : places_(places),
          targets_(std::min(most, (std::size_t{256} << 20) / (places + sizeof(float)))),
          contents_(targets_.size() * places) {}

    void add(std::span<const std::uint8_t> contents, float target) {
        const std::size_t slot = added_++ % targets_.size();
        std::ranges::copy(contents, contents_.data() + slot * places_);
        targets_[slot] = target;
    }

    /// One of the latest quarter, since a weaker model gave the older ones their targets. There must be some.
    Sample pick(Random& random) const {
        const std::uint64_t recent = std::min<std::uint64_t>(added_ / 4 + 1, targets_.size());
        const std::size_t slot =
            (added_ - 1 - random.below(static_cast<std::uint32_t>(recent))) % targets_.size();
        return {{contents_.data() + slot * places_, places_}, targets_[slot]};
    }

private:
    std::size_t places_;
    ZeroedArray<float> targets_;
    ZeroedArray<std::uint8_t> contents_;
    std::uint64_t added_ = 0;
};

}  // namespace gameframe::train
