#include <connect_four/board.hpp>

#include <gameframe/game.hpp>

namespace connect_four {
namespace {

/// The evaluator: each feature is the seat's count less its rival's. `gameframe tune` can learn the weights.
struct Lines {
    static constexpr std::array<Feature, 6> features{{{"open_lines", 12},
                                                      {"started_lines", 20},
                                                      {"due_lines", 13},
                                                      {"threats", 30},
                                                      {"due_threats", 120},
                                                      {"stacked_threats", 250}}};

    static std::array<int, 6> measure(const ConnectFour& game, Seat seat) {
        const Cells empty = all_cells ^ game.filled();
        const Cells due = due_to_second(empty) ^ (seat == Seat(0) ? empty : 0);
        const Side own_side = side_of(game.discs_of(seat), empty);
        const Side rival_side = side_of(game.discs_of(opponent(seat)), empty);
        const Prospects own = prospects_of(own_side, rival_side, empty, due);
        const Prospects rival = prospects_of(rival_side, own_side, empty, empty ^ due);
        return {own.open_lines - rival.open_lines,   own.started_lines - rival.started_lines,
                own.due_lines - rival.due_lines,     own.threats - rival.threats,
                own.due_threats - rival.due_threats, own.stacked_threats - rival.stacked_threats};
    }
};

}  // namespace
}  // namespace connect_four

GAMEFRAME_MODULE(registry) {
    using namespace connect_four;
    registry.add_game<ConnectFourBoard>("connect_four", "Drop discs to make four in a row", "Connect Four");
    registry.add_evaluator<FastConnectFour>("connect_four", "lines", "Open lines and threats", Lines{});
}
