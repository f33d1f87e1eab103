#pragma once

#include <optional>
#include <string>

#include <flip/dice.hpp>
#include <gameframe/core/ipiece.hpp>

namespace gameframe::flip {

/// A die as a view shows it.
class Die final : public IPiece {
public:
    /// A flippable die. One in the middle has no owner.
    explicit Die(int value, std::optional<Seat> owner = std::nullopt) : value_(value), owner_(owner) {}

    int value() const { return value_; }
    bool flippable() const { return flippable_; }

    /// Turns the die over, which makes it unflippable.
    void flip() {
        value_ = opposite(value_);
        flippable_ = false;
    }

    /// Makes it stand out, as the die just played or taken.
    void mark() { marked_ = true; }

    std::string label() const override { return std::to_string(value_); }
    std::optional<Seat> owner() const override { return owner_; }
    Look look() const override { return {.shape = Shape::die, .dimmed = !flippable_, .marked = marked_}; }

private:
    int value_;
    std::optional<Seat> owner_;
    bool flippable_ = true;
    bool marked_ = false;
};

}  // namespace gameframe::flip
