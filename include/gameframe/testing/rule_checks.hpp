#pragma once

// Tests of one position that every game must pass.

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <string>

#include <gameframe/testing/inspection.hpp>

namespace gameframe::checking {

inline Fault check_turn(const Inspection& at) {
    const Traits game = at.board.traits();
    const Seat seat = at.board.turn();
    if (at.board.over() || std::cmp_less(seat.index(), game.seats)) return std::nullopt;
    if (seat != Seat::chance)
        return to_string(seat) + " is on turn, but there are " + std::to_string(game.seats) +
               " seats; mend turn() or add seats()";
    if (!game.chance) return "chance is on turn, but the state has no chance_weight(const Move&); add it";
    return std::nullopt;
}

inline Fault check_outcome(const Inspection& at) {
    const auto outcome = at.board.outcome();
    const Teams teams = at.board.teams();
    if (at.board.ply() > 0) {
        const std::unique_ptr<IBoard> earlier = at.board.clone();
        earlier->pop_move();
        if (earlier->teams() != teams)
            return "a move changed the teams; team_of must hold for the whole game";
    }
    if (!outcome) return std::nullopt;
    const int seats = at.board.traits().seats;
    if (teams.count() > 1 && at.board.winners().empty() && outcome->value(Seat(0)) == Value::loss)
        return "every seat loses: outcome() names a winner that is no seat";
    for (int seat = 0; seat < seats; ++seat) {
        if (outcome->value(Seat(seat)) != outcome->value(teams.captain(Seat(seat))))
            return "partners do not end alike; return the outcome shared_by(teams())";
        const int margin = outcome->margin(Seat(seat));
        if (at.probe.max_margin() && std::abs(margin) > at.probe.max_margin())
            return "a margin of " + std::to_string(margin) + " is beyond max_margin; raise that";
    }
    return std::nullopt;
}

inline Fault check_some_move(const Inspection& at) {
    if (at.board.over() || !at.moves || !at.moves->empty()) return std::nullopt;
    return "the game is not over, yet moves() lists none; end it in outcome(), or add a pass move";
}

inline Fault check_duplicates(const Inspection& at) {
    std::map<std::string, IMove> seen;
    for (const IMove& move : at.moves.value_or(Moves())) {
        const auto [earlier, fresh] = seen.emplace(move.text(), move);
        if (!fresh && earlier->second == move)
            return "moves() lists " + quote(move.text()) + " twice; list it once";
    }
    return std::nullopt;
}

inline Fault check_listed_are_legal(const Inspection& at) {
    for (const IMove& move : at.some_moves()) {
        try {
            board_after(at.board, move);
        } catch (const IllegalMove& error) {
            return quote(move.text()) + " is offered as legal, yet refused: " + error.what();
        }
    }
    return std::nullopt;
}

inline Fault check_unlisted_are_refused(const Inspection& at) {
    if (!at.moves) return std::nullopt;
    const std::unique_ptr<IBoard> board = at.board.clone();
    int tried = 0;
    for (const IMove& move : at.strangers) {
        if (std::ranges::find(*at.moves, move) != at.moves->end()) continue;
        if (++tried > 4) break;  // each refusal is an exception, which is slow
        try {
            board->push_move(move);
        } catch (const IllegalMove&) {
            continue;
        }
        return quote(move.text()) +
               " is not in moves(), yet can be played; make why_illegal or push_move refuse it";
    }
    return std::nullopt;
}

inline Fault check_move_text(const Inspection& at) {
    for (const IMove& move : at.some_moves()) {
        const std::string text = move.text();
        if (words(text).size() != 1 || trimmed(text) != text || printable(text) != text)
            return "a move is written " + quote(text) + "; make text() one word, with no spaces";
        try {
            if (at.board.parse_move(text) != move)
                return quote(text) +
                       " reads back as another move; give each move its own text(), and have read_move undo "
                       "it";
        } catch (const IllegalMove& error) {
            return quote(text) + " cannot be read back: " + error.what();
        }
    }
    return std::nullopt;
}

inline Fault check_notation(const Inspection& at) {
    for (const IMove& move : at.some_moves()) {
        const std::string notation = at.board.notation_of(move);
        if (notation == move.text()) continue;
        const std::string fault = "notation_of writes " + quote(move.text()) + " as " + quote(notation);
        if (first_word(notation) != notation) return fault + "; make it one word";
        try {
            if (at.board.parse_move(notation) != move) return fault + ", which reads back as another move";
        } catch (const IllegalMove& error) {
            return fault + ", which cannot be read back: " + error.what();
        }
    }
    return std::nullopt;
}

inline Fault check_forcing_moves(const Inspection& at) {
    if (at.board.over() || !at.moves) return std::nullopt;
    const Moves forcing = at.probe.forcing_moves(at.board);
    for (const IMove& move : forcing) {
        if (std::ranges::count(*at.moves, move) == 0)
            return "forcing_moves() lists " + quote(move.text()) + ", which is not in moves()";
        if (std::ranges::count(forcing, move) > 1)
            return "forcing_moves() lists " + quote(move.text()) + " twice; list it once";
    }
    return std::nullopt;
}

inline Fault check_repeatable(const Inspection& at) {
    if (at.moves && *at.moves != at.board.clone()->moves())
        return "moves() gives another list each time it is asked";
    const std::string before = at.board.position() + status_of(at.board);
    for (const IMove& move : at.some_moves()) {
        const auto once = board_after(at.board, move);
        if (before != at.board.position() + status_of(at.board))
            return "a move on a clone changed the original; copy deeply";
        const auto twice = board_after(at.board, move);
        if (difference_between(*once, *twice, at.probe) || !at.probe.may_be_equal(*once, *twice))
            return quote(move.text()) +
                   " does something else each time; make randomness a move of Seat::chance";
    }
    return std::nullopt;
}

inline Fault check_undo(const Inspection& at) {
    const std::unique_ptr<IBoard> board = at.board.clone();
    for (const IMove& move : at.some_moves()) {
        board->push_move(move);
        board->pop_move();
        Fault fault = difference_between(at.board, *board, at.probe);
        if (!fault && !at.probe.may_be_equal(at.board, *board)) fault = "the state is not == to what it was";
        if (fault) return "after " + quote(move.text()) + " is played and taken back, " + *fault;
    }
    if (future_of(*board) == future_of(at.board)) return std::nullopt;
    return "after each move is played and taken back, the game goes on differently; undo misses a field";
}

inline Fault check_position_text(const Inspection& at) {
    const std::string text = at.board.position();
    if (printable(text) != text) return "the position " + quote(text) + " is not one printable line";
    // Starting from the first position shows up a field that read_position leaves as it finds it.
    const std::unique_ptr<IBoard> read = at.board.clone();
    read->reset();
    try {
        Random random = Inspection::random();
        read->set_position(text, random);
    } catch (const Unsupported&) {
        return std::nullopt;
    } catch (const BadInput& error) {
        return quote(text) + " cannot be read back: " + error.what();
    }
    const std::unique_ptr<IBoard> written = at.without_repetitions();
    const bool past_counts = written->ply() > 0 && !written->repetition_key().empty();
    if (past_counts && written->over()) return std::nullopt;
    Fault fault = difference_between(*written, *read, at.probe);
    if (!fault && !past_counts && future_of(*read) != future_of(*written))
        fault = "the game goes on differently; the text misses a field";
    return fault ? Fault("when " + quote(text) + " is read back, " + *fault) : std::nullopt;
}

inline Fault check_chance_weights(const Inspection& at) {
    if (at.board.over() || at.board.turn() != Seat::chance) return std::nullopt;
    for (const IMove& move : at.moves.value_or(Moves()))
        if (const int weight = at.board.chance_weight(move); weight < 1)
            return quote(move.text()) + " has the weight " + std::to_string(weight) +
                   "; give it 1 or more, or do not list it";
    return std::nullopt;
}

inline Fault check_random_move(const Inspection& at) {
    if (at.board.over() || !at.moves || at.moves->size() > 64) return std::nullopt;
    constexpr int draws = 400;
    std::vector<int> counts(at.moves->size());
    Random random = Inspection::random();
    for (int draw = 0; draw < draws; ++draw) {
        const IMove move = at.board.random_move(random);
        const auto found = std::ranges::find(*at.moves, move);
        if (found == at.moves->end())
            return "random_move gave " + quote(move.text()) + ", which is not in moves()";
        ++counts[static_cast<std::size_t>(found - at.moves->begin())];
    }
    const auto weight = [&at](const IMove& move) {
        return at.board.turn() == Seat::chance ? at.board.chance_weight(move) : 1;
    };
    double total = 0;
    for (const IMove& move : *at.moves) total += weight(move);
    for (std::size_t i = 0; i < counts.size(); ++i) {
        // Counts' square roots have a deviation of a half, so this bound is eight deviations.
        const double expected = draws * (weight((*at.moves)[i]) / total);
        if (std::abs(std::sqrt(counts[i]) - std::sqrt(expected)) > 4)
            return "random_move gave " + quote((*at.moves)[i].text()) + ' ' + std::to_string(counts[i]) +
                   " times in " + std::to_string(draws) + ", not about " +
                   std::to_string(std::lround(expected)) + "; draw evenly, or by chance_weight";
    }
    return std::nullopt;
}

inline Fault check_view(const Inspection& at) {
    const bool seated = !at.board.over() && at.board.turn().is_player();
    const std::unique_ptr<IBoard> seen = at.board.seen_by(seated ? at.board.turn() : Seat::spectator);
    for (const Zone& zone : seen->view().zones) {
        if (zone.layout == Layout::grid && zone.columns < 1)
            return "the grid " + quote(zone.name) + " needs its 'columns' set";
        for (const Cell& cell : zone.cells) {
            if (!seated || !cell.click || cell.click->completes || cell.click->selects) continue;
            try {
                seen->draft_view(cell.click->text);
            } catch (const BadInput& error) {
                return "the view offers the draft " + quote(cell.click->text) +
                       ", which draft_view refuses: " + error.what();
            }
        }
    }
    return std::nullopt;
}

}  // namespace gameframe::checking
