// Points, teams and endless games in matches, records and tuning.

#include <cmath>

#include <doctest/doctest.h>

#include <gameframe/core/abstract_board.hpp>
#include <gameframe/core/abstract_player.hpp>
#include <gameframe/match/match.hpp>
#include <gameframe/match/report.hpp>
#include <gameframe/match/results_file.hpp>
#include <gameframe/match/tuner.hpp>
#include <gameframe/match/weights.hpp>
#include <gameframe/players/console/console.hpp>
#include <gameframe/rules.hpp>

#include "games.hpp"
#include "support/program.hpp"

namespace gameframe::test {
namespace {

template <class State>
using PlainBoard = Cloneable<AbstractBoard<State>>;

/// Each seat names 1, 2 or 3, and scores 25,000 times that. The first `Partners` seats are a team.
template <int SeatCount, int Partners = 1>
struct Naming {
    static constexpr int max_margin = 75'000;

    std::array<int, static_cast<std::size_t>(SeatCount)> points{};
    int named = 0;

    struct Move {
        int number;
        void apply(Naming& game) const { game.points.at(Seat(game.named++).index()) = 25'000 * number; }
        std::string text() const { return std::to_string(number); }
        bool operator==(const Move&) const = default;
    };

    static int seats() { return SeatCount; }
    static int team_of(Seat seat) { return std::max(seat.number(), Partners); }
    Seat turn() const { return Seat(named % SeatCount); }
    void moves(MoveList<Move>& out) const {
        for (int number = 1; number <= 3; ++number) out.push_back({number});
    }
    std::optional<Outcome> outcome() const {
        return named == SeatCount ? std::optional(Outcome::scored(points)) : std::nullopt;
    }
};

/// Two seats step round a ring, until one steps 2.
struct RingWalk {
    int place = 0;
    bool stopped = false;

    struct Move {
        int step;
        void apply(RingWalk& game) const { game = {(game.place + 1) % 4, step == 2}; }
        std::string text() const { return std::to_string(step); }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return Seat(place % 2); }
    void moves(MoveList<Move>& out) const {
        for (int step = 1; step <= 2; ++step) out.push_back({step});
    }
    std::optional<Outcome> outcome() const {
        return stopped ? std::optional(Outcome::win(turn())) : std::nullopt;
    }
};

/// The same with positions, which hold a counter if `Counts`, and then never recur.
template <bool Counts>
struct WrittenRing : AbstractBoard<RingWalk> {
    std::string position() const override { return std::to_string(Counts ? ply() : state().place); }
};

/// Always plays the move that it is named after, or resigns.
struct Namesake final : AbstractPlayer {
    explicit Namesake(const std::string& move) : AbstractPlayer(move) {}
    Action take_turn(IBoard& board, const Turn& /*turn*/) override {
        return name() == "resign" ? Action::resign("gave up") : Action(board.parse_move(name()));
    }
};

template <class Board>
std::unique_ptr<IBoard> new_board(Seed /*seed*/) {
    return std::make_unique<Board>();
}

/// Plays a match, and checks that its file gives the same.
Report played_by_namesakes(const Dealer& deal, MatchPlan plan) {
    const Scratch scratch;
    plan.suit(*deal(Seed()));
    ResultsFile file(scratch.path("match.jsonl"));
    Scoreboard scoreboard = file.resume(plan);
    play_match(
        scoreboard,
        {.deal = deal,
         .make_player = [&](std::size_t place) { return std::make_unique<Namesake>(plan.players[place]); },
         .save =
             [&](const Record& record) {
                 CHECK(Record::parse(record.text()) == record);
                 CHECK(record.play_on(*deal(Seed())).has_value());
                 file.append(record);
             }});
    Report report = Report::read({scratch.path("match.jsonl")});
    const Standings live = scoreboard.standings();
    for (std::size_t place = 0; const Standing& saved : report.standings.players()) {
        const Standing& player = live.players()[place++];
        CHECK(saved.wins == player.wins);
        CHECK(saved.forfeits == player.forfeits);
        CHECK(saved.scored_points.mean().value_or(Mean{}).value ==
              player.scored_points.mean().value_or(Mean{}).value);
    }
    CHECK(file.resume(plan).played() == scoreboard.played());
    return report;
}

double lead_in(const Report& report) { return report.standings.pairs().at({0, 1}).leads.mean()->value; }

TEST_CASE("one player takes a whole team, and unequal teams rotate") {
    const Dealer deal = new_board<PlainBoard<Naming<3, 2>>>;
    const Report report = played_by_namesakes(deal, {.game = "naming", .players = {"3", "1"}, .games = 6});
    CHECK(report.seats == 2);
    CHECK_FALSE(report.by_points);
    CHECK(report.standings.players()[0].wins == 6);
    CHECK(report.standings.players()[0].scored_points.mean()->value == 75'000);
    CHECK(lead_in(report) == 50'000);

    const Report forfeits =
        played_by_namesakes(deal, {.game = "naming", .players = {"resign", "1"}, .games = 6});
    CHECK(forfeits.standings.players()[0].forfeits == 6);
    CHECK(forfeits.standings.players()[1].wins == 6);
    CHECK(forfeits.standings.without_points() == 6);
    CHECK_FALSE(forfeits.standings.players()[1].scored_points.mean());
    CHECK(lead_in(forfeits) < 0);
}

TEST_CASE("lone seats and cooperating ones are compared by their points, deal by deal") {
    for (const Dealer& deal :
         {Dealer(new_board<PlainBoard<Naming<1>>>), Dealer(new_board<PlainBoard<Naming<3, 3>>>)}) {
        const Report report =
            played_by_namesakes(deal, {.game = "naming", .players = {"1", "2"}, .games = 5});
        CHECK(report.seats == 1);
        CHECK(report.by_points);
        CHECK(report.standings.players()[1].games() == 5);
        CHECK(lead_in(report) == -25'000);
    }
}

TEST_CASE("a game that goes round in cycles is cut off, and a long one is not") {
    const Dealer deal = new_board<PlainBoard<RingWalk>>;
    const MatchPlan plan{.game = "ring", .players = {"1", "1"}, .games = 1, .cutoff = Cutoff::usual(deal)};
    CHECK(played_by_namesakes(deal, plan).standings.capped() == 1);
    CHECK(plan.cutoff.max_moves == 2000);
    CHECK(Cutoff::usual(venue_for({"pig"}).deal) == Cutoff{});

    const auto plies = [](IBoard&& board) {
        Namesake player("1");
        board.set_players({&player, &player});
        CHECK(Match(board, {.ply_cap = 500, .repetitions = 10}).play().ending == Ending::ply_cap);
        return board.ply();
    };
    CHECK(plies(Cloneable<WrittenRing<false>>()) == 236);
    CHECK(plies(Cloneable<WrittenRing<true>>()) == 500);
}

TEST_CASE("a save keeps its points in version 2, and one whose margin wrapped in version 1 opens") {
    PlainBoard<Naming<1>> board;
    const std::string start =
        R"({"gameframe":1,"game":"naming","seed":"1","players":["human"],"position":"-",)";
    Record record = Record::parse(
        start + R"("moves":["2"],"result":{"ending":"rules","values":["draw"],"margins":[-15536]}})");
    const GameResult result = *record.play_on(board);
    CHECK(result_text(board, result, {}) == "The game ends with a score of 50000.");
    CHECK(record.text().starts_with(start));

    record.take_from(board);
    CHECK(record.text().starts_with(R"({"gameframe":2,)"));
    CHECK(Record::parse(record.text()).result->points == std::vector{50'000});
    record.result->points = {50'001};
    board.reset();
    CHECK_THROWS_AS(record.play_on(board), BadInput);
}

TEST_CASE("intervals of skewed points hold in short matches") {
    Random random(Seed(1));
    const auto skewed = [&random] { return -std::log(1 - random.fraction()); };  // its mean is 1
    for (const int blocks : {3, 10, 40}) {
        CAPTURE(blocks);
        int missed = 0;
        int false_verdicts = 0;
        for (int trial = 0; trial < 1000; ++trial) {
            BlockPoints points;
            BlockLeads leads;
            for (int block = 0; block < blocks; ++block) {
                const double total = skewed();
                points.add(total, 1);
                leads.add(total - 1, 1);
            }
            const Interval mean = *points.mean()->interval;
            const Interval lead = *leads.mean()->interval;
            missed += mean.low > 1 || mean.high < 1 ? 1 : 0;
            false_verdicts += lead.low > 0 || lead.high < 0 ? 1 : 0;
        }
        CHECK(missed <= 65);
        CHECK(false_verdicts <= 50);
    }
}

TEST_CASE("an SPRT on points keeps its error rates") {
    Random random(Seed(2));
    const Sprt test{0, 100};
    for (const double elo : {test.elo0, test.elo1}) {
        int passed = 0;
        for (int trial = 0; trial < 300; ++trial) {
            BlockLeads leads;
            while (leads.judge(test, 1).answer == SprtState::Answer::open)
                leads.add(1000 * (std::sqrt(3.0) * (2 * random.fraction() - 1) + elo / 347.4), 1);
            passed += leads.judge(test, 1).answer == SprtState::Answer::elo1 ? 1 : 0;
        }
        CHECK((elo == test.elo0 ? passed : 300 - passed) <= 24);
    }
}

/// One feature, which is what the seat has scored.
template <class State>
struct OwnPoints {
    static constexpr std::array features{Feature{"points", -0.001F}};
    static std::array<int, 1> measure(const State& game, Seat seat) { return {game.points.at(seat.index())}; }
};

/// Names the highest number if its evaluator likes points, and otherwise the lowest.
struct PointSeeker final : AbstractPlayer {
    explicit PointSeeker(std::shared_ptr<const IEvaluator> judge)
        : AbstractPlayer("greedy"), evaluator(std::move(judge)) {}
    Action take_turn(IBoard& board, const Turn& /*turn*/) override {
        return board.parse_move(tunable(evaluator.get()).features()[0].weight > 0 ? "3" : "1");
    }
    std::shared_ptr<const IEvaluator> evaluator;
};

TEST_CASE("tuning learns from points, where every game is won") {
    using Game = Naming<2, 2>;
    const LinearEvaluator<Game, OwnPoints<Game>> start;
    Tuner tuner(start, {new_board<PlainBoard<Game>>,
                        [](auto evaluator) { return std::make_unique<PointSeeker>(evaluator); }});
    for (int batch = 0; batch < 5; ++batch) tuner.learn();
    CHECK(tuner.weights()[0] > 0);
}

}  // namespace
}  // namespace gameframe::test
