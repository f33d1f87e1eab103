#pragma once

#include <bitset>
#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include <gameframe/match/standings.hpp>

namespace gameframe {

/// A set of game numbers. It takes a bit for each, and nothing for those before its first gap.
class GameSet {
public:
    bool contains(std::uint64_t game) const;
    void insert(std::uint64_t game);

private:
    static constexpr std::uint64_t page_size = 4096;

    std::uint64_t full_pages_ = 0;
    std::map<std::uint64_t, std::bitset<page_size>> pages_;
};

/// The state of a match. Games may come in any order, and it ends up the same: an SPRT takes them in the
/// order of their numbers, and nothing after its answer counts.
class Scoreboard {
public:
    /// @throws BadInput if no match can follow the plan.
    explicit Scoreboard(MatchPlan plan);

    const Schedule& schedule() const { return schedule_; }
    const MatchPlan& plan() const { return schedule_.plan(); }

    /// Counts a game, unless its number was counted before.
    void add(std::uint64_t game, const GameSummary& summary);
    /// @throws BadInput if the record is not a game of this match.
    void add(const Record& record);

    bool has(std::uint64_t game) const { return played_.contains(game); }
    /// How many different games were added, and how many more than once.
    std::uint64_t played() const { return count_; }
    std::uint64_t repeats() const { return repeats_; }
    /// How many games are lacking. An SPRT has no set length, so there only the gaps count.
    std::uint64_t missing() const { return decided() ? 0 : (sprt_ ? highest_ : schedule_.games()) - count_; }

    const std::optional<SprtState>& sprt() const { return sprt_; }
    bool decided() const { return sprt_ && sprt_->answer != SprtState::Answer::open; }

    Standings standings() const;

private:
    using Games = boost::container::small_vector<GameSummary, 2>;

    void advance_sprt();

    Schedule schedule_;
    MatchPlan saved_plan_;
    GameSet played_;
    std::uint64_t count_ = 0;
    std::uint64_t highest_ = 0;
    std::uint64_t repeats_ = 0;
    std::map<std::uint64_t, Games> waiting_;  // the blocks not yet in the standings, by their first games
    Standings standings_;
    std::vector<std::uint64_t> blocks_by_points_;
    std::optional<SprtState> sprt_;
};

}  // namespace gameframe
