#pragma once

#include <string>
#include <string_view>

#include <gameframe/core/abstract_board.hpp>
#include <mastermind/rules.hpp>

namespace gameframe::mastermind {

/// Mastermind as an IBoard. Build one with `make_board<MastermindBoard>(Mastermind(random))`.
class MastermindBoard : public AbstractBoard<Mastermind> {
public:
    using AbstractBoard::AbstractBoard;

    /// The feedback that an earlier guess earned. @throws BadInput if it was never played.
    Feedback result(Guess guess) const { return state().decoding_board().result(guess); }

    /// Makes every position read from now on keep this game's secret, as the option `secret` does.
    void keep_secret() { keeps_secret_ = true; }

    /// The secret or `????`, then each guess with its blacks and whites: `????/1123:1,2/4455:0,1`.
    std::string position() const override;
    /// How many pegs the codes in a position's text have. @throws BadInput
    static int pegs_in(std::string_view position);

    View view() const override { return draft_view(""); }
    /// A draft is the pegs placed so far, such as `11`.
    View draft_view(std::string_view draft) const override;
    std::string description() const override;

protected:
    Guess read_move(std::string_view text) const override;
    Mastermind read_position(std::string_view text, Random& random) const override;

private:
    bool keeps_secret_ = false;
};

}  // namespace gameframe::mastermind
