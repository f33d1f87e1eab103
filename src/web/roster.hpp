#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <gameframe/core/iboard.hpp>
#include <gameframe/core/rights.hpp>

namespace gameframe::web {

/// Who has a seat.
struct Occupant {
    enum class Kind : std::uint8_t {
        host,     ///< The page that started the game.
        invited,  ///< Whoever first opens the seat's invitation.
        guest,    ///< The page that did.
        other,    ///< Not a page: a computer, or someone at a terminal.
    };

    Kind kind = Kind::other;
    std::string name{};
};

/// A page, as its token shows it to be.
struct Visitor {
    Seats seats{};
    Seat viewer = Seat::spectator;  ///< Whose eyes it has.
    bool host = false;
    Rights may{};
    bool sets_pace = false;

    bool has(Seat seat) const { return std::ranges::find(seats, seat) != seats.end(); }
};

struct Links {
    std::string watch;
    std::vector<std::string> invitations;  ///< For each seat; empty unless it is open and the host asks.
};

/// Who sits where in one game, and the tokens that prove it. A token that is not valid gets a Refusal.
class Roster {
public:
    /// Every token begins with its game's id.
    static constexpr std::size_t id_length = 12;

    explicit Roster(const std::vector<Occupant>& occupants);

    // These two never change.
    const std::string& id() const { return id_; }
    const std::string& host_token() const { return host_token_; }

    /// Fills in only `seats` and `host`. The rest depends on the position.
    Visitor identify(std::string_view token) const;
    std::vector<Occupant> occupants() const;
    Links links(std::string_view token) const;

    /// Trades an invitation for the seat's token, so that not even the host can look through that seat's
    /// eyes.
    std::string join(std::string_view invitation);
    void rename(std::string_view token, const std::string& name);
    /// The seat's earlier token or invitation stops working.
    void seat(Seat seat, const Occupant& occupant) { places_.at(seat.index()) = {occupant, fresh_token()}; }

private:
    struct Place {
        Occupant occupant;
        std::string token;
    };

    std::string fresh_token() const;

    std::string id_;
    std::string host_token_;
    std::string watch_token_;
    std::vector<Place> places_;
};

}  // namespace gameframe::web
