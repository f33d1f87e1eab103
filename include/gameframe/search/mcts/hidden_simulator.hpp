#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <type_traits>
#include <vector>

#include <gameframe/search/mcts/simulator.hpp>

namespace gameframe::mcts {

/// Information-set search, for games with secrets. Each simulation deals anew what the mover cannot see. A
/// node stands for a sequence of moves in any deal, so only the children that are legal in this one compete,
/// and nothing is ever proven.
template <class State>
class HiddenSimulator final : public Simulator<State> {
    using Base = Simulator<State>;
    using Base::exploration, Base::leaf, Base::moves, Base::path, Base::random, Base::root, Base::tree;
    using typename Base::Move;

public:
    HiddenSimulator(const Job& job, Tree& grown, Random seeded) : Base(job, grown, seeded) {
        root = root.seen_by(root.turn());
        find_children(tree.root(), root);
    }

    void simulate() override {
        State state = root.sample(random);
        path.restart();
        for (Node* node = &tree.root(); node->visits > 0 || node == &tree.root();) {
            if (path.at_depth_limit() || state.outcome() || !find_children(*node, state)) break;
            const Seat mover = state.turn();
            const auto children = tree.children(*node);
            const std::size_t index =
                mover == Seat::chance ? this->chance_move(state, random.fraction()) : choose(children);
            apply_move(state, moves[index]);
            node = &children[places_[index]];
            path.add(*node, mover);
        }
        path.reward(leaf(state, random), nullptr);
    }

private:
    /// The same in every deal. The mover is part of it, since a deal may decide who is on turn.
    static std::uint64_t name_of(const Move& move, Seat mover) {
        if constexpr (Base::move_fits && std::has_unique_object_representations_v<Move>)
            return mix(Base::bits_of(move)) + mover.index();
        else
            return std::hash<std::string>()(move_text(move)) + mover.index();
    }

    /// Lists `moves`, and in `places_` the child for each, adding those that are new. False if they do not
    /// fit.
    [[gnu::noinline]] bool find_children(Node& node, const State& state) {
        list_moves(state, moves);
        const auto known = tree.children(node);
        places_.clear();
        fresh_.clear();
        std::size_t next = 0;  // deals mostly list their moves in the same order
        for (const Move& move : moves) {
            const std::uint64_t name = name_of(move, state.turn());
            std::size_t tried = 0;
            for (; tried < known.size() && known[next].move != name; ++tried)
                next = next + 1 == known.size() ? 0 : next + 1;
            places_.push_back(tried < known.size() ? next : known.size() + fresh_.size());
            if (tried == known.size()) fresh_.push_back(this->new_child(state, move, name));
        }
        if (fresh_.empty()) return true;
        Node* const added = tree.add_children(node, fresh_.size());
        if (added != nullptr) std::copy(fresh_.begin(), fresh_.end(), added);
        return added != nullptr;
    }

    std::size_t choose(std::span<const Node> children) const {
        std::uint64_t visits = 0;
        for (const std::size_t place : places_) visits += children[place].visits;
        HighestBound highest(exploration(visits));
        for (std::size_t index = 0; index < places_.size(); ++index)
            highest.offer(children[places_[index]], index);
        return highest.index();
    }

    std::vector<std::size_t> places_;
    std::vector<Node> fresh_;
};

}  // namespace gameframe::mcts
