#include <algorithm>
#include <mutex>
#include <vector>

#include <gameframe/core/board_base.hpp>
#include <gameframe/core/text.hpp>
#include <gameframe/match/match.hpp>
#include <gameframe/match/tournament.hpp>
#include <gameframe/support/parallel.hpp>

namespace gameframe {
namespace {

/// Whether a player could carry a secret from one game of a block into the next, if they shared a deal.
bool needs_fresh_deals(const MatchPlan& plan, const Venue& venue) {
    return plan.version > 1 && plan.sides() > 1 && venue.deal(Seed())->traits().hidden;
}

bool chance_moved_since(int ply, const IBoard& board) {
    if (!board.traits().chance) return false;
    for (const std::unique_ptr<IBoard> earlier = board.clone(); earlier->ply() > ply;) {
        earlier->pop_move();
        if (earlier->turn() == Seat::chance) return true;
    }
    return false;
}

/// One thread's board and players.
class GameWorker {
public:
    GameWorker(const Schedule& schedule, const Venue& venue, std::stop_token stop)
        : schedule_(&schedule),
          venue_(&venue),
          stop_(std::move(stop)),
          saved_plan_(schedule.plan().as_saved()),
          fresh_deals_(needs_fresh_deals(schedule.plan(), venue)),
          keeps_points_(schedule.plan().version > 1 && venue.deal(Seed())->traits().scored),
          entrants_(schedule.plan().players.size()) {
        // All at once, so that a player that cannot be built is found before the first game.
        for (std::size_t player = 0; player < entrants_.size(); ++player) copy_of(player, 0);
    }

    /// Empty if the game was abandoned.
    [[gnu::flatten]] std::optional<GameSummary> play(std::uint64_t game) {
        set_up(game);
        GameSummary summary{schedule_->seating(game)};
        const MatchPlan& plan = schedule_->plan();
        if (plan.teams.empty())
            seat(summary.seating);
        else
            seat(schedule_->by_seat(summary.seating));
        Match match(*board_, {.seed = schedule_->play_seed(game),
                              .ply_cap = plan.cutoff.max_moves,
                              .stop = stop_,
                              .rated = true,
                              .repetitions = plan.cutoff.repetitions});
        if (const auto& clock = plan.clock)
            for (int seat = 0; seat < plan.seats; ++seat) match.set_clock(Seat(seat), *clock);
        try {
            result_ = match.play();
        } catch (const IllegalMove& error) {
            throw Error("game " + std::to_string(game) + ", move " + std::to_string(board_->ply() + 1) +
                        " by " + to_string(board_->turn()) + ": " + error.what());
        }
        if (!result_.outcome) return std::nullopt;
        summary.ending = result_.ending;
        if (keeps_points_ || !plan.teams.empty()) {
            take_recorded_result(summary);
        } else {  // the same, without its allocations
            for (std::size_t seat = 0; seat < summary.seating.size(); ++seat)
                summary.values[seat] = result_.outcome->value(Seat(static_cast<int>(seat)));
        }
        summary.plies = board_->ply();
        if (schedule_->compares(game)) summary.digest = digest();
        return summary;
    }

    /// The record of the game just played.
    Record record(std::uint64_t game, const GameSummary& summary) const {
        const MatchPlan& plan = schedule_->plan();
        Record made{.game = plan.game, .seed = deal_seed_, .match = saved_plan_, .number = game};
        made.luck = summary.digest && summary.digest->luck;
        for (const std::size_t player : schedule_->by_seat(summary.seating))
            made.players.push_back(plan.players[player]);
        made.take_from(*board_, result_);
        return made;
    }

private:
    [[gnu::noinline]] void take_recorded_result(GameSummary& summary) const {
        summary.take_from(RecordedResult::of(result_, *board_));
    }

    [[gnu::noinline]] GameDigest digest() const {
        const MatchPlan& plan = schedule_->plan();
        // A game that writes no positions of its own starts from "-", whatever was dealt.
        const bool luck = (board_->traits().hidden && start_ == "-") ||
                          chance_moved_since(static_cast<int>(plan.moves.size()), *board_);
        // Version 1 does not save it, and a report must come out as the match did.
        return GameDigest::of(start_, move_texts(board_->history()), luck && plan.version > 1);
    }

    void set_up(std::uint64_t game) {
        const Block block = schedule_->block_of(game);
        if (block.first_game == dealt_for_ && !fresh_deals_) {
            if (opening_plies_ == 0) board_->reset();
            for (int left = board_->ply() - opening_plies_; left > 0; --left) board_->pop_move();
            return;
        }
        deal_seed_ = fresh_deals_ ? schedule_->fresh_deal_seed(game) : schedule_->deal_seed(block);
        board_ = venue_->deal(deal_seed_);
        if (schedule_->compares(game)) start_ = board_->position();
        try {
            for (const std::string& move : schedule_->plan().moves) board_->play(move);
        } catch (const IllegalMove& error) {
            throw IllegalMove(
                std::string("the first moves do not suit every deal, so give a position too: ") +
                error.what());
        }
        play_opening(*board_, schedule_->plan().opening, Random(deal_seed_.derive(1)));
        dealt_for_ = block.first_game;
        opening_plies_ = board_->ply();
    }

    void seat(const Seating& seating) {
        Players players;
        for (auto place = seating.begin(); place != seating.end(); ++place)
            players.push_back(
                &copy_of(*place, static_cast<std::size_t>(std::count(seating.begin(), place, *place))));
        board_->set_players(players);
    }

    /// A player with several seats has a copy in each, so that they share no secrets.
    IPlayer& copy_of(std::size_t player, std::size_t copy) {
        std::vector<std::unique_ptr<IPlayer>>& copies = entrants_[player];
        if (copy == copies.size()) copies.push_back(venue_->make_player(player));
        return *copies[copy];
    }

    const Schedule* schedule_;
    const Venue* venue_;
    std::stop_token stop_;
    MatchPlan saved_plan_;
    bool fresh_deals_;
    bool keeps_points_;
    std::vector<std::vector<std::unique_ptr<IPlayer>>> entrants_;
    std::unique_ptr<IBoard> board_;
    GameResult result_;
    Seed deal_seed_;
    std::string start_;
    std::uint64_t dealt_for_ = 0;
    int opening_plies_ = 0;
};

/// Hands out games to the threads, and takes in their results.
class Dispatcher {
public:
    Dispatcher(Scoreboard& scoreboard, const Venue& venue) : scoreboard_(&scoreboard), venue_(&venue) {}

    void stop() { stop_.request_stop(); }

    void work() {
        std::unique_lock lock(mutex_);
        std::optional<std::uint64_t> game = claim();
        lock.unlock();
        if (!game) return;

        // A token of the thread's own, since each turn copies it, and threads would fight over its count.
        const Alarm own(std::nullopt, stop_.get_token());
        GameWorker worker(scoreboard_->schedule(), *venue_, own.token());
        while (game) {
            const std::optional<GameSummary> summary = worker.play(*game);
            if (!summary) return stop();
            if (venue_->save) {
                const Record record = worker.record(*game, *summary);
                lock.lock();
                venue_->save(record);
            } else {
                lock.lock();
            }
            scoreboard_->add(*game, *summary);
            if (venue_->progress) venue_->progress();
            if (scoreboard_->decided()) stop();
            game = claim();
            lock.unlock();
        }
    }

private:
    std::optional<std::uint64_t> claim() {
        const Schedule& schedule = scoreboard_->schedule();
        while (next_ <= schedule.games() && !stop_.stop_requested() && !scoreboard_->decided()) {
            const std::uint64_t game = next_++;
            const bool ours =
                venue_->shard.count == 1 || Schedule::holds(venue_->shard, schedule.block_of(game));
            if (ours && !scoreboard_->has(game)) return game;
        }
        return std::nullopt;
    }

    Scoreboard* scoreboard_;
    const Venue* venue_;
    std::stop_source stop_;
    std::mutex mutex_;  // guards the scoreboard, the venue's listeners and `next_`
    std::uint64_t next_ = 1;
};

}  // namespace

void play_match(Scoreboard& scoreboard, const Venue& venue) {
    require_thread_count(venue.threads);
    if (scoreboard.plan().sprt && venue.shard.count > 1)
        throw BadInput("an SPRT must see every game as it ends, so it cannot be sharded; use threads");
    if (scoreboard.plan().teams != team_numbers(venue.deal(Seed())->teams()))
        throw BadInput("the plan has other teams than the game; give it a board with MatchPlan::suit");
    Dispatcher dispatcher(scoreboard, venue);
    const std::stop_callback pass_on(venue.stop, [&dispatcher] { dispatcher.stop(); });
    run_in_parallel(
        venue.threads, [&dispatcher](int /*thread*/) { dispatcher.work(); },
        [&dispatcher] { dispatcher.stop(); });
}

}  // namespace gameframe
