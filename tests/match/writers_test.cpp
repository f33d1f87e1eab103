// Several writers of one file.

#include <filesystem>
#include <thread>

#include <doctest/doctest.h>
#include <sys/stat.h>
#include <unistd.h>

#include <gameframe/match/record_file.hpp>
#include <gameframe/match/results_file.hpp>
#include <gameframe/match/weights.hpp>

#include "support/program.hpp"

namespace gameframe::test {
namespace {

const Record blank_game{"game", Seed(), {"a", "b"}, "-"};

TEST_CASE("two games that save to one file under different names each keep one line") {
    const Scratch scratch;
    const Scratch elsewhere;
    std::filesystem::create_symlink(scratch.path("games"), elsewhere.path("link"));
    const auto play = [](const std::string& file, Seed seed) {
        Record record = blank_game;
        record.seed = seed;
        for (int move = 0; move < 25; ++move) {
            const Record earlier = record;
            record.moves.emplace_back("move");
            save_record(file, record, earlier);
        }
    };
    {
        const std::jthread other(play, elsewhere.path("link"), Seed(1));
        play(scratch.path("games"), Seed(2));
    }
    std::vector<std::size_t> lengths;
    read_records(scratch.path("games"),
                 [&lengths](Record&& record) { lengths.push_back(record.moves.size()); });
    CHECK(lengths == std::vector<std::size_t>{25, 25});
}

TEST_CASE("nothing else writes the file of a match, even before its first game") {
    const Scratch scratch;
    const Weights weights{"game", "evaluator"};
    {
        const ResultsFile match(scratch.path("out"));
        CHECK_THROWS_WITH(save_record(scratch.path("out"), blank_game), doctest::Contains("is writing"));
        CHECK_THROWS_WITH(weights.write(scratch.path("out")), doctest::Contains("is writing"));
    }
    CHECK(read_file(scratch.path("out")).empty());
    CHECK_NOTHROW(save_record(scratch.path("out"), blank_game));
}

TEST_CASE("saving keeps a dangling link, a second name and the owner") {
    const Scratch scratch;
    const std::string file = scratch.path("file");
    std::filesystem::create_symlink("file", scratch.path("link"));
    save_record(scratch.path("link"), blank_game);
    CHECK(std::filesystem::is_symlink(scratch.path("link")));
    CHECK(read_file(file) == blank_game.text() + '\n');

    const uid_t owner = geteuid() == 0 ? 65534 : geteuid();  // only root can give a file away
    REQUIRE(chown(file.c_str(), owner, getegid()) == 0);
    save_record(file, blank_game);
    struct stat status{};
    REQUIRE(stat(file.c_str(), &status) == 0);
    CHECK(status.st_uid == owner);

    std::filesystem::create_hard_link(file, scratch.path("second"));
    Record later = blank_game;
    later.moves = {"move"};
    save_record(file, later, blank_game);
    CHECK(read_file(scratch.path("second")) == later.text() + '\n');
    CHECK(std::distance(std::filesystem::directory_iterator(scratch.path()), {}) == 3);
}

}  // namespace
}  // namespace gameframe::test
