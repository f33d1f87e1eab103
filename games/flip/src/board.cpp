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

/// What may still be taken. Both seats read it, so it speaks to neither.
std::string caption_of(const Position& game, Dice take) {
    if (!game.can_take()) return "";
    const int allowance = game.played - 1 - take.total();
    const std::string dice = "Dice worth up to " + std::to_string(allowance);
    if (take.empty())
        return dice + " in all " + (game.mover.all().empty() ? "must" : "may") +
               " first be taken from the middle.";
    Dice rest = game.middle;
    rest -= take;
    return (rest.lowest() <= allowance ? dice + " more may be taken." : "No more can be taken.") +
           " A flip or a play ends the move.";
}

}  // namespace

std::string FlipBoard::position() const { return to_string(state()); }

std::string FlipBoard::description() const {
    return "Leave your opponent without dice. On your turn, flip one die or play one.\n"
           "Flip: click one of your own dice, or type f5 for a 5. It turns over to 7 less its value, "
           "so a 5 becomes a 2. It is then unflippable until you next play.\n"
           "Play: click one of your opponent's dice, or type p3 for a 3. It goes to the middle.\n"
           "Take: just after your opponent has played one of your dice, you may first take dice from "
           "the middle that add up to less than it. Click each, then flip or play. Typed, 112f4 "
           "takes 1, 1 and 2, then flips a 4.\n"
           "You lose if you have no dice on your turn, and can take none.";
}

std::string FlipBoard::why_over() const {
    return over() ? to_string(turn()) + " has no dice, and can take none" : "";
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
    view.caption = caption_of(game, take);
    return view;
}

FlipBoard::Move FlipBoard::read_move(std::string_view text) const { return flip::parse_move(text); }

HintedPosition FlipBoard::read_position(std::string_view text, Random& /*random*/) const {
    return {parse_position(text)};
}

}  // namespace gameframe::flip
