#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "cli/context.hpp"

namespace gameframe::cli {

/// One way in which `solve` solves a game. It is made for a game with its options, reads its own flags, and
/// may keep what it learns from one position to the next.
class ISolveMethod {
public:
    struct Answer {
        std::string text;       ///< What to print: lines for a person, or with --json one object.
        bool complete = false;  ///< False if it was stopped before it had all that was asked for.
    };

    /// Shows a line that says how the work is going.
    using ShowProgress = std::function<void(std::string_view line)>;

    virtual ~ISolveMethod() = default;

    /// `position` is what the answer calls the position on `board`.
    virtual Answer solve(const IBoard& board, std::string_view position, const ShowProgress& show) = 0;
};

/// For a game with nothing hidden.
std::unique_ptr<ISolveMethod> exact_method(const Context& context, const Game& game);

/// For a game that `has_rivals_with_secrets`.
std::unique_ptr<ISolveMethod> secrets_method(const Context& context);

/// @throws BadInput if one of `flags` was given.
inline void refuse_flags(const Arguments& arguments, std::initializer_list<const char*> flags,
                         const std::string& what) {
    for (const char* flag : flags)
        if (arguments.has(flag))
            throw BadInput("--" + std::string(flag) + " does not go with " + what + "; leave it out");
}

}  // namespace gameframe::cli
