#include "web/room.hpp"

#include <algorithm>
#include <utility>

#include "web/reply.hpp"

namespace gameframe::web {
namespace {

using namespace std::chrono_literals;

constexpr auto longest_wait = 20s;

}  // namespace

Room::Room(Details details, const IBoard& board, const std::vector<Occupant>& occupants)
    : details_(std::move(details)), roster_(occupants) {
    plies_.resize(static_cast<std::size_t>(board.ply()) + 1);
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

void Room::show(const IBoard& board, std::optional<GameResult> result) {
    Lock lock(mutex_);
    plies_.resize(static_cast<std::size_t>(board.ply()));
    plies_.push_back({board.clone(), version_ + 1});
    first_ply_ = std::min(first_ply_, board.ply());
    action_.reset();
    result_ = std::move(result);
    last_shown_ = Clock::now();
    publish(lock);
}

void Room::finish(GameResult result) {
    Lock lock(mutex_);
    if (result_) return;
    result_ = std::move(result);
    publish(lock);
}

void Room::close() {
    Lock lock(mutex_);
    if (!std::exchange(closed_, true)) publish(lock);
}

Action Room::await_action(const std::stop_token& stop) {
    Lock lock(mutex_);
    if (!changed_.wait(lock, stop, [this] { return action_.has_value(); })) return Action::quit();
    // A move stays until it is shown, in case the referee is interrupted and asks again.
    return action_->move() ? *action_ : *std::exchange(action_, std::nullopt);
}

bool Room::await_pace(Seat mover, const std::stop_token& stop) {
    Lock lock(mutex_);
    const auto due = [&] { return last_shown_ + (mover == Seat::chance ? pacing_.gap / 3 : pacing_.gap); };
    while (visited_ && !stop.stop_requested() && Clock::now() < due())
        changed_.wait_until(lock, stop, due(), [&, known = version_] { return version_ != known; });
    return !stop.stop_requested();
}

void Room::await_first_page() {
    Lock lock(mutex_);
    changed_.wait(lock, [this] { return visited_; });
    last_shown_ = Clock::now();
}

void Room::await_delivery() {
    Lock lock(mutex_);
    if (visited_) changed_.wait_for(lock, 4s, [this] { return delivered_ == version_; });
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

Visitor Room::identify(std::string_view token) const {
    Visitor visitor = roster_.identify(token);
    if (visitor.seats.size() == 1)
        visitor.viewer = visitor.seats.front();
    else if (!result_ && visitor.has(latest().turn()))
        visitor.viewer = latest().turn();
    if (closed_) return visitor;

    Rights& may = visitor.may = visitor.host ? host_rights_ : others_rights_;
    const bool on_turn = !result_ && visitor.has(latest().turn());
    may.undo = may.undo && visitor.host && (details_.hosted || on_turn) && has_acted(visitor.seats);
    may.advice = may.advice && details_.advisor.player;
    may.save = may.save && may.see_secrets;  // the file goes to the page itself
    visitor.sets_pace = visitor.host && (details_.hosted || visitor.seats.empty());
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
                      .occupants = roster_.occupants(),
                      .result = result_,
                      .pacing = pacing_,
                      .closed = closed_};
    snapshot.board = latest().seen_by(snapshot.visitor.viewer);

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

Snapshot Room::disclose(std::string_view token) const {
    const Lock lock(mutex_);
    if (!identify(token).may.save)
        throw Refusal(Status::forbidden,
                      "a saved game would tell what is still hidden; save it once it is over");
    return {.board = latest().clone(), .occupants = roster_.occupants(), .result = result_};
}

std::unique_ptr<IBoard> Room::position(std::string_view token, int ply) const {
    const Lock lock(mutex_);
    const Seat viewer = identify(token).viewer;
    if (ply < first_ply_ || ply > latest().ply())
        throw Refusal(Status::conflict, "the game has no position after " + std::to_string(ply) + " moves");
    return plies_[static_cast<std::size_t>(ply)].board->seen_by(viewer);
}

void Room::when_changed(std::string_view token, std::uint64_t known, std::size_t most_waiting,
                        std::function<void()> wake) {
    Lock lock(mutex_);
    // Watchers may not crowd the players out.
    const Visitor visitor = identify(token);
    if (waiters_.size() >= (visitor.host || !visitor.seats.empty() ? 2 : 1) * most_waiting)
        throw Refusal(Status::busy, "too many pages have this game open; try again soon");
    last_visit_ = Clock::now();
    if (known == version_ && (visitor.host || details_.hosted)) delivered_ = known;
    if (!std::exchange(visited_, true) || closed_) changed_.notify_all();
    if (known == version_ && !closed_) return waiters_.push_back({last_visit_, std::move(wake)});
    lock.unlock();
    wake();
}

void Room::submit(std::string_view token, int ply, const std::function<Action(const IBoard& seen)>& choose) {
    const Lock lock(mutex_);
    const Visitor visitor = identify(token);
    if (result_ || closed_) throw Refusal(Status::conflict, "the game is over");
    if (!visitor.has(latest().turn())) throw Refusal(Status::forbidden, "it is not your turn");
    if (ply != latest().ply() || action_)
        throw Refusal(Status::conflict, "the game has moved on; look again");
    action_ = choose(*latest().seen_by(latest().turn()));
    changed_.notify_all();
}

std::string Room::join(std::string_view invitation) {
    Lock lock(mutex_);
    std::string token = roster_.join(invitation);
    publish(lock);
    return token;
}

Links Room::links(std::string_view token) const {
    const Lock lock(mutex_);
    return roster_.links(token);
}

void Room::rename(std::string_view token, const std::string& name) {
    Lock lock(mutex_);
    roster_.rename(token, name);
    publish(lock);
}

void Room::seat(Seat seat, const Occupant& occupant) {
    Lock lock(mutex_);
    roster_.seat(seat, occupant);
    publish(lock);
}

void Room::set_pacing(const Pacing& pacing) {
    Lock lock(mutex_);
    pacing_ = pacing;
    publish(lock);
}

Clock::duration Room::sweep() {
    Lock lock(mutex_);
    const Clock::time_point now = Clock::now();
    const Clock::duration idle = now - last_visit_;
    const auto recent =
        std::ranges::find_if(waiters_, [&](const Waiter& one) { return now - one.since < longest_wait; });
    const std::vector<Waiter> overdue(waiters_.begin(), recent);
    waiters_.erase(waiters_.begin(), recent);
    const bool awaited = !waiters_.empty() || !overdue.empty();
    lock.unlock();
    for (const Waiter& waiter : overdue) waiter.wake();
    return awaited ? Clock::duration::zero() : idle;
}

}  // namespace gameframe::web
