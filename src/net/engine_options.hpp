#pragma once

// Another program's own options: those that it offers, and those that the user asks for.

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "net/dialect.hpp"

namespace gameframe::net {

using EngineOptions = std::vector<std::pair<std::string, std::string>>;

/// Reads `Hash=64,Clear Hash`. A name alone, as for a button, has an empty value. @throws BadInput
EngineOptions read_engine_options(std::string_view text);

/// The options that an engine lists when it is greeted.
class OfferedOptions {
public:
    /// Takes the words after `option`.
    void add(std::string_view declaration);
    bool has(const std::string& name) const { return find(name) != nullptr; }

    /// The `setoption` commands for `wanted`, after one for Game if the engine has that.
    /// @throws BadInput if it lacks one of them or, in UCI, would ignore the value.
    std::vector<std::string> commands(const std::string& game, const EngineOptions& wanted,
                                      Dialect dialect) const;

private:
    struct Offer {
        std::string name;
        std::string type;
        std::string details;  // the words after the type, in lower case

        std::string checked(const std::string& value) const;
    };

    const Offer* find(const std::string& name) const;

    std::vector<Offer> offers_;
};

}  // namespace gameframe::net
