#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>

#include <gameframe/core/error.hpp>
#include <gameframe/core/fresh_seed.hpp>
#include <gameframe/core/iplayer.hpp>
#include <gameframe/support/containers.hpp>

namespace gameframe {

struct MatchSettings {
    /// Decides every chance move and, through `IPlayer::reseed`, the players' own randomness.
    Seed seed = fresh_seed();
    int ply_cap = default_ply_cap;
    /// Stopping abandons the game, and interrupts the player on turn.
    std::stop_token stop{};
};

/// The referee of one game. It alone touches the real board: it asks the players for moves, draws the chance
/// moves, and tells each observer what that observer may see.
class Match {
public:
    /// Referees `board`, from where it stands, between `board.players()`. They must all outlive the match.
    explicit Match(IBoard& board, MatchSettings settings = {})
        : board_(&board), settings_(std::move(settings)), hidden_(board.traits().hidden) {
        if (board.players().empty()) throw BadInput("the board has no players; call set_players first");
        for (IPlayer* player : board.players())
            listeners_.push_back({player, Seat(static_cast<int>(listeners_.size()))});
    }

    /// Adds an observer that sees what `viewer` may. The players already observe from their seats.
    void add_observer(IObserver& observer, Seat viewer = Seat::spectator) {
        listeners_.push_back({&observer, viewer});
    }

    /// Plays to the end. @throws IllegalMove if a player returns one, with the board as it was before.
    GameResult play() {
        step();
        while (!result_) {
            take_turn({});
            end_if_due();
        }
        return *result_;
    }

    /// Plays one turn, within `limits`. Returns the result once there is one.
    std::optional<GameResult> step(const Limits& limits = {}) {
        if (result_) return result_;
        if (!started_) start();
        if (!judge()) take_turn(limits);
        end_if_due();
        return result_;
    }

private:
    struct Listener {
        IObserver* observer;
        Seat viewer;
    };

    void start() {
        started_ = true;
        boost::container::static_vector<std::string, max_seats> names;
        for (const IPlayer* player : board_->players()) names.push_back(player->name());
        tell([&names](const Listener& to, const IBoard& seen) {
            to.observer->on_start(seen, to.viewer, {names.data(), names.size()});
        });
    }

    void end_if_due() {
        if (result_ || judge())
            tell([this](const Listener& to, const IBoard& seen) { to.observer->on_end(seen, *result_); });
    }

    /// Sets the result if the game is due to end.
    bool judge() {
        if (const auto outcome = board_->outcome())
            result_ = {Ending::rules, outcome};
        else if (settings_.stop.stop_requested())
            result_ = {Ending::abandoned, std::nullopt, "the game was stopped"};
        else if (board_->ply() >= settings_.ply_cap)
            result_ = {Ending::ply_cap, Outcome::draw(),
                       "no end after " + std::to_string(board_->ply()) + " moves"};
        return result_.has_value();
    }

    void take_turn(const Limits& limits) {
        const Seat mover = board_->turn();
        // A seed for each ply and seat, so that nothing depends on how the game got here.
        const Seed seed =
            settings_.seed.derive(static_cast<std::uint64_t>(board_->ply()) << 8 | mover.index());
        if (mover == Seat::chance) {
            Random random(seed);
            push(mover, board_->random_move(random));
            return;
        }
        const Players& players = board_->players();
        if (mover.index() >= players.size())
            throw Error(to_string(mover) + " is on turn, but the game has no such seat; see its seats()");

        IPlayer& player = *players[mover.index()];
        player.reseed(seed);
        const Action action = player.take_turn(*board_->seen_by(mover), {limits, settings_.stop});
        if (settings_.stop.stop_requested()) return;  // a move cut short is not the player's real choice
        if (const auto& move = action.move())
            push(mover, *move);
        else if (action.kind() == Action::Kind::undo)
            undo(mover);
        else if (action.kind() == Action::Kind::resign)
            result_ = {Ending::resignation, Outcome::loss(mover), to_string(mover) + " " + action.reason()};
        else
            result_ = {Ending::abandoned, std::nullopt, to_string(mover) + " left the game"};
    }

    void push(Seat mover, const IMove& move) {
        board_->push_move(move);
        tell([&](const Listener& to, const IBoard& seen) { to.observer->on_move(seen, mover, move); });
    }

    /// Goes back to the turn that `seat` had before this one. If it had none, nothing happens.
    void undo(Seat seat) {
        const std::unique_ptr<IBoard> earlier = board_->clone();
        do {
            if (earlier->ply() == 0) return;
            earlier->pop_move();
        } while (earlier->turn() != seat);
        while (board_->ply() > earlier->ply()) board_->pop_move();
        tell([](const Listener& to, const IBoard& seen) { to.observer->on_undo(seen); });
    }

    template <class Event>
    void tell(const Event& event) const {
        for (const Listener& listener : listeners_) {
            if (hidden_)
                event(listener, *board_->seen_by(listener.viewer));
            else
                event(listener, *board_);
        }
    }

    IBoard* board_;
    MatchSettings settings_;
    bool hidden_;
    boost::container::small_vector<Listener, max_seats> listeners_;
    bool started_ = false;
    std::optional<GameResult> result_;
};

}  // namespace gameframe
