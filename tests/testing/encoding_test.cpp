#include <doctest/doctest.h>

#include <gameframe/testing/check.hpp>

namespace gameframe::test {
namespace {

enum class Slip : std::uint8_t { none, changing_shape, large_content, constant, false_symmetry };

/// Discs fall into three columns of two, and whoever fills the middle one wins.
struct Drop {
    Slip slip = Slip::none;
    std::array<int, 3> heights{};

    struct Move {
        std::size_t column;

        void apply(Drop& game) const { ++game.heights.at(column); }
        std::string text() const { return std::to_string(column + 1); }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return Seat((heights[0] + heights[1] + heights[2]) % 2); }
    void moves(MoveList<Move>& out) const {
        for (std::size_t column = 0; column < 3; ++column)
            if (heights.at(column) < 2) out.push_back({column});
    }
    std::optional<Outcome> outcome() const {
        return heights[1] == 2 ? std::optional(Outcome::loss(turn())) : std::nullopt;
    }

    void encode_position(Seat /*seat*/, Inputs& out) const {
        const auto grid =
            out.grid(2, 3, 2, slip == Slip::false_symmetry ? Symmetry::rectangle : Symmetry::left_right);
        for (int column = 0; const int height : heights) {
            for (int row = 0; row < height && slip != Slip::constant; ++row)
                grid.put(row, column, slip == Slip::large_content ? 1 + row : 1);
            ++column;
        }
        if (slip == Slip::changing_shape && heights[0] > 0) out.number(1, 1);
    }
};

TEST_CASE("each slip in an encoding is caught, and named") {
    const auto report = [](Slip slip) {
        return check_game(make_board<AbstractBoard<Drop>>(Drop{slip}), {.positions = 60});
    };
    CHECK_MESSAGE(report(Slip::none).ok(), report(Slip::none).text());
    for (const auto& [slip, words] : {std::pair{Slip::changing_shape, "the same regions"},
                                      {Slip::large_content, "more contents"},
                                      {Slip::constant, "the same in every position"},
                                      {Slip::false_symmetry, "a smaller Symmetry"}})
        CHECK(report(slip).text().contains(words));
}

}  // namespace
}  // namespace gameframe::test
