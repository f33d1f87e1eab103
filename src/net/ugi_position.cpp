#include "net/ugi_position.hpp"

namespace gameframe::net {

PositionWriter::PositionWriter(const PlayerRequest& request) : usual_start_(request.usual_start) {
    if (usual_start_ && !request.board.traits().hidden) return;
    Random random{Seed()};
    try {
        request.board.sample(random)->set_position(request.board.position(), random);
    } catch (const BadInput&) {
        throw Unsupported(
            "another program must be told this game's positions, as it has secrets or a random set-up; "
            "give its board a 'position' and a 'read_position' that also reads what a seat sees");
    }
}

std::string PositionWriter::command(const IBoard& seen) const {
    // Replaying moves on a guess at the secrets would invent their results.
    if (seen.traits().hidden) return "position fen " + seen.position();

    std::string line = "position startpos";
    if (!usual_start_) {
        const std::unique_ptr<IBoard> start = seen.clone();
        start->reset();
        line = "position fen " + start->position();
    }
    return seen.ply() == 0 ? line : line + " moves " + joined(move_texts(seen.history()), " ");
}

Game read_position_command(std::string_view arguments, const GameSetup& setup, Seed deal, Dialect dialect) {
    const std::vector<std::string_view> all = words(arguments);
    const auto moves = std::ranges::find(all, "moves", lower_case);
    const std::string kind = all.empty() ? "" : lower_case(all.front());
    if (kind != "fen" && (kind != "startpos" || moves != all.begin() + 1))
        throw BadInput("write position startpos or position fen TEXT, and then perhaps moves M M ...");

    Game game = setup.deal(deal);
    Random random(deal);
    if (kind == "fen") game.board->set_position(joined({all.begin() + 1, moves}, " "), random);
    if (moves == all.end()) return game;
    for (const std::string_view move : std::span(moves + 1, all.end())) {
        game.board->play(move);
        if (dialect == Dialect::uci && game.board->over() && game.board->winners().empty())
            game.board->set_position(game.board->position(), random);
    }
    return game;
}

std::pair<std::string, std::string_view> split_command_word(std::string_view line) {
    line = trimmed(line);
    const std::string_view word = first_word(line);
    return {lower_case(word), trimmed(line.substr(word.size()))};
}

}  // namespace gameframe::net
