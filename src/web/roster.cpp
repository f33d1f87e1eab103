#include "web/roster.hpp"

#include "support/secret.hpp"
#include "web/reply.hpp"

namespace gameframe::web {

Roster::Roster(const std::vector<Occupant>& occupants)
    : id_(fresh_secret(id_length)), host_token_(fresh_token()), watch_token_(fresh_token()) {
    for (const Occupant& occupant : occupants) places_.push_back({occupant, fresh_token()});
}

std::string Roster::fresh_token() const { return id_ + fresh_secret(26); }

Visitor Roster::identify(std::string_view token) const {
    Visitor visitor{.host = is_secret(token, host_token_)};
    for (int index = 0; const Place& place : places_) {
        const auto kind = place.occupant.kind;
        if (kind == Occupant::Kind::host ? visitor.host
                                         : kind == Occupant::Kind::guest && is_secret(token, place.token))
            visitor.seats.emplace_back(index);
        ++index;
    }
    if (!visitor.host && visitor.seats.empty() && !is_secret(token, watch_token_))
        throw Refusal(Status::forbidden, "this link is not valid for the game; ask its host for a new one");
    return visitor;
}

std::vector<Occupant> Roster::occupants() const {
    std::vector<Occupant> occupants;
    occupants.reserve(places_.size());
    for (const Place& place : places_) occupants.push_back(place.occupant);
    return occupants;
}

Links Roster::links(std::string_view token) const {
    const bool host = identify(token).host;
    Links links{watch_token_, {}};
    for (const Place& place : places_)
        links.invitations.push_back(host && place.occupant.kind == Occupant::Kind::invited ? place.token
                                                                                           : "");
    return links;
}

std::string Roster::join(std::string_view invitation) {
    for (Place& place : places_) {
        if (place.occupant.kind != Occupant::Kind::invited || !is_secret(invitation, place.token)) continue;
        place.occupant.kind = Occupant::Kind::guest;
        return place.token = fresh_token();
    }
    throw Refusal(Status::forbidden,
                  "this invitation has been used or withdrawn; ask the host for a new one");
}

void Roster::rename(std::string_view token, const std::string& name) {
    const Seats seats = identify(token).seats;
    if (seats.empty()) throw Refusal(Status::forbidden, "only a player has a name to change");
    for (const Seat own : seats) places_[own.index()].occupant.name = name;
}

}  // namespace gameframe::web
