#include "job.hpp"

#include <algorithm>

namespace gameframe::timing {

std::vector<std::string> Bench::players(const std::string& game) const {
    std::vector<std::string> texts;
    for (const PlayerEntry* entry : catalog.players(game)) {
        const bool limited = std::ranges::count(entry->options, "nodes", &Option::name) > 0;
        texts.push_back(entry->name + (limited ? ":nodes=300" : ""));
    }
    return texts;
}

std::vector<std::string> Bench::against_random(const std::string& game, const std::string& player) const {
    const int seats = catalog.set_up(game).deal(seed).board->traits().seats;
    std::vector<std::string> texts(static_cast<std::size_t>(seats), "random");
    texts.front() = player;
    return texts;
}

void play_part_of_a_game(IBoard& board, double share, Random& random) {
    while (!board.over()) board.push_move(board.random_move(random));
    const auto wanted = static_cast<int>(share * board.ply());
    while (board.ply() > wanted || board.turn() == Seat::chance) board.pop_move();
}

}  // namespace gameframe::timing
