#pragma once

// Speed hints. The game is complete without them, and they change no answer.

#include <algorithm>
#include <array>
#include <cstdlib>

#include <gameframe/search/solver/hints.hpp>

#include "prospects.hpp"
#include "rules.hpp"

namespace connect_four {

/// The position as the solver searches it. It keeps each side's threats, offers only moves that do not lose
/// at once, and plays forced replies as part of a move.
class Duel {
public:
    explicit Duel(const ConnectFour& game)
        : empty_(all_cells ^ game.filled()),
          mine_(side_of(game.mine, empty_)),
          theirs_(side_of(game.theirs, empty_)) {}

    struct Move {
        Cells cell;

        void apply(Duel& duel) const {
            duel.forced_ = -1;
            Cells next = cell;
            do {
                duel.drop(next);
                ++duel.forced_;
                next = duel.safe_cells();
            } while (count(next) == 1 && !duel.lost_ && duel.winning_cells() == 0);
        }
        std::string text() const { return std::to_string(std::countr_zero(cell) / 8 + 1); }
        bool operator==(const Move&) const = default;
    };

    int plies() const { return columns * rows - count(empty_); }
    Seat turn() const { return Seat(plies() % 2); }

    void moves(MoveList<Move>& out) const {
        Cells cells = winning_cells();
        if (cells == 0) cells = safe_cells();
        if (cells == 0) cells = playable_cells();
        for (; cells != 0; cells &= cells - 1) out.push_back({cells & -cells});
    }

    std::optional<Outcome> outcome() const {
        if (lost_) return Outcome::loss(turn());
        if (empty_ == 0) return Outcome::draw();
        return std::nullopt;
    }

    Bounds bounds() const {
        if (winning_cells() != 0) return Bounds::exactly(Worth::win_in(1));
        if (safe_cells() == 0) return Bounds::exactly(Worth::loss_in(2));
        const int left = count(empty_);
        return {left >= 4 ? Worth::loss_in(4) : Worth::draw(),
                std::min(left >= 3 ? Worth::win_in(3) : Worth::draw(), best_against_follow_up())};
    }

    /// For each side, the empty cells and the discs that can still be part of its four. Positions that differ
    /// only in spent discs share a key, and so do mirror images.
    std::array<Cells, 2> canonical_key() const {
        const auto mirror = [](Cells cells) { return __builtin_bswap64(cells) >> 8; };
        const Cells mine = in_fours(mine_.discs | empty_) | empty_;
        const Cells theirs = in_fours(theirs_.discs | empty_) | empty_;
        // Any rule will do that picks the same one of the two images.
        const bool mirrored = mirror(mine) + 3 * mirror(theirs) < mine + 3 * theirs;
        return {mirrored ? mirror(mine) : mine, mirrored ? mirror(theirs) : theirs};
    }

    [[gnu::flatten]] int promise() const {
        const auto strength = [](const Prospects& side) {
            return 10 * side.open_lines + 20 * side.started_lines + 60 * side.threats +
                   50 * side.due_threats + 120 * side.stacked_threats;
        };
        const Cells my_due = due_to_second(empty_) ^ (turn() == Seat(0) ? empty_ : 0);
        // Whoever set off a run of forced moves stands a little better than it looks.
        const int initiative = forced_ == 0 ? 0 : forced_ % 2 * 2 - 1;
        return strength(prospects_of(mine_, theirs_, empty_, my_due)) -
               strength(prospects_of(theirs_, mine_, empty_, empty_ ^ my_due)) + 15 * count(safe_cells()) +
               20 * initiative;
    }

private:
    Cells playable_cells() const { return landing_cells(all_cells ^ empty_); }
    Cells winning_cells() const { return playable_cells() & mine_.threats; }

    /// Where the mover can play without letting the opponent win next.
    Cells safe_cells() const {
        const Cells to_block = playable_cells() & theirs_.threats;
        const Cells choice = to_block == 0 ? playable_cells() : count(to_block) == 1 ? to_block : 0;
        return choice & ~(theirs_.threats >> up);
    }

    void drop(Cells cell) {
        lost_ = (cell & mine_.threats) != 0;
        empty_ ^= cell;
        const Side moved = side_of(mine_.discs | cell, empty_);
        mine_ = {theirs_.discs, theirs_.threats & empty_};
        theirs_ = moved;
    }

    /// The most that the mover can get if the opponent always answers in the same column.
    ///
    /// The follower thus claims the even cells. In a column where it has an odd threat it may claim the odd
    /// ones instead, since play never gets past that threat. A claimed cell that is playable now has no cell
    /// below it to answer, so the mover may take it, and the follower answers with another such cell. Those
    /// pair up if the count of odd columns has the parity of the count of empty cells.
    Worth best_against_follow_up() const {
        const auto first_column = [](Cells cells) { return column_cells(std::countr_zero(cells) / 8); };
        const Cells odd_threats = theirs_.threats & odd_rows & ~playable_cells();
        Cells odd_columns = odd_threats == 0 ? 0 : first_column(odd_threats);
        if (count(empty_) % 2 == 0) {
            const Cells others = odd_threats & ~odd_columns;
            odd_columns = others == 0 ? 0 : odd_columns | first_column(others);
        } else if (odd_columns == 0) {
            return Bounds().at_most;
        }

        const Cells claimed = empty_ & ~playable_cells() & (even_rows ^ odd_columns);
        const Cells never_filled = above(theirs_.threats & claimed);
        const Cells leader = (mine_.discs | (empty_ ^ claimed)) & ~never_filled;
        const Cells follower = theirs_.discs | claimed;

        // A line comes too late if it runs right above one of the follower's.
        const Cells in_time = in_any_direction([=](Step step) {
            const Cells too_late = above(fours(follower, step));
            return fours(leader, step) & ~too_late;
        });
        if (in_time != 0) return Bounds().at_most;
        return has_four(follower) ? Worth::loss_in(count(empty_ ^ never_filled)) : Worth::draw();
    }

    Cells empty_;
    Side mine_;
    Side theirs_;
    int forced_ = 0;  // replies that the last move forced
    bool lost_ = false;
};

/// The rules with their hints: the state that the board is built on.
struct FastConnectFour : ConnectFour {
    Move random_move(Random& random) const {
        for (;;)
            if (const auto column = static_cast<int>(random.below(columns)); has_room(column))
                return {column};
    }

    /// A win first, then a block, then the columns that make most threats, from the middle outwards.
    int priority(const Move& move) const {
        const Cells cell = landing_cell(move.column);
        const Cells empty = all_cells ^ filled();
        const Cells their_threats = side_of(theirs, empty).threats;
        if (has_four(mine | cell)) return 2000;
        if ((their_threats & cell) != 0) return 1000;
        if ((their_threats & cell << up) != 0) return -1000;
        return 4 * count(side_of(mine | cell, empty ^ cell).threats) - std::abs(move.column - columns / 2);
    }

    Duel for_solver() const { return Duel(*this); }
};

}  // namespace connect_four
