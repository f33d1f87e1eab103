#include <gameframe/plugin/saved_game.hpp>

namespace gameframe {

Record record_of(const GameSetup& setup, Seed seed, std::vector<std::string> players, const IBoard& board,
                 const std::optional<GameResult>& result) {
    Record record{setup.text_with_secrets(), seed, std::move(players)};
    record.take_from(board, result);
    return record;
}

RestoredGame restore(const Record& record, const Catalog& catalog) {
    // The seed comes first, since not every game reads positions.
    GameSetup setup = catalog.set_up(record.game);
    Game game = setup.deal(record.seed);
    if (game.board->position() != record.position) {
        setup = catalog.set_up(record.game, record.position);
        game = setup.deal(record.seed);
    }
    std::optional<GameResult> result = record.play_on(*game.board);
    return {std::move(setup), std::move(game), std::move(result)};
}

}  // namespace gameframe
