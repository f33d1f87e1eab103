#include <filesystem>

#include <doctest/doctest.h>

#include <gameframe/learn/model_file.hpp>
#include <gameframe/players/levels.hpp>
#include <gameframe/plugin/catalog.hpp>
#include <gameframe/plugin/module.hpp>
#include <tictactoe/board.hpp>

#include "support/commands.hpp"

GAMEFRAME_DECLARE_MODULE(tictactoe);

namespace gameframe::test {
namespace {

boost::json::object trained(const std::string& game, int games, const std::string& file,
                            const Words& more = {}) {
    return json_of(Words{"train", game, "--games", std::to_string(games), "--out", file, "--seed", "1",
                         "--match-games", "0"} +
                   more);
}

/// How many games `player` loses at `seat`, over all that its opponent can do.
int losses(IBoard& board, IPlayer& player, Seat seat) {
    if (board.over()) return board.outcome().value().value(seat) == Value::loss ? 1 : 0;
    int lost = 0;
    for (const IMove& move :
         board.turn() == seat ? Moves{player.take_turn(board, {}).move().value()} : board.moves()) {
        board.push_move(move);
        lost += losses(board, player, seat);
        board.pop_move();
    }
    return lost;
}

TEST_CASE("a little training makes TicTacToe unbeatable at depth 1") {
    const Scratch scratch;
    tictactoe::TicTacToeBoard<tictactoe::SmallPosition> board(tictactoe::Grid(3, 3, 3));
    const auto losses_after = [&](int games) {
        const std::string file = scratch.path(std::to_string(games));
        trained("tictactoe", games, file);
        const auto player = make_player(board, Algorithm::alpha_beta, {.depth = Depth(1)},
                                        {.evaluator = read_model(read_file(file))});
        return losses(board, *player, Seat(0)) + losses(board, *player, Seat(1));
    };
    CHECK(losses_after(1) > 0);
    CHECK(losses_after(6000) == 0);
}

TEST_CASE("a seed repeats a run, and --from goes on from it without destroying it") {
    const Scratch scratch;
    const std::string first = scratch.path("first.safetensors");
    const std::string again = scratch.path("again.safetensors");
    const boost::json::object result = trained("tictactoe", 100, first, {"--threads", "1"});
    CHECK(result.at("games") == 100);
    CHECK(result.at("positions").as_int64() > 200);
    trained("tictactoe", 100, again, {"--threads", "2"});
    CHECK(read_file(first) == read_file(again));

    const boost::json::object resumed = trained("tictactoe", 50, first, {"--from", first});
    CHECK(read_file(resumed.at("backup").as_string().c_str()) == read_file(again));
    CHECK(read_model(read_file(first))->info().games == 150);

    const std::string notes = scratch.write("notes.txt", "mine");
    CHECK(refused({"train", "tictactoe", "--games", "1", "--out", notes}, "left alone"));
    CHECK(refused({"train", "pig", "--games", "1", "--out", first}, "a model for 'tictactoe'"));
    CHECK(read_file(notes) == "mine");
    CHECK(refused({"train", "nim", "--out", scratch.path("nim")}, "no encode_position"));
}

TEST_CASE("a model serves only the game, the size and the encoding that it learnt") {
    const Scratch scratch;
    const std::string file = source_path("tests/fuzz/seeds/model/tictactoe.safetensors");
    const std::string player = "easy:weights=" + file;
    CHECK(json_of({"analyze", "tictactoe:rows=3", "mcts:nodes=9,weights=" + file, "--moves", "a1 b2 a2"})
              .at("move") == "a3");
    CHECK(refused({"analyze", "pig", player}, "is for 'tictactoe:rows=3,cols=3,line=3', not 'pig"));
    CHECK(refused({"analyze", "tictactoe:line=2", player}, "not 'tictactoe:rows=3,cols=3,line=2'"));
    CHECK(refused({"analyze", "tictactoe", player + ",evaluator=lines"}, "drop the option evaluator"));

    std::string bytes = read_file(file);
    char& digit = bytes.at(bytes.find("\"fingerprint\":\"") + 16);
    digit = digit == '1' ? '2' : '1';
    CHECK(refused({"analyze", "tictactoe", "easy:weights=" + scratch.write("other", bytes)},
                  "another encoding"));
    CHECK(refused({"analyze", "tictactoe", "easy:weights=" + scratch.write("cut", bytes.substr(0, 5000))},
                  "cut short"));
}

TEST_CASE("a built-in model is the default wherever its options hold") {
    const std::string bytes = read_file(source_path("tests/fuzz/seeds/model/tictactoe.safetensors"));
    Registry registry;
    gameframe_module_tictactoe(registry);
    registry.add_model(bytes);
    bool given_a_model = false;
    registry.add_player({"", "spy", "", {}, [&](const PlayerRequest& request) {
                             given_a_model = request.evaluator("")->as_model() != nullptr;
                             CHECK(request.evaluator("lines")->as_model() == nullptr);
                             return request.player("random");
                         }});
    Catalog catalog;
    catalog.add(registry, "test");
    for (const std::string game : {"tictactoe", "tictactoe:rows=4"}) {
        const GameSetup setup = catalog.set_up(game);
        catalog.make_player("spy", setup, setup.deal(Seed()));
        CHECK(given_a_model == (game == "tictactoe"));
    }
}

TEST_CASE("a run ends with a match, and advice") {
    const Scratch scratch;
    const Run run = run_gameframe(
        {"train", "tictactoe", "--games", "1", "--match-games", "2", "--out", scratch.path("model")});
    CHECK(run.status == 0);
    CHECK(contains(run.out, "Hard, at 10 ms a move:\ntictactoe: 2 games"));
    CHECK(contains(run.out, "Do not adopt it yet"));
}

TEST_CASE("games with chance, points, secrets and many seats are learnt") {
    const Scratch scratch;
    /// The first player's figure in a match.
    const auto figure = [](const Words& match, const char* key) {
        const boost::json::object report = json_of(Words{"match"} + match + Words{"--seed", "1"});
        for (const boost::json::value& player : report.at("players").as_array())
            if (player.at("name") == match[1].c_str()) return player.at(key).to_number<double>();
        return std::nan("");
    };
    trained("twenty48", 60, scratch.path("2048"));
    // Random play makes about 1,100.
    CHECK(figure({"twenty48", "alphabeta:depth=1,weights=" + scratch.path("2048"), "--games", "6"},
                 "mean_points") > 2500);
    trained("pig:target=20", 600, scratch.path("pig"));
    CHECK(figure({"pig:target=20", "alphabeta:depth=1,weights=" + scratch.path("pig"), "random", "--games",
                  "200"},
                 "elo") > 50);
    // Either seat that starts wins a little more than half.
    for (const char* start : {"0,0/0/1", "0,0/0/2"}) {
        const std::int64_t score =
            json_of({"analyze", "pig:target=20", "alphabeta:depth=1,weights=" + scratch.path("pig"),
                     "--position", start})
                .at("score")
                .as_int64();
        CHECK((score > -50 && score < 200));
    }
    trained("hearts", 3, scratch.path("hearts"));
    CHECK(
        json_of({"analyze", "hearts", "mcts:nodes=20,weights=" + scratch.path("hearts")}).contains("score"));
}

}  // namespace
}  // namespace gameframe::test
