#include "web/hosted_game.hpp"

#include <gameframe/match/match.hpp>

#include "web/reply.hpp"

namespace gameframe::web {
namespace {

/// A seat whose moves come from a page. The table shows the room each position, so it need not listen.
class PageSeat final : public AbstractPlayer {
public:
    explicit PageSeat(Room& room) : AbstractPlayer("human"), room_(&room) {}
    Action take_turn(IBoard& /*board*/, const Turn& turn) override { return room_->await_action(turn.stop); }

private:
    Room* room_;
};

bool is_page(const IPlayer& player) { return dynamic_cast<const PageSeat*>(&player) != nullptr; }

}  // namespace

HostedGame::HostedGame(LimitedCatalog& catalog, RestoredGame start, Seed seed,
                       const std::vector<Occupant>& occupants, const Pacing& pacing)
    : catalog_(&catalog),
      setup_(std::move(start.setup)),
      seed_(seed),
      dealt_(std::move(start.game)),
      room_({setup_.text(), {catalog.factory("hard", setup_, dealt_), dealt_.searches}, true}, *dealt_.board,
            occupants),
      board_(dealt_.board->clone()),
      ended_(start.result.has_value()) {
    require_player_count(board_->traits(), occupants.size());
    for (const Occupant& occupant : occupants) players_.push_back(player_for(occupant));
    room_.set_pacing(pacing);
    if (start.result) room_.finish(*start.result);
    thread_ = std::jthread([this] { run(); });
}

std::shared_ptr<IPlayer> HostedGame::player_for(const Occupant& occupant) {
    if (occupant.kind != Occupant::Kind::other) return std::make_shared<PageSeat>(room_);
    return catalog_->computer(occupant.name, setup_, dealt_);
}

Record HostedGame::record(std::string_view token) const {
    const Snapshot whole = room_.disclose(token);
    std::vector<std::string> players;
    players.reserve(whole.occupants.size());
    for (const Occupant& occupant : whole.occupants)
        players.push_back(occupant.kind == Occupant::Kind::other ? occupant.name : "human");
    return record_of(setup_, seed_, std::move(players), *whole.board, whole.result);
}

void HostedGame::undo() {
    order([this] {
        const auto target = room_.undo_target();
        if (!target) return;
        while (board_->ply() > *target) board_->pop_move();
        ended_ = false;
        // With only computers at the table, the move would come straight back.
        if (!is_page(*players_.at(board_->turn().index()))) room_.set_pacing({room_.pacing().gap, true});
        room_.show(*board_);
    });
}

void HostedGame::seat(Seat seat, const Occupant& occupant) {
    order([this, seat, occupant, player = player_for(occupant)] {
        players_.at(seat.index()) = player;
        room_.seat(seat, occupant);
    });
}

void HostedGame::set_pacing(const Pacing& pacing) {
    const bool toggled = pacing.paused != room_.pacing().paused;
    room_.set_pacing(pacing);
    if (toggled) order([this] { one_step_ = false; });
}

void HostedGame::step() {
    order([this] { one_step_ = true; });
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
            for (const auto& change : orders) change();
            if (!ended_) play(stop);
        } catch (const std::exception& error) {
            ended_ = true;
            // The referee's own board wrote the message, and may have put a secret in it.
            room_.finish({Ending::abandoned, std::nullopt,
                          board_->traits().hidden ? "a player or the rules failed" : error.what()});
        }
        lock.lock();
        ordered_.wait(lock, [this] { return closing_ || !orders_.empty(); });
    }
    finished_ = true;
}

void HostedGame::play(const std::stop_token& stop) {
    Players seated;
    for (const auto& player : players_) seated.push_back(player.get());
    board_->set_players(seated);
    Match match(*board_, {.seed = seed_, .ply_cap = catalog_->limits().plies, .stop = stop});

    while (!ended_ && !stop.stop_requested()) {
        const Seat mover = board_->turn();
        const bool on_turn = !board_->over() && mover.index() < players_.size();
        const bool person = on_turn && is_page(*players_[mover.index()]);
        const bool held = on_turn && !person && room_.pacing().paused;
        if (held && !std::exchange(one_step_, false)) return;

        const int before = board_->ply();
        const std::optional<GameResult> result = match.step();
        if (board_->ply() > before && !person && !held && !room_.await_pace(mover, stop)) {
            board_->pop_move();  // nobody has seen it, and the order was given without it
            return;
        }
        if (board_->ply() != before) room_.show(*board_);
        ended_ = result && (result->outcome || !stop.stop_requested());
        if (ended_) room_.finish(*result);
    }
}

}  // namespace gameframe::web
