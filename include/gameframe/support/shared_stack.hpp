#pragma once

#include <algorithm>
#include <cstddef>
#include <memory>
#include <utility>
#include <vector>

#include <gameframe/support/containers.hpp>

namespace gameframe::detail {

/// A stack that is copied in constant time: the top is held inline, and copies share the rest.
/// A player gets a copy of the board on every turn, so a plain vector would make long games quadratic.
template <class Item>
class SharedStack {
public:
    SharedStack() = default;
    SharedStack(const SharedStack&) = default;
    SharedStack& operator=(const SharedStack&) = default;
    ~SharedStack() { clear(); }

    std::size_t size() const { return top_.size() + (below_ ? below_->size : 0); }
    bool empty() const { return top_.empty(); }
    const Item& top() const { return top_.back(); }

    void push(const Item& item) {
        if (top_.size() == 2 * chunk_size) spill();
        top_.push_back(item);
    }

    void pop() {
        top_.pop_back();
        if (top_.empty() && below_) {
            for (const Item& item : below_->items) top_.push_back(item);
            below_ = std::shared_ptr(below_->below);
        }
    }

    void clear() {
        top_.clear();
        // One link at a time, since destructors that call each other would overflow the stack.
        while (below_.use_count() == 1) below_ = std::shared_ptr(below_->below);
        below_.reset();
    }

    /// Visits every item, from the top down.
    template <class Visit>
    void for_each(const Visit& visit) const {
        std::for_each(top_.rbegin(), top_.rend(), visit);
        for (const Chunk* chunk = below_.get(); chunk != nullptr; chunk = chunk->below.get())
            std::for_each(chunk->items.rbegin(), chunk->items.rend(), visit);
    }

private:
    static constexpr std::size_t chunk_size = std::clamp<std::size_t>(1024 / sizeof(Item), 1, 32);

    struct Chunk {
        std::vector<Item> items;
        std::shared_ptr<const Chunk> below;
        std::size_t size;  // with all the chunks below
    };

    // Only half moves down, so that pushing and popping at the boundary stays cheap.
    [[gnu::cold, gnu::noinline]] void spill() {
        const auto middle = top_.begin() + chunk_size;
        below_ = std::make_shared<const Chunk>(Chunk{{top_.begin(), middle}, below_, size() - chunk_size});
        top_.erase(top_.begin(), middle);
    }

    boost::container::static_vector<Item, 2 * chunk_size> top_;
    std::shared_ptr<const Chunk> below_;
};

}  // namespace gameframe::detail
