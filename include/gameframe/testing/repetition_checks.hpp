#pragma once

// Tests of games in which a position can come round again.

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <gameframe/testing/inspection.hpp>

namespace gameframe::checking {

/// Objects when two positions share a `repetition_key`, and yet their moves, or the keys after those, differ.
class RepetitionKeyCheck {
public:
    Fault operator()(const Inspection& at) {
        const std::vector<std::uint64_t> key = at.board.repetition_key();
        if (key.empty() || at.board.over()) return std::nullopt;
        Sighting here{at.board.turn().index(), joined(move_texts(at.board.history()), " ")};
        for (const IMove& move : at.some_moves()) {
            here.choices = fold(here.choices, move.text());
            for (const std::uint64_t word : board_after(at.board, move)->repetition_key())
                here.choices = mix(here.choices + word);
        }
        const Sighting& first = by_key_.emplace(key, here).first->second;
        if (first.choices == here.choices) return std::nullopt;
        return "this position has the repetition_key of the one after " + quote(first.moves) +
               ", which plays differently; put all but the move counters in repetition_key(), the turn too";
    }

private:
    struct Sighting {
        std::uint64_t choices;
        std::string moves;
    };

    std::map<std::vector<std::uint64_t>, Sighting> by_key_;
};

/// Looks for moves that the seats can repeat for ever. It needs no key: where a random game offers the same
/// moves twice, it repeats those played in between for as long as a referee would allow.
class CycleSearch {
public:
    /// A remark for the game's author, if it finds any.
    std::optional<std::string> run(const Dealer& deal, Seed seed) {
        constexpr std::uint64_t games = 40;
        Random random(seed);
        for (std::uint64_t game = 0; game < games && effort_left_ > 0; ++game) {
            const std::unique_ptr<IBoard> board = deal(Seed(seed.value() + game));
            if (!board->repetition_key().empty()) break;
            const Moves cycle = find_cycle(*board, random);
            if (cycle.empty()) continue;
            return "the game can cycle: after " + quote(joined(move_texts(board->history()), " ")) +
                   ", with seed " + std::to_string(seed.value() + game) + ", the moves " +
                   quote(joined(move_texts(cycle), " ")) +
                   " can be repeated for ever. To make that a draw, give the state a repetition_key()";
        }
        return std::nullopt;
    }

private:
    /// Leaves the board where the cycle starts.
    Moves find_cycle(IBoard& board, Random& random) {
        constexpr int longest = 200;
        std::map<std::uint64_t, int> ply_by_choices;
        Moves played;
        for (int ply = 0; ply < longest && !board.over() && effort_left_ > 0; ++ply) {
            const std::optional<Moves> moves = listed_moves(board);
            if (!moves) break;
            effort_left_ -= std::ssize(*moves);
            if (board.turn() == Seat::chance) {
                ply_by_choices.clear();  // nobody can make chance repeat itself
            } else {
                const std::uint64_t choices = fold(board.turn().index(), joined(move_texts(*moves), " "));
                const auto [earlier, fresh] = ply_by_choices.emplace(choices, ply);
                Moves cycle(played.begin() + earlier->second, played.end());
                if (!fresh && repeats_for_ever(*board.clone(), cycle)) return cycle;
                earlier->second = ply;
            }
            board.push_move(played.emplace_back(board.random_move(random)));
        }
        return {};
    }

    bool repeats_for_ever(IBoard& board, const Moves& cycle) {
        try {
            for (std::size_t ply = 0; ply < default_ply_cap; ++ply, --effort_left_) {
                if (board.over() || board.turn() == Seat::chance) return false;
                board.push_move(cycle[ply % cycle.size()]);
            }
            return true;
        } catch (const IllegalMove&) {
            effort_left_ -= 100;  // an exception is slow
            return false;
        }
    }

    std::int64_t effort_left_ = 200'000;  // in moves listed or played
};

}  // namespace gameframe::checking
