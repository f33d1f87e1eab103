#include <gameframe/game.hpp>

namespace nim {
using namespace gameframe;

// The rules: a plain value with no base class.
struct Nim {
    int stones = 21;
    Seat mover{0};

    struct Move {
        int count;
        void apply(Nim& game) const { game = {game.stones - count, opponent(game.mover)}; }
        std::string text() const { return std::to_string(count); }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return mover; }
    void moves(MoveList<Move>& out) const {
        for (int count = 1; count <= std::min(3, stones); ++count) out.push_back({count});
    }
    std::optional<Outcome> outcome() const {
        if (stones > 0) return std::nullopt;
        return Outcome::loss(mover);  // the other seat took the last stone
    }
    // Optional: with a key, searches remember the positions that they have seen.
    std::uint64_t key() const { return 2 * static_cast<std::uint64_t>(stones) + mover.index(); }
};

// How it looks, at the console and in the browser.
struct NimBoard : AbstractBoard<Nim> {
    using AbstractBoard::AbstractBoard;
    std::string description() const override { return "Take 1, 2 or 3 stones. Taking the last one wins."; }
    View view() const override {
        Zone pile{.name = "Stones", .layout = Layout::pile};
        pile.cells.resize(static_cast<std::size_t>(state().stones), {Piece("o", {Shape::disc})});
        return {{pile}};
    }
};
}  // namespace nim

GAMEFRAME_MODULE(registry) {
    using namespace nim;
    registry.add_game(
        "nim", "Take the last stone", {Option::integer("stones", 21, {1, 1000}, "at the start")},
        [](const Options& options, Random&) { return make_board<NimBoard>(Nim{options.integer("stones")}); });
}
