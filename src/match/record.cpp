#include <algorithm>

#include <gameframe/core/board_base.hpp>
#include <gameframe/match/record.hpp>

namespace gameframe {
namespace {

RecordedResult recorded(const GameResult& result, const Traits& game) {
    RecordedResult kept{.ending = result.ending, .reason = result.reason};
    for (int seat = 0; seat < game.seats; ++seat) {
        kept.values.push_back(result.outcome->value(Seat(seat)));
        if (game.scored) kept.margins.push_back(result.outcome->margin(Seat(seat)));
    }
    return kept;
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

void Record::take_from(const IBoard& board, const std::optional<GameResult>& ended) {
    const std::unique_ptr<IBoard> start = board.clone();
    start->reset();
    position = start->position();
    moves = move_texts(board.history());
    const GameResult last = ended && ended->outcome ? *ended : GameResult{Ending::rules, board.outcome()};
    result = last.outcome ? std::optional(recorded(last, board.traits())) : std::nullopt;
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
    if (!result)
        return board.over() ? std::optional(GameResult{Ending::rules, board.outcome()}) : std::nullopt;
    GameResult actual{result->ending, outcome_for(result->ending, board), result->reason};
    if (!actual.outcome || recorded(actual, board.traits()) != *result)
        throw BadInput(
            "the saved result does not follow from the moves; the file was changed, or the rules were");
    return actual;
}

}  // namespace gameframe
