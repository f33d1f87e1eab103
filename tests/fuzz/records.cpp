#include <cmath>

#include <gameframe/match/record_file.hpp>
#include <gameframe/match/report.hpp>
#include <gameframe/match/weights.hpp>
#include <gameframe/plugin/saved_game.hpp>

#include "support.hpp"
#include "targets.hpp"

namespace gameframe::fuzz {
namespace {

void read_as_weights(const std::filesystem::path& file) {
    const Weights weights = Weights::read(file);
    const Game game = catalog().set_up(weights.game).deal(Seed());
    const auto evaluator =
        weights.applied_to(catalog().make_evaluator(weights.evaluator, weights.game, *game.board).get());
    Random random{Seed()};
    for (int ply = 0; ply < 4 && !game.board->over(); ++ply) {
        expect(std::abs(evaluator->evaluate(*game.board, Seat(0)).value()) <= Score::limit,
               "any weights give a score within its limits");
        game.board->push_move(game.board->random_move(random));
    }
}

void check_record(const Record& record) {
    expect(accepts([&] { expect(Record::parse(record.text()) == record, "a game is read back the same"); }),
           "a saved game is read back");
    accepts([&] {
        const RestoredGame restored = restore(record, catalog());
        expect(restored.game.board->ply() == std::ssize(record.moves), "every saved move is played");
    });
}

}  // namespace

void records(std::string_view input) {
    const std::filesystem::path file = file_with(input);
    if (accepts([&] { read_as_weights(file); })) return;
    expect(read_records(file, check_record).whole_bytes <= input.size(), "the games lie within the file");
    const Report report = Report::read({file});
    for (const Standing& player : report.standings.players())
        expect(std::isfinite(player.scores.rating().value_or(Rating{}).elo), "a rating is a number");
}

}  // namespace gameframe::fuzz
