#include <algorithm>
#include <utility>

#include <gameframe/match/scoreboard.hpp>

namespace gameframe {

bool GameSet::contains(std::uint64_t game) const {
    const std::uint64_t page = (game - 1) / page_size;
    const auto found = pages_.find(page);
    return page < full_pages_ || (found != pages_.end() && found->second[(game - 1) % page_size]);
}

void GameSet::insert(std::uint64_t game) {
    if (const std::uint64_t page = (game - 1) / page_size; page >= full_pages_)
        pages_[page].set((game - 1) % page_size);
    if (game % page_size != 0 && pages_.size() < 2) return;
    while (!pages_.empty() && pages_.begin()->first == full_pages_ && pages_.begin()->second.all()) {
        pages_.erase(pages_.begin());
        ++full_pages_;
    }
}

Scoreboard::Scoreboard(MatchPlan plan)
    : schedule_(std::move(plan)), saved_plan_(schedule_.plan().as_saved()) {
    for (const std::string& name : schedule_.plan().players) standings_.add_player(name);
    if (const auto& test = schedule_.plan().sprt) sprt_ = judge(*test, {});
}

void Scoreboard::add(std::uint64_t game, const GameSummary& summary) {
    if (has(game)) {
        ++repeats_;
        return;
    }
    played_.insert(game);
    ++count_;
    highest_ = std::max(highest_, game);
    if (decided()) return;

    const Block block = schedule_.block_of(game);
    const auto place = waiting_.try_emplace(block.first_game).first;
    Games& games = place->second;
    games.push_back(summary);
    if (sprt_) {
        advance_sprt();
    } else if (games.size() == block.games) {
        standings_.add({games.data(), games.size()});
        waiting_.erase(place);
    }
}

void Scoreboard::add(const Record& record) {
    if (!record.match) throw BadInput("this is a game by itself, and not one of a match");
    if (*record.match != saved_plan_)
        throw BadInput("this game is of a match with " + difference(*record.match, saved_plan_));
    if (record.number < 1 || record.number > schedule_.games())
        throw BadInput("the match has no game " + std::to_string(record.number));
    const Seating seating = schedule_.seating(record.number);
    const Seating seats = schedule_.by_seat(seating);
    for (std::size_t seat = 0; plan().roster && seat < std::min(seats.size(), record.players.size()); ++seat)
        standings_.learn_name(seats[seat], record.players[seat]);
    const auto name = [this](std::size_t player) -> const std::string& {
        return standings_.players()[player].name;
    };
    if (!record.result || !std::ranges::equal(record.players, seats, {}, {}, name) ||
        record.result->teams != plan().teams)
        throw BadInput("the match has other players in these seats of game " + std::to_string(record.number));
    GameSummary summary = GameSummary::of(record, seating);
    if (schedule_.compares(record.number)) summary.digest = GameDigest::of(record);
    add(record.number, summary);
}

void Scoreboard::advance_sprt() {
    const std::uint64_t whole = std::max<std::uint64_t>(static_cast<std::uint64_t>(plan().sides()), 2);
    while (!waiting_.empty() && !decided()) {
        const auto& [first_game, games] = *waiting_.begin();
        if (first_game != standings_.games() + 1 || games.size() < whole) return;
        standings_.add({games.data(), games.size()});
        const double weight = standings_.variety().weight(standings_.games());
        if (plan().by_points && standings_.scored()) {
            sprt_ = standings_.pairs().begin()->second.leads.judge(*plan().sprt, whole, weight);
        } else {
            const Tally met = meetings({games.data(), games.size()}, 0, 1);
            blocks_by_points_.resize(2 * met.games() + 1);
            ++blocks_by_points_[met.points()];
            sprt_ = judge(*plan().sprt, blocks_by_points_, weight);
        }
        waiting_.erase(waiting_.begin());
    }
    if (decided()) waiting_.clear();
}

Standings Scoreboard::standings() const {
    Standings all = standings_;
    for (const auto& block : waiting_) all.add({block.second.data(), block.second.size()});
    return all;
}

}  // namespace gameframe
