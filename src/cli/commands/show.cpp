#include "cli/context.hpp"
#include "cli/json.hpp"

namespace gameframe::cli {
namespace {

std::optional<Moves> listable_moves(const IBoard& board) {
    try {
        return moves_on_show(board);
    } catch (const TooManyMoves&) {
        return std::nullopt;
    }
}

json::value turn_json(const IBoard& board) {
    if (board.over()) return nullptr;
    return board.turn() == Seat::chance ? json::value("chance") : json::value(board.turn().number());
}

Status run_show(Context& context) {
    const Game game = context.deal(context.setup());
    const IBoard& board = *game.board;
    const Seat viewer = !board.over() && board.turn().is_player() ? board.turn() : Seat::spectator;
    const auto seen = board.seen_by(viewer);
    if (context.json()) {
        json::object object{{"position", seen->position()},
                            {"turn", turn_json(board)},
                            {"moves", moves_json(moves_on_show(board))},
                            {"over", board.over()},
                            {"winners", seats_json(board.winners())}};
        if (const auto result = result_of(board); result && !result->reason.empty())
            object["reason"] = result->reason;
        print_json(object);
        return Status::done;
    }

    // A position with no secrets is drawn as diagrams are, from the first seat's side.
    context.console().show(*seen, board.traits().hidden ? viewer : Seat::spectator);
    print("\nPosition: " + seen->position());
    if (board.over()) {
        print(result_text(board, *result_of(board), {}));
    } else {
        const auto moves = listable_moves(board);
        print("To move:  " + seat_text(seen->view(), board.turn()));
        print("Moves:    " + (moves ? joined(notations_of(*seen, *moves), " ") : "too many to list"));
    }
    return Status::done;
}

}  // namespace

Command show_command() {
    return {"show",
            "GAME",
            1,
            1,
            "Show a position and its legal moves",
            {position_flag, moves_flag, seed_flag, json_flag},
            "In a game with secrets, it shows what the seat to move may see.\n\n"
            "Examples:\n  gameframe show GAME --position TEXT\n  gameframe show GAME --moves \"M M\"",
            run_show};
}

}  // namespace gameframe::cli
