#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <utility>

#include <gameframe/learn/tuples.hpp>
#include <gameframe/support/zeroed_array.hpp>

namespace gameframe::learn {

/// The weights of a model. Each tuple chooses a row of the table, and those rows are added up. In a pattern
/// table, whose width is 1, that sum is the output. Otherwise it passes through a ReLU, a hidden layer with
/// another ReLU, and an output layer.
class Network {
public:
    /// The hidden layer's size. Any width but 1 is a multiple of it.
    static constexpr std::size_t block = 32;
    static constexpr std::size_t widest = 1024;

    /// All the weights are 0.
    Network(std::shared_ptr<const Tuples> tuples, std::size_t width)
        : tuples_(std::move(tuples)),
          width_(width),
          table_size_(tuples_->rows() * width),
          weights_(table_size_ + (is_table() ? 0 : (width + 2) * block + 1)) {
        weights_.prefer_huge_pages();
    }

    /// One of the same form.
    Network zeros() const { return {tuples_, width_}; }

    const Tuples& tuples() const { return *tuples_; }
    std::size_t width() const { return width_; }
    bool is_table() const { return width_ == 1; }

    std::span<float> all() const { return {weights_.data(), weights_.size()}; }
    std::span<float> table() const { return all().first(table_size_); }
    float* row(Row number) const { return weights_.data() + number * width_; }
    /// All that follows the table, which is the next four.
    std::span<float> layers() const { return all().subspan(table_size_); }
    /// A block for each column of the table.
    std::span<float> hidden_weights() const { return layers().first(width_ * block); }
    std::span<float> hidden_biases() const { return layers().subspan(width_ * block, block); }
    std::span<float> output_weights() const { return layers().subspan((width_ + 1) * block, block); }
    std::span<float> output_bias() const { return layers().last(1); }

private:
    std::shared_ptr<const Tuples> tuples_;
    std::size_t width_;
    std::size_t table_size_;
    ZeroedArray<float> weights_;
};

}  // namespace gameframe::learn
