#pragma once

#include <stdexcept>
#include <string>

namespace gameframe {

/// The base of all that gameframe throws. A message names the cause and, where there is one, the remedy.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& message) : std::runtime_error(message) {}
};

/// Text, an option or a file that cannot be accepted.
class BadInput : public Error {
public:
    using Error::Error;
};

/// A sound request that this game, player or size cannot serve.
class Unsupported : public BadInput {
public:
    using BadInput::BadInput;
};

}  // namespace gameframe
