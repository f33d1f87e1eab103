// What users stored with an earlier release must open whole, and go on.

#include <filesystem>

#include "support/commands.hpp"

namespace gameframe::test {
namespace {

/// Works in a copy of the release's folder, since a match names its weights by a relative path.
struct ReleasedFiles {
    ReleasedFiles() {
        std::filesystem::copy(source_path("tests/released/0.1.0"), scratch.path());
        std::filesystem::current_path(scratch.path());
    }
    ReleasedFiles(const ReleasedFiles&) = delete;
    ReleasedFiles& operator=(const ReleasedFiles&) = delete;
    ~ReleasedFiles() { std::filesystem::current_path(home); }

    std::filesystem::path home = std::filesystem::current_path();
    Scratch scratch;
};

std::vector<boost::json::object> objects_in(std::string_view lines) {
    std::vector<boost::json::object> objects;
    for (const std::string_view line : split(trimmed(lines), '\n'))
        objects.push_back(boost::json::parse(line).as_object());
    return objects;
}

void check_replays_as_released(const std::string& name) {
    const Run replayed = run_gameframe({"replay", name + ".jsonl", "--json"});
    REQUIRE_MESSAGE(replayed.status == 0, replayed.err);
    const auto then = objects_in(read_file(name + ".replayed"));
    auto now = objects_in(replayed.out);
    REQUIRE(now.size() == then.size());
    // A game may have learnt to say why it ended.
    for (std::size_t game = 0; game < now.size(); ++game)
        if (!then[game].contains("reason")) now[game].erase("reason");
    CHECK(now == then);
}

TEST_CASE_FIXTURE(ReleasedFiles, "saved games of 0.1.0 open whole, and the unfinished ones go on") {
    for (const std::string game :
         {"flip", "mastermind", "tictactoe", "nim", "connect_four", "othello", "pig", "liars_dice"}) {
        CAPTURE(game);
        check_replays_as_released(game);
        const auto before = objects_in(run_gameframe({"replay", game + ".jsonl", "--json"}).out);
        REQUIRE(before.at(0).at("over") == true);
        REQUIRE(before.at(1).at("over") == false);

        const std::string file = game + ".jsonl";
        const Words players(game == "mastermind" ? 1 : 2, "random");
        const auto ended = json_of(Words{"play", "--resume", file, "--save", file} + players);
        CHECK(ended.at("over") == true);
        const auto& earlier = before[1].at("moves").as_array();
        const auto& moves = ended.at("moves").as_array();
        REQUIRE(moves.size() > earlier.size());
        CHECK(std::equal(earlier.begin(), earlier.end(), moves.begin()));
        CHECK(objects_in(run_gameframe({"replay", file, "--json"}).out) == std::vector{before[0], ended});
    }
}

TEST_CASE_FIXTURE(ReleasedFiles, "a scored match of 0.1.0 has no points, and gains none as it goes on") {
    const std::string file = "match_othello.jsonl";
    const Words match{"match", "othello", "alphabeta:depth=2", "random", "--games", "20", "--out", file};
    CHECK(refused(match + Words{"--max-moves", "30"}, "--max-moves"));
    CHECK_FALSE(json_of(match).at("players").at(0).as_object().contains("mean_points"));
    for (const boost::json::object& game : objects_in(read_file(file))) {
        CHECK(game.at("gameframe") == 1);
        CHECK_FALSE(game.at("result").as_object().contains("points"));
        CHECK_FALSE(game.at("match").as_object().contains("repetitions"));
    }
}

TEST_CASE_FIXTURE(ReleasedFiles, "weights of 0.1.0 give the score that they gave then") {
    const auto analysis = json_of(
        {"analyze", "othello", "alphabeta:depth=3,weights=weights.json", "--moves", "d3 c5", "--seed", "1"});
    CHECK(analysis.at("score") == -22);
}

TEST_CASE_FIXTURE(ReleasedFiles, "half-played matches of 0.1.0 go on under their own dealing") {
    const std::vector<Words> matches{
        {"match_othello", "othello", "alphabeta:depth=2", "random"},
        {"match_liars_dice", "liars_dice", "random", "random"},
        {"match_weights", "othello", "alphabeta:depth=1,weights=weights.json", "random"}};
    for (const Words& match : matches) {
        const std::string file = match[0] + ".jsonl";
        CAPTURE(file);
        check_replays_as_released(match[0]);
        CHECK(json_of({"report", file}).at("missing") == 11);

        const std::string half = read_file(file);
        const auto table = json_of({"match", match[1], match[2], match[3], "--games", "20", "--out", file});
        CHECK(read_file(file).starts_with(half));
        CHECK(table.at("games") == 20);
        CHECK(json_of({"report", file}) == table);

        const auto played = objects_in(read_file(file));
        const auto released = objects_in(read_file(match[0] + ".whole"));
        REQUIRE(played.size() == released.size());
        for (std::size_t game = 0; game < played.size(); ++game) {
            for (const char* key : {"number", "seed", "players", "position"})
                CHECK(played[game].at(key) == released[game].at(key));
            // A search may come to choose otherwise among equal moves, and a random player may not.
            if (match[2] == "random") CHECK(played[game].at("moves") == released[game].at("moves"));
        }
    }
}

TEST_CASE_FIXTURE(ReleasedFiles,
                  "a match of 0.1.0 goes on with its weights in other line ends, and no others") {
    const Words match{"match",
                      "othello",
                      "alphabeta:depth=1,weights=weights.json",
                      "random",
                      "--games",
                      "20",
                      "--out",
                      "match_weights.jsonl"};
    std::string weights = "\xef\xbb\xbf";
    for (const char byte : read_file("weights.json")) weights += byte == '\n' ? "\r\n" : std::string(1, byte);
    scratch.write("weights.json", weights);
    CHECK(json_of(match).at("games") == 20);
    scratch.write("weights.json", weights.insert(weights.find_last_of("0123456789"), "1"));
    CHECK(refused(match, "other weights"));
}

}  // namespace
}  // namespace gameframe::test
