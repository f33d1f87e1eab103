#include <ranges>
#include <set>
#include <thread>

#include <doctest/doctest.h>

#include <gameframe/core/abstract_player.hpp>
#include <gameframe/match/report.hpp>
#include <gameframe/match/results_file.hpp>
#include <gameframe/plugin/saved_game.hpp>

#include "games.hpp"
#include "support/program.hpp"

namespace gameframe::test {
namespace {

using namespace std::chrono_literals;

class ScriptedPlayer final : public AbstractPlayer {
public:
    using Script = std::function<Action(IBoard&, const Turn&)>;

    explicit ScriptedPlayer(Script script) : AbstractPlayer("scripted"), script_(std::move(script)) {}
    Action take_turn(IBoard& board, const Turn& turn) override { return script_(board, turn); }

private:
    Script script_;
};

/// A venue in which the first player follows a script.
Venue scripted_venue(const MatchPlan& plan, const ScriptedPlayer::Script& script) {
    Venue venue = venue_for(plan);
    venue.make_player = [usual = venue.make_player, script](std::size_t player) -> std::unique_ptr<IPlayer> {
        return player == 0 ? std::make_unique<ScriptedPlayer>(script) : usual(player);
    };
    return venue;
}

const MatchPlan three_players{.game = "flip:dice=3",
                              .players = {"alphabeta:depth=2", "mcts:nodes=10", "random"},
                              .seed = Seed(3),
                              .games = 7};

TEST_CASE("every table gets its games, each player each seat, and the shards all of it once") {
    struct Case {
        int seats;
        std::size_t players;
        bool gauntlet;
        std::size_t tables;
    };
    for (const Case& each :
         {Case{1, 3, false, 3}, Case{2, 4, false, 6}, Case{2, 4, true, 3}, Case{3, 5, false, 10},
          Case{3, 5, true, 6}, Case{3, 2, false, 1}, Case{8, 3, false, 1}}) {
        const Schedule schedule(
            {"", each.seats, std::vector<std::string>(each.players), Seed(1), 11, each.gauntlet});
        std::map<std::set<std::size_t>, int> tables;
        std::vector<std::uint64_t> shards(4);
        for (std::uint64_t game = 1; game <= schedule.games(); ++game) {
            const Seating seating = schedule.seating(game);
            REQUIRE(std::ssize(seating) == each.seats);
            ++tables[{seating.begin(), seating.end()}];
            const Block block = schedule.block_of(game);
            CHECK(seating.front() == schedule.seating(block.first_game).at(game - block.first_game));
            for (std::uint64_t shard = 1; shard <= 4; ++shard)
                shards[shard - 1] += Schedule::holds({shard, 4}, block) ? 1U : 0U;
        }
        CHECK(tables.size() == each.tables);
        for (const auto& table : tables) CHECK(table.second == 11);
        for (std::uint64_t shard = 1; shard <= 4; ++shard)
            CHECK(shards[shard - 1] == schedule.games_in({shard, 4}));
    }
    CHECK_THROWS_AS(Schedule({"", 2, {"alone"}}), BadInput);
}

TEST_CASE("a game depends on neither threads nor shards, and replays") {
    const Played whole = play_all(three_players);
    REQUIRE(whole.size() == 21);
    CHECK(play_all(three_players, 3) == whole);
    Played merged;
    for (std::uint64_t shard = 1; shard <= 4; ++shard) merged.merge(play_all(three_players, 1, {shard, 4}));
    CHECK(merged == whole);
    for (const auto& game : whole) CHECK(restore(Record::parse(game.second.text()), games()).result);
}

TEST_CASE("a pair of games shares its deal and opening, but equal players do not mirror each other") {
    const Played played =
        play_all({.game = "flip", .players = {"random", "random"}, .games = 20, .opening = 2});
    std::set<std::string> deals;
    for (std::uint64_t game = 1; game < 20; game += 2) {
        const Record& one = played.at(game);
        const Record& other = played.at(game + 1);
        deals.insert(one.position);
        CHECK(one.position == other.position);
        CHECK(std::equal(one.moves.begin(), one.moves.begin() + 2, other.moves.begin()));
        CHECK(one.moves != other.moves);
    }
    CHECK(deals.size() == 10);
}

TEST_CASE("only games that nothing else varies get an opening, and it never ends them") {
    const auto dealer = [](const char* game) { return venue_for({game}).deal; };
    CHECK(usual_opening(dealer("tictactoe")) == 1);
    CHECK(usual_opening(dealer("tictactoe:rows=9,cols=9,line=5")) == 8);
    for (const char* game : {"flip", "pig", "mastermind"}) CHECK(usual_opening(dealer(game)) == 0);
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const auto board = dealer("tictactoe")(Seed());
        play_opening(*board, 8, Random(Seed(seed)));
        CHECK((board->ply() == 8 && !board->over()));
    }
    CHECK_THROWS_AS(play_opening(*dealer("tictactoe")(Seed()), 9, Random(Seed())), BadInput);
}

TEST_CASE("with one seat, all players get the same secrets") {
    const MatchPlan plan{"mastermind:pegs=3", 1, {"consistent", "random"}, Seed(), 5};
    Scoreboard scoreboard(plan);
    const Played played = play_all(scoreboard, venue_for(plan));
    CHECK(played.at(1).position == played.at(2).position);
    CHECK(played.at(1).position != played.at(3).position);
    const Standing player = scoreboard.standings().players().front();
    CHECK(player.wins == 5);
    CHECK(player.lengths.contains(static_cast<int>(played.at(1).moves.size())));
}

TEST_CASE("with more seats, a game counts against each other player") {
    Standings standings;
    for (const char* name : {"a", "b", "c"}) standings.add_player(name);
    const std::array block{GameSummary{{0, 1, 2}, {Value::win, Value::loss, Value::loss}},
                           GameSummary{{1, 2, 0}, {Value::win, Value::loss, Value::loss}}};
    standings.add(block);
    CHECK(standings.players()[0].scores.rating()->score == 2.5 / 4);
    CHECK(standings.players()[2].losses == 2);
    CHECK(standings.pairs().at({0, 2}).draws == 1);
    CHECK(standings.pairs().at({0, 1}).losses == 1);
}

TEST_CASE("an SPRT stops at the same game in whatever order the games come") {
    const MatchPlan plan{
        .game = "flip:dice=3", .players = {"easy", "random"}, .games = 200, .sprt = Sprt{0, 100}};
    Scoreboard in_order(plan);
    const Played played = play_all(in_order, venue_for(plan));
    REQUIRE(in_order.sprt()->answer == SprtState::Answer::elo1);
    CHECK(played.size() == in_order.standings().games());
    CHECK(played.size() < 100);

    MatchPlan endless = plan;
    endless.sprt.reset();
    const Played all = play_all(endless);
    Scoreboard backwards(plan);
    for (const auto& [number, record] : all | std::views::reverse)
        backwards.add(number, GameSummary::of(record, backwards.schedule().seating(number)));
    CHECK(backwards.standings().games() == played.size());
    CHECK(backwards.sprt()->ratio == in_order.sprt()->ratio);
}

TEST_CASE("a player that resigns or overruns its clock forfeits that game, and the match goes on") {
    MatchPlan plan{.game = "tictactoe", .players = {"scripted", "random"}, .games = 2};
    ScriptedPlayer::Script script = [](IBoard&, const Turn&) { return Action::resign(); };
    SUBCASE("resigning") {}
    SUBCASE("thinking until it is stopped") {
        plan.clock = {500ms, 1s};
        script = [](IBoard& board, const Turn& turn) {
            CHECK(turn.limits.time == 250ms);
            while (!turn.stop.stop_requested()) std::this_thread::sleep_for(1ms);
            return board.moves().front();
        };
    }
    Scoreboard scoreboard(plan);
    const Played played = play_all(scoreboard, scripted_venue(plan, script));
    CHECK(scoreboard.standings().players().front().forfeits == 2);
    CHECK(restore(played.at(2), games()).result->reason ==
          (plan.clock ? "seat 2 ran out of time" : "seat 2 resigned"));
}

TEST_CASE("a player that quits or throws stops the match, and its game does not count") {
    const MatchPlan plan{.game = "tictactoe", .players = {"scripted", "random"}};
    Scoreboard scoreboard(plan);
    play_all(scoreboard, scripted_venue(plan, [](IBoard&, const Turn&) { return Action::quit(); }));
    Venue failing = scripted_venue(plan, [](IBoard&, const Turn&) -> Action { throw Error("broken"); });
    failing.threads = 2;
    CHECK_THROWS_WITH(play_all(scoreboard, failing), "broken");
    CHECK(scoreboard.played() == 0);
}

TEST_CASE("a set of games is right across its pages") {
    std::vector<std::uint64_t> order;
    for (std::uint64_t game = 1; game <= 10'000; ++game)
        if (game != 9000) order.push_back(game);
    Random(Seed()).shuffle(order);
    GameSet set;
    CHECK(std::ranges::none_of(order, [&set](std::uint64_t game) {
        const bool early = set.contains(game);
        set.insert(game);
        return early;
    }));
    CHECK(std::ranges::all_of(order, [&set](std::uint64_t game) { return set.contains(game); }));
    CHECK_FALSE(set.contains(9000));
    CHECK_FALSE(set.contains(10'001));
}

TEST_CASE("a results file that is cut off anywhere is finished to the same bytes") {
    const Scratch scratch;
    const MatchPlan plan{.game = "tictactoe", .players = {"random", "random"}, .games = 3};
    const auto finish = [&](const std::string& text) {
        ResultsFile file(scratch.write("out", text));
        Scoreboard scoreboard = file.resume(plan);
        for (const auto& game : play_all(scoreboard, venue_for(plan))) file.append(game.second);
        return read_file(scratch.path("out"));
    };
    const std::string whole = finish("");
    const std::size_t line = whole.find('\n');
    for (std::size_t size = 1; size <= whole.size(); size += size <= line + 2 ? 1 : 97)
        CHECK(finish(whole.substr(0, size)) == whole);
    CHECK(finish(whole) == whole);
    CHECK(finish(whole.substr(0, line + 1) + std::string(100, '\0')) == whole);
}

TEST_CASE("a results file refuses another match, another shard, other text and a second writer") {
    const Scratch scratch;
    std::string text;
    for (const auto& game : play_all(three_players)) text += game.second.text() + '\n';
    text += R"({"gamef)";
    ResultsFile file(scratch.write("out", text));
    CHECK_THROWS_WITH(ResultsFile(scratch.path("out")), doctest::Contains("another match is writing"));

    MatchPlan other = three_players;
    other.seed = Seed(4);
    CHECK_THROWS_WITH(file.resume(other), doctest::Contains("another seed (3)"));
    CHECK_THROWS_WITH(file.resume(three_players, {1, 2}), doctest::Contains("another shard"));
    CHECK(read_file(scratch.path("out")) == text);
    CHECK(file.resume(other, {}, ResultsFile::SeedFrom::file).missing() == 0);

    for (const std::string whole : {"no line end", R"({"gameframe":2})"}) {
        CHECK_THROWS_AS(ResultsFile(scratch.write("notes", whole)).resume(other), BadInput);
        CHECK(read_file(scratch.path("notes")) == whole);
    }
}

TEST_CASE("a report merges shards, and notices gaps, repeats and strangers") {
    const Scratch scratch;
    const auto shard_file = [&](const MatchPlan& plan, std::uint64_t shard) {
        std::string text;
        for (const auto& game : play_all(plan, 1, {shard, 2})) text += game.second.text() + '\n';
        return scratch.write(std::to_string(plan.games) + '-' + std::to_string(shard), text);
    };
    const std::string first = shard_file(three_players, 1);
    const std::string second = shard_file(three_players, 2);
    Scoreboard unbroken(three_players);
    play_all(unbroken, venue_for(three_players));

    const Report merged = Report::read({second, first, second});
    CHECK(merged.missing == 0);
    CHECK(merged.repeats == unbroken.schedule().games_in({2, 2}));
    CHECK(merged.standings.players()[1].scores.rating()->interval.low ==
          unbroken.standings().players()[1].scores.rating()->interval.low);
    const Report half = Report::read({first});
    CHECK(half.missing == merged.repeats);
    CHECK(half.first_missing.front() == 3);

    MatchPlan longer = three_players;
    longer.games = 8;
    CHECK_THROWS_WITH(Report::read({first, shard_file(longer, 2)}),
                      doctest::Contains("another number of games"));
}

}  // namespace
}  // namespace gameframe::test
