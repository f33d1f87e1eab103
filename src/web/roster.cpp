#include "web/roster.hpp"

#include <array>
#include <limits>

#include "support/secret.hpp"
#include "web/reply.hpp"

namespace gameframe::web {
namespace {

constexpr std::size_t secret_length = 26;
constexpr std::array kind_names{"host", "invited", "guest", "other", "elsewhere"};

Occupant::Kind kind_in(const JsonField& field) {
    const auto found = std::ranges::find(kind_names, field.text());
    field.require(found != kind_names.end(), "a kind of player");
    return static_cast<Occupant::Kind>(found - kind_names.begin());
}

int tally_in(const JsonField& field) {
    return static_cast<int>(field.integer(0, std::numeric_limits<int>::max()));
}

}  // namespace

const char* name_of(Occupant::Kind kind) { return kind_names.at(static_cast<std::size_t>(kind)); }

Roster::Roster(const std::vector<Occupant>& occupants)
    : id_(fresh_secret(id_length)),
      host_secret_(fresh_secret(secret_length)),
      watch_secret_(fresh_secret(secret_length)) {
    for (const Occupant& occupant : occupants) places_.push_back(place_for(occupant));
}

Roster::Roster(const JsonField& stored)
    : id_(stored["id"].text()),
      host_secret_(stored["host"].text()),
      watch_secret_(stored["watch"].text()),
      places_(stored["seats"].list([](const JsonField& seat) {
          return Place{{kind_in(seat["kind"]), seat["name"].text(), tally_in(seat["wins"])},
                       seat["secret"].text(),
                       seat["invitation"].text(),
                       seat["key"].text(),
                       seat["lent"].flag()};
      })),
      former_secrets_(stored["former"].texts()),
      earlier_games_(tally_in(stored["earlier"])),
      next_(stored["next"].text()) {}

json::object Roster::stored() const {
    json::array seats;
    for (const Place& place : places_)
        seats.emplace_back(json::object{{"kind", name_of(place.occupant.kind)},
                                        {"name", place.occupant.name},
                                        {"wins", place.occupant.wins},
                                        {"secret", place.secret},
                                        {"invitation", place.invitation},
                                        {"key", place.key},
                                        {"lent", place.lent}});
    return {{"id", id_},
            {"host", host_secret_},
            {"watch", watch_secret_},
            {"seats", std::move(seats)},
            {"former", json::array(former_secrets_.begin(), former_secrets_.end())},
            {"earlier", earlier_games_},
            {"next", next_}};
}

Roster::Place Roster::place_for(const Occupant& occupant) {
    if (occupant.kind != Occupant::Kind::invited) return {occupant, "", ""};
    return {occupant, fresh_secret(secret_length), fresh_secret(secret_length)};
}

bool Roster::proves(std::string_view token, const std::string& secret) const {
    return token.starts_with(id_) && is_secret(token.substr(id_length), secret);
}

Visitor Roster::identify(std::string_view token) const {
    Visitor visitor{.host = proves(token, host_secret_)};
    for (int index = 0; const Place& place : places_) {
        const auto kind = place.occupant.kind;
        if (kind == Occupant::Kind::host ? visitor.host
                                         : kind == Occupant::Kind::guest && proves(token, place.secret))
            visitor.seats.emplace_back(index);
        ++index;
    }
    visitor.replaced = std::ranges::any_of(former_secrets_,
                                           [&](const std::string& secret) { return proves(token, secret); });
    if (!visitor.takes_part() && !visitor.replaced && !proves(token, watch_secret_))
        throw Refusal(Status::forbidden, "this link is not valid for the game; ask its host for a new one");
    return visitor;
}

std::vector<Occupant> Roster::occupants() const {
    std::vector<Occupant> occupants;
    occupants.reserve(places_.size());
    for (const Place& place : places_) occupants.push_back(place.occupant);
    return occupants;
}

std::string Roster::token_of(Seat seat) const {
    const Place& place = places_.at(seat.index());
    if (place.occupant.kind == Occupant::Kind::host) return host_token();
    return place.occupant.kind == Occupant::Kind::guest ? id_ + place.secret : "";
}

Links Roster::links(std::string_view token) const {
    const bool host = identify(token).host;
    Links links{id_ + watch_secret_, {}};
    for (const Place& place : places_)
        links.invitations.push_back(
            host && place.occupant.kind == Occupant::Kind::invited ? id_ + place.invitation : "");
    return links;
}

std::string Roster::join(std::string_view invitation, const std::string& key) {
    const auto place =
        std::ranges::find_if(places_, [&](const Place& one) { return proves(invitation, one.invitation); });
    if (place == places_.end())
        throw Refusal(Status::forbidden, "this invitation has been withdrawn; ask the host for a new one");
    if (place->occupant.kind == Occupant::Kind::guest && !is_secret(key, place->key))
        throw Refusal(
            Status::forbidden,
            "this invitation has been opened in another browser. Go on there, or close the game there "
            "and ask the host to press \"Invite again\" beside your seat");
    place->occupant.kind = Occupant::Kind::guest;
    place->key = key;
    return id_ + place->secret;
}

void Roster::replace(Place& place, const Occupant& occupant) {
    constexpr std::size_t most_former = 16;
    if (place.occupant.kind == Occupant::Kind::guest) former_secrets_.push_back(place.secret);
    if (former_secrets_.size() > most_former) former_secrets_.erase(former_secrets_.begin());
    place = place_for(occupant);
}

void Roster::seat(Seat seat, const Occupant& occupant) {
    Place& place = places_.at(seat.index());
    const bool was_hosts = place.lent || place.occupant.kind == Occupant::Kind::host;
    replace(place, occupant);
    place.lent = was_hosts && occupant.kind == Occupant::Kind::other;
    earlier_games_ = 0;
    for (Place& each : places_) each.occupant.wins = 0;
}

void Roster::invite_again(Seat seat) {
    Place& place = places_.at(seat.index());
    replace(place, {Occupant::Kind::invited, place.occupant.name, place.occupant.wins});
}

Roster Roster::after(const Seats& winners) const {
    Roster next = *this;
    next.id_ = fresh_secret(id_length);
    ++next.earlier_games_;
    for (const Seat winner : winners) ++next.places_.at(winner.index()).occupant.wins;
    for (int index = 0; index < std::ssize(places_); ++index)
        if (places_[Seat(index).index()].lent) next.seat(Seat(index), {Occupant::Kind::host});
    return next;
}

}  // namespace gameframe::web
