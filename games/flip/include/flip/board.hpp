#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <flip/hints.hpp>
#include <gameframe/core/abstract_board.hpp>

namespace gameframe::flip {

/// A game of Flip: `FlipBoard board(Position::rolled(5, random));`
class FlipBoard final : public AbstractBoard<HintedPosition> {
public:
    explicit FlipBoard(const Position& start) : AbstractBoard({start}) {}

    std::unique_ptr<IBoard> clone() const override { return std::make_unique<FlipBoard>(*this); }
    std::string position() const override;
    std::string description() const override;
    std::string describe(const IMove& move) const override;
    std::string why_over() const override;

    /// Six zones of Die pieces: each seat's flippable and unflippable dice, the middle, and the die just
    /// played.
    View view() const override { return draft_view(""); }
    /// `draft` is the dice taken so far, which are shown in the mover's hand.
    View draft_view(std::string_view draft) const override;

protected:
    Move read_move(std::string_view text) const override;
    State read_position(std::string_view text, Random& random) const override;
};

}  // namespace gameframe::flip
