// When games may be called evidence.

#include <cmath>
#include <ranges>

#include <doctest/doctest.h>

#include <gameframe/match/report.hpp>

#include "games.hpp"

namespace gameframe::test {
namespace {

bool is_verdict(const BlockScores& scores) {
    const Rating rating = scores.rating().value();
    const bool verdict = rating.interval.low > 0 || rating.interval.high < 0;
    REQUIRE(verdict == (std::abs(rating.superiority - 0.5) > 0.475));
    return verdict;
}

/// Blocks of `games` games that are level, or else won or lost by `lead` points.
struct BlockKind {
    std::uint64_t games;
    std::uint64_t lead;

    BlockScores scores(int won, int lost, int level) const {
        BlockScores made;
        for (int block = 0; block < won + lost + level; ++block)
            made.add(block < won ? games + lead : games - (block < won + lost ? lead : 0), 2 * games);
        return made;
    }
};

double binomial(int hits, int tries, double chance) {
    return std::exp(std::lgamma(tries + 1) - std::lgamma(hits + 1) - std::lgamma(tries - hits + 1)) *
           std::pow(chance, hits) * std::pow(1 - chance, tries - hits);
}

/// The exact chance that equal players are called different, if this share of the blocks is not level.
double false_verdicts(BlockKind kind, int blocks, double decisive_share) {
    double chance = 0;
    for (int decisive = 0, won = 0; decisive <= blocks; ++decisive) {
        const double likely = binomial(decisive, blocks, decisive_share);
        if (likely < 1e-7) {
            chance += likely;
            continue;
        }
        won = std::max(won, decisive / 2);
        while (won <= decisive && !is_verdict(kind.scores(won, decisive - won, blocks - decisive))) ++won;
        for (int more = won; more <= decisive; ++more) chance += 2 * likely * binomial(more, decisive, 0.5);
    }
    return chance;
}

TEST_CASE("equal players are called different at most 5% of the time, at any number of games") {
    for (const int games : {4, 10, 20, 100, 1000}) {
        CAPTURE(games);
        CHECK(false_verdicts({2, 2}, games / 2, 0.5) <= 0.05);  // no draws, and fair deals
        CHECK(false_verdicts({2, 2}, games / 2, 0.1) <= 0.05);  // the deal decides most games
        CHECK(false_verdicts({2, 1}, games / 2, 0.1) <= 0.05);  // most games are drawn
        CHECK(false_verdicts({1, 1}, games, 1) <= 0.05);        // games that were saved one by one
    }
    CHECK(false_verdicts({2, 2}, 500, 0.5) > 0.04);  // and no evidence is wasted
}

TEST_CASE("10 to 0 is a verdict, and 3 wins, 2 draws and a loss are none") {
    CHECK(is_verdict(BlockKind{2, 2}.scores(5, 0, 0)));
    CHECK(is_verdict(BlockKind{2, 2}.scores(0, 5, 0)));
    CHECK(is_verdict(BlockKind{1, 1}.scores(10, 0, 0)));
    CHECK_FALSE(is_verdict(BlockKind{2, 1}.scores(2, 0, 1)));
    CHECK_FALSE(is_verdict(BlockKind{2, 2}.scores(1, 0, 2)));
}

TEST_CASE("equal players at three and four seats are seldom called different") {
    constexpr int matches = 300;
    Random random(Seed(1));
    for (const auto& [seats, players] : {std::pair(3, 3), std::pair(3, 2), std::pair(4, 2)}) {
        int verdicts = 0;
        for (int match = 0; match < matches; ++match) {
            Scoreboard scoreboard({"", seats, std::vector<std::string>(static_cast<std::size_t>(players)),
                                   Seed(random.next()), 20});
            for (std::uint64_t game = 1; game <= 20; ++game) {
                GameSummary summary{scoreboard.schedule().seating(game)};
                summary.values.fill(Value::loss);
                summary.values.at(random.below(static_cast<std::uint32_t>(seats))) = Value::win;
                scoreboard.add(game, summary);
            }
            verdicts += static_cast<int>(is_verdict(scoreboard.standings().players().front().scores));
        }
        CHECK(verdicts <= 0.05 * matches);
    }
}

/// The first player wins each game, and the games are copies of `kinds` in each seating.
Scoreboard copied_games(MatchPlan plan, std::uint64_t kinds, bool dealt = false) {
    Scoreboard scoreboard(std::move(plan));
    for (std::uint64_t game = 1; game <= scoreboard.schedule().games() && !scoreboard.decided(); ++game) {
        GameSummary summary{scoreboard.schedule().seating(game)};
        for (const unsigned seat : {0U, 1U})
            summary.values[seat] = summary.seating[seat] == 0 ? Value::win : Value::loss;
        const std::uint64_t kind = (game - 1) / 2 % kinds;
        if (scoreboard.schedule().compares(game))
            summary.digest = dealt ? GameDigest{kind, 0} : GameDigest{0, kind};
        scoreboard.add(game, summary);
    }
    return scoreboard;
}

TEST_CASE("copies of six games are worth six games, unless the deal's luck brought them") {
    for (const std::uint64_t games : {120U, 12'000U}) {
        const Standings standings = copied_games({"", 2, {"a", "b"}, Seed(), games}, 3).standings();
        CHECK(standings.variety().distinct() == 6);
        CHECK(standings.effective_games() == doctest::Approx(6).epsilon(0.01));
        CHECK_FALSE(is_verdict(standings.players().front().scores));
        CHECK_FALSE(is_verdict(standings.pairs().at({0, 1}).scores));
    }
    CHECK(copied_games({"", 2, {"a", "b"}, Seed(), 120}, 3, true).standings().effective_games() == 120);
}

TEST_CASE("an SPRT that gets only repeats ends without an answer") {
    const MatchPlan plan{
        .game = "", .players = {"a", "b"}, .games = MatchPlan::most_games, .sprt = Sprt{0, 10}};
    const Scoreboard scoreboard = copied_games(plan, 3);
    CHECK(scoreboard.sprt()->answer == SprtState::Answer::only_repeats);
    CHECK(scoreboard.played() < 200);
    CHECK(copied_games(plan, 1000).sprt()->answer == SprtState::Answer::elo1);
}

TEST_CASE("games that repeat by chance stay in the score, and saved games tell the same repeats") {
    const MatchPlan plan{.game = "tictactoe",
                         .players = {"random", "random"},
                         .games = 200,
                         .moves = {"a1", "b2", "c3", "a2", "c2"}};
    Scoreboard live(plan);
    const Played played = play_all(live, venue_for(plan));
    const Standing first = live.standings().players().front();
    CHECK(first.scores.rating()->score == static_cast<double>(first.points()) / 400);
    CHECK(live.standings().effective_games() < 48);  // 24 orders of the four squares, in two seatings

    Scoreboard reread(plan);
    for (const auto& game : played | std::views::reverse) reread.add(Record::parse(game.second.text()));
    CHECK(reread.standings().variety().distinct() == live.standings().variety().distinct());
    CHECK(reread.standings().effective_games() == live.standings().effective_games());
}

TEST_CASE("short games of dice count in full, in the match and in its saved games") {
    const MatchPlan plan{.game = "pig:target=2", .players = {"easy", "easy"}, .games = 40};
    Scoreboard live(plan);
    Scoreboard reread(plan);
    for (const auto& game : play_all(live, venue_for(plan))) reread.add(Record::parse(game.second.text()));
    CHECK(live.standings().variety().distinct() < 40);
    CHECK(live.standings().effective_games() == 40);
    CHECK(reread.standings().effective_games() == 40);
}

}  // namespace
}  // namespace gameframe::test
