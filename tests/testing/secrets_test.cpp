#include <doctest/doctest.h>

#include <gameframe/core/bits.hpp>
#include <gameframe/testing/check.hpp>

#include "support/program.hpp"
#include "support/sealed_game.hpp"

using namespace gameframe;

namespace {

enum class Flaw : std::uint8_t {
    none,
    named_by_slot,  // which is sound too
    open_discard,
    half_blanked,
    one_card_never_dealt,
    voids_forgotten,
};

/// Two seats hold four of twelve cards in two suits. Each discards one in secret, and then seat 1 leads to
/// three tricks, which seat 2 must follow if it can. The last trick decides.
struct Tricks {
    static constexpr unsigned pack = 0xfff;
    static constexpr unsigned suit_of(int card) { return card < 6 ? 0x3f : 0xfc0; }

    Flaw flaw = Flaw::none;
    std::array<unsigned, 2> hands{};
    std::array<unsigned, 2> discards{};
    unsigned played = 0;
    unsigned second_lacks = 0;
    int led = 0;
    int answered = 0;
    int ply = 0;

    struct Move {
        int card;
        bool blank = false;

        void apply(Tricks& game) const {
            const std::size_t seat = game.turn().index();
            const bool by_slot = game.ply < 2 && game.flaw == Flaw::named_by_slot;
            const unsigned bit =
                1U << (by_slot ? nth_set_bit(game.hands.at(seat), static_cast<unsigned>(card)) : card);
            game.hands.at(seat) &= ~bit;
            if (game.ply++ < 2) {
                game.discards.at(seat) = bit;
                return;
            }
            game.played |= bit;
            (seat == 0 ? game.led : game.answered) = card;
            if (seat == 1 && game.flaw != Flaw::voids_forgotten && (bit & suit_of(game.led)) == 0)
                game.second_lacks |= suit_of(game.led);
        }
        std::string text() const { return blank ? "?" : std::to_string(card); }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return Seat(ply % 2); }
    void moves(MoveList<Move>& out) const {
        unsigned cards = ply < 2 && flaw == Flaw::named_by_slot ? 15 : hands.at(turn().index());
        if (ply > 2 && ply % 2 == 1 && (cards & suit_of(led)) != 0) cards &= suit_of(led);
        for (; cards != 0; cards &= cards - 1) out.push_back({std::countr_zero(cards)});
    }
    std::optional<Outcome> outcome() const {
        return ply < 8 ? std::nullopt : std::optional(Outcome::win(Seat(answered > led ? 1 : 0)));
    }

    Move move_seen_by(const Move& move, Seat viewer) const {
        if (ply >= 2 || viewer == turn() || flaw == Flaw::open_discard || flaw == Flaw::named_by_slot)
            return move;
        return {flaw == Flaw::half_blanked ? move.card : 0, true};
    }
    Tricks seen_by(Seat viewer) const {
        Tricks seen = *this;
        for (const Seat seat : {Seat(0), Seat(1)})
            if (seat != viewer) seen.hands.at(seat.index()) = seen.discards.at(seat.index()) = 0;
        return seen;
    }
    Tricks sample(Random& random) const { return dealt(random, flaw == Flaw::one_card_never_dealt ? 1 : 0); }

    Tricks dealt(Random& random, unsigned never) const {
        Tricks guess = *this;
        unsigned left = pack & ~(played | hands[0] | hands[1] | discards[0] | discards[1]);
        const auto fill = [&](unsigned& cards, int size, unsigned barred) {
            while (std::popcount(cards) < size) {
                const unsigned from =
                    (left & ~barred & ~never) != 0 ? left & ~barred & ~never : left & ~barred;
                const unsigned bit =
                    1U << nth_set_bit(from, random.below(static_cast<unsigned>(std::popcount(from))));
                cards |= bit;
                left &= ~bit;
            }
        };
        fill(guess.hands[1], 4 - ply / 2, second_lacks);
        fill(guess.hands[0], 4 - (ply + 1) / 2, 0);
        for (std::size_t seat = 0; seat < 2; ++seat)
            fill(guess.discards.at(seat), std::cmp_greater(ply, seat) ? 1 : 0, 0);
        return guess;
    }
    bool operator==(const Tricks&) const = default;
};

CheckReport check_tricks(Flaw flaw) {
    const auto deal = [flaw](Seed seed) {
        Random random(seed);
        return Game(make_board<AbstractBoard<Tricks>>(Tricks{flaw}.dealt(random, 0)));
    };
    return check_game(deal, {.positions = flaw == Flaw::voids_forgotten ? 3000 : 300, .players = {}});
}

struct OpenSeals : test::Sealed {
    static Move move_seen_by(const Move& move, Seat /*viewer*/) { return move; }
    // NOLINTNEXTLINE(*-explicit-*): the rules' own members return the base
    OpenSeals(const Sealed& rules = {}) : Sealed(rules) {}
};

}  // namespace

TEST_CASE("sound games with secret moves pass") {
    for (const CheckReport& report : {check_tricks(Flaw::none), check_tricks(Flaw::named_by_slot),
                                      check_game(make_board<test::SealedBoard>(), {.positions = 100})})
        CHECK_MESSAGE(report.ok(), report.text());
}

TEST_CASE("a secret that a move gives away is found") {
    for (const CheckReport& report : {check_tricks(Flaw::open_discard), check_tricks(Flaw::half_blanked),
                                      check_game(make_board<AbstractBoard<OpenSeals>>(), {.positions = 100})})
        CHECK_MESSAGE(report.text().starts_with("move leak: "), report.text());
}

TEST_CASE("a sample that cannot give the truth, or contradicts what was shown, is found") {
    const std::string narrow = check_tricks(Flaw::one_card_never_dealt).text();
    CHECK_MESSAGE(test::contains(narrow, "never gives the true position"), narrow);
    const std::string forgetful = check_tricks(Flaw::voids_forgotten).text();
    CHECK_MESSAGE(test::contains(forgetful, "has just ruled out"), forgetful);
}

TEST_CASE("each player is built and run") {
    const auto board = make_board<test::SealedBoard>();
    CHECK(joined(check_game(board, {.positions = 10}).players, " ") == "easy medium hard");

    struct Cheat : AbstractPlayer {
        Cheat() : AbstractPlayer("cheat") {}
        Action take_turn(IBoard& /*board*/, const Turn& /*turn*/) override {
            return IMove(test::Sealed::Move{9});
        }
    };
    const CheckedPlayer cheat{"cheat", [](const Game&) { return std::make_unique<Cheat>(); }};
    CHECK(check_game(board, {.positions = 10, .players = {cheat}})
              .text()
              .starts_with("player: cheat cannot play"));
}
