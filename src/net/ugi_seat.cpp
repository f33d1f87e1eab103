#include "net/ugi_seat.hpp"

#include <gameframe/core/move_reader.hpp>

#include "net/go_command.hpp"
#include "net/move_choice.hpp"
#include "net/ugi_position.hpp"

namespace gameframe::net {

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

std::optional<Seat> UgiSeat::mover() const {
    if (!game_ || board().over() || !board().turn().is_player()) return std::nullopt;
    return board().turn();
}

Seat UgiSeat::require_mover() const {
    const Seat seat = board().turn();
    if (!mover()) throw BadInput("no seat is on turn, so there is no move to find");
    return seat;
}

void UgiSeat::set_player(const Catalog& catalog, std::string_view player) {
    player_ = catalog.make_player(player, setup_, setup_.deal(deal_), Origin::command_line);
}

void UgiSeat::set_position(std::string_view arguments, Dialect dialect) {
    game_.reset();
    game_ = read_position_command(arguments, setup_, deal_, dialect);
}

Turn UgiSeat::turn_for(std::string_view arguments) const {
    const GoCommand go = read_go_command(arguments, require_mover(), Dialect::ugi);
    return {.limits = go.limits, .information_set = go.information_set};
}

Action UgiSeat::think(const Turn& turn, const std::vector<std::string>& searchmoves) {
    require_mover();
    const auto ask = [this](const IBoard& at, const Turn& own) {
        player_->reseed(Seed(choices_.next()));
        return player_->take_turn(*at.seen_by(at.turn()), own);
    };
    Moves allowed;
    for (const std::string& text : searchmoves)
        if (const auto move = move_if_legal(board(), text); move && std::ranges::count(allowed, *move) == 0)
            allowed.push_back(*move);
    if (allowed.empty() || allowed.size() == board().moves().size()) return ask(board(), turn);
    return best_among(allowed, board(), turn, ask);
}

}  // namespace gameframe::net
