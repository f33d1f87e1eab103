#include "net/ugi_seat.hpp"

#include <gameframe/referee/clock.hpp>

#include "net/ugi_position.hpp"

namespace gameframe::net {
namespace {

/// UCI names the clocks of seats 1 and 2 after white and black.
std::string ugi_key(std::string_view key) {
    if (key == "wtime" || key == "winc") return "p1" + std::string(key.substr(1));
    if (key == "btime" || key == "binc") return "p2" + std::string(key.substr(1));
    return std::string(key);
}

}  // namespace

UgiSeat::UgiSeat(const Catalog& catalog, std::string_view game, std::string_view player, Seed deal,
                 Seed choices)
    : setup_(catalog.set_up(game)),
      deal_(deal),
      choices_(choices),
      game_(setup_.deal(deal)),
      player_(catalog.make_player(player, setup_, *game_, Origin::command_line)) {}

const IBoard& UgiSeat::board() const {
    if (!game_) throw BadInput("the last position was refused; send another");
    return *game_->board;
}

void UgiSeat::set_position(std::string_view arguments) {
    game_.reset();
    game_ = read_position_command(arguments, setup_, deal_);
}

Limits UgiSeat::limits_for(std::string_view arguments) const {
    if (board().over() || !board().turn().is_player())
        throw BadInput("no seat is on turn, so there is no move to find");
    constexpr std::chrono::hours for_ever{24 * 365};
    const std::string own = 'p' + std::to_string(board().turn().number());
    const std::string plain = lower_case(arguments);
    const std::vector<std::string_view> parts = words(plain);
    Limits limits;
    std::optional<Duration> left;
    Duration increment{};
    std::int64_t moves_to_go = usual_moves_to_go;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const std::string key = ugi_key(parts[i]);
        if (key == "infinite") {
            limits.time = for_ever;
            continue;
        }
        const std::string name = "go " + quote(parts[i]);
        const std::int64_t number =
            Option::Range{0, 1'000'000'000'000}.parse(++i < parts.size() ? parts[i] : "", name);
        const std::chrono::milliseconds time(number);
        if (key == "depth")
            limits.depth = Depth(static_cast<int>(std::min<std::int64_t>(number, default_ply_cap)));
        if (key == "nodes") limits.nodes = number;
        if (key == "movetime") limits.time = time;
        if (key == own + "time") left = time;
        if (key == own + "inc") increment = time;
        if (key == "movestogo" && number > 0) moves_to_go = number;
    }
    return left ? limits.within({.time = time_for_a_move(*left, increment, moves_to_go)}) : limits;
}

Action UgiSeat::think(const Turn& turn) {
    player_->reseed(Seed(choices_.next()));
    return player_->take_turn(*board().seen_by(board().turn()), turn);
}

}  // namespace gameframe::net
