#pragma once

#include <gameframe/core/board_base.hpp>

#include "coin_row.hpp"

namespace coins {
using namespace gameframe;

struct End {
    bool left;
    std::string text() const { return left ? "left" : "right"; }
    bool operator==(const End&) const = default;
};

// IBoard by hand. BoardBase derives the rest of the interface from these members.
class CoinBoard final : public BoardBase {
public:
    explicit CoinBoard(CoinRow game) : game_(std::move(game)) {}

    Traits traits() const override { return {.scored = true}; }
    Seat turn() const override { return Seat(game_.player()); }

    std::optional<Outcome> outcome() const override {
        if (!game_.coins().empty()) return std::nullopt;
        return Outcome::scored({game_.purse(0), game_.purse(1)});
    }

    Moves moves() const override { return over() ? Moves() : Moves{IMove(End{true}), IMove(End{false})}; }

    void push_move(const IMove& move) override {
        require_unfinished();
        game_.take(move.as<End>().left);  // `as` refuses another game's move
    }

    void pop_move() override {
        if (game_.log().empty()) throw Error("there is no move to take back");
        game_.take_back();
    }

    Moves history() const override {
        Moves played;
        for (const CoinRow::Take& take : game_.log()) played.emplace_back(End{take.from_left});
        return played;
    }

    std::unique_ptr<IBoard> clone() const override { return std::make_unique<CoinBoard>(*this); }

private:
    CoinRow game_;
};

}  // namespace coins
