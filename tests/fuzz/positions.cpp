#include "cli/answer_key.hpp"
#include "cli/position_reader.hpp"
#include "support.hpp"
#include "targets.hpp"

namespace gameframe::fuzz {

void positions(std::string_view input) {
    cli::PositionReader reader(catalog(), take_line(input), Seed());
    while (!input.empty()) {
        const std::string_view rest = reader.read(take_line(input)).rest;
        const IBoard& board = *reader.game().board;
        const cli::AnswerKey key = cli::read_answer_key(rest, board);
        if (board.traits().hidden) continue;
        for (const auto* moves : {&key.best, &key.avoid})
            for (const IMove& move : *moves)
                expect(accepts([&] { board.clone()->push_move(move); }), "an answer is a legal move");
    }
}

}  // namespace gameframe::fuzz
