#include <doctest/doctest.h>

#include <gameframe/core/abstract_board.hpp>
#include <gameframe/core/move_reader.hpp>

using namespace gameframe;

namespace {

/// An endless game whose moves are the words that it is given. After "x" the only move is "pass".
class WordBoard final : public BoardBase {
public:
    explicit WordBoard(std::string_view moves) : words_(words(moves)) {}

    struct Word {
        std::array<char, 40> letters{};

        std::string text() const { return letters.data(); }
        bool operator==(const Word&) const = default;
    };

    Seat turn() const override { return Seat(ply() % 2); }
    std::optional<Outcome> outcome() const override { return std::nullopt; }
    Moves moves() const override {
        const bool stuck = !played_.empty() && played_.back().text() == "x";
        Moves legal;
        for (const std::string_view text : stuck ? words("pass") : words_) {
            Word word;
            text.copy(word.letters.data(), text.size());
            legal.emplace_back(word);
        }
        return legal;
    }
    IMove parse_move(std::string_view text) const override {
        ++parses;
        return BoardBase::parse_move(text);
    }
    void push_move(const IMove& move) override { played_.push_back(move); }
    void pop_move() override { played_.pop_back(); }
    Moves history() const override { return played_; }
    std::unique_ptr<IBoard> clone() const override { return std::make_unique<WordBoard>(*this); }

    mutable std::size_t parses = 0;

private:
    std::vector<std::string_view> words_;
    Moves played_;
};

std::string reading(std::string_view moves, std::string_view list) {
    WordBoard board(moves);
    play_moves(board, list);
    return board.position();
}

}  // namespace

TEST_CASE("moves may run together, be numbered, or have commas between them") {
    for (const char* list :
         {"h1 i9 h10", "h1i9h10", "H1I9 h10", "1. h1 i9 2. h10", "1.h1 i9 2.h10", "1) h1 2) i9 3) h10",
          "7... h1 8. i9h10", "h1,i9,h10", "h1, i9; h10;", "h1 , i9,2. h10", "\th1\r\ni9\u00a0h10\n"}) {
        CAPTURE(list);
        CHECK(reading("h1 i9 h10", list) == "h1 i9 h10");
    }
    CHECK(reading("1 2 3", "1. 1 2 2. 3") == "1 2 3");
    CHECK(reading("a", " ") == "-");
}

TEST_CASE("a move may hold commas and dots, and a whole word or part is one move if it can be") {
    CHECK(reading("1,1 0,2", "1,1,0,2; 1,1") == "1,1 0,2 1,1");
    CHECK(reading("1.2 3.4 1.", "1. 2.1.2,3.4") == "1. 1.2 3.4");
    CHECK(reading("1 2 12", "12 12,1") == "12 12 1");
    const std::string wordy(30, 'w');
    CHECK(reading("a " + wordy, wordy + ",a") == wordy + " a");
}

TEST_CASE("a word with two readings is refused, and both are shown") {
    CHECK_THROWS_WITH_AS(reading("1 2 12", "121"),
                         "'121' could mean '12 1' or '1 2 1'; put spaces between the moves", IllegalMove);
}

TEST_CASE("a pass may be left out only where it is forced") {
    for (const char* list : {"a x a", "axa", "a,x,a", "a x pass a", "axpassa", "1. a x 2. a"})
        CHECK(reading("a x", list) == "a x pass a");
    CHECK(reading("a x", "a x") == "a x");
    CHECK_THROWS_AS(reading("a pass", "a b"), IllegalMove);
}

TEST_CASE("a bad move is named, and never taken for a number") {
    using doctest::Contains;
    CHECK_THROWS_WITH(reading("a1 b2", "1. a1 b2 2. c3"), Contains("move 3, 'c3': 'c3' is not a legal move"));
    CHECK_THROWS_WITH(reading("a1 b2", "a1b2c3a1"), Contains("move 3, 'c3' in 'a1b2c3a1': "));
    for (const char* list : {"1221.", "1. 2. 1", "1 2."}) CHECK_THROWS_AS(reading("1 2", list), IllegalMove);
}

TEST_CASE("the work grows no faster than the list") {
    WordBoard plain("a");
    play_moves(plain, std::string(300, 'a'));
    CHECK(plain.ply() == 300);
    CHECK(plain.parses < 300 * 30);

    WordBoard hostile("a aa");
    CHECK_THROWS_WITH(play_moves(hostile, std::string(60, 'a') + 'b'), doctest::Contains("too many ways"));
    CHECK(hostile.parses < 30'000);
}
