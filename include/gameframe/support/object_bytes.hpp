#pragma once

// The bytes of an object, where they are its value and nothing else.

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <type_traits>

namespace gameframe {

#if __has_builtin(__builtin_clear_padding)
/// The cast compiles only without unions and pointers. An emptied `std::optional` still holds its old bytes.
template <class Object>
concept HasPlainBytes = std::has_unique_object_representations_v<Object> || requires {
    typename std::bool_constant<(std::bit_cast<Object>(std::array<unsigned char, sizeof(Object)>{}), true)>;
};
#else
template <class Object>
concept HasPlainBytes = std::has_unique_object_representations_v<Object>;
#endif

/// The object's bytes, with zeros for its padding.
template <HasPlainBytes Object>
auto words_of(Object object) {
#if __has_builtin(__builtin_clear_padding)
    __builtin_clear_padding(&object);
#endif
    std::array<std::uint64_t, (sizeof(Object) + 7) / 8> words{};
    std::memcpy(words.data(), &object, sizeof(Object));
    return words;
}

}  // namespace gameframe
