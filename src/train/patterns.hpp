#pragma once

// Which tuples of places a new model reads.

#include <cstddef>
#include <memory>

#include <gameframe/learn/tuples.hpp>

namespace gameframe::train {

/// For a network: each place alone, and the lines and blocks that suit each grid.
std::shared_ptr<const learn::Tuples> network_tuples(const learn::Shape& shape);

/// For a pattern table over the first region, a grid: four clumps of up to `size` places, in each of their
/// turns.
std::shared_ptr<const learn::Tuples> table_tuples(const learn::Shape& shape, int size);

}  // namespace gameframe::train
