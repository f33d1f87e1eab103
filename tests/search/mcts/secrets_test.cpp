// Each seat chooses on all that it knows, and on nothing else.

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include <doctest/doctest.h>

#include "searching.hpp"

namespace gameframe::test {
namespace {

void forget(int& card) { card = 0; }
/// This leaves the card's bytes where they were.
void forget(std::optional<int>& card) { card.reset(); }

/// Seat 1 settles for a draw, or dares. Then `guesser` wins by naming a card from 1 to 3, and otherwise
/// loses. Only `holder` sees the card. It is dealt at the start, or else chosen by `source` after the dare.
template <class Card>
struct Dare {
    static constexpr int settle = 4;
    static constexpr int dare = 5;

    Seat holder;
    Seat guesser;
    Seat source = Seat::spectator;
    Card card{0};
    int said = 0;
    int step = 0;

    struct Move {
        int number;
        void apply(auto& game) const {
            if (game.step == 1)
                game.card = number;
            else
                game.said = number;
            game.step += game.step == 0 && game.source == Seat::spectator ? 2 : 1;
        }
        std::string text() const { return number == settle ? "settle" : std::to_string(number); }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return step == 0 ? Seat(0) : (step == 1 ? source : guesser); }
    static int chance_weight(const Move& /*move*/) { return 1; }
    void moves(MoveList<Move>& out) const {
        if (step == 0) return out.assign({{settle}, {dare}});
        out.assign({{1}, {2}, {3}});
    }
    std::optional<Outcome> outcome() const {
        if (said == settle) return Outcome::draw();
        if (step < 3) return std::nullopt;
        return card == said ? Outcome::win(guesser) : Outcome::loss(guesser);
    }
    Dare seen_by(Seat viewer) const {
        Dare seen = *this;
        if (viewer != holder) forget(seen.card);
        return seen;
    }
    Dare sample(Random& random) const {
        Dare guess = *this;
        if (std::optional<int>(card).value_or(0) == 0 && (step > 1 || source == Seat::spectator))
            guess.card = random.random_int(1, 3);
        return guess;
    }
};

struct DareWithSecretMoves : Dare<int> {
    constexpr DareWithSecretMoves(const Dare& rules = {}) : Dare(rules) {}  // NOLINT(*-explicit-*)
    Move move_seen_by(const Move& move, Seat viewer) const {
        return step == 1 && viewer != holder ? Move{0} : move;
    }
};

template <class State>
struct DareBoard : AbstractBoard<State> {
    using AbstractBoard<State>::AbstractBoard;
    std::string position() const override {
        const State& game = this->state();
        return std::to_string(game.step) + std::to_string(std::optional<int>(game.card).value_or(0));
    }
};

template <class State, class Searched = State>
void check_dares(Seat holder, Seat guesser, Seat source, bool right) {
    Random random{Seed(1)};
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
        const auto board = make_board<DareBoard<State>>(State({holder, guesser, source}).sample(random));
        MctsSearcher<Searched> searcher(board, {.memory = Bytes(64 << 10)});
        CHECK((choice(search(searcher, *board.seen_by(Seat(0)), {.nodes = 1500}, seed)) != "settle") ==
              right);
    }
}

/// However the game is written: with `move_seen_by` or without, as plain bytes or not, or by hand.
void check_dares_in_each_form(Seat holder, Seat guesser, Seat source, bool right) {
    check_dares<Dare<int>>(holder, guesser, source, right);
    check_dares<DareWithSecretMoves>(holder, guesser, source, right);
    check_dares<Dare<std::optional<int>>>(holder, guesser, source, right);
    check_dares<Dare<int>, BoardState>(holder, guesser, source, right);
}

TEST_CASE("a rival does not answer a sealed bid") {
    check_dares_in_each_form(Seat(0), Seat(1), Seat(0), true);
}

TEST_CASE("a rival does not see the searcher's hand") {
    check_dares_in_each_form(Seat(0), Seat(1), Seat::spectator, true);
}

TEST_CASE("a rival sees its own hand") { check_dares_in_each_form(Seat(1), Seat(1), Seat::spectator, false); }

TEST_CASE("the searcher's later choices use what it will have drawn, and not what a rival has") {
    check_dares_in_each_form(Seat(0), Seat(0), Seat::chance, true);
    check_dares_in_each_form(Seat(1), Seat(0), Seat::chance, false);
}

/// A lone seat plays one of `held` cards, and loses. A spectator sees no card, and so no move.
struct Hand {
    int held;

    struct Move {
        int card;
        static void apply(Hand& game) { game.held = -1; }
        std::string text() const { return std::to_string(card); }
        bool operator==(const Move&) const = default;
    };

    static int seats() { return 1; }
    static Seat turn() { return Seat(0); }
    void moves(MoveList<Move>& out) const {
        for (int card = 0; card < held; ++card) out.push_back({card});
    }
    std::optional<Outcome> outcome() const {
        return held < 0 ? std::optional(Outcome::loss(Seat(0))) : std::nullopt;
    }
    Hand seen_by(Seat viewer) const { return {viewer.is_player() ? held : 0}; }
    Hand sample(Random& /*random*/) const { return {held == 0 ? 1 : held}; }
};

struct RankedHand : Hand {
    RankedHand(const Hand& rules = {}) : Hand(rules) {}  // NOLINT(*-explicit-*)
    static int priority(const Move& move) { return move.card == 0 ? INT32_MAX - 1 : INT32_MAX; }
};

TEST_CASE("a searcher is built on a spectator's board, which lists no move") {
    const auto board = board_at(Hand{3});
    MctsSearcher<Hand> searcher(*board.seen_by(Seat::spectator), {.memory = megabytes(1)});
    CHECK(search(searcher, *board.seen_by(Seat(0)), {.nodes = 10}).choices.size() == 3);
}

TEST_CASE_TEMPLATE("one simulation tries each first move about equally often", State, Hand, RankedHand) {
    const auto board = board_at(State(Hand{400}));
    MctsSearcher<State> searcher(board, {.memory = Bytes(64 << 10)});
    std::array<int, 4> quarters{};
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        const IMove move = search(searcher, board, {.nodes = 1}, seed).line.at(0);
        ++quarters.at(static_cast<std::size_t>(move.as<Hand::Move>().card / 100));
    }
    CHECK(std::ranges::min(quarters) > 30);
    CHECK(std::ranges::max(quarters) < 70);
}

}  // namespace
}  // namespace gameframe::test
