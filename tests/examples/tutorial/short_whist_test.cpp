#include "../../../examples/tutorial/short_whist.hpp"

#include <doctest/doctest.h>

#include <gameframe/testing/check.hpp>

using namespace gameframe;
using short_whist::Whist;

namespace {

// The two mistakes that the manual invites its reader to try.

struct OpenDraws : Whist {
    OpenDraws(const Whist& rules = {}) : Whist(rules) {}  // NOLINT(*-explicit-*): `seen_by` returns the base
    static Move move_seen_by(const Move& move, Seat /*viewer*/) { return move; }
};

struct NoVoids : Whist {
    NoVoids(const Whist& rules = {}) : Whist(rules) {}  // NOLINT(*-explicit-*): likewise
    Whist sample(Random& random) const {
        Whist forgetful = *this;
        forgetful.lacks = {};
        forgetful = forgetful.sample(random);
        forgetful.lacks = lacks;
        return forgetful;
    }
};

}  // namespace

TEST_CASE("the manual's card game is sound, and check finds the two mistakes that it describes") {
    const CheckReport report = check_game(make_board<short_whist::WhistBoard>(), {.positions = 200});
    CHECK_MESSAGE(report.ok(), report.text());
    CHECK(check_game(make_board<AbstractBoard<OpenDraws>>(), {.positions = 20})
              .text()
              .starts_with("move leak"));
    const std::string forgetful =
        check_game(make_board<AbstractBoard<NoVoids>>(), {.positions = 1500}).text();
    CHECK_MESSAGE(forgetful.contains("has just ruled out"), forgetful);
}
