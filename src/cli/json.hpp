#pragma once

#include <boost/json/value.hpp>

#include <gameframe/core/analysis.hpp>
#include <gameframe/core/iboard.hpp>

#include "cli/output.hpp"
#include "support/json_text.hpp"

namespace gameframe::cli {

namespace json = boost::json;

inline void print_json(const json::object& object) { print(serialized(object)); }

/// The text of each move.
template <class MoveRange>
json::array moves_json(const MoveRange& moves) {
    json::array texts;
    for (const IMove& move : moves) texts.emplace_back(move.text());
    return texts;
}

/// Each move's probability, under its text.
inline json::object probabilities_json(const std::vector<MixedMove>& mix) {
    json::object object;
    for (const auto& [move, probability] : mix) object[move.text()] = probability;
    return object;
}

/// Seats counted from 1.
inline json::array seats_json(const Seats& seats) {
    json::array numbers;
    for (const Seat seat : seats) numbers.emplace_back(seat.number());
    return numbers;
}

}  // namespace gameframe::cli
