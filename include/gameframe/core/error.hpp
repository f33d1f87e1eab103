#pragma once

#include <gameframe/support/error.hpp>

namespace gameframe {

/// A move that cannot be read or cannot be played. The board is left as it was.
class IllegalMove : public BadInput {
public:
    using BadInput::BadInput;
};

/// What the referee does not allow, as it would be unfair to someone.
class Forbidden : public BadInput {
public:
    using BadInput::BadInput;
};

/// Thrown by a game's `moves` when the legal moves are too many to list.
class TooManyMoves : public Unsupported {
public:
    using Unsupported::Unsupported;
};

}  // namespace gameframe
