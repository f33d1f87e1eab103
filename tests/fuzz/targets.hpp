#pragma once

// A target throws BadInput if it refuses its input. Any other exception is a finding.

#include <string_view>

namespace gameframe::fuzz {

/// A PlayGameConfig.xml.
void configuration(std::string_view input);
/// The lines that a host sends to a network seat.
void guest(std::string_view input);
/// A model's file.
void model(std::string_view input);
/// A GAME on the first line, perhaps a position on the second, and then a move or a draft a line.
void notation(std::string_view input);
/// A GAME on the first line, and then PLAYER texts, times, sizes, shards and SPRTs.
void options(std::string_view input);
/// A GAME on the first line, and then a file of positions, with EPD's or OBF's answers.
void positions(std::string_view input);
/// A file of saved games, or of weights.
void records(std::string_view input);
/// A strategy file.
void strategy(std::string_view input);
/// A GAME on the first line, and then UGI or UCI lines. Both an engine and a runner hear them.
void ugi(std::string_view input);

}  // namespace gameframe::fuzz
