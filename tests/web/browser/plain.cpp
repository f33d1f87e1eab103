// A game with rules and nothing else, so that the page has only the default view to draw.

#include <gameframe/game.hpp>

namespace plain {
using namespace gameframe;

/// Add 1 or 2 to the total. Whoever reaches 4 wins.
struct Race {
    int total = 0;
    Seat mover{0};

    struct Move {
        int step;
        void apply(Race& game) const { game = {game.total + step, opponent(game.mover)}; }
        std::string text() const { return "add" + std::to_string(step); }
        bool operator==(const Move&) const = default;
    };

    Seat turn() const { return mover; }
    void moves(MoveList<Move>& out) const {
        for (const int step : {1, 2}) out.push_back({step});
    }
    std::optional<Outcome> outcome() const {
        return total < 4 ? std::nullopt : std::optional(Outcome::loss(mover));
    }
};
}  // namespace plain

GAMEFRAME_MODULE(registry) { registry.add_game<gameframe::AbstractBoard<plain::Race>>("plain", "Reach 4"); }
