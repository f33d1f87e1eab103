#pragma once

#include <algorithm>
#include <span>
#include <string>

#include <gameframe/core/iplayer.hpp>
#include <gameframe/referee/fair_play.hpp>
#include <gameframe/support/containers.hpp>

namespace gameframe {

/// Tells each observer of one game what it may see, and each screen once however many seats share it.
class Audience {
public:
    explicit Audience(const Traits& game) : hidden_(game.hidden) {}

    /// A person follows the game at their screen. One that several seats share shows only what is public.
    void add_player(IPlayer& player, Seat seat) {
        IObserver* const screen = player.seated_at();
        if (Member* const shared = find_screen(screen))
            shared->viewer = Seat::spectator;
        else
            members_.push_back({screen != nullptr ? screen : &player, seat, screen != nullptr});
    }

    void add_observer(IObserver& observer, Seat viewer) {
        if (find_screen(&observer) == nullptr) members_.push_back({&observer, viewer});
    }

    /// How many screens people play at. `host`, unless null, counts even if it has no seat.
    int parties(const IObserver* host) const {
        const auto is_other = [host](const Member& one) { return one.is_screen && one.observer != host; };
        return static_cast<int>(std::ranges::count_if(members_, is_other)) + (host != nullptr ? 1 : 0);
    }

    void tell_rights(const FairPlay& rules) const {
        for (const Member& member : members_)
            member.observer->on_rights(member.is_screen ? rules.for_host() : rules.for_onlooker());
    }

    // Each of these takes the referee's own board.

    void tell_start(const IBoard& board, std::span<const std::string> names) const {
        tell(board, [names](const Member& to, const IBoard& seen) {
            to.observer->on_start(seen, to.viewer, names);
        });
    }
    /// Plays the move, since what each member is shown of it depends on the position before.
    void play_and_tell(IBoard& board, Seat mover, const IMove& move) const {
        if (hidden_) {
            play_and_tell_in_secret(board, mover, move);
            return;
        }
        board.push_move(move);
        for (const Member& member : members_) member.observer->on_move(board, mover, move);
    }
    void tell_undo(const IBoard& board) const {
        tell(board, [](const Member& to, const IBoard& seen) { to.observer->on_undo(seen); });
    }
    void tell_end(const IBoard& board, const GameResult& result) const {
        tell(board, [&](const Member& to, const IBoard& seen) { to.observer->on_end(seen, result); });
    }

private:
    struct Member {
        IObserver* observer;
        Seat viewer;
        bool is_screen = false;
    };

    Member* find_screen(const IObserver* screen) {
        for (Member& member : members_)
            if (member.is_screen && member.observer == screen) return &member;
        return nullptr;
    }

    [[gnu::noinline]] void play_and_tell_in_secret(IBoard& board, Seat mover, const IMove& move) const {
        Moves shown;
        for (const Member& member : members_) shown.push_back(board.move_seen_by(move, member.viewer));
        board.push_move(move);
        for (std::size_t place = 0; const Member& member : members_)
            member.observer->on_move(*board.seen_by(member.viewer), mover, shown[place++]);
    }

    template <class Event>
    void tell(const IBoard& board, const Event& event) const {
        for (const Member& member : members_) {
            if (hidden_)
                event(member, *board.seen_by(member.viewer));
            else
                event(member, board);
        }
    }

    bool hidden_;
    boost::container::small_vector<Member, max_seats> members_;
};

}  // namespace gameframe
