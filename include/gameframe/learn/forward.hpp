#pragma once

// A network's arithmetic, from rows to output. It works a block at a time, which fits in registers.

#include <cstddef>
#include <span>

#include <gameframe/learn/eigen.hpp>
#include <gameframe/learn/network.hpp>

namespace gameframe::learn {

using Block = Eigen::Array<float, Network::block, 1>;

inline Eigen::Map<Block> block_at(float* first) { return Eigen::Map<Block>(first); }
inline Eigen::Map<const Block> block_at(const float* first) { return Eigen::Map<const Block>(first); }

/// A pattern table's output.
inline float look_up(const Network& table, std::span<const Row> rows) {
    float sum = 0;
    for (const Row row : rows) sum += table.all()[row];
    return sum;
}

/// Adds some rows of the table to `sums`, and takes others away.
inline void add_rows(const Network& network, std::span<const Row> added, std::span<const Row> removed,
                     std::span<float> sums) {
    for (std::size_t column = 0; column < sums.size(); column += Network::block) {
        Block gained = block_at(&sums[column]);
        Block lost = Block::Zero();
        for (const Row row : added) gained += block_at(network.row(row) + column);
        for (const Row row : removed) lost += block_at(network.row(row) + column);
        block_at(&sums[column]) = gained - lost;
    }
}

/// The hidden layer's values, after its ReLU. `active` gets the sums after theirs.
inline Block hidden_layer(const Network& network, std::span<const float> sums, std::span<float> active) {
    for (std::size_t column = 0; column < sums.size(); column += Network::block)
        block_at(&active[column]) = block_at(&sums[column]).max(0.0F);
    // Four sums, so that no multiplication waits for the one before.
    Block first = block_at(network.hidden_biases().data());
    Block second = Block::Zero();
    Block third = Block::Zero();
    Block fourth = Block::Zero();
    const float* weights = network.hidden_weights().data();
    for (std::size_t column = 0; column < active.size(); column += 4, weights += 4 * Network::block) {
        first += active[column] * block_at(weights);
        second += active[column + 1] * block_at(weights + Network::block);
        third += active[column + 2] * block_at(weights + 2 * Network::block);
        fourth += active[column + 3] * block_at(weights + 3 * Network::block);
    }
    return (first + second + third + fourth).max(0.0F);
}

inline float output_layer(const Network& network, const Block& hidden) {
    return (hidden * block_at(network.output_weights().data())).sum() + network.output_bias().front();
}

}  // namespace gameframe::learn
