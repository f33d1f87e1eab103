#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include <gameframe/search/mcts/information_sets.hpp>
#include <gameframe/search/mcts/playout_policy.hpp>
#include <gameframe/search/mcts/simulator.hpp>

namespace gameframe::mcts {

/// Information-set search, for games with secrets. Each seat chooses by figures that are kept for what it
/// has seen and done, and nothing is ever proven.
///
/// The searcher's own secrets are the same in each of its deals, so a seat that learnt from those would come
/// to play as if it saw them. The others therefore learn only in rehearsals, where all that a spectator
/// cannot see is dealt anew. The searcher learns, in its own deals, to answer what they have learnt.
template <class State>
class HiddenSimulator final : public Simulator<State> {
    using Base = Simulator<State>;
    using Base::exploration, Base::leaf, Base::moves, Base::path, Base::random, Base::root, Base::tree;
    using typename Base::Move;

public:
    HiddenSimulator(const Job& job, Tree& grown, Random seeded)
        : Base(job, grown, seeded),
          searcher_(root.turn()),
          seen_(root.seen_by(searcher_)),
          public_(State(seen_.sample(random)).seen_by(Seat::spectator)),
          observer_(job.board, seen_),
          sets_(Bytes(tree.spare_memory().count() / 2)),
          policy_(job.board, seen_, tree, random) {
        list_moves(root, first_moves_);
        this->add_children(tree.root(), seen_, first_moves_);
        Random same_on_each_thread{Seed()};
        const State deal = seen_.sample(same_on_each_thread);
        leaf.calibrate(deal);
        first_key_ = key_after(0, deal, first_moves_);
    }

    void simulate() override {
        ++simulations_;
        // The others learn first, so that the searcher does not settle on a move that beats only beginners.
        const std::uint64_t period = simulations_ < 512 ? 4 : 2;
        rehearsing_ =
            leaf.traits().seats > 1 && simulations_ > first_moves_.size() && simulations_ % period != 1;
        this->restart();
        policy_.restart(rehearsing_ || !has_secrets_ ? ~0U : 1U << searcher_.index());
        keys_.fill(0);
        State state = rehearsing_ ? start_rehearsal() : start_with_own_move();
        descend(state);
        const Points points =
            policy_.active() ? leaf(state, [this](State& on) { play_off_tree(on); }) : leaf(state, random);
        if (policy_.active()) policy_.learn(points);
        this->observe(points);
        path.reward(points, nullptr);
    }

private:
    static constexpr std::size_t no_advice = SIZE_MAX;

    /// Plays until every seat has left the tree, or with an evaluator until one that is learning has.
    void descend(State& state) {
        unsigned in_tree = (1U << leaf.traits().seats) - 1;
        for (std::size_t ply = rehearsing_ ? 0 : 1; in_tree != 0 && ply < path.longest(); ++ply) {
            if (state.outcome()) return;
            const Seat mover = state.turn();
            if (mover == Seat::chance) {
                play(state, draw_move(state, random, moves));
                continue;
            }
            list_moves(state, moves);
            const unsigned seat = 1U << mover.index();
            const std::size_t index = (in_tree & seat) != 0 ? advice(state) : no_advice;
            if (index == no_advice && leaf.has_evaluator() && learns(mover)) return;
            if (index == no_advice) in_tree &= ~seat;
            play(state, index == no_advice ? policy_.choose(state, moves, random) : moves[index]);
        }
    }

    bool learns(Seat seat) const { return rehearsing_ || seat == searcher_; }

    /// The information set of the seat on turn, whose past comes to `key`.
    std::uint64_t key_after(std::uint64_t key, const State& state, const MoveList<Move>& legal) {
        return mix(mix(key + state.turn().index()) + observer_.view(state, legal));
    }

    State start_rehearsal() {
        random = Random(Seed(salt_ - simulations_));
        State state = public_.sample(random);
        // The others must also learn to answer a move that the searcher's stand-in has given up.
        if (random.below(2) == 0 && !state.outcome() && state.turn() == searcher_) {
            list_moves(state, moves);
            const std::uint32_t index = random.below(static_cast<std::uint32_t>(moves.size()));
            keys_[searcher_.index()] = key_after(0, state, moves) + index + 1;
            play(state, moves[index]);
        }
        return state;
    }

    State start_with_own_move() {
        const auto children = tree.children(tree.root());
        // What follows a move improves as the seats learn, so none is given up for good.
        const std::size_t index = simulations_ > children.size() && simulations_ % 32 == 1
                                      ? simulations_ / 32 % children.size()
                                      : most_promising(children, exploration(simulations_));
        path.add(children[index], searcher_);
        keys_[searcher_.index()] = first_key_ + index + 1;
        // Every move meets the same deals in the same order, so that luck cancels between them.
        random = Random(Seed(salt_ + children[index].visits));
        State state = seen_.sample(random);
        // A seat's view should settle its moves. Where it does not, no deal is given a move that it forbids.
        list_moves(state, moves);
        const Move& move = first_moves_[index];
        const bool legal = (index < moves.size() && moves[index] == move) ||
                           std::find(moves.begin(), moves.end(), move) != moves.end();
        play(state, legal ? move : random.pick(moves));
        return state;
    }

    /// The index of one of `moves`, by the mover's information set.
    [[gnu::noinline]] std::size_t advice(const State& state) {
        if (moves.size() == 1) return 0;
        const Seat mover = state.turn();
        std::uint64_t& key = keys_.at(mover.index());
        key = key_after(key, state, moves);
        InformationSet* const set = learns(mover) ? sets_.visit(key) : sets_.find(key);
        // A few visits to each move say less than the playout policy knows, so trust grows by degrees.
        if (set == nullptr || set->visits < 2 + moves.size() / 2 ||
            random.fraction() * (set->visits + static_cast<double>(moves.size() * moves.size())) >
                set->visits)
            return no_advice;
        if (set->first_child == 0) {
            Node parent;
            if (!learns(mover) || !this->add_children(parent, state, moves)) return no_advice;
            set->first_child = parent.first_child;
        }
        const auto children = tree.children(set->first_child, moves.size());
        // Seats that always answered each other's best move would go round in circles (Smooth UCT).
        const bool by_habit = !learns(mover) || (rehearsing_ && random.below(4) == 0);
        const std::size_t index =
            by_habit ? drawn_by_visits(children, random) : most_promising(children, exploration(set->visits));
        if (learns(mover)) path.add(children[index], mover);
        key += index + 1;
        return index;
    }

    /// Plays a move that seats in the tree remember.
    void play(State& state, const Move& move) {
        for (int seat = 0; observer_.follows_moves() && seat < leaf.traits().seats; ++seat) {
            std::uint64_t& key = keys_[Seat(seat).index()];
            key = mix(key) + name_of(shown_move(state, move, Seat(seat)));
        }
        policy_.play(state, move);
    }

    void play_off_tree(State& state) {
        if (HasChance<State> && state.turn() == Seat::chance)
            return policy_.play(state, draw_move(state, random, moves));
        list_moves(state, moves);
        policy_.play(state, policy_.choose(state, moves, random));
    }

    Seat searcher_;
    State seen_;
    State public_;
    Observer<State> observer_;
    InformationSets sets_;
    PlayoutPolicy<State> policy_;
    MoveList<Move> first_moves_;
    std::array<std::uint64_t, max_seats> keys_{};  // what each seat has seen and done in this simulation
    std::uint64_t first_key_ = 0;
    std::uint64_t salt_ = random.next();
    std::uint64_t simulations_ = 0;
    bool has_secrets_ = !observer_.alike(seen_, public_);
    bool rehearsing_ = false;
};

}  // namespace gameframe::mcts
