#include <gameframe/core/board_base.hpp>
#include <gameframe/core/move_reader.hpp>
#include <gameframe/players/console/renderer.hpp>

#include "support.hpp"
#include "targets.hpp"

namespace gameframe::fuzz {
namespace {

void expect_round_trip(const IBoard& board, Random& random) {
    const std::unique_ptr<IBoard> copy = board.clone();
    try {
        copy->set_position(board.position(), random);
    } catch (const Unsupported&) {
        return;
    } catch (const BadInput&) {
        expect(false, "a board reads the position that it writes");
    }
    expect(copy->position() == board.position() && copy->over() == board.over() &&
               copy->winners() == board.winners(),
           "a position is read back as it was written");
}

void expect_playable(IBoard& board, Random& random) {
    const std::string start = board.position();
    const auto play_on = [&] {
        console::Renderer(false, 80).draw(board.seen_by(Seat::spectator)->view());
        expect_round_trip(board, random);
        int plies = 0;
        for (; plies < 3 && !board.over(); ++plies) {
            const IMove move = board.random_move(random);
            board.describe(move);
            expect(board.parse_move(move.text()) == move, "a move is read back as it was written");
            board.push_move(move);
        }
        expect_round_trip(board, random);
        for (; plies > 0; --plies) board.pop_move();
    };
    expect(accepts(play_on), "an accepted position can be shown and played on");
    expect(board.position() == start, "taking moves back restores the position");
}

void expect_list_read(const IBoard& board, std::string_view text) {
    const std::unique_ptr<IBoard> listed = board.clone();
    const bool read = accepts([&] { play_moves(*listed, text); });
    const std::unique_ptr<IBoard> by_words = board.clone();
    const auto play_words = [&] {
        for (const std::string_view word : words(text)) by_words->play(word);
    };
    if (accepts(play_words))
        expect(read && listed->history() == by_words->history(), "words that are moves mean those moves");
}

}  // namespace

void notation(std::string_view input) {
    const std::string_view game_text = take_line(input);
    const std::string position(take_line(input));
    Random random{Seed()};

    // A board must refuse by itself what does not suit it, with no options implied first.
    const Game usual = catalog().set_up(game_text).deal(Seed());
    const std::string start = usual.board->position();
    if (accepts([&] { usual.board->set_position(position, random); }))
        expect_playable(*usual.board, random);
    else
        expect(usual.board->position() == start, "a refused position changes nothing");

    const Game game =
        catalog().set_up(game_text, position.empty() ? std::nullopt : std::optional(position)).deal(Seed());
    IBoard& board = *game.board;
    while (!input.empty()) {
        const std::string_view text = take_line(input);
        const std::string before = board.position();
        const int ply = board.ply();
        expect_list_read(board, text);
        accepts([&] { board.seen_by(board.over() ? Seat::spectator : board.turn())->draft_view(text); });
        if (accepts([&] { board.play(text); }))
            expect(board.ply() == ply + 1, "an accepted move is played");
        else
            expect(board.position() == before && board.ply() == ply, "a refused move changes nothing");
    }
    expect_playable(board, random);
}

}  // namespace gameframe::fuzz
