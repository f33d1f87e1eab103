#include <algorithm>

#include <doctest/doctest.h>

#include <gameframe/core/text.hpp>

#include "support/program.hpp"

using namespace gameframe;

TEST_CASE("each likely mistake gives a first error that names the member and the fix, near the top") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"MOVES_NOT_CONST",
         "'moves' is missing or wrong; declare it as: void moves(MoveList<Move>& out) const"},
        {"NO_EQUALITY", "add: bool operator==(const Move&) const = default;"},
        {"APPLY_TO_A_COPY",
         "'Move::apply' is missing or wrong; declare it as: void apply(State& game) const"},
        {"MISSPELT_OUTCOME",
         "'outcome' is missing or wrong; declare it as: std::optional<Outcome> outcome() const"},
        {"INT_TURN", "'turn' is missing or wrong; declare it as: Seat turn() const"},
        {"NO_TEXT", "'Move::text' is missing or wrong; declare it as: std::string text() const"},
        {"INT_KEY", "the hook 'key' has the wrong form; declare it as: std::uint64_t key() const"},
        {"FORCING_MOVES_TO_A_COPY", "declare it as: void forcing_moves(MoveList<Move>& out) const"},
        {"COUNT_WITHOUT_KEY", "and add 'repetition_key'"},
        {"HEAP_MOVE", "a 'Move' must be plain data"},
        {"VIEW_NOT_CONST", "the board's 'view' must be public, and declared as: View view() const override"},
    };
    for (const auto& [mistake, advice] : cases) {
        const test::Run compiled =
            test::run({COMPILER, "-std=c++23", "-fsyntax-only", "-Wfatal-errors", "-w",
                       "-I" + test::source_path("include"), "-idirafter", BOOST_HEADERS, "-D" + mistake,
                       test::source_path("tests/compile_errors/mistaken_game.cpp")});
        const auto lines = split(compiled.err, '\n');
        const auto first = std::ranges::find_if(
            lines, [](std::string_view line) { return test::contains(line, "error: "); });
        REQUIRE_MESSAGE(first != lines.end(), mistake);
        CHECK_MESSAGE(test::contains(*first, advice), compiled.err);
        CHECK(first - lines.begin() < 12);
    }
}
