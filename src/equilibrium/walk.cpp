#include "equilibrium/walk.hpp"

namespace gameframe::cfr {

Keys first_keys(const KeyMaker& maker, const IBoard& start) {
    Keys keys{};
    for (int seat = 0; seat < start.traits().seats; ++seat)
        keys[Seat(seat).index()] = maker.first(start, Seat(seat));
    return keys;
}

Keys play(const KeyMaker& maker, IBoard& board, const IMove& move, Keys keys) {
    const int seats = board.traits().seats;
    for (int seat = 0; seat < seats; ++seat) {
        InformationKey& key = keys[Seat(seat).index()];
        key = KeyMaker::with_move(key, board.turn(), KeyMaker::shown(board, move, Seat(seat)));
    }
    board.push_move(move);
    if (board.over()) return keys;
    for (int seat = 0; seat < seats; ++seat) {
        InformationKey& key = keys[Seat(seat).index()];
        key = maker.with_view(key, board, Seat(seat));
    }
    return keys;
}

double payoff(const Outcome& outcome, Seat seat, int sides) {
    const double lead = outcome.lead(seat);
    // A game that is not scored leaves every lead at 0.
    const bool on_points = lead != 0 || outcome.margin(seat) != 0;
    return on_points ? lead * (sides - 1) / sides : static_cast<int>(outcome.value(seat));
}

std::string label_of(const KeyMaker& maker, const IBoard& board) {
    const std::unique_ptr<IBoard> seen = board.seen_by(board.turn());
    std::vector<std::string> sights;
    if (maker.has_positions()) {
        sights.push_back(seen->position());
    } else {
        const View view = seen->view();
        if (!view.caption.empty() && view.caption != seen->position()) sights.push_back(view.caption);
        for (const Zone& zone : view.zones)
            for (const Cell& cell : zone.cells)
                if (cell.piece) sights.push_back(cell.piece->label());
    }
    return to_string(board.turn()) + (sights.empty() ? "" : " sees " + joined(sights, " ")) +
           (seen->ply() == 0 ? " at the start" : " after " + moves_as_position(*seen));
}

}  // namespace gameframe::cfr
