#include <flip/rules.hpp>

namespace gameframe::flip {
namespace {

bool is_face(int value) { return value >= 1 && value <= faces; }

std::string take_in_words(Dice take) {
    std::string words;
    for (const char digit : take.text()) words += (words.empty() ? "takes " : "+") + std::string(1, digit);
    return words.empty() ? words : words + ", ";
}

}  // namespace

Position Position::rolled(int dice, Random& random) {
    if (dice < 1 || 2 * dice > most_dice) throw BadInput("Flip needs 1 to 8 dice a side");
    Position game;
    while (game.mover.all().total() == game.waiter.all().total()) {
        game = {};
        for (Hand* hand : {&game.mover, &game.waiter})
            for (int die = 0; die < dice; ++die) hand->flippable += Dice::one(random.random_int(1, faces));
    }
    if (game.waiter.all().total() < game.mover.all().total()) game.change_turn(0);
    return game;
}

std::optional<std::string> Position::why_not_take(Dice dice) const {
    if (dice.empty()) return std::nullopt;
    if (played == 0) return "you may take dice only straight after your opponent's play; just flip or play";
    for (int value = 1; value <= faces; ++value)
        if (dice.count(value) > middle.count(value))
            return "cannot take " + dice.text() + ": the middle holds only " + middle.text();
    if (dice.total() >= played)
        return "cannot take " + dice.text() + ": the dice taken must add up to less than the " +
               std::to_string(played) + " just played";
    return std::nullopt;
}

std::optional<std::string> Flip::why_illegal(const Position& game) const {
    if (auto reason = game.why_not_take(take)) return reason;
    const Dice flippable = game.mover.flippable + take;
    if (is_face(value) && flippable.count(value) > 0) return std::nullopt;
    const std::string refusal = "cannot flip a " + std::to_string(value) + ": ";
    if (is_face(value) && game.mover.unflippable.count(value) > 0)
        return refusal + "yours is unflippable until you next play one of your opponent's dice";
    if (!flippable.empty()) return refusal + "your flippable dice are " + flippable.text();
    return refusal + (game.mover.all().empty() ? "you hold no dice, so take some first"
                                               : "you have no flippable dice; play one of your opponent's");
}

std::optional<std::string> Play::why_illegal(const Position& game) const {
    if (auto reason = game.why_not_take(take)) return reason;
    if ((game.mover.all() + take).empty())
        return "you hold no dice, so you must take some first, as in " +
               std::to_string(game.middle.lowest()) + text();
    if (is_face(value) && game.waiter.all().count(value) > 0) return std::nullopt;
    return "cannot play a " + std::to_string(value) + ": your opponent holds " + game.waiter.all().text();
}

std::string Flip::in_words() const {
    return take_in_words(take) + "flips a " + std::to_string(value) + " to a " +
           std::to_string(opposite(value));
}

std::string Play::in_words() const {
    return take_in_words(take) + "plays a " + std::to_string(value) + " to the middle";
}

}  // namespace gameframe::flip
