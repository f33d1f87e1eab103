#pragma once

#include <span>
#include <string>
#include <utility>

#include <gameframe/core/iplayer.hpp>

namespace gameframe {

/// A player with a name and seeded randomness, which ignores events until told otherwise.
class AbstractPlayer : public IPlayer {
public:
    explicit AbstractPlayer(std::string name, Seed seed = {}) : name_(std::move(name)), random_(seed) {}

    std::string name() const override { return name_; }
    void set_name(std::string name) { name_ = std::move(name); }
    void reseed(Seed seed) override { random_ = Random(seed); }

    void on_start(const IBoard& /*board*/, Seat /*viewer*/, std::span<const std::string> /*names*/) override {
    }
    void on_move(const IBoard& /*board*/, Seat /*mover*/, const IMove& /*move*/) override {}
    void on_undo(const IBoard& /*board*/) override {}
    void on_end(const IBoard& /*board*/, const GameResult& /*result*/) override {}

protected:
    Random& random() { return random_; }

private:
    std::string name_;
    Random random_;
};

}  // namespace gameframe
