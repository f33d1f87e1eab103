#include <set>

#include <doctest/doctest.h>
#include <goofspiel/rules.hpp>

#include <gameframe/cards.hpp>
#include <gameframe/core/move_reader.hpp>
#include <gameframe/plugin/catalog.hpp>
#include <gameframe/plugin/module.hpp>
#include <gameframe/testing/check.hpp>

GAMEFRAME_DECLARE_MODULE(goofspiel);
GAMEFRAME_DECLARE_MODULE(hearts);
GAMEFRAME_DECLARE_MODULE(leduc);
GAMEFRAME_DECLARE_MODULE(twenty48);

using namespace gameframe;

namespace {

struct CardGames : Catalog {
    CardGames() {
        add(gameframe_module_goofspiel, "goofspiel");
        add(gameframe_module_hearts, "hearts");
        add(gameframe_module_leduc, "leduc");
        add(gameframe_module_twenty48, "twenty48");
    }

    std::unique_ptr<IBoard> board(const std::string& game, std::optional<std::string> position = {},
                                  std::string_view moves = "") const {
        std::unique_ptr<IBoard> dealt = set_up(game, std::move(position)).deal(Seed(1)).board;
        play_moves(*dealt, moves);
        return dealt;
    }
};

std::string moves_of(const IBoard& board) { return joined(move_texts(board.moves()), " "); }

std::vector<int> points_of(const IBoard& board) {
    std::vector<int> points(static_cast<std::size_t>(board.traits().seats));
    for (int seat = 0; int& own : points) own = board.outcome().value().points(Seat(seat++));
    return points;
}

/// Each seat is dealt a whole suit, and seat 1 has the clubs.
std::string suit_each() {
    return Cards::of(Suit::clubs).text() + ',' + Cards::of(Suit::diamonds).text() + ',' +
           Cards::of(Suit::hearts).text() + ',' + Cards::of(Suit::spades).text() + "/-,-,-,-/-";
}

constexpr std::string_view low_passes = "3C 4C 5C  2D 3D 4D  2H 3H 4H  2S 3S 4S ";

}  // namespace

TEST_CASE_FIXTURE(CardGames, "the card and score games pass the check") {
    for (const char* game : {"hearts", "hearts:partners=1", "goofspiel:cards=4", "leduc", "twenty48"}) {
        const GameSetup setup = set_up(game);
        const CheckReport report =
            check_game([&setup](Seed seed) { return setup.deal(seed); }, {.positions = 60, .players = {}});
        CHECK_MESSAGE(report.ok(), game, ": ", report.text());
    }
}

TEST_CASE_FIXTURE(CardGames, "Hearts: the lead, following suit, the first trick and breaking hearts") {
    const auto game = board("hearts", suit_each(), low_passes);
    CHECK(moves_of(*game) == "2C");
    game->play("2C");
    CHECK(moves_of(*game) == "3C 4C 5C");
    game->play("3C");
    CHECK(moves_of(*game) == "2D 3D 4D");
    game->play("2D");
    CHECK(moves_of(*game) == "5S 6S 7S 8S 9S TS JS KS AS");

    const auto unbroken =
        board("hearts", suit_each(), std::string(low_passes) + "2C 3C 2D 5S  4C 3D 6S AC  2S 5D 4D 7S");
    CHECK(moves_of(*unbroken) == "8S 9S TS JS QS KS AS");
}

TEST_CASE_FIXTURE(CardGames, "Hearts: shooting the moon gives the others 26") {
    for (const auto& [name, points] : {std::pair("hearts", std::vector{0, -26, -26, -26}),
                                       std::pair("hearts:partners=1", std::vector{-26, -52, -26, -52})}) {
        // Seat 1 keeps the top clubs and is passed the top spades. It then leads its highest card each time.
        const auto game = board(name, suit_each(), "2C 3C 4C  2D 3D 4D  2H 3H 4H  QS KS AS");
        while (!game->over())
            game->push_move(game->turn() == Seat(0) ? game->moves().back() : game->moves().front());
        CHECK(points_of(*game) == points);
    }
}

TEST_CASE_FIXTURE(CardGames, "Hearts: a seat sees only its own passes, and its view reads back") {
    const auto game = board("hearts", suit_each(), std::string(low_passes) + "2C 3C 2D");
    const auto seen = game->seen_by(Seat(1));
    CHECK(joined(move_texts(seen->history()), " ") == "? ? ? 2D 3D 4D ? ? ? ? ? ? 2C 3C 2D");
    CHECK(board("hearts", seen->position())->seen_by(Seat(1))->position() == seen->position());
}

TEST_CASE_FIXTURE(CardGames, "Goofspiel: the higher bid takes the prize, and a tie discards it") {
    CHECK(points_of(*board("goofspiel:cards=3", {}, "3 3 2  1 1 1  2 2 3")) == std::vector{3, 2});
}

TEST_CASE_FIXTURE(CardGames, "Goofspiel: a bot that listens learns nothing of a sealed bid") {
    struct Eavesdropper : AbstractPlayer {
        Eavesdropper() : AbstractPlayer("eavesdropper") {}
        void on_move(const IBoard& board, Seat mover, const IMove& move) override {
            if (mover == Seat(0)) heard.insert(move.as<goofspiel::Rules::Move>().value), note(board);
        }
        Action take_turn(IBoard& board, const Turn& /*turn*/) override {
            if (board.turn() == Seat(1)) note(*board.sample(random()));
            return board.random_move(random());
        }
        void note(const IBoard& board) {
            heard.insert(board.history().back().as<goofspiel::Rules::Move>().value);
        }
        std::set<int> heard;
    } first, second;
    const auto game = board("goofspiel");
    game->set_players({&first, &second});
    Match(*game, {.seed = Seed(1)}).play();
    CHECK(first.heard.size() == 13);
    CHECK(second.heard == std::set{goofspiel::Rules::sealed});
}

TEST_CASE_FIXTURE(CardGames, "2048: tiles merge once a slide, and a large score is kept") {
    CHECK(board("twenty48", "2,2,2,2/4,.,4,8/.,.,.,./2,4,4,./0", "left")->position() ==
          "4,4,.,./8,8,.,./.,.,.,./2,8,.,./24+");
    CHECK(board("twenty48", "2,.,.,./2,.,.,./2,.,.,./.,.,.,./0", "down")->position() ==
          ".,.,.,./.,.,.,./2,.,.,./4,.,.,./4+");
    const auto full = board("twenty48", "8192,4,2,4/4,2,4,2/2,4,2,4/4,2,4,./98000+", "2@d4");
    CHECK(points_of(*full) == std::vector{98'000});
    CHECK_FALSE(board("twenty48", "8192,4,2,4/4,2,4,2/2,4,2,4/4,2,4,./98000+", "4@d4")->over());
}

TEST_CASE_FIXTURE(CardGames, "Leduc pays a pair, then the higher card, and a fold shows no card") {
    CHECK(points_of(*board("leduc", "JS/KH/brc/JH/xbrc")) == std::vector{13, -13});
    CHECK(points_of(*board("leduc", "JS/KH/xx/QH/xx")) == std::vector{-1, 1});
    CHECK(points_of(*board("leduc", "JS/JH/bc/QH/bc")) == std::vector{0, 0});
    const auto folded = board("leduc", {}, "JS KH bet raise fold");
    CHECK(points_of(*folded) == std::vector{-3, 3});
    CHECK(folded->seen_by(Seat(0))->position() == "JS/?/brf");
    CHECK(moves_of(*board("leduc", "JS/?/br")) == "fold call");
    CHECK_THROWS_AS(board("leduc", "JS/JS"), BadInput);
    CHECK_THROWS_AS(board("leduc", "JS/KH/brr"), BadInput);
}
