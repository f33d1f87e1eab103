#include "equilibrium/tree_builder.hpp"

#include <algorithm>
#include <cmath>

namespace gameframe::cfr {
namespace {

// What the tree, CFR and the strategy take together, with room for their arrays to grow.
constexpr std::size_t bytes_a_leaf_and_seat = 20;
constexpr std::size_t bytes_a_set = 128;
constexpr std::size_t bytes_a_sequence = 64;
constexpr std::size_t bytes_a_deal = 4096;
constexpr double least_bytes_a_node = 16;
/// With more, sequences could outgrow their numbers.
constexpr std::size_t most_tree_bytes = bytes_a_sequence << 31;

/// About how many positions follow a deal, from a few that stand for each ply. It stops counting past `most`.
double estimate_nodes(const DealFunction& deal, double most) {
    constexpr int width = 32;
    Random random{Seed()};
    std::vector<std::unique_ptr<IBoard>> boards(width);
    for (auto& board : boards) board = deal(random);

    double at_ply = 1;
    double nodes = 1;
    for (int ply = 0; nodes <= most; ++ply) {
        if (ply == longest_game) throw TooLarge();
        std::vector<std::pair<const IBoard*, IMove>> children;
        for (const auto& board : boards)
            for (const IMove& move : board->moves()) children.emplace_back(board.get(), move);
        if (children.empty()) break;
        at_ply *= static_cast<double>(children.size()) / width;
        nodes += at_ply;

        std::vector<std::unique_ptr<IBoard>> next(width);
        for (auto& board : next) {
            const auto [parent, move] = random.pick(children);
            board = parent->clone();
            board->push_move(move);
        }
        boards = std::move(next);
    }
    return nodes;
}

std::size_t most_deals(const DealFunction& deal, const TreeSettings& settings) {
    const auto memory = static_cast<double>(settings.memory.count());
    const double most = std::min(settings.most_nodes, memory / least_bytes_a_node);
    const double deals = std::min(most / estimate_nodes(deal, most), memory / 2 / bytes_a_deal);
    if (deals < 1) throw TooLarge();
    return static_cast<std::size_t>(deals);
}

}  // namespace

TreeBuilder::TreeBuilder(const DealFunction& deal, TreeSettings settings)
    : TreeBuilder(deal, std::move(settings), any_deal(deal)) {}

TreeBuilder::TreeBuilder(const DealFunction& deal, TreeSettings settings,
                         const std::unique_ptr<IBoard>& example)
    : settings_(std::move(settings)),
      maker_(*example),
      sides_(example->teams().count()),
      census_(deal, maker_, most_deals(deal, settings_), settings_.dealing_time, settings_.seed),
      tree_(static_cast<std::size_t>(example->traits().seats)) {}

bool TreeBuilder::advance(Budget::Meter& meter) {
    if (!census_.advance(meter)) return false;
    std::vector<Deal>& deals = census_.deals();
    while (!steps_.empty() || deals_begun_ < deals.size()) {
        if (!meter.spend()) return false;
        if (steps_.empty()) {
            if (deals_begun_ == 0) take_memory(deals.size() * bytes_a_deal);
            const Deal& deal = deals[deals_begun_++];
            visit(*deal.board, {.keys = first_keys(maker_, *deal.board), .odds = deal.weight});
        } else {
            take_next_move(*deals[deals_begun_ - 1].board);
        }
    }
    return true;
}

void TreeBuilder::take_next_move(IBoard& board) {
    Step& step = steps_.back();
    if (step.next > 0) board.pop_move();
    if (step.next == step.moves.size()) {
        steps_.pop_back();
        return;
    }
    const IMove& move = step.moves[step.next];
    Path path = step.path;
    if (step.mover == Seat::chance) path.odds *= board.chance_weight(move) / step.total_weight;
    if (step.first != 0) path.sequences[step.mover.index()] = step.first + static_cast<Sequence>(step.next);
    ++step.next;
    path.keys = play(maker_, board, move, path.keys);
    visit(board, path);
}

void TreeBuilder::visit(IBoard& board, const Path& path) {
    if (const auto outcome = board.outcome()) return add_leaf(*outcome, path);
    if (steps_.size() == longest_game) throw TooLarge();
    Step& step = steps_.emplace_back(Step{path, board.moves(), board.turn()});
    if (step.moves.empty()) throw_no_moves();
    if (step.mover == Seat::chance) {
        for (const IMove& move : step.moves) step.total_weight += board.chance_weight(move);
        if (step.total_weight <= 0)
            throw Error("chance has no move with a weight; see the game's chance_weight");
    } else if (step.moves.size() > 1) {
        step.first = first_sequence(board, step);
    }
}

void TreeBuilder::add_leaf(const Outcome& outcome, const Path& path) {
    take_memory(tree_.size() * bytes_a_leaf_and_seat);
    for (int index = 0; SeatTree& own : tree_) {
        const Seat seat(index++);
        const double won = payoff(outcome, seat, sides_);
        stake_ = std::max(stake_, std::abs(won));
        own.leaves.push_back(path.sequences[seat.index()]);
        own.payoffs.push_back(path.odds * won);
    }
}

Sequence TreeBuilder::first_sequence(const IBoard& board, const Step& step) {
    const InformationKey key = step.path.keys.at(step.mover.index());
    const auto [place, fresh] = by_key_.try_emplace(key, static_cast<std::uint32_t>(sets_.size()));
    if (!fresh) {
        const Set& set = sets_[place->second];
        if (!std::ranges::equal(move_lists_[set.moves], step.moves, {}, {}, &IMove::text))
            throw Unsupported("the moves, or their order, depend on what is hidden where " +
                              label_of(maker_, board) +
                              "; list them from what the seat can see, and show all of that in the position");
        return set.first;
    }

    SeatTree& own = tree_.at(step.mover.index());
    const Sequence first = own.sequences();
    own.choices.push_back(
        {step.path.sequences[step.mover.index()], first, first + static_cast<Sequence>(step.moves.size())});
    sets_.push_back({key, move_lists_.number_of(move_texts(step.moves)), first, step.mover});
    take_memory(bytes_a_set + step.moves.size() * bytes_a_sequence);
    if (settings_.label && labels_.size() < most_labels)
        take_memory(bytes_of_label(labels_.emplace_back(label_of(maker_, board))));
    if (settings_.on_choice) settings_.on_choice(board, key, own.choices.back());
    return first;
}

void TreeBuilder::take_memory(std::size_t bytes) {
    bytes_ += bytes;
    if (bytes_ + 2 * move_lists_.bytes() > std::min(settings_.memory.count(), most_tree_bytes))
        throw TooLarge();
}

MixedStrategy TreeBuilder::strategy_of(const Profile& profile) const {
    MixedStrategy::Table table{.moves = move_lists_, .labels = labels_, .whole = sampled_deals() == 0};
    table.sets.reserve(sets_.size());
    for (const Set& set : sets_) {
        table.sets.push_back({set.key, set.moves, static_cast<std::uint32_t>(table.probabilities.size())});
        append_shares(std::span(profile[set.seat.index()]).subspan(set.first, move_lists_[set.moves].size()),
                      table.probabilities);
    }
    return MixedStrategy(std::move(table));
}

}  // namespace gameframe::cfr
