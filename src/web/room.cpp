#include "web/room.hpp"

#include <algorithm>
#include <utility>

namespace gameframe::web {

Room::Room(Details details, const IBoard& board, Roster roster, std::uint64_t version)
    : details_(std::move(details)), version_(version), roster_(std::move(roster)) {
    plies_.resize(static_cast<std::size_t>(board.ply()) + 1);
    for (Ply& ply : plies_) ply.version = version;
    // A seat's copy of a game with secrets has no earlier positions.
    first_ply_ = board.traits().hidden && !details_.hosted ? board.ply() : 0;
    for (const auto earlier = board.clone();; earlier->pop_move()) {
        plies_[static_cast<std::size_t>(earlier->ply())].board = earlier->clone();
        if (earlier->ply() == first_ply_) break;
    }
}

void Room::publish(Lock& lock) {
    ++version_;
    const std::vector<Waiter> waiters = std::exchange(waiters_, {});
    lock.unlock();
    changed_.notify_all();
    for (const Waiter& waiter : waiters) waiter.wake();
}

bool Room::commit(Lock& lock) {
    try {
        if (keeper_ && !lost_) {
            require_open();
            keeper_({latest(), result_, roster_, pacing_});
        }
    } catch (const Refusal& refusal) {
        lost_ = refusal;
    }
    const bool kept = !lost_;
    publish(lock);
    return kept;
}

void Room::commit_or_refuse(Lock& lock) {
    if (!commit(lock)) throw Refusal(*lost_);
}

void Room::end_turn(Lock& lock, bool carried_out) {
    action_.reset();
    stepping_ = false;
    const Reply acknowledge = std::exchange(acknowledge_, nullptr);
    const bool kept = commit(lock);
    if (!acknowledge) return;
    respond(acknowledge, [&] {
        if (!kept) throw Refusal(*lost_);
        if (!carried_out) throw Refusal(Status::conflict, "the game has moved on; look again");
        return json::object();
    });
}

void Room::require_open() const {
    if (lost_) throw Refusal(*lost_);
    if (closed_ && details_.hosted) throw Refusal(Status::busy, "the game is being put away; try again");
}

void Room::keep_with(Keeper keeper) {
    const Lock lock(mutex_);
    keeper_ = std::move(keeper);
}

void Room::show(const IBoard& board, std::optional<GameResult> result) {
    Lock lock(mutex_);
    const bool moved = board.ply() > latest().ply();
    plies_.resize(static_cast<std::size_t>(board.ply()));
    plies_.push_back({board.clone(), version_ + 1});
    first_ply_ = std::min(first_ply_, board.ply());
    result_ = std::move(result);
    last_shown_ = Clock::now();
    end_turn(lock, moved);
}

void Room::finish(GameResult result) {
    Lock lock(mutex_);
    if (result_) return;
    result_ = std::move(result);
    end_turn(lock, result_->ending == Ending::resignation);
}

void Room::close() {
    Lock lock(mutex_);
    if (std::exchange(closed_, true)) return;
    if (acknowledge_)
        end_turn(lock, false);
    else
        publish(lock);
}

Action Room::await_action(const std::stop_token& stop) {
    Lock lock(mutex_);
    if (!changed_.wait(lock, stop, [this] { return action_.has_value(); })) return Action::quit();
    // It stays until its effect is shown, in case the referee is interrupted and asks again.
    return action_->kind() == Action::Kind::undo ? *std::exchange(action_, std::nullopt) : *action_;
}

bool Room::await_pace(Seat mover, const std::stop_token& stop) {
    Lock lock(mutex_);
    const bool chance = mover == Seat::chance;
    const auto may_move = [&] {
        return !details_.hosted || (visited_ && !lost_ && (chance || stepping_ || !pacing_.paused));
    };
    while (changed_.wait(lock, stop, may_move) && !stop.stop_requested()) {
        const Clock::time_point due = last_shown_ + (chance ? pacing_.gap / 3 : pacing_.gap);
        if (!visited_ || stepping_ || Clock::now() >= due) return true;
        changed_.wait_until(lock, stop, due, [&, known = version_] { return version_ != known; });
    }
    return false;
}

void Room::await_first_page() {
    Lock lock(mutex_);
    changed_.wait(lock, [this] { return visited_; });
}

void Room::await_delivery() {
    Lock lock(mutex_);
    changed_.wait_for(lock, std::chrono::seconds(4), [this] { return attendance_.all_have(version_); });
}

Pacing Room::pacing() const {
    const Lock lock(mutex_);
    return pacing_;
}

void Room::set_rights(const Rights& host, const Rights& others) {
    const Lock lock(mutex_);
    host_rights_ = host;
    others_rights_ = others;
}

bool Room::has_acted(const Seats& seats) const {
    const auto is_theirs = [&seats](Seat mover) {
        return mover.is_player() && (seats.empty() || std::ranges::count(seats, mover) > 0);
    };
    for (int ply = latest().ply() - (result_ && !latest().over() ? 0 : 1); ply >= first_ply_; --ply)
        if (is_theirs(plies_[static_cast<std::size_t>(ply)].board->turn())) return true;
    return false;
}

std::vector<Occupant> Room::occupants() const {
    std::vector<Occupant> occupants = roster_.occupants();
    for (int index = 0; Occupant& occupant : occupants)
        if (const std::string token = roster_.token_of(Seat(index++)); !token.empty())
            occupant.away = !attendance_.has(token);
    return occupants;
}

bool Room::computer_on_turn() const {
    const Seat mover = latest().turn();
    return !result_ && mover.is_player() &&
           roster_.occupants().at(mover.index()).kind == Occupant::Kind::other;
}

Visitor Room::identify(std::string_view token) const {
    if (lost_) throw Refusal(*lost_);
    Visitor visitor = roster_.identify(token);
    if (visitor.seats.size() == 1)
        visitor.viewer = visitor.seats.front();
    else if (!result_ && visitor.has(latest().turn()))
        visitor.viewer = latest().turn();
    if (closed_ && !details_.hosted) return visitor;

    Rights& may = visitor.may = visitor.host ? host_rights_ : others_rights_;
    const bool on_turn = !result_ && visitor.has(latest().turn());
    may.undo = may.undo && visitor.host && (details_.hosted || on_turn) && has_acted(visitor.seats) &&
               roster_.next().empty();  // the next game has counted this one's result
    // A result belongs to those who played for it.
    may.reseat = may.reseat && !result_;
    may.invite = may.invite && !result_;
    may.advice = may.advice && details_.advisor.player;
    may.save = may.save && may.see_secrets;  // the file goes to the page itself
    visitor.sets_pace = visitor.host && (details_.hosted || visitor.seats.empty());
    visitor.may_play_again = details_.hosted && result_ && visitor.takes_part();
    return visitor;
}

Visitor Room::visitor(std::string_view token) const {
    const Lock lock(mutex_);
    return identify(token);
}

Snapshot Room::snapshot(std::string_view token, std::uint64_t known) const {
    const Lock lock(mutex_);
    Snapshot snapshot{.version = version_,
                      .visitor = identify(token),
                      .first_ply = first_ply_,
                      .occupants = occupants(),
                      .result = result_,
                      .pacing = pacing_,
                      .stepping = stepping_,
                      .closed = closed_ && !details_.hosted,  // a hosted game comes back from the store
                      .earlier_games = roster_.earlier_games(),
                      .next = roster_.next()};
    snapshot.board = latest().seen_by(snapshot.visitor.viewer);

    if (known > version_) known = 0;  // it is from an earlier room
    std::size_t fresh = plies_.size();
    while (fresh > 1 && plies_[fresh - 1].version > known) --fresh;
    snapshot.moves_from = static_cast<int>(fresh) - 1;
    // The move list stays on the screen, so where several seats share one it holds only what is public.
    const Seat reader = snapshot.visitor.seats.size() == 1 ? snapshot.visitor.viewer : Seat::spectator;
    const Moves history = latest().seen_by(reader)->history();
    for (; fresh < plies_.size(); ++fresh) {
        const IMove& move = history.at(fresh - 1);
        const auto& before = plies_[fresh - 1].board;
        const std::unique_ptr<IBoard> seen = before ? before->seen_by(reader) : nullptr;
        snapshot.moves.push_back(
            seen ? PlayedMove{seen->notation_of(move), seen->describe(move), before->turn()}
                 : PlayedMove{move.text()});
    }
    return snapshot;
}

void Room::disclose(const std::function<void(const Lasting&)>& read) const {
    const Lock lock(mutex_);
    read({latest(), result_, roster_, pacing_});
}

std::unique_ptr<IBoard> Room::position(std::string_view token, int ply) const {
    const Lock lock(mutex_);
    const Seat viewer = identify(token).viewer;
    if (ply < first_ply_ || ply > latest().ply())
        throw Refusal(Status::conflict, "the game has no position after " + std::to_string(ply) + " moves");
    return plies_[static_cast<std::size_t>(ply)].board->seen_by(viewer);
}

void Room::when_changed(const Poll& poll, std::size_t most_waiting, std::function<void()> wake) {
    Lock lock(mutex_);
    // Watchers may not crowd the players out.
    const Visitor visitor = identify(poll.token);
    if (waiters_.size() >= (visitor.takes_part() ? 2 : 1) * most_waiting)
        throw Refusal(Status::busy, "too many pages have this game open; try again soon");
    last_visit_ = Clock::now();
    if (!visited_) last_shown_ = last_visit_;
    if (!std::exchange(visited_, true) || closed_) changed_.notify_all();

    const bool in_sight = poll.wait > Clock::duration::zero();
    const bool arrives = in_sight && !visitor.seats.empty() && !attendance_.has(poll.token);
    if (in_sight) attendance_.note(poll);
    if (arrives && !closed_)
        publish(lock);
    else if (in_sight && poll.known == version_ && !closed_)
        return waiters_.push_back({last_visit_ + poll.wait, std::move(wake)});
    else
        lock.unlock();
    wake();
}

void Room::leave(const Poll& poll) {
    const Lock lock(mutex_);
    identify(poll.token);
    attendance_.note_leaving(poll);
}

void Room::submit(std::string_view token, int ply, const std::function<Action(const IBoard& seen)>& choose,
                  const Reply& reply) {
    const Lock lock(mutex_);
    const Visitor visitor = identify(token);
    require_open();
    if (result_ || closed_) throw Refusal(Status::conflict, "the game is over");
    if (!visitor.has(latest().turn())) throw Refusal(Status::forbidden, "it is not your turn");
    if (ply != latest().ply() || action_)
        throw Refusal(Status::conflict, "the game has moved on; look again");
    action_ = choose(*latest().seen_by(latest().turn()));
    if (details_.hosted)
        acknowledge_ = reply;
    else
        reply({Status::ok, "{}"});
    changed_.notify_all();
}

std::string Room::join(std::string_view invitation, const std::string& key) {
    Lock lock(mutex_);
    std::string token = roster_.join(invitation, key);
    commit_or_refuse(lock);
    return token;
}

Links Room::links(std::string_view token) const {
    const Lock lock(mutex_);
    return roster_.links(token);
}

void Room::rename(std::string_view token, const std::string& name) {
    Lock lock(mutex_);
    const Seats seats = identify(token).seats;
    if (seats.empty()) throw Refusal(Status::forbidden, "only a player has a name to change");
    for (const Seat own : seats) roster_.rename(own, name);
    commit_or_refuse(lock);
}

void Room::invite_again(std::string_view token, Seat seat) {
    Lock lock(mutex_);
    const Occupant occupant = occupants().at(seat.index());
    if (!identify(token).host || occupant.kind != Occupant::Kind::guest || !roster_.next().empty())
        throw Refusal(Status::forbidden,
                      "only the host can invite again, to a guest's seat in the latest game");
    if (!occupant.away) throw Refusal(Status::forbidden, "that guest has the game open, and keeps the seat");
    roster_.invite_again(seat);
    commit_or_refuse(lock);
}

void Room::seat(Seat seat, const Occupant& occupant) {
    Lock lock(mutex_);
    roster_.seat(seat, occupant);
    if (seat == latest().turn())
        end_turn(lock, false);
    else
        commit(lock);
}

void Room::set_pacing(const Pacing& pacing) {
    Lock lock(mutex_);
    pacing_ = pacing;
    stepping_ = stepping_ && pacing.paused;
    commit(lock);
}

void Room::step() {
    Lock lock(mutex_);
    if (pacing_.paused && computer_on_turn() && !std::exchange(stepping_, true)) publish(lock);
}

void Room::set_next(const std::string& id) {
    Lock lock(mutex_);
    roster_.set_next(id);
    commit_or_refuse(lock);
}

Room::Use Room::use() const {
    const Lock lock(mutex_);
    return {.idle = waiters_.empty() ? Clock::now() - last_visit_ : Clock::duration::zero(),
            .attended = !attendance_.empty(),
            .over = result_.has_value(),
            .lost = lost_.has_value()};
}

std::string Room::next() const {
    const Lock lock(mutex_);
    return roster_.next();
}

void Room::sweep() {
    Lock lock(mutex_);
    const std::vector<Occupant> before = occupants();
    attendance_.forget_silent();
    if (!closed_ && occupants() != before) return publish(lock);

    const auto due =
        std::ranges::partition(waiters_, [now = Clock::now()](const Waiter& one) { return now < one.until; });
    const std::vector<Waiter> answered(due.begin(), due.end());
    waiters_.erase(due.begin(), due.end());
    lock.unlock();
    for (const Waiter& waiter : answered) waiter.wake();
}

void Room::hear_from(const Room& neighbour) {
    Lock theirs(neighbour.mutex_);
    const std::vector<Occupant> known = neighbour.occupants();
    theirs.unlock();
    const auto host = std::ranges::find(known, Occupant::Kind::host, &Occupant::kind);
    if (host == known.end()) return;
    const Seat seat(static_cast<int>(host - known.begin()));
    const Occupant heard{.kind = Occupant::Kind::elsewhere, .name = host->name, .away = host->away};

    Lock lock(mutex_);
    const std::vector<Occupant> own = roster_.occupants();
    if (closed_ || own.size() != known.size()) return;
    if (own[seat.index()].kind != heard.kind || own[seat.index()] == heard) return;
    roster_.describe(seat, heard);
    publish(lock);
}

}  // namespace gameframe::web
