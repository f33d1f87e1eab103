#include <doctest/doctest.h>

#include <gameframe/match/match.hpp>
#include <gameframe/plugin/module.hpp>
#include <mastermind/board.hpp>
#include <mastermind/players.hpp>

using namespace gameframe;
using namespace gameframe::mastermind;
using doctest::Contains;

GAMEFRAME_DECLARE_MODULE(mastermind);

namespace {

auto board_with(const char* secret, Size size = {}, int guesses = 8) {
    return make_board<MastermindBoard>(Mastermind(DecodingBoard(size, guesses), Code::parse(secret)));
}

auto board_at(const std::string& position) {
    auto board = board_with("1111");
    Random random(Seed(1));
    board.set_position(position, random);
    return board;
}

std::string labels_of(const View& view) {
    std::string text = view.caption;
    for (const Zone& zone : view.zones)
        for (const Cell& cell : zone.cells) text += cell.piece ? cell.piece->label() : ".";
    return text;
}

int wins_of(const char* name, Size size, int guesses, int games) {
    const auto player = make_ai(name, size);
    int wins = 0;
    for (int game = 0; game < games; ++game) {
        const Seed seed = Seed(9).derive(static_cast<std::uint64_t>(game));
        Random random(seed);
        auto board = make_board<MastermindBoard>(Mastermind(DecodingBoard(size, guesses), random));
        board.set_players({player.get()});
        wins += Match(board, {.seed = seed}).play().outcome.value().won(Seat(0)) ? 1 : 0;
    }
    return wins;
}

}  // namespace

TEST_CASE("all black wins, even on the last guess; running out loses and shows the secret") {
    auto board = board_with("3111", {}, 2);
    CHECK(board.moves().size() == 2401);
    board.play(" 1 1 2 3\r");
    CHECK(board.result({Code::parse("1123")}) == Feedback{1, 2});
    CHECK_THROWS_AS(board.result({Code::parse("3111")}), BadInput);
    CHECK(board.seen_by(Seat(0))->position() == "?\?\?\?/1123:1,2");

    board.play("3111");
    CHECK(board.winner() == Seat(0));
    CHECK_THROWS_AS(board.play("3111"), IllegalMove);
    board.pop_move();
    CHECK(board.position() == "3111/1123:1,2");

    board.play("4455");
    CHECK(board.outcome().value().value(Seat(0)) == Value::loss);
    CHECK(board.seen_by(Seat::spectator)->position() == "3111/1123:1,2/4455:0,0");
    CHECK(board.view().caption == "Out of guesses. The secret was 3111.");
}

TEST_CASE("a bad guess is explained and changes nothing") {
    auto board = board_with("1123");
    CHECK_THROWS_WITH_AS(board.play("112"), Contains("has 3 pegs"), IllegalMove);
    CHECK_THROWS_WITH_AS(board.play("1128"), Contains("colours are 1 to 7"), IllegalMove);
    for (const char* text : {"", "0123", "11x3", "111111111"}) CHECK_THROWS_AS(board.play(text), IllegalMove);
    CHECK_THROWS_AS(board.push_move(Guess{}), IllegalMove);
    CHECK(board.position() == "1123");

    auto largest = board_with("12345678", Size(8, 15));
    CHECK_THROWS_AS(largest.moves(), TooManyMoves);
    CHECK(largest.parse_move("ABCDEF12").text() == "abcdef12");
}

TEST_CASE("a position with no secret is dealt one that agrees") {
    CHECK(board_at(" ?\?\?\? / 1123 : 1, 2 / 4455:0,1\r\n").seen_by(Seat(0))->position() ==
          "?\?\?\?/1123:1,2/4455:0,1");
    CHECK(board_at("?\?\?\?/1123:4,0").position() == "1123/1123:4,0");
    CHECK(board_at("?\?\?\?/1122:0,4").position() == "2211/1122:0,4");
}

TEST_CASE("an impossible position is refused with its cause") {
    const auto refuse = [](const std::string& position, const char* cause) {
        CAPTURE(position);
        CHECK_THROWS_WITH_AS(board_at(position), Contains(cause), BadInput);
    };
    const std::string hidden(4, '?');
    refuse(hidden + "/1111:0,0/1234:4,0", "to guess 2 (1234)");
    refuse(hidden + "/1111:0,1/1234:0,0", "to guess 1 (1111)");
    refuse(hidden + "/1234:3,1", "contradicts itself");
    refuse(hidden + "/1234:2147483647,1", "contradicts itself");
    refuse(hidden + "/1234:-1,0", "contradicts itself");
    refuse(hidden + "/1234:4,0/1234:4,0", "won before");
    refuse(hidden + "/1239:0,0", "'colors'");
    refuse(hidden + "/123:0,0", "has 3 pegs");
    refuse(hidden + "/1234", "not a guess with its feedback");
    refuse(hidden + "?", "has 5 pegs");
    refuse("1123/1111:1,0", "1111 earns 2 black and 0 white");
    refuse("1?23", "not a secret");
    refuse("1123:1,2", "not a secret");
    refuse("", "not a secret");
    std::string long_game = hidden;
    for (int guess = 0; guess < 9; ++guess) long_game += "/1111:0,0";
    refuse(long_game, "'guesses'");
}

TEST_CASE("a position implies the pegs, and must agree with a given secret") {
    Registry registry;
    gameframe_module_mastermind(registry);
    const GameEntry& entry = registry.games().front();
    Options options(entry.name, entry.options);
    options.set("secret", "12345");
    entry.imply_options(std::string(5, '?'), options);
    Random random(Seed(1));
    const Game game = entry.make(options, random);
    game.board->set_position(std::string(5, '?') + "/11111:1,0", random);
    CHECK(game.board->position() == "12345/11111:1,0");
    CHECK_THROWS_WITH(game.board->set_position("12344", random), Contains("option 'secret'"));
    CHECK_THROWS_WITH(game.board->set_position(std::string(5, '?') + "/11111:0,0", random),
                      Contains("option 'secret'"));

    // A seat cannot use that to test a secret.
    CHECK_NOTHROW(game.board->seen_by(Seat(0))->set_position("12344", random));
}

TEST_CASE("two secrets that earned the same feedback look the same, and get the same move") {
    auto one = board_with("3111");
    auto other = board_with("2141");
    one.play("1123");
    other.play("1123");
    CHECK(labels_of(one.view()) == labels_of(other.view()));

    const auto seen = one.seen_by(Seat(0));
    const auto seen_other = other.seen_by(Seat(0));
    CHECK(seen->position() == seen_other->position());
    CHECK_FALSE(dynamic_cast<MastermindBoard&>(*seen).state().secret().has_value());
    CHECK_THROWS_AS(seen->play("3111"), Error);
    CHECK_THROWS_AS(seen->pop_move(), Error);
    CHECK_THROWS_AS(seen->reset(), Error);

    Random random(Seed(2));
    Random same(Seed(2));
    CHECK(seen->sample(random)->position() == seen_other->sample(same)->position());
    for (const PlayerKind& kind : player_kinds()) {
        const auto move_on = [&kind](IBoard& board) {
            return make_ai(kind.name, {}, Seed(3))->take_turn(board, {}).move().value().text();
        };
        CHECK(move_on(one) == move_on(other));
    }
}

TEST_CASE("a guess is composed peg by peg") {
    auto board = board_with("1123");
    const auto add = [&board](const View& view, std::size_t color) {
        return board.draft_view(view.zones.back().cells.at(color - 1).click.value().text);
    };
    const View full = add(add(add(add(board.view(), 7), 1), 2), 2);
    CHECK_FALSE(full.zones.back().cells.front().click.has_value());
    CHECK(full.buttons.front().click.completes);
    CHECK(full.buttons.front().click.text == "7122");
    CHECK(full.zones.at(1).cells.at(1).click.value().text == "722");  // a placed peg comes off again
    for (const char* draft : {"8", "11111", "x"}) CHECK_THROWS_AS(board.draft_view(draft), BadInput);
}

TEST_CASE("a player says how many secrets remain, and answers with no time at all") {
    auto board = board_at("?\?\?\?/1234:0,4");
    for (const PlayerKind& kind : player_kinds()) {
        Analysis last;
        const Turn turn{.limits = {.time = Duration(0)},
                        .report = [&last](const Analysis& now) { last = now; }};
        const IMove move = make_ai(kind.name, {})->take_turn(board, turn).move().value();
        CHECK(last.note.starts_with("9 secrets remain."));
        CHECK(last.line.at(0).text() == move.text());
        CHECK_NOTHROW(board.parse_move(move.text()));
    }
}

TEST_CASE("a player refuses a size that it cannot serve, and names one that can") {
    CHECK_THROWS_WITH_AS(make_ai("minimax", Size(8, 6)), Contains("use consistent"), Unsupported);
    CHECK_THROWS_WITH_AS(make_ai("optimal", Size(4, 9)), Contains("use entropy"), Unsupported);
    CHECK_THROWS_WITH_AS(make_ai("knuth", {}), Contains("minimax"), BadInput);
    CHECK(wins_of("consistent", Size(8, 15), 30, 1) == 1);
    CHECK(wins_of("hard", Size(6, 9), 12, 1) == 1);
}

TEST_CASE("each level wins more often than the one below") {
    const auto wins = [](const char* level) { return wins_of(level, Size(4, 5), 4, 200); };
    const int medium = wins("medium");
    CHECK(wins("easy") < medium);
    CHECK(medium < wins("hard"));
}
