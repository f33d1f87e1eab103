#pragma once

#include <cstdint>
#include <string>

#include <gameframe/core/abstract_board.hpp>
#include <gameframe/search/solver/hints.hpp>

namespace gameframe::test {

/// The bug to plant. Each is a mistake that an author could make.
enum class Bug : std::uint8_t {
    none,
    stale_undo,
    shared_move_text,
    spaced_move_text,
    position_misses_field,
    duplicate_move,
    no_move,
    endless,
    colliding_key,
    key_misses_turn,
    hash_misses_field,
    unsound_bounds,
    unsound_pruning,
    unsound_symmetry,
    illegal_random_move,
    biased_random_move,
    lax_legality,
    strict_legality,
    missing_seat,
    missing_winner,
    hidden_dice,
    throwing_rules,
    grid_without_columns,
    zero_weight,
    leak,
    changed_by_sample,
    nothing_hidden,
};

/// Nim on two heaps, with every hook, and with a bug where asked.
struct Heaps {
    Bug bug = Bug::none;
    int left = 6;
    int right = 4;
    Seat mover{0};

    struct Move {
        int from_left;
        int from_right;
        Bug bug;

        int apply(Heaps& game) const {
            static int rolls = 0;
            game.left -= from_left;
            game.right -= from_right;
            if (bug == Bug::endless && game.left == 0) game.left = 3;
            if (bug == Bug::hidden_dice && game.left == 2) game.left -= ++rolls % 2;
            game.mover = opponent(game.mover);
            return game.left + from_left;
        }
        void undo(Heaps& game, int left_before) const {
            game.left = left_before;
            game.right += bug == Bug::stale_undo && game.right == 0 ? 0 : from_right;
            game.mover = opponent(game.mover);
        }
        std::string text() const {
            const std::string heap = from_left > 0 || bug == Bug::shared_move_text ? "l" : "r";
            return heap + (bug == Bug::spaced_move_text ? " " : "") + std::to_string(from_left + from_right);
        }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return bug == Bug::missing_seat && left == 1 ? Seat(2) : mover; }

    void moves(MoveList<Move>& out) const {
        if (bug == Bug::throwing_rules && left == 0 && right == 1) throw std::out_of_range("heap index");
        if (bug == Bug::no_move && left == 1 && right == 1) return;
        for (int count = 1; count <= std::min(left, 3); ++count) out.push_back({count, 0, bug});
        for (int count = 1; count <= std::min(right, 3); ++count) out.push_back({0, count, bug});
        if (bug == Bug::duplicate_move && left == 2) out.push_back({1, 0, bug});
    }

    std::optional<Outcome> outcome() const {
        if (left + right > 0) return std::nullopt;
        return bug == Bug::missing_winner ? Outcome::win(Seat(2)) : Outcome::loss(mover);
    }

    std::optional<std::string> why_illegal(const Move& move) const {
        if (bug == Bug::strict_legality && move.from_left == left && left > 0) return "that empties the heap";
        if (move.from_left <= left && (move.from_right <= right || bug == Bug::lax_legality))
            return std::nullopt;
        return "too many";
    }

    Move random_move(Random& random) const {
        MoveList<Move> legal;
        list_moves(*this, legal);
        if (bug == Bug::illegal_random_move && right == 0) legal.push_back({0, 1, bug});
        return bug == Bug::biased_random_move && left == 3 ? legal.front() : random.pick(legal);
    }

    std::uint64_t key() const {
        const std::uint64_t heaps =
            static_cast<unsigned>((bug == Bug::colliding_key ? 4 : 16) * left + right);
        return 2 * heaps + (bug == Bug::key_misses_turn ? 0 : mover.index());
    }
    std::uint64_t hash() const {
        return bug == Bug::hash_misses_field ? static_cast<std::uint64_t>(left) : key();
    }

    std::uint64_t canonical_key() const {
        if (bug == Bug::unsound_symmetry) return static_cast<unsigned>(left + right);
        return static_cast<unsigned>(16 * std::max(left, right) + std::min(left, right));
    }
    Bounds bounds() const {
        const int stones_a_move = bug == Bug::unsound_bounds ? 1 : 3;
        return {.at_most = Worth::win_in((left + right) / stones_a_move)};
    }
    void moves_worth_trying(MoveList<Move>& out) const {
        moves(out);
        if (bug == Bug::unsound_pruning) out.erase(out.begin() + 1, out.end());
    }
};

struct HeapsBoard : AbstractBoard<Heaps> {
    using AbstractBoard::AbstractBoard;

    std::string position() const override {
        return std::to_string(state().left) + '/' + std::to_string(state().right) +
               (state().bug == Bug::position_misses_field ? "" : '/' + std::to_string(state().mover.index()));
    }
    Heaps read_position(std::string_view text, Random& /*random*/) const override {
        const auto parts = split(text, '/');
        return {state().bug, *to_number(parts[0]), *to_number(parts[1]),
                Seat(parts.size() > 2 ? *to_number(parts[2]) : 0)};
    }
    View view() const override {
        return {{Zone{.layout = Layout::grid, .columns = state().bug == Bug::grid_without_columns ? 0 : 2}}};
    }
};

/// Chance picks a number, and the one seat has two guesses at it.
struct Secret {
    Bug bug = Bug::none;
    int number = 0;  // 0 until it is picked, or where it is hidden
    int parity = 0;
    int guesses = -1;
    bool found = false;

    struct Move {
        int number;
        void apply(Secret& game) const {
            if (game.guesses++ < 0)
                game.number = number, game.parity = number % 2;
            else
                game.found = number == game.number;
        }
        std::string text() const { return std::to_string(number); }
        bool operator==(const Move&) const = default;
    };

    static int seats() { return 1; }
    Seat turn() const { return guesses < 0 ? Seat::chance : Seat(0); }
    static void moves(MoveList<Move>& out) { out.assign({{1}, {2}, {3}, {4}}); }
    int chance_weight(const Move& move) const { return move.number - (bug == Bug::zero_weight ? 1 : 0); }
    std::optional<Outcome> outcome() const {
        if (found) return Outcome::win(Seat(0));
        return guesses == 2 ? std::optional(Outcome::loss(Seat(0))) : std::nullopt;
    }

    Move move_seen_by(const Move& move, Seat /*seat*/) const {
        return guesses < 0 && bug != Bug::nothing_hidden ? Move{0} : move;
    }
    Secret seen_by(Seat /*seat*/) const {
        if (bug == Bug::nothing_hidden) return *this;
        return {bug, 0, bug == Bug::leak ? parity : 0, guesses, found};
    }
    Secret sample(Random& random) const {
        if (bug == Bug::nothing_hidden || guesses < 0) return *this;
        const int guess = random.random_int(1, 4);
        return {bug, guess, guess % 2, bug == Bug::changed_by_sample ? 0 : guesses, found};
    }
    bool operator==(const Secret&) const = default;
};

}  // namespace gameframe::test
