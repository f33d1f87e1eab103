#include <flip/board.hpp>
#include <flip/die.hpp>
#include <flip/notation.hpp>

namespace gameframe::flip {
namespace {

std::vector<int> values_of(Dice dice) {
    std::vector<int> values;
    for (const char digit : dice.text()) values.push_back(digit - '0');
    return values;
}

/// Adds a seat's two zones. A click on one's own die flips it, and on the opponent's plays it.
void add_hand(View& view, const Position& game, Seat owner, Dice take) {
    const bool own = owner == game.seat;
    const Hand& hand = game.hand(owner);
    const auto click = [&](int value) {
        return Click::play(own ? Flip{take, value}.text() : Play{take, value}.text());
    };

    Zone flippable{.name = "Seat " + std::to_string(owner.number()), .owner = owner};
    for (const int value : values_of(hand.flippable))
        flippable.cells.push_back({Die(value, owner), click(value)});
    for (const int value : values_of(own ? take : Dice())) {
        Die taken(value, owner);
        taken.mark();
        flippable.cells.push_back({taken, click(value)});
    }

    Zone unflippable{.name = "Unflippable", .owner = owner, .beside = true};
    for (const int value : values_of(hand.unflippable)) {
        Die die(opposite(value), owner);
        die.flip();
        unflippable.cells.push_back({die, own ? std::nullopt : std::optional(click(value))});
    }
    view.zones.push_back(flippable);
    view.zones.push_back(unflippable);
}

void add_middle(View& view, const Position& game, Dice take) {
    Dice rest = game.middle;
    rest -= take;
    Zone played{.name = "Just played", .beside = true};
    if (game.played != 0) {
        rest -= Dice::one(game.played);
        Die die(game.played);
        die.mark();
        played.cells.push_back({die});
    }

    Zone middle{.name = "Middle"};
    for (const int value : values_of(rest)) {
        const Dice more = take + Dice::one(value);
        middle.cells.push_back({Die(value)});
        if (!game.why_not_take(more)) middle.cells.back().click = Click::draft(more.text());
    }
    view.zones.push_back(middle);
    view.zones.push_back(played);
}

}  // namespace

std::string FlipBoard::position() const { return to_string(state()); }

std::string FlipBoard::description() const {
    return "Leave your opponent without dice. On your turn, do one of these:\n"
           "  f5      flip your 5 to a 2; it is then unflippable until you next play\n"
           "  p3      play your opponent's 3 into the middle\n"
           "After your opponent plays one of your dice, you may first take dice from the\n"
           "middle that add up to less than it: 112f4 takes 1, 1 and 2, then flips a 4.";
}

std::string FlipBoard::describe(const IMove& move) const {
    return std::visit([](const auto& kind) { return kind.in_words(); }, move.as<Move>());
}

View FlipBoard::draft_view(std::string_view draft) const {
    const Position& game = state();
    const Dice take = parse_take(draft);
    if (const auto reason = game.why_not_take(take)) throw IllegalMove(*reason);

    View view;
    add_hand(view, game, Seat(1), take);
    add_middle(view, game, take);
    add_hand(view, game, Seat(0), take);
    if (game.can_take())
        view.caption = "Seat " + std::to_string(game.seat.number()) +
                       (game.mover.all().empty() ? " must" : " may") + " first take dice worth up to " +
                       std::to_string(game.played - 1) + " in all from the middle.";
    return view;
}

FlipBoard::Move FlipBoard::read_move(std::string_view text) const { return flip::parse_move(text); }

HintedPosition FlipBoard::read_position(std::string_view text, Random& /*random*/) const {
    return {parse_position(text)};
}

}  // namespace gameframe::flip
