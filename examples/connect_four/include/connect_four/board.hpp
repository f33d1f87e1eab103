#pragma once

#include <string>
#include <string_view>

#include <gameframe/core/abstract_board.hpp>

#include "hints.hpp"

namespace connect_four {

/// How the game looks, and how its positions are written.
class ConnectFourBoard : public AbstractBoard<FastConnectFour> {
public:
    using AbstractBoard::AbstractBoard;

    std::string description() const override;
    std::string describe(const IMove& move) const override;
    View view() const override;
    /// The rows from the top, as in "......./......./......./......./...o.../..oxx..". The first seat is x.
    std::string position() const override;

protected:
    /// Reads what `position` writes, or the moves from the start, as in "4453".
    State read_position(std::string_view text, Random& random) const override;
};

}  // namespace connect_four
