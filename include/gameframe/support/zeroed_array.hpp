#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <type_traits>

#include <sys/mman.h>

#include <gameframe/support/error.hpp>

namespace gameframe {

/// A large array of zero bytes, straight from the operating system. It costs nothing until it is touched, so
/// a generous table does not slow a short search.
template <class Item>
class ZeroedArray {
    static_assert(std::is_trivially_destructible_v<Item>);

public:
    ZeroedArray() = default;

    explicit ZeroedArray(std::size_t size) : items_(nullptr, Unmap{size * sizeof(Item)}) {
        if (size == 0) return;
        void* memory = mmap(nullptr, bytes(), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (memory == MAP_FAILED)
            throw Unsupported("the system refused " + std::to_string(bytes() >> 20) +
                              " MB; ask for less memory");
        items_.reset(static_cast<Item*>(memory));
    }

    /// Asks for 2 MB pages: fewer misses in a table that fills, but each first touch clears a whole page.
    void prefer_huge_pages() {
#ifdef MADV_HUGEPAGE
        madvise(items_.get(), bytes(), MADV_HUGEPAGE);
#endif
    }

    std::size_t size() const { return bytes() / sizeof(Item); }
    Item* data() const { return items_.get(); }
    Item& operator[](std::size_t index) const { return items_.get()[index]; }

private:
    struct Unmap {
        std::size_t bytes;
        void operator()(Item* items) const { munmap(items, bytes); }
    };

    std::size_t bytes() const { return items_.get_deleter().bytes; }

    std::unique_ptr<Item, Unmap> items_{nullptr, Unmap{0}};
};

}  // namespace gameframe
