#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <pig/hints.hpp>

#include <gameframe/core/abstract_board.hpp>

namespace pig {

/// How Pig is written and shown. A position is `BANKED,BANKED/AT_STAKE/TURN`, such as `42,17/9/2`, with an
/// `r` after it while the die rolls.
class PigBoard : public AbstractBoard<Pig> {
public:
    using AbstractBoard::AbstractBoard;

    std::string description() const override {
        return "Be the first to bank " + std::to_string(state().target) +
               " points. Roll adds a die to the points at stake, but a 1 forfeits them and ends your "
               "turn. Hold banks them, and ends it too.\n"
               "Click Roll or Hold, or type 'roll' or 'hold'.";
    }

    std::string describe(const IMove& move) const override {
        const int code = move.as<Move>().code;
        const std::string at_stake = std::to_string(state().at_stake);
        if (code == Move::hold) return "banks " + at_stake;
        return code == Move::bust && state().at_stake > 0 ? "forfeits " + at_stake + " points" : "";
    }

    std::string position() const override {
        const Pig& game = state();
        std::vector<std::string> banked(static_cast<std::size_t>(game.seats()));
        for (std::size_t seat = 0; seat < banked.size(); ++seat)
            banked[seat] = std::to_string(game.banked[seat]);
        return joined(banked, ",") + "/" + std::to_string(game.at_stake) + "/" +
               std::to_string(game.mover.number()) + (game.rolling ? "r" : "");
    }

    View view() const override {
        const Pig& game = state();
        View view;
        for (int index = 0; index < game.seats(); ++index) {
            const Seat seat(index);
            const Piece points(std::to_string(game.banked[seat.index()]), {.marked = seat == game.mover},
                               seat);
            view.zones.push_back({.name = "Seat " + std::to_string(seat.number()),
                                  .owner = seat,
                                  .beside = index > 0,
                                  .cells = {{points}}});
        }
        view.zones.push_back(latest_rolls());
        if (over()) return view;
        const std::string at_stake = std::to_string(game.at_stake);
        view.caption = at_stake + " at stake; " + std::to_string(game.target) + " wins";
        view.buttons = {{"Roll", Click::play("roll")}, {"Hold " + at_stake, Click::play("hold")}};
        return view;
    }

protected:
    Move read_move(std::string_view text) const override {
        if (normalized(text) == "hold" && !state().rolling && state().at_stake == 0)
            throw IllegalMove("there are no points to hold yet; roll first");
        return AbstractBoard::read_move(text);
    }

    Pig read_position(std::string_view text, Random& /*random*/) const override {
        Pig game = state();
        std::string plain = normalized(text);
        game.rolling = plain.ends_with('r');
        if (game.rolling) plain.pop_back();
        const auto parts = split(plain, '/');
        const auto banked = split(parts[0], ',');
        if (parts.size() != 3 || static_cast<int>(banked.size()) != game.seats())
            throw BadInput(quote(text) + " is not a position for " + std::to_string(game.seats()) +
                           " seats; write each seat's points, those at stake and the turn, as in 42,17/9/2");
        game.mover = Seat(number(parts[2], 1, game.seats(), "the turn") - 1);
        game.at_stake = number(parts[1], 0, most_points, "the points at stake");
        if (game.at_stake == 1) throw BadInput("1 point cannot be at stake, since a 1 ends the turn");
        for (std::size_t seat = 0; seat < banked.size(); ++seat) {
            const bool may_have_won = seat == game.mover.index() && game.at_stake == 0 && !game.rolling;
            game.banked[seat] = number(banked[seat], 0, may_have_won ? most_points : game.target - 1,
                                       "the points of seat " + std::to_string(seat + 1));
        }
        return game;
    }

private:
    static constexpr int most_points = 1'000'000;

    static int number(std::string_view text, int low, int high, const std::string& what) {
        const auto value = to_number(text);
        if (!value || *value < low || *value > high)
            throw BadInput(what + " must be from " + std::to_string(low) + " to " + std::to_string(high) +
                           ", not " + quote(text));
        return *value;
    }

    /// The dice of this turn; or, dimmed, those of the turn that has just ended.
    Zone latest_rolls() const {
        const auto ends_turn = [](const IMove& move) {
            return move.as<Move>().code == Move::hold || move.as<Move>().code == Move::bust;
        };
        const Moves played = history();
        const bool ended = !played.empty() && ends_turn(played.back());
        const int seats = state().seats();
        const Seat roller =
            ended && !over() ? Seat((state().mover.number() + seats - 2) % seats) : state().mover;
        Zone tray{.name = "Rolls of " + to_string(roller), .owner = roller};
        for (const IMove& move : played) {
            const int code = move.as<Move>().code;
            const Look look{.shape = Shape::die, .dimmed = ended, .marked = code == Move::bust};
            if (code <= 6) tray.cells.push_back({Piece(move.text(), look, roller)});
            if (ends_turn(move) && &move != &played.back()) tray.cells.clear();
        }
        return tray;
    }
};

}  // namespace pig
