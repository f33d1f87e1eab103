#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <gameframe/learn/shape.hpp>

namespace gameframe::learn {

/// The number of a row in a network's table.
using Row = std::uint32_t;

/// Some places whose contents, read as the digits of one number with the lowest first, choose a row of the
/// table. Tuples with the same `first_row` share what they learn.
struct Tuple {
    Row first_row = 0;
    std::vector<Place> places;
};

/// A network's inputs: its tuples, and for each place those that it is in.
class Tuples {
public:
    static constexpr std::uint64_t most_rows = std::uint64_t{1} << 28;

    /// One more of a place's content moves this tuple on by `stride` rows.
    struct Use {
        std::uint32_t tuple;
        Row stride;
    };

    /// @throws BadInput if a tuple has a place twice or outside the shape, or reaches past `most_rows`.
    Tuples(Shape shape, std::vector<Tuple> tuples) : shape_(std::move(shape)), tuples_(std::move(tuples)) {
        const std::vector<std::uint32_t> contents = contents_by_place(shape_);
        uses_.resize(contents.size());
        for (const Tuple& tuple : tuples_) {
            std::uint64_t stride = 1;
            for (const Place place : tuple.places) {
                if (place >= contents.size()) throw BadInput("a tuple has a place that the shape lacks");
                if (std::ranges::count(tuple.places, place) > 1) throw BadInput("a tuple has a place twice");
                uses_[place].push_back(
                    {static_cast<std::uint32_t>(first_rows_.size()), static_cast<Row>(stride)});
                stride = std::min(stride * contents[place], most_rows + 1);
            }
            if (tuple.first_row + stride > most_rows) throw BadInput("a tuple reaches past 2^28 rows");
            first_rows_.push_back(tuple.first_row);
            rows_ = std::max(rows_, static_cast<std::size_t>(tuple.first_row + stride));
        }
    }

    const Shape& shape() const { return shape_; }
    const std::vector<Tuple>& all() const { return tuples_; }
    std::size_t places() const { return uses_.size(); }
    /// How many rows the table needs.
    std::size_t rows() const { return rows_; }
    const std::vector<Use>& uses(std::size_t place) const { return uses_[place]; }
    /// The row of each tuple while its places are all empty.
    const std::vector<Row>& first_rows() const { return first_rows_; }

    /// Gives the row that each tuple chooses.
    void find_rows(std::span<const std::uint8_t> contents, std::vector<Row>& rows) const {
        rows = first_rows_;
        for (std::size_t place = 0; place < contents.size(); ++place)
            if (const Row content = contents[place]; content != 0)
                for (const Use& use : uses_[place]) rows[use.tuple] += content * use.stride;
    }

private:
    Shape shape_;
    std::vector<Tuple> tuples_;
    std::vector<std::vector<Use>> uses_;
    std::vector<Row> first_rows_;
    std::size_t rows_ = 0;
};

}  // namespace gameframe::learn
