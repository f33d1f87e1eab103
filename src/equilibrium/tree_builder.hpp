#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <limits>
#include <unordered_map>
#include <vector>

#include <gameframe/equilibrium/mixed_strategy.hpp>

#include "equilibrium/deals.hpp"
#include "equilibrium/tree.hpp"

namespace gameframe::cfr {

struct TreeSettings {
    Bytes memory;
    double most_nodes = std::numeric_limits<double>::max();  ///< By an estimate that is made beforehand.
    Duration dealing_time{};                                 ///< See DealCensus.
    Seed seed{};
    bool label = false;
    /// Hears of each information set, on a board where it is that seat's turn.
    std::function<void(const IBoard&, InformationKey, const SeatTree::Choice&)> on_choice{};
};

/// Walks a game once, and stores it as a Tree. The walk can be left and taken up again.
class TreeBuilder {
public:
    /// @throws TooLarge, as `advance` does. Where the tree is far too large, that takes no time.
    TreeBuilder(const DealFunction& deal, TreeSettings settings);
    TreeBuilder(const TreeBuilder&) = delete;
    TreeBuilder& operator=(const TreeBuilder&) = delete;
    ~TreeBuilder() = default;

    /// True once the tree is complete.
    bool advance(Budget::Meter& meter);

    const Tree& tree() const { return tree_; }
    std::uint64_t information_sets() const { return sets_.size(); }
    std::uint64_t sampled_deals() const { return census_.samples(); }
    /// The most that a seat can win or lose.
    double stake() const { return stake_; }

    MixedStrategy strategy_of(const Profile& profile) const;

private:
    struct Path {
        Keys keys{};
        std::array<Sequence, max_seats> sequences{};
        double odds = 1;
    };

    /// A position on the way from the deal to the one being visited.
    struct Step {
        Path path;
        Moves moves;
        Seat mover;
        std::size_t next = 0;
        Sequence first = 0;       // if the mover has a choice
        double total_weight = 0;  // if it is chance
    };

    struct Set {
        InformationKey key;
        std::uint32_t moves;
        Sequence first;
        Seat seat;
    };

    TreeBuilder(const DealFunction& deal, TreeSettings settings, const std::unique_ptr<IBoard>& example);

    void take_next_move(IBoard& board);
    void visit(IBoard& board, const Path& path);
    void add_leaf(const Outcome& outcome, const Path& path);
    Sequence first_sequence(const IBoard& board, const Step& step);
    void take_memory(std::size_t bytes);

    TreeSettings settings_;
    KeyMaker maker_;
    int sides_;
    DealCensus census_;

    std::size_t deals_begun_ = 0;
    std::deque<Step> steps_;

    Tree tree_;
    std::vector<Set> sets_;
    std::unordered_map<InformationKey, std::uint32_t> by_key_;
    MoveLists move_lists_;
    std::vector<std::string> labels_;
    double stake_ = 0;
    std::size_t bytes_ = 0;
};

}  // namespace gameframe::cfr
