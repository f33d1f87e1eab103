#pragma once

#include <stop_token>

#include "web/page_json.hpp"

namespace gameframe::web {

/// A question about one visitor's own copy of a position, which is all that the answer is drawn from.
struct Consultation {
    const Advisor& advisor;
    const IBoard& board;
    Seat viewer;
    Bytes memory;
    std::stop_token stop;
};

struct Thoroughness {
    bool each_move = false;
    bool patient = false;  ///< Gives the solver a few seconds, and not a fraction of one.
};

/// The move that the advisor would play.
json::object hint(const Consultation& asked);

/// How the game stands for the viewer, or for seat 1 if that is a spectator: exactly if the solver can tell
/// in time, and otherwise as an estimate, if there is one to be had.
json::object analyze(const Consultation& asked, Thoroughness wanted);

}  // namespace gameframe::web
