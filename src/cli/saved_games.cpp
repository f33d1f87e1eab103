#include "cli/saved_games.hpp"

#include <limits>

#include <gameframe/match/record_file.hpp>

#include "cli/json.hpp"

namespace gameframe::cli {

Record chosen_record(const Context& context, const std::string& file) {
    const auto wanted = context.arguments().integer("game", {1, std::numeric_limits<std::int64_t>::max()});
    std::optional<Record> chosen;
    std::uint64_t count = 0;
    const auto consider = [&](Record&& record) {
        ++count;
        if (!wanted || static_cast<std::uint64_t>(*wanted) == (record.match ? record.number : count))
            chosen = std::move(record);
    };
    if (read_records(file, consider).torn) warn_of_torn(file);
    if (count == 0) throw BadInput(quote(file) + " holds no saved game");
    if (!chosen)
        throw BadInput(quote(file) + " has no game " + std::to_string(*wanted) + " among its " +
                       with_commas(count));
    if (!wanted && count > 1)
        warn(printable(file) + " holds " + with_commas(count) +
             " games; this is the last, and --game N takes another");
    return *std::move(chosen);
}

void warn_of_torn(const std::string& file) {
    warn(printable(file) + " ends in half a game, which is passed over");
}

void print_game_json(const IBoard& board, const std::optional<GameResult>& result, Seat viewer) {
    const std::unique_ptr<IBoard> seen = board.seen_by(viewer);
    const GameResult ended = result.value_or(GameResult{Ending::abandoned});
    json::object object{{"moves", moves_json(seen->history())},
                        {"winners", seats_json(board.winners_of(ended.outcome))},
                        {"position", seen->position()},
                        {"over", ended.outcome.has_value()}};
    if (ended.outcome && !ended.reason.empty()) object["reason"] = ended.reason;
    print_json(object);
}

}  // namespace gameframe::cli
