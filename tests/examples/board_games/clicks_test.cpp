#include <chess/board.hpp>
#include <doctest/doctest.h>
#include <three_mens_morris/board.hpp>

#include <gameframe/core/move_composer.hpp>

using namespace gameframe;

namespace {

/// Each click on offer: a move, or a draft with a `>` before it. Buttons come last, with their labels.
std::string clicks_in(const IBoard& board, const std::optional<std::string>& draft = std::nullopt) {
    const auto text_of = [](Click click) {
        std::ranges::replace(click.text, '\n', ',');
        return (click.completes ? "" : ">") + click.text;
    };
    const View view = clickable_view(board, draft);
    std::vector<std::string> clicks;
    for (const Zone& zone : view.zones)
        for (const Cell& cell : zone.cells)
            if (cell.click) clicks.push_back(text_of(*cell.click));
    for (const Button& button : view.buttons) clicks.push_back(button.label + ':' + text_of(button.click));
    return joined(clicks, " ");
}

}  // namespace

TEST_CASE("a move is clicked together from its places") {
    auto board = make_board<chess::ChessBoard>();
    Random random{Seed()};
    board.set_position("7k/P7/8/8/8/8/8/K7 w - - 0 1", random);
    CHECK(clicks_in(board) == ">a7 >a1");
    CHECK(clicks_in(board, "a1") == ">a7 a1a2 a1b2 > a1b1");
    CHECK(clicks_in(board, "") == clicks_in(board));

    CHECK(clicks_in(board, "a7") == ">a7,a8 > >a1");
    const std::string promotions = clicks_in(board, "a7\na8");
    for (const char* button : {"a8=Q+:a7a8q", "a8=N:a7a8n"}) CHECK(promotions.contains(button));
    CHECK_THROWS_AS(clickable_view(board, "h8"), BadInput);
}

TEST_CASE("a move of one place is one click") {
    auto board = make_board<three_mens_morris::MorrisBoard>();
    for (const char* move : {"b2", "a1", "b1", "b3", "a3"}) board.play(move);
    CHECK(clicks_in(board) == "c1 a2 c2 c3");
}
