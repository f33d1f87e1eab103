#include "train/gradient.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <gameframe/learn/forward.hpp>

namespace gameframe::train {

using learn::Block;
using learn::block_at;
using learn::Network;

Gradient::Gradient(const Network& network, double stake)
    : network_(&network),
      stake_(static_cast<float>(stake)),
      slots_(network.tuples().rows()),
      by_slot_(network.table().size() + network.width()),
      layers_(network.layers().size()) {}

void Gradient::add(std::span<const learn::Row> rows, float target) {
    const Network& network = *network_;
    const std::size_t width = network.width();
    alignas(64) std::array<float, Network::widest> sums;    // NOLINT(*-member-init)
    alignas(64) std::array<float, Network::widest> active;  // NOLINT(*-member-init)
    std::fill_n(sums.begin(), width, 0.0F);
    add_rows(network, rows, {}, {sums.data(), width});
    const Block hidden = hidden_layer(network, {sums.data(), width}, {active.data(), width});
    const float output = output_layer(network, hidden);

    // Each `by_` is the loss's derivative by what it names.
    const float by_output =
        stake_ > 0 ? (output - target) / (stake_ * stake_) : 1 / (1 + std::exp(-output)) - target;
    const Block by_hidden = (hidden > 0).select(by_output * block_at(network.output_weights().data()), 0);
    const auto of = [&](std::span<float> weights) {
        return layers_.data() + (weights.data() - network.layers().data());
    };
    *of(network.output_bias()) += by_output;
    block_at(of(network.output_weights())) += by_output * hidden;
    block_at(of(network.hidden_biases())) += by_hidden;

    std::array<std::uint32_t, Network::widest> lit;  // NOLINT(*-member-init)
    std::size_t count = 0;
    for (std::uint32_t column = 0; column < width; ++column) {
        lit[count] = column;
        count += active[column] > 0 ? 1 : 0;
    }
    std::array<float, Network::widest>& by_sums = sums;
    std::fill_n(by_sums.begin(), width, 0.0F);
    float* const of_hidden_weights = of(network.hidden_weights());
    const float* const hidden_weights = network.hidden_weights().data();
    for (const std::size_t column : std::span(lit).first(count)) {
        block_at(of_hidden_weights + column * Network::block) += active[column] * by_hidden;
        by_sums[column] = (block_at(hidden_weights + column * Network::block) * by_hidden).sum();
    }

    for (const learn::Row row : rows) {
        if (slots_[row] == 0) {
            rows_.push_back(row);
            hits_.push_back(0);
            slots_[row] = static_cast<std::uint32_t>(rows_.size());
        }
        ++hits_[slots_[row] - 1];
        float* const slot = by_slot_.data() + slots_[row] * width;
        for (std::size_t column = 0; column < width; column += Network::block)
            block_at(slot + column) += block_at(&by_sums[column]);
    }
}

void Gradient::clear() {
    std::fill_n(by_slot_.data(), (rows_.size() + 1) * network_->width(), 0.0F);
    std::fill_n(layers_.data(), layers_.size(), 0.0F);
    for (const learn::Row row : rows_) slots_[row] = 0;
    rows_.clear();
    hits_.clear();
}

}  // namespace gameframe::train
