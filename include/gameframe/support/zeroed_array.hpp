#pragma once

#include <cstddef>
#include <cstring>
#include <memory>
#include <string>
#include <type_traits>

#include <sys/mman.h>

#include <gameframe/support/error.hpp>

// ThreadSanitizer does not follow pages that move, and would report races on their new addresses.
#if defined(__SANITIZE_THREAD__) || !defined(MREMAP_MAYMOVE)
#define GAMEFRAME_GROW_BY_COPYING
#elif defined(__has_feature)
#if __has_feature(thread_sanitizer)
#define GAMEFRAME_GROW_BY_COPYING
#endif
#endif

namespace gameframe {

inline constexpr std::size_t huge_page_size = std::size_t{2} << 20;

/// A large array of zero bytes, straight from the operating system. Its pages cost no memory until they are
/// touched, and it grows without copying them.
template <class Item>
class ZeroedArray {
    static_assert(std::is_trivially_destructible_v<Item>);

public:
    ZeroedArray() = default;

    /// @throws Unsupported if the system refuses.
    explicit ZeroedArray(std::size_t size) : items_(nullptr, Unmap{size * sizeof(Item)}) {
        if (size == 0) return;
        void* const memory = map(bytes());
        if (memory == MAP_FAILED)
            throw Unsupported("the system refused " + std::to_string(((bytes() - 1) >> 20) + 1) +
                              " MB; raise the limit on this program's memory, or ask for less");
        items_.reset(static_cast<Item*>(memory));
    }

    /// Lengthens an array that is not empty to at least `count` items, which may move it. False, with nothing
    /// changed, if the system refuses or would have too little left for the rest of the program.
    [[gnu::cold]] bool grow(std::size_t count) {
        if (count <= size()) return true;
        const std::size_t wanted = count * sizeof(Item);
        // Linux aligns a whole number of huge pages, so that those already in use move in one piece.
        const std::size_t asked = (wanted / huge_page_size + huge_pages_left_free) * huge_page_size;
#ifdef GAMEFRAME_GROW_BY_COPYING
        void* const probe = map(asked);
        if (probe == MAP_FAILED) return false;
        munmap(probe, asked);
        void* const memory = map(wanted);
        if (memory == MAP_FAILED) return false;
        std::memcpy(memory, data(), bytes());
        items_.reset();
#else
        void* const memory = mremap(data(), bytes(), asked, MREMAP_MAYMOVE);
        if (memory == MAP_FAILED) return false;
        mremap(memory, asked, wanted, 0);
        [[maybe_unused]] const Item* const moved = items_.release();
#endif
        items_ = {static_cast<Item*>(memory), Unmap{wanted}};
        return true;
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

    static constexpr std::size_t huge_pages_left_free = 16;

    static void* map(std::size_t length) {
        return mmap(nullptr, length, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    }

    std::size_t bytes() const { return items_.get_deleter().bytes; }

    std::unique_ptr<Item, Unmap> items_{nullptr, Unmap{0}};
};

}  // namespace gameframe
