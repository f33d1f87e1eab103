#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <gameframe/core/abstract_board.hpp>
#include <gameframe/core/abstract_player.hpp>

#include "support/small_games.hpp"

namespace gameframe::test {

/// Does whatever its function says, and writes down what it hears.
struct Puppet : AbstractPlayer {
    explicit Puppet(std::function<Action(IBoard&)> function)
        : AbstractPlayer("puppet"), act(std::move(function)) {}

    Action take_turn(IBoard& board, const Turn& /*turn*/) override { return act(board); }
    void on_start(const IBoard& board, Seat viewer, std::span<const std::string> /*names*/) override {
        hear(board, "start as " + to_string(viewer));
    }
    void on_move(const IBoard& board, Seat mover, const IMove& move) override {
        hear(board, to_string(mover) + ": " + move.text());
    }
    void on_undo(const IBoard& board) override { hear(board, "undo to " + board.position()); }
    void on_end(const IBoard& board, const GameResult& /*result*/) override { hear(board, "end"); }
    void on_rights(const Rights& given) override { rights = given; }
    IObserver* seated_at() override { return screen; }

    void hear(const IBoard& board, const std::string& event) {
        heard.push_back(event);
        boards.push_back(board.clone());
    }

    std::function<Action(IBoard&)> act;
    std::vector<std::string> heard;
    std::vector<std::unique_ptr<IBoard>> boards;
    IObserver* screen = nullptr;
    Rights rights;
};

inline Action first_move(IBoard& board) { return board.moves().front(); }

inline auto countdown_board(int left) {
    return make_board<AbstractBoard<test::Countdown>>(test::Countdown{left});
}

}  // namespace gameframe::test
