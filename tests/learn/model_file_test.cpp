#include <cmath>
#include <map>

#include <doctest/doctest.h>

#include <gameframe/learn/model_file.hpp>
#include <gameframe/players/levels.hpp>
#include <tictactoe/board.hpp>

#include "support/program.hpp"
#include "support/safetensors_writer.hpp"

namespace gameframe::test {
namespace {

/// A pattern table for TicTacToe, as another trainer would write it: the centre is worth 1, or -2 to its
/// rival.
struct Foreign {
    std::map<std::string, std::string> metadata{
        {"gameframe_model", "1"}, {"game", "tictactoe"}, {"shape", "3x3:3 2:10"}, {"output", "logit"}};
    std::vector<std::int32_t> tuples{0, 4, -1};
    std::vector<float> table{0, 1, -2};

    std::string bytes() const {
        return safetensors_file(metadata,
                                {{"table", "F32", {table.size(), 1}, std::as_bytes(std::span(table))},
                                 {"tuples", "I32", {1, tuples.size()}, std::as_bytes(std::span(tuples))}});
    }
};

std::string refusal(std::string_view bytes) {
    try {
        read_model(bytes);
    } catch (const BadInput& error) {
        return error.what();
    }
    return "accepted";
}

TEST_CASE("a model that follows the manual's layout plays") {
    tictactoe::TicTacToeBoard<tictactoe::SmallPosition> board(tictactoe::Grid(3, 3, 3));
    const std::string bytes = Foreign().bytes();
    const auto model = read_model(bytes);
    const auto bot = make_player(board, Level::hard, {.evaluator = model});
    CHECK(bot->take_turn(board, {{.depth = Depth(1)}}).move().value().text() == "b2");
    board.play("b2");
    CHECK(model->evaluate(board, Seat(1)) == Score(-347));  // two logits
    CHECK(model->evaluate(board, Seat(0)) == Score(347));
}

TEST_CASE("a damaged model is refused with the cause") {
    const auto changed = [](const auto& change) {
        Foreign model;
        change(model);
        return refusal(model.bytes());
    };
    CHECK(contains(changed([](Foreign& model) { model.table[1] = std::nanf(""); }), "NaN"));
    CHECK(contains(changed([](Foreign& model) { model.table[2] = -HUGE_VALF; }), "beyond"));
    CHECK(contains(changed([](Foreign& model) { model.table.pop_back(); }), "a table of 3 rows"));
    CHECK(contains(changed([](Foreign& model) { model.tuples[1] = 11; }), "the shape lacks"));
    CHECK(contains(changed([](Foreign& model) { model.tuples[2] = 4; }), "twice"));
    CHECK(contains(changed([](Foreign& model) { model.tuples[0] = -1; }), "past"));
    CHECK(contains(changed([](Foreign& model) { model.metadata["gameframe_model"] = "2"; }),
                   "newer gameframe"));
    CHECK(contains(changed([](Foreign& model) { model.metadata.erase("gameframe_model"); }),
                   "no gameframe_model"));
    CHECK(contains(changed([](Foreign& model) { model.metadata["shape"] = "3x3"; }), "its shape"));
    CHECK(contains(changed([](Foreign& model) { model.metadata["shape"] = "9"; }), "its shape"));
    CHECK(contains(changed([](Foreign& model) { model.metadata["output"] = "points"; }), "stake"));
    CHECK(contains(changed([](Foreign& model) { model.metadata["note"] = std::string(300, '['); }),
                   "brackets"));

    const std::string whole = Foreign().bytes();
    for (std::size_t size = 9; size < whole.size(); size += 7)
        CHECK(contains(refusal(whole.substr(0, size)), "cut short"));
    CHECK(contains(refusal("{\"gameframe_weights\": 1}"), "not in the safetensors format"));
}

}  // namespace
}  // namespace gameframe::test
