#pragma once

#include <chrono>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace gameframe {

/// A number of moves to look ahead.
class Depth {
public:
    constexpr explicit Depth(int plies) : plies_(plies) {}
    constexpr int plies() const { return plies_; }
    constexpr auto operator<=>(const Depth&) const = default;

private:
    int plies_;
};

/// An amount of memory.
class Bytes {
public:
    constexpr explicit Bytes(std::size_t count) : count_(count) {}
    constexpr std::size_t count() const { return count_; }
    constexpr auto operator<=>(const Bytes&) const = default;

private:
    std::size_t count_;
};

constexpr Bytes megabytes(std::size_t count) { return Bytes(count << 20); }

using Duration = std::chrono::microseconds;

/// When to stop thinking: at the first limit reached. Even with a limit of zero, a search gives a legal move.
struct Limits {
    std::optional<Depth> depth{};
    std::optional<std::uint64_t> nodes{};  ///< Positions visited; for MCTS, simulations.
    std::optional<Duration> time{};

    bool any() const { return depth || nodes || time; }

    /// The tighter of each limit.
    Limits within(const Limits& other) const {
        const auto least = [](const auto& one, const auto& two) {
            return !two || (one && *one < *two) ? one : two;
        };
        return {least(depth, other.depth), least(nodes, other.nodes), least(time, other.time)};
    }
};

/// Playouts and matches call a game a draw after this many moves, so that one with cycles still ends.
inline constexpr int default_ply_cap = 100'000;

}  // namespace gameframe
