#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <mastermind/code.hpp>

namespace gameframe::mastermind {

/// The codes that agree with some clues, counted and drawn without being listed.
///
/// A code is built a colour at a time, by choosing which of the empty places that colour takes. Part-built
/// codes that owe every clue the same buttons have the same completions, so they share a node of a graph, and
/// the codes are that graph's paths.
class ConsistentCodes {
public:
    ConsistentCodes(Size size, std::span<const Clue> clues);

    std::uint32_t count() const { return nodes_[root_].codes; }
    bool empty() const { return count() == 0; }

    /// A different code for each index below `count()`, in no particular order.
    Code operator[](std::uint32_t index) const;
    /// One of the codes, each as likely as the next. There must be one.
    Code draw(Random& random) const { return (*this)[random.below(count())]; }

private:
    class Builder;

    struct Node {
        std::uint32_t codes;
        std::uint32_t first_edge;
    };
    struct Edge {
        std::uint32_t places;  // a bit for each peg that takes the colour
        std::uint32_t next;
    };
    static constexpr std::uint32_t dead_end = 0;
    static constexpr std::uint32_t finished = 1;

    int pegs_;
    std::vector<Node> nodes_{{0, 0}, {1, 0}};
    std::vector<Edge> edges_;
    std::uint32_t root_ = dead_end;
};

/// One of the codes that agree with `clues`, each as likely as the next, or nothing if none does. While many
/// agree this is much quicker than building ConsistentCodes.
std::optional<Code> draw_consistent(Size size, std::span<const Clue> clues, Random& random);

}  // namespace gameframe::mastermind
