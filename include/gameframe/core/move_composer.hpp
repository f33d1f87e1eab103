#pragma once

// Builds a move from several clicks, for a board that says which places each move is made of.

#include <algorithm>
#include <cstddef>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <gameframe/core/iboard.hpp>
#include <gameframe/core/text.hpp>

namespace gameframe {

namespace detail {

class MoveComposer {
public:
    /// A draft is the places chosen so far, a line each. @throws BadInput if no move starts with them.
    MoveComposer(const IBoard& board, std::string_view draft) : board_(&board) {
        if (!draft.empty())
            for (const std::string_view place : split(draft, '\n')) chosen_.emplace_back(place);
        for (const IMove& move : board.moves()) all_.push_back({move, board.places_of(move)});
        if (!chosen_.empty() && starting_with(chosen_).empty())
            throw BadInput("no move starts at " + quote(joined(chosen_, " ")) + "; start the move again");
    }

    View compose(View view) const {
        std::set<std::string> on_the_table;
        for (Zone& zone : view.zones) {
            for (Cell& cell : zone.cells) {
                if (!cell.click || !cell.click->selects) continue;
                const std::string place = cell.click->text;
                on_the_table.insert(place);
                cell.click = click_at(place);
                if (cell.piece && std::ranges::count(chosen_, place) > 0) cell.piece = marked(*cell.piece);
            }
        }
        add_buttons(view.buttons, on_the_table);
        return view;
    }

private:
    using Places = std::vector<std::string>;

    struct Candidate {
        IMove move;
        Places places;
    };

    static Piece marked(const Piece& piece) {
        Look look = piece.look();
        look.marked = true;
        return Piece(piece.label(), look, piece.owner());
    }

    std::vector<const Candidate*> starting_with(const Places& start) const {
        std::vector<const Candidate*> found;
        for (const Candidate& one : all_)
            if (std::ranges::mismatch(start, one.places).in1 == start.end()) found.push_back(&one);
        return found;
    }

    /// Plays the move if `places` are all of the only one that starts so.
    std::optional<Click> click_to(const Places& places) const {
        const auto found = starting_with(places);
        if (found.empty()) return std::nullopt;
        const bool whole = found.size() == 1 && found.front()->places == places;
        return whole ? Click::play(found.front()->move.text()) : Click::draft(joined(places, "\n"));
    }

    /// A click goes on with the move, takes back the last place, or else starts another move.
    std::optional<Click> click_at(const std::string& place) const {
        Places longer = chosen_;
        longer.push_back(place);
        if (auto onwards = click_to(longer); onwards || chosen_.empty()) return onwards;
        if (place == chosen_.back()) return Click::draft(joined({chosen_.begin(), chosen_.end() - 1}, "\n"));
        // A stray click must not play a move of one place.
        const std::optional<Click> afresh = click_to({place});
        return afresh && !afresh->completes ? afresh : std::nullopt;
    }

    /// For each move that the chosen places complete, and each next place that no cell has.
    void add_buttons(std::vector<Button>& buttons, std::set<std::string>& offered) const {
        for (const Candidate* one : starting_with(chosen_)) {
            const std::string text = one->move.text();
            if (one->places == chosen_) {
                const auto plays_it = [&text](const Button& button) { return button.click.text == text; };
                if (std::ranges::none_of(buttons, plays_it))
                    buttons.push_back({board_->notation_of(one->move), Click::play(text)});
            } else if (const std::string& next = one->places[chosen_.size()]; offered.insert(next).second) {
                buttons.push_back({next, click_at(next).value()});
            }
        }
    }

    const IBoard* board_;
    Places chosen_;
    std::vector<Candidate> all_;
};

}  // namespace detail

/// The view in which the seat on turn clicks its move together, where each click plays or leads to another
/// draft. `draft` is the text of such a click, or nothing at the start. @throws BadInput if it is neither.
inline View clickable_view(const IBoard& board, const std::optional<std::string>& draft = std::nullopt) {
    View view = board.view();
    const auto selects = [](const Zone& zone) {
        return std::ranges::any_of(zone.cells,
                                   [](const Cell& cell) { return cell.click && cell.click->selects; });
    };
    if (std::ranges::any_of(view.zones, selects))
        return detail::MoveComposer(board, draft.value_or("")).compose(std::move(view));
    return draft ? board.draft_view(*draft) : view;
}

}  // namespace gameframe
