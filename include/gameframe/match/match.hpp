#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <utility>
#include <vector>

#include <gameframe/core/error.hpp>
#include <gameframe/core/fresh_seed.hpp>
#include <gameframe/core/information_set.hpp>
#include <gameframe/referee/audience.hpp>
#include <gameframe/referee/clock.hpp>

namespace gameframe {

struct MatchSettings {
    /// Decides every chance move and, through `IPlayer::reseed`, the players' own randomness.
    Seed seed = fresh_seed();
    int ply_cap = default_ply_cap;
    /// Stopping abandons the game, and interrupts the player on turn.
    std::stop_token stop{};
    /// The result counts, as in a tournament: nobody may undo, take hints or change seats.
    bool rated = false;
    /// The screen of the person who runs the game, if they should count as a party even without a seat.
    const IObserver* host = nullptr;
    /// A position that comes up this often after the first 200 moves draws the game, as the cap does. 0 is
    /// never.
    int repetitions = 0;
};

/// The referee of one game. It alone touches the real board: it asks the players for moves, draws the chance
/// moves, tells each observer what that observer may see, and decides who may do what (see FairPlay).
class Match {
public:
    /// Referees `board`, from where it stands, between `board.players()`. They must all outlive the match.
    explicit Match(IBoard& board, MatchSettings settings = {})
        : board_(&board), settings_(std::move(settings)), game_(board.traits()), audience_(game_) {
        if (board.players().empty()) throw BadInput("the board has no players; call set_players first");
        seat_audience();
    }

    /// Adds an observer that sees what `viewer` may. The players already observe from their seats.
    void add_observer(IObserver& observer, Seat viewer = Seat::spectator) {
        observers_.emplace_back(&observer, viewer);
        audience_.add_observer(observer, viewer);
    }

    /// Puts a seat on a clock. It is allotted the time for each move, and loses if the clock runs out.
    void set_clock(Seat seat, TimeControl control) { clocks_.at(seat.index()).emplace(control); }
    /// Empty if the seat has no clock.
    std::optional<Duration> time_left(Seat seat) const {
        const auto& clock = clocks_.at(seat.index());
        return clock ? std::optional(clock->left()) : std::nullopt;
    }

    /// Plays to the end. @throws IllegalMove if a player returns one, with the board as it was before.
    GameResult play() {
        const Turn turn{.stop = settings_.stop};
        for (catch_up(); !result_; end_if_due()) {
            const Seat mover = board_->turn();
            const Action action = action_of(mover, turn);
            if (!turn.stop.stop_requested()) carry_out(action, mover);
        }
        return *result_;
    }

    /// Plays one turn, within `limits`: `ask`, and then `commit`. Returns the result once there is one.
    std::optional<GameResult> step(const Limits& limits = {}) {
        if (const std::optional<Action> action = ask({limits})) commit(*action);
        return result_;
    }

    /// What the player on turn, or chance, would do. Nothing is played, so the answer may be held back,
    /// replaced or dropped. It is empty if the game has ended, or if `turn.stop` cut the player short.
    std::optional<Action> ask(Turn turn = {}) {
        if (catch_up(); result_) return std::nullopt;
        std::optional<Alarm> either;
        if (turn.stop.stop_possible()) either.emplace(std::nullopt, turn.stop, settings_.stop);
        turn.stop = either ? either->token() : settings_.stop;
        Action action = action_of(board_->turn(), turn);
        if (!turn.stop.stop_requested()) return action;
        end_if_due();
        return std::nullopt;
    }

    /// Carries out an action for the seat on turn, or for chance, and tells the observers.
    /// @throws IllegalMove, changing nothing, if it is an illegal move or the game has ended.
    void commit(const Action& action) {
        if (!started_) start();
        if (board_->ply() >= settings_.ply_cap) end_if_due();
        if (result_) throw IllegalMove("the game has ended, so no move can be played");
        carry_out(action, board_->turn());
        end_if_due();
    }

    /// Ends the game by a ruling from outside, such as the resignation in a saved game.
    void adjudicate(GameResult result) {
        if (!started_) start();
        if (!result_) end(std::move(result));
    }

    /// Empty until the game has ended.
    const std::optional<GameResult>& result() const { return result_; }
    /// Who may do what, as things stand.
    FairPlay fair_play() const {
        return {game_, audience_.parties(settings_.host), settings_.rated, result_ || board_->over()};
    }

    /// Goes back to the latest turn that any of `seats` had, even after the end. If they had none, nothing
    /// happens. Clocks stay as they are. @throws Forbidden unless the host may undo.
    void undo(const Seats& seats) {
        if (!fair_play().for_host().undo)
            throw Forbidden(
                "no move can be taken back in a rated game, or against someone at another screen");
        const auto is_theirs = [&seats](Seat seat) { return std::ranges::count(seats, seat) > 0; };
        const std::unique_ptr<IBoard> earlier = board_->clone();
        const bool resigned = result_ && result_->ending == Ending::resignation && is_theirs(board_->turn());
        for (bool found = resigned; !found; found = is_theirs(earlier->turn())) {
            if (earlier->ply() == 0) return;
            earlier->pop_move();
        }
        while (board_->ply() > earlier->ply()) board_->pop_move();
        visits_.clear();
        watched_from_ = first_watched();
        // Those who have heard the end hear a new start.
        if (std::exchange(result_, std::nullopt)) started_ = false;
        if (started_) audience_.tell_undo(*board_);
    }

    /// Hands a seat to `player`. If the game goes on, everyone hears a new start from where it stands.
    /// @throws Forbidden unless the host may reseat, or for a person at another screen, invite.
    void reseat(Seat seat, IPlayer& player) {
        const Rights may = fair_play().for_host();
        const Players before = board_->players();
        const IObserver* const screen = player.seated_at();
        const auto is_there = [screen](IPlayer* other) { return other->seated_at() == screen; };
        const bool newcomer = screen != nullptr && screen != settings_.host && fair_play().parties > 0 &&
                              std::ranges::none_of(before, is_there);
        if (!(newcomer ? may.invite : may.reseat))
            throw Forbidden("it would be unfair to change the players now; start a new game with them");
        Players players = before;
        players.at(seat.index()) = &player;
        board_->set_players(players);
        audience_ = Audience(game_);
        seat_audience();
        started_ = result_.has_value();
    }

private:
    void seat_audience() {
        for (int index = 0; IPlayer* player : board_->players()) audience_.add_player(*player, Seat(index++));
        for (const auto& [observer, viewer] : observers_) audience_.add_observer(*observer, viewer);
    }

    void start() {
        started_ = true;
        boost::container::static_vector<std::string, max_seats> names;
        for (const IPlayer* player : board_->players()) names.push_back(player->name());
        audience_.tell_rights(fair_play());
        audience_.tell_start(*board_, {names.data(), names.size()});
    }

    /// Tells the start if that is still to do, and the end if it is due.
    void catch_up() {
        if (!started_) start();
        end_if_due();
    }

    void end_if_due() {
        if (result_) return;
        if (board_->over())
            end(*result_of(*board_));
        else if (settings_.stop.stop_requested())
            end({Ending::abandoned, std::nullopt, "the game was stopped"});
        else if (board_->ply() >= watched_from_)
            end_if_endless();
    }

    [[gnu::noinline]] void end_if_endless() {
        const int ply = board_->ply();
        if (ply >= settings_.ply_cap) {
            end({Ending::ply_cap, Outcome::draw(), "no end after " + std::to_string(ply) + " moves"});
            return;
        }
        watched_from_ = ply + 1;
        if (++visits_[std::hash<std::string>()(board_->position())] >= settings_.repetitions)
            end({Ending::ply_cap, Outcome::draw(),
                 "the same position came up " + std::to_string(settings_.repetitions) + " times"});
    }

    /// Positions are costly to write, so a game of a usual length is not watched for repetitions.
    int first_watched() const {
        return settings_.repetitions > 0 ? std::min(200, settings_.ply_cap) : settings_.ply_cap;
    }

    void end(GameResult result) {
        result_ = std::move(result);
        audience_.tell_rights(fair_play());
        audience_.tell_end(*board_, *result_);
    }

    Action action_of(Seat mover, const Turn& turn) {
        // A seed for each ply and seat, so that nothing depends on how the game got here.
        const Seed seed =
            settings_.seed.derive(static_cast<std::uint64_t>(board_->ply()) << 8 | mover.index());
        if (mover == Seat::chance) {
            Random random(seed);
            return board_->random_move(random);
        }
        const Players& players = board_->players();
        if (mover.index() >= players.size())
            throw Error(to_string(mover) + " is on turn, but the game has no such seat; see its seats()");

        IPlayer& player = *players[mover.index()];
        player.reseed(seed);
        return game_.hidden ? turn_with_secrets(player, mover, turn) : turn_of(player, mover, turn);
    }

    [[gnu::noinline]] Action turn_with_secrets(IPlayer& player, Seat mover, Turn turn) {
        turn.information_set = information_source(*board_, mover);
        return turn_of(player, mover, turn);
    }

    [[gnu::always_inline]] Action turn_of(IPlayer& player, Seat mover, const Turn& turn) {
        const std::unique_ptr<IBoard> own = board_->seen_by(mover);
        auto& clock = clocks_[mover.index()];
        return clock ? timed_turn(*clock, player, *own, turn) : player.take_turn(*own, turn);
    }

    [[gnu::noinline]] Action timed_turn(SeatClock& clock, IPlayer& player, IBoard& own, Turn turn) {
        std::array<std::optional<ClockReading>, max_seats> readings;
        for (std::size_t seat = 0; seat < readings.size(); ++seat)
            if (clocks_[seat]) readings[seat] = clocks_[seat]->reading();
        if (!turn.limits.time) turn.clocks = std::span(readings).first(board_->players().size());
        return clock.time_turn(player, own, turn);
    }

    void carry_out(const Action& action, Seat mover) {
        if (const auto& move = action.move()) {
            audience_.play_and_tell(*board_, mover, *move);
            if (mover.is_player() && clocks_.at(mover.index())) clocks_[mover.index()]->add_increment();
        } else if (!mover.is_player()) {
            throw IllegalMove("chance is on turn, and can only move");
        } else if (action.kind() == Action::Kind::undo) {
            undo_for(mover);
        } else if (action.kind() == Action::Kind::resign) {
            forfeit(mover, action.reason());
        } else {
            end({Ending::abandoned, std::nullopt, to_string(mover) + " left the game"});
        }
    }

    /// A player who may not undo is asked again, unless that could hold up a tournament for ever.
    [[gnu::noinline]] void undo_for(Seat seat) {
        const bool person = board_->players()[seat.index()]->seated_at() != nullptr;
        if ((person ? fair_play().for_host() : fair_play().for_onlooker()).undo)
            undo({seat});
        else if (settings_.rated)
            forfeit(seat, "tried to take a move back");
    }

    [[gnu::noinline]] void forfeit(Seat seat, const std::string& reason) {
        end({Ending::resignation, Outcome::loss(seat).shared_by(board_->teams()),
             to_string(seat) + " " + reason});
    }

    IBoard* board_;
    MatchSettings settings_;
    Traits game_;
    Audience audience_;
    std::vector<std::pair<IObserver*, Seat>> observers_;  // those added, beside the players
    std::array<std::optional<SeatClock>, max_seats> clocks_{};
    bool started_ = false;
    std::optional<GameResult> result_;
    int watched_from_ = first_watched();
    std::map<std::size_t, int> visits_;  // by a hash of the position
};

}  // namespace gameframe
