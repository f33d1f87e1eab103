#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <gameframe/learn/network.hpp>

namespace gameframe::train {

/// The gradient of a network's loss, summed over some positions. The loss is the cross-entropy if the output
/// is a logit, and otherwise half the square of the error in units of `stake`.
class Gradient {
public:
    /// `network` must outlive this. `stake` is 0 for a logit.
    Gradient(const learn::Network& network, double stake);

    /// Adds a position whose tuples chose these rows.
    void add(std::span<const learn::Row> rows, float target);
    void clear();

    /// The rows of the table that any position chose.
    const std::vector<learn::Row>& rows() const { return rows_; }
    std::span<const float> of_row(learn::Row row) const {
        return {by_slot_.data() + slots_[row] * network_->width(), network_->width()};
    }
    /// How often it was chosen.
    std::uint32_t hits(learn::Row row) const { return hits_[slots_[row] - 1]; }
    /// In the order of `Network::layers`.
    std::span<const float> of_layers() const { return {layers_.data(), layers_.size()}; }

private:
    const learn::Network* network_;
    float stake_;
    std::vector<learn::Row> rows_;
    std::vector<std::uint32_t> hits_;  // of each of those
    // A batch meets few of the rows. Side by side, theirs stay in the cache. Slot 0 stands for none.
    std::vector<std::uint32_t> slots_;
    ZeroedArray<float> by_slot_;
    ZeroedArray<float> layers_;
};

}  // namespace gameframe::train
