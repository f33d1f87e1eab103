#include "net/event_words.hpp"

#include <array>

#include "net/ugi_position.hpp"

namespace gameframe::net {
namespace {

constexpr std::array<std::string_view, 4> ending_words{"rules", "resignation", "ply_cap", "abandoned"};

}  // namespace

std::string seat_word(Seat seat) { return seat == Seat::chance ? "chance" : std::to_string(seat.number()); }

Seat read_seat_word(std::string_view word, const Traits& game) {
    if (word == "chance") return Seat::chance;
    return Seat(static_cast<int>(Option::Range{1, game.seats}.parse(word, "a seat")) - 1);
}

std::string seats_word(const Seats& seats) {
    std::vector<std::string> numbers;
    for (const Seat seat : seats) numbers.push_back(seat_word(seat));
    return numbers.empty() ? "-" : joined(numbers, ",");
}

std::string result_words(const GameResult& result, const IBoard& board) {
    Seats losers;
    for (int seat = 0; result.ending == Ending::resignation && seat < board.traits().seats; ++seat)
        if (!result.outcome->won(Seat(seat))) losers.emplace_back(seat);
    return std::string(ending_words.at(static_cast<std::size_t>(result.ending))) + ' ' + seats_word(losers) +
           ' ' + result.reason;
}

GameResult read_result_words(std::string_view text, const IBoard& board) {
    const auto [how, rest] = split_command_word(text);
    const auto [loser, reason] = split_command_word(rest);
    const auto* const word = std::ranges::find(ending_words, how);
    if (word == ending_words.end()) throw BadInput("a game cannot end by " + quote(how));
    GameResult result{static_cast<Ending>(word - ending_words.begin()), board.outcome(), printable(reason)};
    if (result.ending == Ending::ply_cap) result.outcome = Outcome::draw();
    if (const std::string_view first = split(loser, ',').front();
        result.ending == Ending::resignation && first != "chance")
        result.outcome = Outcome::loss(read_seat_word(first, board.traits())).shared_by(board.teams());
    return result;
}

std::optional<IMove> read_shown_move(std::string_view text, const IBoard& before, Seat viewer) {
    if (!before.traits().hidden) return before.parse_move(text);
    constexpr int most_deals = 5'000;
    const std::unique_ptr<IBoard> seen = before.seen_by(viewer);
    Random random{Seed()};
    for (int deal = 0; deal < most_deals; ++deal) {
        const std::unique_ptr<IBoard> guess = seen->sample(random);
        try {
            for (const IMove& move : guess->moves())
                if (const IMove shown = guess->move_seen_by(move, viewer); shown.text() == text) return shown;
        } catch (const TooManyMoves&) {
            return guess->move_seen_by(guess->parse_move(text), viewer);
        }
    }
    return std::nullopt;
}

}  // namespace gameframe::net
