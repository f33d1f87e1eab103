#include <algorithm>

#include <gameframe/core/board_base.hpp>
#include <gameframe/match/record.hpp>

namespace gameframe {
namespace {

/// Whether `saved` is how version 1 held this result. It had no points, its margins wrapped at 16 bits, and a
/// lone seat whose margin wrapped to 0 or below had drawn.
bool is_version_1_of(const RecordedResult& saved, RecordedResult actual) {
    actual.points.clear();
    if (saved == actual) return true;
    for (int& margin : actual.margins) margin = static_cast<std::int16_t>(margin);
    if (actual.margins.size() == 1 && actual.margins[0] <= 0 && actual.values[0] == Value::win)
        actual.values[0] = Value::draw;
    return saved == actual;
}

bool agrees(const RecordedResult& saved, const RecordedResult& actual) {
    return saved == actual || is_version_1_of(saved, actual);
}

/// The result that a referee would give on `board` for such an ending, if it could end so.
std::optional<Outcome> outcome_for(Ending ending, const IBoard& board) {
    if (ending == Ending::rules) return board.outcome();
    if (board.over()) return std::nullopt;
    if (ending == Ending::ply_cap) return Outcome::draw();
    return board.turn().is_player() ? std::optional(Outcome::loss(board.turn()).shared_by(board.teams()))
                                    : std::nullopt;
}

}  // namespace

RecordedResult RecordedResult::of(const GameResult& result, const IBoard& board) {
    const Traits game = board.traits();
    RecordedResult kept{
        .ending = result.ending, .reason = result.reason, .teams = team_numbers(board.teams())};
    for (int seat = 0; seat < game.seats; ++seat) {
        kept.values.push_back(result.outcome->value(Seat(seat)));
        if (!game.scored) continue;
        kept.margins.push_back(result.outcome->margin(Seat(seat)));
        if (result.ending == Ending::rules) kept.points.push_back(result.outcome->points(Seat(seat)));
    }
    return kept;
}

void Record::take_from(const IBoard& board, const std::optional<GameResult>& ended) {
    const std::unique_ptr<IBoard> start = board.clone();
    start->reset();
    position = start->position();
    moves = move_texts(board.history());
    const std::optional<GameResult> last = ended && ended->outcome ? ended : result_of(board);
    result = last ? std::optional(RecordedResult::of(*last, board)) : std::nullopt;
    if (result && match && match->version == 1) result->points.clear();
}

std::optional<GameResult> Record::play_on(IBoard& board) const {
    require_player_count(board.traits(), players.size());
    for (std::size_t index = 0; index < moves.size(); ++index) {
        try {
            board.play(moves[index]);
        } catch (const IllegalMove& error) {
            throw IllegalMove("move " + std::to_string(index + 1) + ", " + quote(moves[index]) + ": " +
                              error.what());
        }
    }
    if (!result) return result_of(board);
    GameResult actual{result->ending, outcome_for(result->ending, board), result->reason};
    if (!actual.outcome || !agrees(*result, RecordedResult::of(actual, board)))
        throw BadInput(
            "the saved result does not follow from the moves; the file was changed, or the rules were");
    return board.over() ? result_of(board) : actual;
}

}  // namespace gameframe
