#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <gameframe/plugin/registry.hpp>
#include <gameframe/plugin/spec.hpp>

namespace gameframe {

/// A game with its options chosen, and perhaps a starting position. It can be dealt any number of times.
class GameSetup {
public:
    /// `entry` must outlive the set-up. @throws BadInput if the options do not suit the game or the position.
    GameSetup(const GameEntry& entry, const Spec& spec, std::optional<std::string> position = std::nullopt);

    /// A new board at the start. `seed` decides the set-up, and may be the Match's too: the streams differ.
    /// @throws BadInput if the options contradict each other, or the position cannot be read.
    Game deal(Seed seed) const;
    /// Deals the game as its seats must expect it: without the position, and without secret options.
    DealFunction fresh_deals() const;

    const std::string& name() const { return entry_->name; }
    const std::string& title() const { return entry_->title; }
    const Options& options() const { return options_; }
    const std::optional<std::string>& position() const { return position_; }

    /// The GAME text, with the options that were given or implied. For saving, never for showing.
    std::string text_with_secrets() const { return spec(true).text(); }
    /// The same without secret options.
    std::string text() const { return spec(false).text(); }

private:
    Spec spec(bool secrets) const;

    const GameEntry* entry_;
    Options options_;
    std::optional<std::string> position_;
};

}  // namespace gameframe
