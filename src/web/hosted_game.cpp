#include "web/hosted_game.hpp"

#include "web/reply.hpp"
#include "web/stored_room.hpp"

namespace gameframe::web {
namespace {

/// A person whose moves come from a page. The room is shown each position, so this need not listen.
class PageSeat final : public AbstractPlayer {
public:
    explicit PageSeat(Room& room) : AbstractPlayer("human"), room_(&room) {}
    Action take_turn(IBoard& /*board*/, const Turn& turn) override { return room_->await_action(turn.stop); }
    IObserver* seated_at() override { return this; }

private:
    Room* room_;
};

void obey(const std::function<void()>& order) try {
    order();
} catch (const Forbidden&) {  // NOLINT(bugprone-empty-catch)
    // It was fair when given, and the game has moved on.
}

/// Pages may hold any version from the game's last time in memory, and the clock is ahead of them all.
std::uint64_t first_version(const GameStart& start) {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    return start.revision == 0 ? 1 : static_cast<std::uint64_t>(now / std::chrono::microseconds(1));
}

}  // namespace

HostedGame::HostedGame(LimitedCatalog& catalog, GameStore& store, GameStart start)
    : catalog_(&catalog),
      store_(&store),
      revision_(start.revision),
      setup_(std::move(start.game.setup)),
      seed_(start.seed),
      dealt_(std::move(start.game.game)),
      room_({setup_.text(), {catalog.factory("hard", setup_, dealt_), dealt_.searches}, true, setup_.title()},
            *dealt_.board, start.roster, first_version(start)),
      host_(std::make_shared<PageSeat>(room_)),
      board_(dealt_.board->clone()),
      match_(seated_board(start.roster.occupants()),
             {.seed = seed_, .ply_cap = catalog.limits().plies, .host = host_.get()}) {
    const std::optional<GameResult>& result = start.game.result;
    if (result) match_.adjudicate(*result);
    pass_on_rights();
    room_.set_pacing(start.pacing);
    if (result) room_.finish(*result);
    const auto keeper = [this](const Lasting& room) { keep(room); };
    if (revision_ == 0) room_.disclose(keeper);
    room_.keep_with(keeper);
    thread_ = std::jthread([this] { run(); });
}

std::shared_ptr<IPlayer> HostedGame::player_for(const Occupant& occupant) {
    if (occupant.kind == Occupant::Kind::host) return host_;
    if (occupant.kind != Occupant::Kind::other) return std::make_shared<PageSeat>(room_);
    return catalog_->computer(occupant.name, setup_, dealt_);
}

IBoard& HostedGame::seated_board(const std::vector<Occupant>& occupants) {
    require_player_count(board_->traits(), occupants.size());
    Players seated;
    for (const Occupant& occupant : occupants)
        seated.push_back(players_.emplace_back(player_for(occupant)).get());
    board_->set_players(seated);
    return *board_;
}

void HostedGame::pass_on_rights() {
    room_.set_rights(match_.fair_play().for_host(), match_.fair_play().for_onlooker());
}

Record HostedGame::record(const Lasting& room) const {
    std::vector<std::string> players;
    for (const Occupant& occupant : room.roster.occupants())
        players.push_back(occupant.kind == Occupant::Kind::other ? occupant.name : "human");
    return record_of(setup_, seed_, std::move(players), room.board, room.result);
}

void HostedGame::keep(const Lasting& room) {
    store_->write(room_.id(),
                  {record(room).text(), StoredRoom::text_of(room, room_.details()), revision_ + 1});
    ++revision_;
}

bool HostedGame::outdated() const {
    bool outdated = false;
    room_.disclose([&](const Lasting&) { outdated = store_->revision(room_.id()) != revision_; });
    return outdated;
}

std::string HostedGame::saved_for(std::string_view token) const {
    if (!room_.visitor(token).may.save)
        throw Refusal(Status::forbidden,
                      "a saved game would tell what is still hidden; save it once it is over");
    json::value saved;
    json::array names;
    room_.disclose([&](const Lasting& room) {
        saved = ParsedJson(record(room).text()).value;
        for (const Occupant& occupant : room.roster.occupants())
            names.emplace_back(occupant.kind == Occupant::Kind::other ? "" : occupant.name);
    });
    if (std::ranges::any_of(names, [](const json::value& name) { return name != ""; }))
        saved.as_object()["names"] = std::move(names);
    return serialized(saved) + '\n';
}

void HostedGame::undo(Seats seats) {
    // With only computers at the table, the move would come straight back.
    const bool pauses = seats.empty();
    for (int seat = 0; pauses && seat < this->seats(); ++seat) seats.emplace_back(seat);
    order([this, seats, pauses] {
        match_.undo(seats);
        if (pauses) room_.set_pacing({room_.pacing().gap, true});
        pass_on_rights();
        room_.show(*board_, match_.result());
    });
}

void HostedGame::seat(Seat seat, const Occupant& occupant) {
    order([this, seat, occupant, player = player_for(occupant)] {
        if (match_.result()) return;
        match_.reseat(seat, *player);
        players_.at(seat.index()) = player;
        pass_on_rights();
        room_.seat(seat, occupant);
    });
}

void HostedGame::close() {
    room_.close();
    const std::lock_guard lock(mutex_);
    closing_ = true;
    interrupt_.request_stop();
    ordered_.notify_one();
}

void HostedGame::order(std::function<void()> change) {
    constexpr std::size_t most_pending = 16;
    const std::lock_guard lock(mutex_);
    if (orders_.size() >= most_pending) throw Refusal(Status::busy, "the game is busy; try again soon");
    orders_.push_back(std::move(change));
    interrupt_.request_stop();
    ordered_.notify_one();
}

void HostedGame::run() {
    std::unique_lock lock(mutex_);
    while (!closing_) {
        const std::vector<std::function<void()>> orders = std::exchange(orders_, {});
        interrupt_ = {};
        const std::stop_token stop = interrupt_.get_token();
        lock.unlock();
        try {
            for (const auto& change : orders) obey(change);
            play(stop);
        } catch (const std::exception& error) {
            // The referee's own board wrote the message, and may have put a secret in it.
            abandon(board_->traits().hidden ? "a player or the rules failed" : error.what());
        }
        lock.lock();
        ordered_.wait(lock, [this] { return closing_ || !orders_.empty(); });
    }
    finished_ = true;
}

void HostedGame::play(const std::stop_token& stop) {
    while (!match_.result() && !stop.stop_requested()) {
        const Seat mover = board_->turn();
        const bool on_turn = !board_->over() && mover.index() < players_.size();
        const bool person = on_turn && players_[mover.index()]->seated_at() != nullptr;

        // A computer thinks even while it is held back, so that pausing and stepping never restart its
        // search.
        const std::optional<Action> action = match_.ask({.stop = stop});
        const bool moves = action && action->move();
        if (action && !person && !room_.await_pace(mover, stop)) return;
        if (action) match_.commit(*action);
        pass_on_rights();
        if (moves)
            room_.show(*board_, match_.result());
        else if (match_.result())
            room_.finish(*match_.result());
    }
}

void HostedGame::abandon(const std::string& reason) {
    const GameResult result{Ending::abandoned, std::nullopt, reason};
    try {
        match_.adjudicate(result);
    } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
                                       // What failed may fail to hear the end too.
    }
    pass_on_rights();
    room_.finish(result);
}

}  // namespace gameframe::web
