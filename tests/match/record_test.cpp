#include <filesystem>

#include <doctest/doctest.h>

#include <gameframe/match/match.hpp>
#include <gameframe/match/record_file.hpp>
#include <gameframe/plugin/saved_game.hpp>

#include "games.hpp"
#include "support/program.hpp"

namespace gameframe::test {
namespace {

// Version 1 of the format, which every later release must open.
const std::string first_version =
    R"({"gameframe":1,"game":"tictactoe","seed":"18446744073709551615","players":["human","random"],)"
    R"("position":"x../.o./...","moves":["b1","c3","c1"],"result":{"ending":"rules","values":["win","loss"]}})";

std::string replaced(std::string text, std::string_view part, std::string_view by) {
    return text.replace(text.find(part), part.size(), by);
}

std::vector<Record> records_in(const std::string& file) {
    std::vector<Record> records;
    read_records(file, [&records](Record&& record) { records.push_back(std::move(record)); });
    return records;
}

/// Plays on for at most `turns` turns.
Record continued(const Record& record, int turns) {
    const RestoredGame restored = restore(Record::parse(record.text()), games());
    const auto players = games().seat_players(record.players, restored.setup, restored.game);
    Match match(*restored.game.board, {.seed = record.seed});
    while (turns-- > 0 && !match.step()) continue;
    return record_of(restored.setup, record.seed, record.players, *restored.game.board);
}

TEST_CASE("a record of the first version opens, and is written the same") {
    const Record record = Record::parse(first_version);
    CHECK(record.text() == first_version);
    CHECK(restore(record, games()).game.board->position() == "xxx/.o./..o");
}

TEST_CASE("a game saved and resumed after every move ends as the unbroken one") {
    using Lineup = std::pair<std::string, std::vector<std::string>>;
    for (const auto& [game, players] : {Lineup{"flip:dice=3", {"alphabeta:depth=3", "mcts:nodes=30"}},
                                        Lineup{"pig:seats=3,target=15", {"random", "easy", "random"}},
                                        Lineup{"mastermind:pegs=3", {"consistent"}}}) {
        const GameSetup setup = games().set_up(game);
        Record record = record_of(setup, Seed(5), players, *setup.deal(Seed(5)).board);
        const Record unbroken = continued(record, 1000);
        REQUIRE(unbroken.result);
        while (!record.result) record = continued(record, 1);
        CHECK(record.text() == unbroken.text());
    }
}

TEST_CASE("a record that was changed is refused") {
    const auto open = [](std::string_view part, std::string_view by) {
        restore(Record::parse(replaced(first_version, part, by)), games());
    };
    CHECK_THROWS_WITH(open(R"("c3")", R"("a1")"), doctest::Contains("move 2, 'a1'"));
    CHECK_THROWS_WITH(open(R"("c1")", R"("c1","a2")"), doctest::Contains("the game is over"));
    CHECK_THROWS_WITH(open(R"("win","loss")", R"("loss","win")"), doctest::Contains("does not follow"));
    CHECK_THROWS_WITH(open(R"(,"c1")", ""), doctest::Contains("does not follow"));
    CHECK_THROWS_WITH(open(R"("rules")", R"("resignation")"), doctest::Contains("does not follow"));
    CHECK_THROWS_WITH(open(":1,", ":3,"), doctest::Contains("newer gameframe"));
    CHECK_THROWS_WITH(open(R"("moves")", R"("plies")"), doctest::Contains("\"moves\" must hold a list"));
    CHECK_THROWS_AS(open("615", "616"), BadInput);
    CHECK_THROWS_AS(Record::parse(std::string(100'000, '[')), BadInput);
}

TEST_CASE("a resignation, and any bytes in its reason, are saved") {
    const GameSetup setup = games().set_up("tictactoe");
    const GameResult result{Ending::resignation, Outcome::loss(Seat(0)), "said \"\xff\n"};
    const Record record = record_of(setup, Seed(), {"a", "b"}, *setup.deal(Seed()).board, result);
    const RestoredGame restored = restore(Record::parse(record.text()), games());
    for (const Seat seat : {Seat(0), Seat(1)})
        CHECK(restored.result->outcome->value(seat) == result.outcome->value(seat));
    CHECK(restored.result->reason == result.reason);
}

TEST_CASE("files are read with a BOM, CRLF and blank lines, and a bad line is named") {
    const Scratch scratch;
    CHECK(
        records_in(scratch.write("a", "\xef\xbb\xbf" + first_version + "\r\n \r\n" + first_version)).size() ==
        2);
    CHECK_THROWS_WITH(records_in(scratch.write("b", first_version + "\n\n{}\n")),
                      doctest::Contains("line 3"));
    CHECK_THROWS_AS(records_in(scratch.path()), BadInput);

    Record lengthy = Record::parse(first_version);
    lengthy.moves.resize(40'000, "a1");
    CHECK(records_in(scratch.write("c", lengthy.text() + '\n' + lengthy.text() + '\n')) ==
          std::vector{lengthy, lengthy});
}

TEST_CASE("a record is read in other letter case or as a tool rewrote it, and UTF-16 is named") {
    const Record clean = Record::parse(first_version);
    CHECK(Record::parse(replaced(first_version, ":1,", ":1.0,")) == clean);
    CHECK(Record::parse(replaced(first_version, R"("result":{"ending":"rules")",
                                 R"("Result":{"ENDING":" Rules")")) == clean);
    CHECK_THROWS_WITH(Record::parse(replaced(first_version, ":1,", ":1.5,")),
                      doctest::Contains("whole number"));
    CHECK_THROWS_WITH(records_in(Scratch().write("a", {"\xff\xfe{\0", 4})), doctest::Contains("UTF-16"));
}

TEST_CASE("saving replaces only the game's own earlier state") {
    const Scratch scratch;
    const std::string file = scratch.path("games.jsonl");
    const Record other = Record::parse(first_version);
    Record early = other;
    early.moves.resize(1);
    early.result.reset();
    Record late = early;
    late.moves.emplace_back("a2");

    save_record(file, early);
    std::filesystem::permissions(file,
                                 std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
    const auto permissions = std::filesystem::status(file).permissions();
    std::filesystem::create_symlink(file, scratch.path("link"));
    save_record(file, other);
    save_record(scratch.path("link"), late, early);
    CHECK(records_in(file) == std::vector{other, late});
    CHECK(std::filesystem::status(file).permissions() == permissions);
    CHECK(std::distance(std::filesystem::directory_iterator(scratch.path()), {}) == 2);

    for (const std::string& text :
         {std::string("my notes"), std::string("{"), first_version + "\nand more\n"}) {
        CHECK_THROWS_AS(save_record(scratch.write("notes", text), late), BadInput);
        CHECK(read_file(scratch.path("notes")) == text);
    }
}

}  // namespace
}  // namespace gameframe::test
