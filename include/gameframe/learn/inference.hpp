#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include <gameframe/learn/forward.hpp>
#include <gameframe/search/imodel.hpp>

namespace gameframe::learn {

/// Rounds the table to multiples of 2^-12. Sums of those are exact, so what an Inference says of a position
/// does not depend on the positions before it.
inline void round_table(const Network& network) {
    if (network.is_table()) return;
    Eigen::Map<Eigen::ArrayXf> table(network.table().data(),
                                     static_cast<Eigen::Index>(network.table().size()));
    table = (table * 0x1p12F).rint() * 0x1p-12F;
}

/// Keeps the sums of the last position, and changes only the rows of tuples in which something has moved.
class Inference final : public IInference {
public:
    /// `network` must outlive this.
    explicit Inference(const Network& network)
        : network_(&network),
          contents_(network.tuples().places() + 8),
          rows_(network.tuples().first_rows()),
          summed_(rows_),
          added_(rows_.size() + 1),
          removed_(rows_.size()) {
        if (!network.is_table()) add_rows(network, rows_, {}, sums());
    }

    float run(const Inputs& inputs) override {
        const Tuples& tuples = network_->tuples();
        if (!same_places(inputs.shape(), tuples.shape())) refuse(inputs.shape());
        if (network_->is_table()) {
            tuples.find_rows(inputs.contents(), rows_);
            return look_up(*network_, rows_);
        }
        update_sums(move_rows(inputs.contents()));
        return output_layer(*network_, hidden_layer(*network_, sums(), {active_.data(), network_->width()}));
    }

private:
    std::span<float> sums() { return {sums_.data(), network_->width()}; }

    /// Lists in `added_` each tuple whose row moves, and counts them.
    std::size_t move_rows(std::span<const std::uint8_t> contents) {
        Row* const rows = rows_.data();
        const Row* const summed = summed_.data();
        Row* moved = added_.data();
        const auto compare = [&](std::size_t place) {
            const Row change = Row{contents[place]} - contents_[place];
            for (const Tuples::Use use : network_->tuples().uses(place)) {
                *moved = use.tuple;
                moved += rows[use.tuple] == summed[use.tuple] ? 1 : 0;
                rows[use.tuple] += change * use.stride;
            }
        };
        // A bit for each of 64 places that has changed, found without a branch.
        for (std::size_t first = 0; first < contents.size(); first += 64) {
            std::uint64_t changed = 0;
            for (std::size_t word = 0; word < 64 && first + word < contents.size(); word += 8)
                changed |= differing_bytes(contents.data() + first + word, &contents_[first + word]) << word;
            if (contents.size() < first + 64) changed &= (std::uint64_t{1} << (contents.size() - first)) - 1;
            for (; changed != 0; changed &= changed - 1)
                compare(first + static_cast<std::size_t>(std::countr_zero(changed)));
        }
        std::ranges::copy(contents, contents_.begin());
        return static_cast<std::size_t>(moved - added_.data());
    }

    /// A bit for each of eight bytes. Inputs has room for reading past its last place.
    static std::uint64_t differing_bytes(const std::uint8_t* one, const std::uint8_t* other) {
        constexpr std::uint64_t low_bits = 0x7f7f7f7f7f7f7f7f;
        std::uint64_t left = 0;
        std::uint64_t right = 0;
        std::memcpy(&left, one, sizeof left);
        std::memcpy(&right, other, sizeof right);
        const std::uint64_t bits = left ^ right;
        return ((((bits & low_bits) + low_bits) | bits) & ~low_bits) * 0x0002040810204081 >> 56;
    }

    void update_sums(std::size_t moved) {
        if (2 * moved > rows_.size()) {
            summed_ = rows_;
            std::ranges::fill(sums(), 0.0F);
            return add_rows(*network_, rows_, {}, sums());
        }
        for (std::size_t index = 0; index < moved; ++index) {
            const std::size_t tuple = added_[index];
            removed_[index] = summed_[tuple];
            added_[index] = summed_[tuple] = rows_[tuple];
        }
        add_rows(*network_, {added_.data(), moved}, {removed_.data(), moved}, sums());
    }

    [[noreturn]] void refuse(const Shape& shape) const {
        throw Unsupported("the model reads the shape " + to_string(network_->tuples().shape()) +
                          ", but this game encodes " + to_string(shape) + "; train a model for it");
    }

    const Network* network_;
    std::vector<std::uint8_t> contents_;
    std::vector<Row> rows_;    // of each tuple
    std::vector<Row> summed_;  // the same, as they were when the sums were last brought up to date
    std::vector<Row> added_;
    std::vector<Row> removed_;
    alignas(64) std::array<float, Network::widest> sums_{};
    alignas(64) std::array<float, Network::widest> active_{};
};

}  // namespace gameframe::learn
