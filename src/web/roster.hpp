#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <gameframe/core/iboard.hpp>
#include <gameframe/core/rights.hpp>

#include "support/json_fields.hpp"

namespace gameframe::web {

/// Who has a seat.
struct Occupant {
    enum class Kind : std::uint8_t {
        host,       ///< The page that started the game.
        invited,    ///< Whoever first opens the seat's invitation.
        guest,      ///< The page that did.
        other,      ///< A computer.
        elsewhere,  ///< A person whom another referee has seated, at a screen of their own.
    };

    Kind kind = Kind::other;
    std::string name{};
    int wins = 0;       ///< In the earlier games of the series.
    bool away = false;  ///< A person who is known not to have the game open.

    bool operator==(const Occupant&) const = default;
};

const char* name_of(Occupant::Kind kind);

/// A page, as its token shows it to be.
struct Visitor {
    Seats seats{};
    Seat viewer = Seat::spectator;  ///< Whose eyes it has.
    bool host = false;
    bool replaced = false;  ///< It had a seat, and now only watches.
    Rights may{};
    bool sets_pace = false;
    bool may_play_again = false;

    bool has(Seat seat) const { return std::ranges::find(seats, seat) != seats.end(); }
    bool takes_part() const { return host || !seats.empty(); }
};

struct Links {
    std::string watch;
    std::vector<std::string> invitations;  ///< For each seat; empty unless it is open and the host asks.
};

/// Who sits where in one game, and the tokens that prove it. A token that is not valid gets a Refusal.
/// A token is its game's id and then a secret, which stays the same through a series of games.
class Roster {
public:
    static constexpr std::size_t id_length = 12;
    static std::string_view id_in(std::string_view token) { return token.substr(0, id_length); }

    explicit Roster(const std::vector<Occupant>& occupants);
    /// Reads what `stored` wrote. @throws BadInput
    explicit Roster(const JsonField& stored);
    json::object stored() const;

    // These two never change.
    const std::string& id() const { return id_; }
    std::string host_token() const { return id_ + host_secret_; }

    /// Fills in only `seats`, `host` and `replaced`. The rest depends on the position.
    Visitor identify(std::string_view token) const;
    std::vector<Occupant> occupants() const;
    /// Empty unless a page has the seat.
    std::string token_of(Seat seat) const;
    Links links(std::string_view token) const;

    /// Trades an invitation for the seat's token, so that not even the host can look through that seat's
    /// eyes. It can be traded again only with the same `key`, which the guest's browser made up.
    std::string join(std::string_view invitation, const std::string& key);
    void rename(Seat seat, const std::string& name) { places_.at(seat.index()).occupant.name = name; }
    /// Hands the seat over, and starts the score afresh. A guest who had it is left watching.
    void seat(Seat seat, const Occupant& occupant);
    /// Opens a guest's seat to a new invitation. Its name and score stay.
    void invite_again(Seat seat);
    /// For a seat whose occupant is known only from outside.
    void describe(Seat seat, const Occupant& occupant) { places_.at(seat.index()).occupant = occupant; }

    int earlier_games() const { return earlier_games_; }
    /// The id of the next game of the series, if that has begun.
    const std::string& next() const { return next_; }
    void set_next(const std::string& id) { next_ = id; }
    /// The same people for a new game, with this one added to the score.
    Roster after(const Seats& winners) const;

private:
    struct Place {
        Occupant occupant;
        std::string secret;
        std::string invitation;
        std::string key{};
        bool lent = false;  // the host's seat, which a computer has for this game only
    };

    static Place place_for(const Occupant& occupant);
    bool proves(std::string_view token, const std::string& secret) const;
    void replace(Place& place, const Occupant& occupant);

    std::string id_;
    std::string host_secret_;
    std::string watch_secret_;
    std::vector<Place> places_;
    std::vector<std::string> former_secrets_;
    int earlier_games_ = 0;
    std::string next_;
};

}  // namespace gameframe::web
