#include <cmath>
#include <map>

#include <doctest/doctest.h>

#include <gameframe/cards.hpp>

using namespace gameframe;

namespace {

Cards cards_in(std::string_view text) { return face_up(read_cards(text)); }

/// Every way to give three hands two of `left` each, by trying each card in each hand and in none.
void list_deals(Cards left, std::array<Cards, 3> hands, const std::array<Cards, 3>& barred,
                std::map<std::string, int>& deals) {
    if (left.empty()) {
        if (std::ranges::all_of(hands, [](Cards hand) { return hand.size() == 2; }))
            deals[hands[0].text() + hands[1].text() + hands[2].text()] = 0;
        return;
    }
    const Card card = left.lowest();
    list_deals(left - card, hands, barred, deals);
    for (std::size_t seat = 0; seat < 3; ++seat) {
        if (barred.at(seat).contains(card) || hands.at(seat).size() == 2) continue;
        auto fuller = hands;
        fuller.at(seat) |= card;
        list_deals(left - card, fuller, barred, deals);
    }
}

}  // namespace

TEST_CASE("cards are read as people type them") {
    for (const char* queen : {"QS", "qs", " Q s ", "Q♠", "q♤"})
        CHECK(read_card(queen) == Card(Card::queen, Suit::spades));
    CHECK(read_card("10h") == read_card("Th"));
    for (const char* bad : {"", "1S", "QX", "?", "QSQH"}) CHECK_THROWS_AS(read_card(bad), IllegalMove);
    CHECK(cards_in("qs, 2c 10♥").text() == "2CTHQS");
    CHECK_THROWS_AS(read_cards("QSqs"), BadInput);
    CHECK(cards_in(Cards::deck().text()).size() == 52);
    CHECK((Cards::ranks(10, Card::jack) & Cards::of(Suit::clubs)).text() == "TCJC");
}

TEST_CASE("a dealer makes each deal that fits as often as the next, and no other") {
    const Cards pack = cards_in("2C3C4C 2D3D 2H3H 2S");
    Random random(Seed(1));
    for (int trial = 0; trial < 12; ++trial) {
        const std::array barred{pack.pick(trial % 4, random), pack.pick(trial / 3, random),
                                pack.pick(3, random)};
        const std::array known{(pack - barred[0]).pick(trial % 2, random), Cards(), Cards()};
        std::map<std::string, int> deals;
        list_deals(pack - known[0], known, barred, deals);
        REQUIRE(deals.size() > 5);

        constexpr int each = 20;
        for (std::size_t count = 0; count < each * deals.size(); ++count) {
            auto hands = known;
            CardDealer dealer(pack);
            for (std::size_t seat = 0; seat < 3; ++seat) dealer.add_hand(hands.at(seat), 2, barred.at(seat));
            dealer.deal(random);
            ++deals.at(hands[0].text() + hands[1].text() + hands[2].text());
        }
        double chi_squared = 0;
        for (const auto& deal : deals) chi_squared += std::pow(deal.second - each, 2) / each;
        const auto freedom = static_cast<double>(deals.size());
        CHECK(chi_squared < freedom + 4.5 * std::sqrt(2 * freedom));
    }
}

TEST_CASE("a dealer says when no deal fits") {
    Cards first;
    Cards second;
    CardDealer dealer(cards_in("2C3C4C2D"));
    dealer.add_hand(first, 2, Cards::of(Suit::clubs));
    dealer.add_hand(second, 2);
    Random random(Seed(1));
    CHECK_THROWS_AS(dealer.deal(random), BadInput);
    CHECK(first.empty());
}
