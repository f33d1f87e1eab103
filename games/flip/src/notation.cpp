#include <algorithm>

#include <flip/notation.hpp>
#include <gameframe/core/text.hpp>

namespace gameframe::flip {
namespace {

/// The value that a character spells, or 0.
int value_of_digit(char digit) { return digit >= '1' && digit <= '0' + faces ? digit - '0' : 0; }

std::string hand_text(const Hand& hand) {
    std::string text;
    for (int value = 1; value <= faces; ++value) {
        const char digit = static_cast<char>('0' + value);
        text.append(static_cast<std::size_t>(hand.flippable.count(value)), digit);
        for (int die = 0; die < hand.unflippable.count(value); ++die) text += {digit, 'x'};
    }
    return text.empty() ? "-" : text;
}

Hand parse_hand(std::string_view text) {
    Hand hand;
    if (text == "-") return hand;
    if (text.empty()) throw BadInput("a part of the position is empty; write - for no dice");
    for (std::size_t at = 0; at < text.size(); ++at) {
        const int value = value_of_digit(text[at]);
        if (value == 0)
            throw BadInput("cannot read the dice " + quote(text) +
                           "; write 1 to 6, with x after an unflippable die");
        const bool unflippable = text.substr(at + 1).starts_with('x');
        (unflippable ? hand.unflippable : hand.flippable) += Dice::one(value);
        if (unflippable) ++at;
    }
    return hand;
}

void require_possible(const Position& game) {
    const std::string waiter = to_string(opponent(game.seat));
    if (game.waiter.all().empty())
        throw BadInput(waiter +
                       " holds no dice, which cannot be so straight after its own move; check the turn");
    if (game.played == 0) return;
    if (game.middle.count(game.played) == 0)
        throw BadInput("the " + std::to_string(game.played) +
                       " just played is not in the middle; list it there too");
    if (!game.waiter.unflippable.empty())
        throw BadInput(waiter + " has just played, which makes all its dice flippable; remove its x marks");
}

}  // namespace

std::string to_string(const Position& position) {
    return hand_text(position.hand(Seat(0))) + '/' + hand_text(position.hand(Seat(1))) + '/' +
           hand_text({position.middle, {}}) + '/' +
           (position.played == 0 ? "-" : std::to_string(position.played)) + '/' +
           std::to_string(position.seat.number());
}

Position parse_position(std::string_view text) {
    const std::string plain = normalized(text);
    const auto parts = split(plain, '/');
    if (parts.size() != 5)
        throw BadInput("cannot read the position " + quote(text) +
                       "; write SEAT1/SEAT2/MIDDLE/PLAYED/TURN, as in 1336/25x/1125/5/2");
    const auto count_dice = [](std::string_view part) { return std::ranges::count_if(part, value_of_digit); };
    const auto dice = count_dice(parts[0]) + count_dice(parts[1]) + count_dice(parts[2]);
    if (dice > most_dice) throw BadInput("a position holds at most 16 dice, not " + std::to_string(dice));
    const Hand first = parse_hand(parts[0]);
    const Hand second = parse_hand(parts[1]);
    const Hand middle = parse_hand(parts[2]);
    if (dice < 2) throw BadInput("a position holds at least 2 dice, not " + std::to_string(dice));
    if (!middle.unflippable.empty()) throw BadInput("dice in the middle are never unflippable; remove the x");
    const int played = parts[3].size() == 1 ? value_of_digit(parts[3][0]) : 0;
    if (played == 0 && parts[3] != "-")
        throw BadInput("the die just played must be 1 to 6, or - for none, not " + quote(parts[3]));
    if (parts[4] != "1" && parts[4] != "2") throw BadInput("the turn must be 1 or 2, not " + quote(parts[4]));

    Position game{first, second, middle.flippable, played};
    if (parts[4] == "2") game.change_turn(played);
    require_possible(game);
    return game;
}

Dice parse_take(std::string_view text) {
    if (text.size() > most_dice || !std::ranges::all_of(text, value_of_digit))
        throw IllegalMove("cannot read " + quote(text) +
                          " as dice to take; write their values, as the 112 in 112f1");
    Dice take;
    for (const char digit : text) take += Dice::one(value_of_digit(digit));
    return take;
}

Position::Move parse_move(std::string_view text) {
    const std::string plain = normalized(text);
    const std::size_t letter = plain.find_first_of("fp");
    if (letter == std::string::npos || letter + 2 != plain.size() || value_of_digit(plain.back()) == 0)
        throw IllegalMove("cannot read the move " + quote(trimmed(text)) +
                          "; write any dice to take, then f (flip) or p (play) and a value: f5, p3 or 112f1");
    const Dice take = parse_take(std::string_view(plain).substr(0, letter));
    const int value = value_of_digit(plain.back());
    if (plain[letter] == 'f') return Flip{take, value};
    return Play{take, value};
}

}  // namespace gameframe::flip
