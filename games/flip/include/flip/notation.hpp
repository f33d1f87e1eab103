#pragma once

#include <string>
#include <string_view>

#include <flip/rules.hpp>

namespace gameframe::flip {

/// `SEAT1/SEAT2/MIDDLE/PLAYED/TURN`, such as "1336/25x/1125/5/2".
std::string to_string(const Position& position);

/// @throws BadInput if the text is malformed or the position impossible.
Position parse_position(std::string_view text);

/// The dice of a take, such as "112", in any order. @throws IllegalMove
Dice parse_take(std::string_view text);

/// A move such as "112f1", legal or not. @throws IllegalMove if it is malformed.
Position::Move parse_move(std::string_view text);

}  // namespace gameframe::flip
