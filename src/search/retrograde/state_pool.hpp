#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <vector>

#include <gameframe/search/solver/stepper.hpp>

#include "search/retrograde/column.hpp"

namespace gameframe::retrograde {

/// Room for the states whose moves are still to be listed. It destroys those that are left in it.
class StatePool {
public:
    explicit StatePool(const solver::Stepper& stepper)
        : size_(stepper.state_size), per_block_(block_size / size_ + 1), destroy_(stepper.destroy) {}
    StatePool(const StatePool&) = delete;
    StatePool& operator=(const StatePool&) = delete;

    ~StatePool() {
        if (destroy_ == nullptr) return;
        const std::span<Free> free = free_.slice(0, free_.size());
        std::ranges::sort(free, {}, &Free::place);
        for (std::size_t index = 0; index < made_; ++index)
            if (!std::ranges::binary_search(free, place(index), {}, &Free::place)) destroy_(place(index));
    }

    /// The caller must build a state there.
    void* take() {
        if (!free_.empty()) {
            void* const state = free_.back().place;
            free_.pop_back();
            return state;
        }
        if (made_ % per_block_ == 0) blocks_.emplace_back(per_block_ * size_);
        return place(made_++);
    }

    void give_back(void* state) {
        free_.push_back({state});
        if (destroy_ != nullptr) destroy_(state);
    }

    /// What a state keeps on the heap cannot be measured, so a kilobyte is allowed for it.
    std::size_t bytes() const { return made_ * (size_ + sizeof(void*) + (destroy_ == nullptr ? 0 : 1024)); }

private:
    struct Free {
        void* place;
    };

    static constexpr std::size_t block_size = std::size_t{1} << 20;

    void* place(std::size_t index) const { return &blocks_[index / per_block_][index % per_block_ * size_]; }

    std::size_t size_;
    std::size_t per_block_;
    void (*destroy_)(void*);
    std::vector<ZeroedArray<std::byte>> blocks_;
    std::size_t made_ = 0;
    Column<Free> free_;
};

}  // namespace gameframe::retrograde
