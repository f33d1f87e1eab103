#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include <gameframe/support/zeroed_array.hpp>

namespace gameframe::retrograde {

/// A list of plain items that grows without a second copy, so that it takes only the memory that it fills.
template <class Item>
class Column {
public:
    void push_back(const Item& item) {
        if (size_ == capacity_) grow();
        items_[size_++] = item;
    }
    void pop_back() { --size_; }
    void truncate(std::size_t size) { size_ = size; }

    bool empty() const { return size_ == 0; }
    std::size_t size() const { return size_; }
    std::size_t bytes() const { return size_ * sizeof(Item); }
    Item& operator[](std::size_t index) const { return items_[index]; }
    Item& back() const { return items_[size_ - 1]; }
    std::span<Item> slice(std::size_t first, std::size_t count) const {
        return {items_.data() + first, count};
    }

private:
    [[gnu::noinline]] void grow() {
        if (capacity_ == 0)
            items_ = ZeroedArray<Item>(4096);
        else if (!items_.grow(capacity_ + capacity_ / 2))
            throw Unsupported(
                "the system refused more memory; raise the limit on this program's memory, or "
                "use a smaller game");
        capacity_ = items_.size();
        if (bytes() >= 2 * huge_page_size) items_.prefer_huge_pages();
    }

    ZeroedArray<Item> items_;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
};

}  // namespace gameframe::retrograde
