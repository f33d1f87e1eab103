#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <vector>

#include <gameframe/support/containers.hpp>

#include "search/retrograde/atlas.hpp"
#include "search/retrograde/state_pool.hpp"
#include "search/retrograde/watch.hpp"

namespace gameframe::retrograde {

/// The position that was asked about.
struct Root {
    std::vector<Edge> moves;           ///< In the game's order; or only `win`, if the others were not needed.
    std::optional<std::size_t> win{};  ///< The first move that wins at once.
    std::optional<NodeId> node{};      ///< Itself, if some move in the graph leads to it.
};

/// Adds to an Atlas all the positions that can be reached from one, unsettled. It goes depth first, which
/// keeps few states waiting and puts neighbours close together in memory.
class Walk final : private solver::ISuccessors {
public:
    Walk(const solver::Stepper& stepper, const Stakes& stakes, Atlas& atlas)
        : stepper_(&stepper),
          stakes_(&stakes),
          atlas_(&atlas),
          width_(stepper.repetition_words + stepper.key_words),
          states_(stepper) {}

    /// @throws Stopped, Full, or Unsupported if the game's repetitions cannot be followed. The Walk is then
    /// of no more use.
    Root from(const IBoard& board, bool every_move, Watch& watch) {
        forget_successors();
        stepper_->start(board, *this);
        const Successor start = successors_.front();
        const std::vector<std::uint64_t> start_words = words_;

        Root root;
        forget_successors();
        list_successors(start.state, start.turn);
        root.win = win_;
        if (!every_move) keep_only_a_win(0);
        for (const Successor& successor : successors_) root.moves.push_back(edge_to(successor, 1));

        while (!waiting_.empty()) expand_some(watch);
        root.node = atlas_->index.find(start_words, start.hash);
        return root;
    }

private:
    struct Successor {
        void* state;       // null for an ending
        std::size_t item;  // its place among `outcomes_`, or that of its first word among `words_`
        std::uint32_t hash;
        std::uint32_t weight;
        Seat turn;
    };

    struct Waiting {
        void* state;
        NodeId id;
        std::uint32_t depth;
        Seat turn;
    };

    /// Takes several positions at once, so that their successors' places in the index are fetched together.
    void expand_some(Watch& watch) {
        constexpr std::size_t batch = 8;
        boost::container::static_vector<Waiting, batch> listed;
        Graph& graph = atlas_->graph;
        forget_successors();
        for (; listed.size() < batch && !waiting_.empty(); waiting_.pop_back()) {
            const Waiting& next = listed.emplace_back(waiting_.back());
            watch.expand();
            if (width_ == 0 && next.depth > longest_line)
                throw Unsupported(
                    "a line of play has over 1,000 plies and may be a cycle; give the game's state a "
                    "'key', so that its positions can be told apart");
            const std::size_t first = successors_.size();
            list_successors(next.state, next.turn);
            keep_only_a_win(first);
            graph.nodes[next.id].first_edge = static_cast<std::uint32_t>(graph.edges.size() + first);
            graph.nodes[next.id].edge_count = static_cast<std::uint32_t>(successors_.size() - first);
        }
        if (graph.edges.size() + successors_.size() > most_edges) throw Full();

        auto successor = successors_.begin();
        for (const Waiting& parent : listed)
            for (std::uint32_t left = graph.nodes[parent.id].edge_count; left > 0; --left)
                graph.edges.push_back(edge_to(*successor++, parent.depth + 1));
        watch.require(atlas_->bytes() + states_.bytes() + waiting_.bytes());
    }

    void forget_successors() {
        successors_.clear();
        outcomes_.clear();
        words_.clear();
    }

    /// Appends to `successors_`.
    void list_successors(void* state, Seat turn) {
        win_.reset();
        mover_ = turn;
        stepper_->expand(state, *this);
        states_.give_back(state);
    }

    /// Of the successors from `first` on. Nothing beats a win at once, and the others may lead on without
    /// end.
    void keep_only_a_win(std::size_t first) {
        if (!win_) return;
        const Successor win = successors_[*win_];
        for (; successors_.size() > first; successors_.pop_back())
            if (successors_.back().state != nullptr) states_.give_back(successors_.back().state);
        successors_.push_back(win);
    }

    Edge edge_to(const Successor& successor, std::uint32_t depth) {
        if (successor.state == nullptr)
            return {atlas_->ending(stakes_->payoffs(outcomes_[successor.item])), successor.weight};
        const Words words = Words(words_).subspan(successor.item, width_);
        if (const auto known = find(words, successor.hash)) {
            states_.give_back(successor.state);
            return {*known, successor.weight};
        }
        const NodeId id = atlas_->graph.add({.side = stakes_->side_of(successor.turn)});
        atlas_->index.add(id, words, successor.hash);
        if (successor.turn.is_player()) ++atlas_->decisions;
        waiting_.push_back({successor.state, id, depth, successor.turn});
        return {id, successor.weight};
    }

    std::optional<NodeId> find(Words words, std::uint32_t hash) {
        if (stepper_->repetition_words == 0) return atlas_->index.find(words, hash);

        const auto before = [](Words one, Words other) {
            return std::ranges::lexicographical_compare(one, other);
        };
        if (std::binary_search(atlas_->drawn.begin(), atlas_->drawn.end(),
                               words.first(stepper_->repetition_words), before))
            return atlas_->ending({});
        const std::optional<NodeId> known = atlas_->index.find(words, hash);
        if (known && !std::ranges::equal(words, atlas_->index.words_of(*known)))
            throw Unsupported(
                "this game draws by repetition and also counts moves, so a position's value depends on how "
                "it "
                "was reached; use the player 'hard'");
        return known;
    }

    void add_ending(const Outcome& outcome, int weight) override {
        if (!win_ && stakes_->unbeatable(outcome, mover_)) win_ = successors_.size();
        successors_.push_back({nullptr, outcomes_.size(), 0, checked(weight), mover_});
        outcomes_.push_back(outcome);
    }

    void* add_state(Seat turn, const std::uint64_t* words, int weight) override {
        Successor& successor = successors_.emplace_back(
            Successor{nullptr, words_.size(), atlas_->index.hash({words, width_}), checked(weight), turn});
        for (std::size_t word = 0; word < width_; ++word) words_.push_back(words[word]);
        return successor.state = states_.take();
    }

    static std::uint32_t checked(int weight) {
        if (weight < 1) throw Error("chance moves need weights of at least 1; see the game's chance_weight");
        return static_cast<std::uint32_t>(weight);
    }

    /// Edges, and so nodes and the index's slots, are counted in 32 bits.
    static constexpr std::size_t most_edges = std::numeric_limits<std::int32_t>::max();
    /// Without a key a cycle is an endless line, along which a board's history outgrows any memory.
    static constexpr std::uint32_t longest_line = 1000;

    const solver::Stepper* stepper_;
    const Stakes* stakes_;
    Atlas* atlas_;
    std::size_t width_;
    StatePool states_;
    Column<Waiting> waiting_;

    // The moves that were listed last.
    std::vector<Successor> successors_;
    std::vector<Outcome> outcomes_;
    std::vector<std::uint64_t> words_;
    // Of the last position among them.
    Seat mover_{0};
    std::optional<std::size_t> win_;
};

}  // namespace gameframe::retrograde
