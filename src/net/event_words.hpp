#pragma once

// The lines that a network seat hears beside UGI's, where a host and a guest must agree on their form.

#include <string>
#include <string_view>

#include <gameframe/core/iobserver.hpp>

namespace gameframe::net {

/// "1" to "8", or "chance".
std::string seat_word(Seat seat);
/// @throws BadInput unless the word is a seat of this game, or chance.
Seat read_seat_word(std::string_view word, const Traits& game);

/// "1,3", or "-" for nobody.
std::string seats_word(const Seats& seats);

/// The words after `ended`: how, the loser if a seat resigned, and the reason.
std::string result_words(const GameResult& result, const IBoard& board);
/// `board` is the final position. @throws BadInput
GameResult read_result_words(std::string_view text, const IBoard& board);

/// The move that `viewer` was shown as `text`. With secrets it may be blanked, or illegal in our guess at the
/// deal, so it is looked for in others. Empty if it is too unlikely to be found. @throws IllegalMove
std::optional<IMove> read_shown_move(std::string_view text, const IBoard& before, Seat viewer);

}  // namespace gameframe::net
