#include <functional>
#include <set>

#include <doctest/doctest.h>

#include <gameframe/testing/appearance.hpp>

using namespace gameframe;

TEST_CASE("a secret shows in a view's appearance, whichever member holds it") {
    const std::vector<std::function<void(Zone&)>> changes{
        [](Zone&) {},
        [](Zone& zone) { zone.layout = Layout::stack; },
        [](Zone& zone) { zone.columns = 2; },
        [](Zone& zone) { zone.owner = Seat(0); },
        [](Zone& zone) { zone.owner = Seat(1); },
        [](Zone& zone) { zone.beside = true; },
        [](Zone& zone) { zone.surface = Color::red; },
        [](Zone& zone) { zone.column_labels = {"a"}; },
        [](Zone& zone) { zone.row_labels = {"a"}; },
        [](Zone& zone) { zone.place = Place::middle; },
        [](Zone& zone) { zone.tiling = Tiling::hexagons; },
        [](Zone& zone) { zone.lines = {{0, 1}}; },
        [](Zone& zone) { zone.edges.top = Piece("x"); },
        [](Zone& zone) { zone.edges.left = Piece("x"); },
        [](Zone& zone) { zone.turns = true; },
        [](Zone& zone) { zone.cells[0].marked = true; },
        [](Zone& zone) { zone.cells[0].piece = Piece("x"); },
        [](Zone& zone) { zone.cells[0].piece = Piece("x", {}, Seat(1)); },
        [](Zone& zone) { zone.cells[0].click = Click::play("x"); },
        [](Zone& zone) { zone.cells[0].click = Click::draft("x"); },
        [](Zone& zone) { zone.cells[0].click = Click::select("x"); }};
    std::set<std::string> seen;
    for (const auto& change : changes) {
        View view{{{.cells = std::vector<Cell>(1)}}};
        change(view.zones[0]);
        CHECK(seen.insert(checking::Appearance(view).text()).second);
        view.seat_names = {"White"};
        CHECK(seen.insert(checking::Appearance(view).text()).second);
    }
}
