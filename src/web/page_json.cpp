#include "web/page_json.hpp"

#include <array>

#include <gameframe/core/move_composer.hpp>

namespace gameframe::web {
namespace {

// In the order of their enumerations.
constexpr std::array shape_names{"text",   "disc", "cross",     "ring", "die",   "peg",
                                 "button", "card", "card-back", "tile", "figure"};
constexpr std::array color_names{"owner",  "red",   "blue",   "green", "yellow", "purple",
                                 "orange", "cyan",  "pink",   "brown", "lime",   "teal",
                                 "navy",   "olive", "maroon", "gray",  "black",  "white"};
constexpr std::array layout_names{"grid", "row", "pile", "hand", "stack", "trick"};
constexpr std::array place_names{"flow", "seat", "middle"};
constexpr std::array tiling_names{"plain", "chequered", "hexagons", "points"};

template <class Names, class Enum>
const char* name_of(const Names& names, Enum value) {
    return names.at(static_cast<std::size_t>(value));
}

json::array texts_json(const std::vector<std::string>& texts) {
    json::array array;
    for (const std::string& text : texts) array.emplace_back(text);
    return array;
}

json::object piece_json(const Piece& piece) {
    const Look look = piece.look();
    json::object object;
    object["label"] = piece.label();
    object["shape"] = name_of(shape_names, look.shape);
    object["color"] = name_of(color_names, look.color);
    if (piece.owner()) object["owner"] = seat_json(piece.owner());
    if (look.dimmed) object["dimmed"] = true;
    if (look.marked) object["marked"] = true;
    return object;
}

bool has_clicks(const View& view) {
    const auto any_in = [](const Zone& zone) {
        return std::ranges::any_of(zone.cells, [](const Cell& cell) { return cell.click.has_value(); });
    };
    return !view.buttons.empty() || std::ranges::any_of(view.zones, any_in);
}

void add_move_buttons(View& view, const IBoard& board) {
    constexpr std::size_t most_buttons = 400;
    try {
        const Moves moves = board.moves();
        if (moves.size() > most_buttons) return;
        for (const IMove& move : moves)
            view.buttons.push_back({board.notation_of(move), Click::play(move.text())});
    } catch (const TooManyMoves&) {
        return;  // they can still be typed
    }
}

/// Null unless the click is to be offered.
json::value click_json(const std::optional<Click>& click, const IBoard* playable) {
    if (!click || playable == nullptr) return nullptr;
    json::object object;
    if (!click->completes) {
        object["draft"] = click->text;
        return object;
    }
    try {
        const IMove move = playable->parse_move(click->text);
        object["move"] = move.text();
        if (const std::string words = playable->describe(move); !words.empty()) object["words"] = words;
        return object;
    } catch (const BadInput&) {
        return nullptr;
    }
}

/// Without those that leave the grid.
json::array lines_json(const Zone& zone) {
    json::array lines;
    for (const auto [from, to] : zone.lines)
        if (std::max(from, to) < zone.cells.size()) lines.emplace_back(json::array{from, to});
    return lines;
}

json::object edges_json(const Edges& edges) {
    json::object object;
    if (edges.top) object["top"] = piece_json(*edges.top);
    if (edges.right) object["right"] = piece_json(*edges.right);
    if (edges.bottom) object["bottom"] = piece_json(*edges.bottom);
    if (edges.left) object["left"] = piece_json(*edges.left);
    return object;
}

json::object zone_json(const Zone& zone, const IBoard* playable) {
    json::array cells;
    for (const Cell& cell : zone.cells) {
        json::object& object = cells.emplace_back(json::object()).get_object();
        if (cell.piece) object["piece"] = piece_json(*cell.piece);
        if (cell.marked) object["marked"] = true;
        if (json::value click = click_json(cell.click, playable); !click.is_null())
            object["click"] = std::move(click);
    }
    return {{"name", zone.name},
            {"layout", name_of(layout_names, zone.layout)},
            {"columns", std::max(zone.columns, 1)},
            {"owner", seat_json(zone.owner)},
            {"beside", zone.beside},
            {"place", name_of(place_names, zone.place)},
            {"surface", name_of(color_names, zone.surface)},
            {"tiling", name_of(tiling_names, zone.tiling)},
            {"lines", lines_json(zone)},
            {"edges", edges_json(zone.edges)},
            {"turns", zone.turns},
            {"columnLabels", texts_json(zone.column_labels)},
            {"rowLabels", texts_json(zone.row_labels)},
            {"cells", std::move(cells)}};
}

json::object estimate_json(const Estimate& estimate) {
    json::object object;
    object["share"] = estimate.share;
    if (estimate.proof) object["proof"] = to_string(*estimate.proof);
    return object;
}

}  // namespace

json::array numbers_json(const Seats& seats) {
    json::array numbers;
    for (const Seat seat : seats) numbers.emplace_back(seat.number());
    return numbers;
}

json::value result_json(const std::optional<GameResult>& result, const IBoard& board) {
    if (!result) return nullptr;
    const Seats winners = board.winners_of(result->outcome);
    const bool scored_alone = board.teams().count() == 1 && board.traits().scored && board.over();
    return json::object{
        {"decided", result->outcome.has_value()},
        {"draw", result->outcome && result->outcome->value(Seat(0)) == Value::draw},
        {"winners", numbers_json(winners)},
        {"margin", winners.empty() ? 0 : result->outcome->margin(winners.front())},
        {"score",
         scored_alone && result->outcome ? json::value(result->outcome->margin(Seat(0))) : json::value()},
        {"reason", result->reason}};
}

json::array occupants_json(const std::vector<Occupant>& occupants) {
    json::array seats;
    for (const Occupant& occupant : occupants)
        seats.emplace_back(json::object{{"kind", name_of(occupant.kind)},
                                        {"name", occupant.name},
                                        {"wins", occupant.wins},
                                        {"away", occupant.away}});
    return seats;
}

json::value seat_json(std::optional<Seat> seat) {
    if (seat == Seat::chance) return "chance";
    return seat && seat->is_player() ? json::value(seat->number()) : json::value();
}

json::object view_json(const IBoard& board, bool playable, const std::optional<std::string>& draft) {
    View view = playable ? clickable_view(board, draft) : board.view();
    if (playable && !has_clicks(view)) add_move_buttons(view, board);

    const IBoard* judge = playable ? &board : nullptr;
    json::array zones;
    for (const Zone& zone : view.zones) zones.emplace_back(zone_json(zone, judge));
    json::array buttons;
    for (const Button& button : view.buttons)
        buttons.emplace_back(
            json::object{{"label", button.label}, {"click", click_json(button.click, judge)}});
    view.seat_names.resize(static_cast<std::size_t>(board.traits().seats));
    return {{"zones", std::move(zones)},
            {"caption", view.caption},
            {"buttons", std::move(buttons)},
            {"seatNames", texts_json(view.seat_names)}};
}

json::object state_json(const Snapshot& snapshot, const Room::Details& details) {
    const IBoard& board = *snapshot.board;
    const Visitor& visitor = snapshot.visitor;
    json::array moves;
    for (const PlayedMove& move : snapshot.moves)
        moves.emplace_back(
            json::object{{"text", move.text}, {"words", move.words}, {"mover", seat_json(move.mover)}});

    const Rights& may = visitor.may;
    const bool playable = !snapshot.result && !snapshot.closed && visitor.has(board.turn());
    return {{"version", snapshot.version},
            {"game", details.game},
            {"title", details.title},
            {"description", board.description()},
            {"hidden", board.traits().hidden},
            {"hosted", details.hosted},
            {"seats", occupants_json(snapshot.occupants)},
            {"replaced", visitor.replaced},
            {"own", numbers_json(visitor.seats)},
            {"viewer", seat_json(visitor.viewer)},
            {"may", json::object{{"undo", may.undo},
                                 {"advice", may.advice},
                                 {"save", may.save},
                                 {"pace", visitor.sets_pace},
                                 {"reseat", may.reseat},
                                 {"invite", may.invite},
                                 {"again", visitor.may_play_again}}},
            {"turn", snapshot.result ? json::value() : seat_json(board.turn())},
            {"firstPly", snapshot.first_ply},
            {"movesFrom", snapshot.moves_from},
            {"moves", std::move(moves)},
            {"view", view_json(board, playable)},
            {"result", result_json(snapshot.result, board)},
            {"pace", snapshot.pacing.gap.count() / 1000},
            {"paused", snapshot.pacing.paused},
            {"stepping", snapshot.stepping},
            {"earlierGames", snapshot.earlier_games},
            {"next", snapshot.next},
            {"closed", snapshot.closed}};
}

json::object advice_json(const Advice& advice, const IBoard& board) {
    json::object object{{"move", advice.move.text()},
                        {"notation", board.notation_of(advice.move)},
                        {"words", advice.words},
                        {"note", advice.analysis.note}};
    if (advice.analysis.verdict) object["proof"] = to_string(*advice.analysis.verdict);
    return object;
}

json::object assessment_json(const Assessment& assessment, const IBoard& board) {
    json::array moves;
    for (const auto& [move, estimate] : assessment.moves) {
        json::object& object = moves.emplace_back(estimate_json(estimate)).get_object();
        object["move"] = move.text();
        object["notation"] = board.notation_of(move);
        object["words"] = board.describe(move);
    }
    json::object object{{"subject", assessment.subject.number()},
                        {"mover", board.over() ? json::value() : seat_json(board.turn())},
                        {"solved", assessment.solved},
                        {"moves", std::move(moves)}};
    if (assessment.outlook) object["outlook"] = estimate_json(*assessment.outlook);
    if (assessment.advice) object["advice"] = advice_json(*assessment.advice, board);
    return object;
}

}  // namespace gameframe::web
