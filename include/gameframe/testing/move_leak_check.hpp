#pragma once

// Tests that a move shows nobody what the state then claims to hide from them.

#include <algorithm>
#include <memory>
#include <string>
#include <vector>

#include <gameframe/testing/secret_checks.hpp>

namespace gameframe::checking {

/// Compares what one viewer is shown of some moves with what it can tell from the positions after them.
class MoveLeakCheck {
public:
    MoveLeakCheck(const Inspection& at, Seat viewer)
        : at_(&at), viewer_(viewer), seen_(at.board.seen_by(viewer)) {}

    Fault run() {
        const std::vector<Trial> trials = try_some(at_->board, at_->some_moves());
        for (const Trial& one : trials) {
            if (one.after->seen_by(viewer_)->peek_move() != one.shown)
                return "the history of " + to_string(viewer_) + "'s copy does not show " +
                       quote(one.move.text()) + " as move_seen_by does; blank the same moves in both";
            for (const Trial& other : trials)
                if (&other < &one && gives_away_the_choice(one, other)) return leak(one);
        }
        const Trial* const telling = gives_away_the_deal(trials, *seen_->sample(random_));
        return telling != nullptr ? Fault(leak(*telling)) : std::nullopt;
    }

private:
    struct Trial {
        IMove move;
        IMove shown;
        std::unique_ptr<IBoard> after;
        std::uint64_t view;  // of the position after it
    };

    std::vector<Trial> try_some(const IBoard& board, Moves moves) {
        constexpr std::size_t most = 3;
        random_.shuffle(moves);
        std::vector<Trial> trials;
        for (const IMove& move : moves) {
            if (trials.size() == most) break;
            Trial trial{move, board.move_seen_by(move, viewer_), board_after(board, move), 0};
            if (trial.after->over()) continue;
            trial.view = look_of(*trial.after->seen_by(viewer_), at_->probe);
            trials.push_back(std::move(trial));
        }
        return trials;
    }

    bool shown_alike(const IMove& one, const IMove& other) const {
        return one == other && one.text() == other.text() && seen_->describe(one) == seen_->describe(other);
    }

    bool leads_to_the_same_view(const Trial& one, const Trial& other) const {
        if (one.view != other.view) return false;
        const auto first = one.after->seen_by(viewer_);
        const auto second = other.after->seen_by(viewer_);
        if (!at_->probe.may_be_equal(*first, *second) ||
            at_->probe.bytes(*first) != at_->probe.bytes(*second))
            return false;
        // A board need not show all that is public, and a state need not be plain data.
        Random dice = Inspection::random();
        Random same_dice = dice;
        for (int deal = 0; deal < 8; ++deal)
            if (future_of(*first->sample(dice)) != future_of(*second->sample(same_dice))) return false;
        return true;
    }

    /// The state hides which of two moves was made, and yet the viewer is shown which. That is harmless only
    /// where a move names a place, such as the third card, so that what it does depends on the deal.
    bool gives_away_the_choice(const Trial& one, const Trial& other) const {
        if (shown_alike(one.shown, other.shown) || !leads_to_the_same_view(one, other)) return false;
        if (at_->probe.may_be_equal(*one.after, *other.after) &&
            identity_of(*one.after, at_->probe) == identity_of(*other.after, at_->probe))
            return false;
        const std::string effect = difference(*one.after, *other.after);
        const auto differs_in = [&](const IBoard& deal) {
            const Moves legal = listed_moves(deal).value_or(Moves());
            return std::ranges::count(legal, one.move) > 0 && std::ranges::count(legal, other.move) > 0 &&
                   difference(*board_after(deal, one.move), *board_after(deal, other.move)) != effect;
        };
        Random dice = Inspection::random();
        for (int deal = 0; deal < 64; ++deal)
            if (differs_in(*seen_->sample(dice))) return false;
        return true;
    }

    std::string difference(const IBoard& one, const IBoard& other) const {
        std::string bits = at_->probe.bytes(one);
        const std::string others = at_->probe.bytes(other);
        for (std::size_t place = 0; place < std::min(bits.size(), others.size()); ++place)
            bits[place] = static_cast<char>(bits[place] ^ others[place]);
        return bits;
    }

    /// A move that is shown as no move of `deal` would be, though the state says that `deal` may still be
    /// true.
    const Trial* gives_away_the_deal(const std::vector<Trial>& trials, const IBoard& deal) {
        if (deal.over() || deal.turn() != at_->board.turn()) return nullptr;
        const Moves legal = listed_moves(deal).value_or(Moves());
        std::vector<Trial> others;
        for (const Trial& one : trials) {
            const auto is_twin = [&](const IMove& move) {
                return shown_alike(one.shown, deal.move_seen_by(move, viewer_));
            };
            if (std::ranges::any_of(legal, is_twin)) continue;
            if (others.empty()) others = try_some(deal, legal);
            for (const Trial& other : others)
                if (leads_to_the_same_view(one, other)) return &one;
        }
        return nullptr;
    }

    std::string leak(const Trial& one) const {
        return to_string(viewer_) + " is shown " + quote(one.move.text()) + " as " +
               quote(move_in_words(*seen_, one.shown)) +
               ", which tells what seen_by then hides; blank all of that in move_seen_by, or show it in "
               "seen_by";
    }

    const Inspection* at_;
    Seat viewer_;
    Random random_ = Inspection::random();
    std::unique_ptr<IBoard> seen_;
};

inline Fault check_move_leaks(const Inspection& at) {
    if (!at.board.traits().hidden || at.board.over()) return std::nullopt;
    const std::vector<Seat> viewers = viewers_of(at.board);
    // At a large table, each position takes one viewer.
    const std::size_t only = look_of(at.board, at.probe) % viewers.size();
    for (std::size_t place = 0; place < viewers.size(); ++place)
        if (viewers.size() <= 3 || place == only)
            if (Fault fault = MoveLeakCheck(at, viewers[place]).run()) return fault;
    return std::nullopt;
}

}  // namespace gameframe::checking
