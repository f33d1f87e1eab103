#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include <gameframe/core/error.hpp>
#include <gameframe/core/seat.hpp>

namespace gameframe {

/// The ways to turn a grid over or round that change nothing in the game. Bit `k` stands for the turn that
/// reverses the columns if `k & 1`, reverses the rows if `k & 2`, and then swaps the two if `k & 4`.
enum class Symmetry : std::uint8_t {
    none = 0x01,
    left_right = 0x03,
    top_bottom = 0x05,
    half_turn = 0x09,
    diagonal = 0x11,   ///< The one from the first place to the last.
    rectangle = 0x0f,  ///< Left to right, top to bottom, and both.
    square = 0xff,     ///< All eight.
};

/// Some places that hold the same kinds of thing: a grid, row by row, or with no rows a plain list.
struct Region {
    int rows = 0;
    int columns = 0;
    int contents = 0;
    Symmetry symmetry = Symmetry::none;

    bool is_grid() const { return rows > 0; }
    int places() const { return is_grid() ? rows * columns : columns; }
    bool operator==(const Region&) const = default;
};

/// What stands where, as a model reads it. A state's `encode_position` adds the same regions in every
/// position, and fills them in. Each place holds one number, which is 0, for nothing, until another is put.
class Inputs {
public:
    static constexpr int most_places = 4096;
    static constexpr int most_contents = 256;

    /// The places of one region. Each `put` throws Error if the place or the content is not the region's.
    class Places {
    public:
        void put(int place, int content) const {
            if (!is_below(place, count_) || !is_below(content, contents_))
                refuse(place, content, count_, contents_);
            first_[place] = static_cast<std::uint8_t>(content);
        }
        void put(int row, int column, int content) const {
            put(is_below(column, columns_) ? row * columns_ + column : -1, content);
        }
        /// Puts the same content in each place whose bit is set.
        void put_each(std::uint64_t places, int content) const {
            for (; places != 0; places &= places - 1) put(std::countr_zero(places), content);
        }

    private:
        friend Inputs;
        Places(std::uint8_t* first, const Region& region)
            : first_(first), count_(region.places()), columns_(region.columns), contents_(region.contents) {}

        std::uint8_t* first_;
        int count_;
        int columns_;
        int contents_;
    };

    /// Adds a grid, each of whose places holds a number below `contents`.
    Places grid(int rows, int columns, int contents, Symmetry symmetry = Symmetry::none) {
        return add({rows, rows > 0 ? columns : 0, contents, symmetry});
    }
    /// Adds places that have no neighbours.
    Places list(int count, int contents) { return add({0, count, contents}); }
    /// Adds one place for a number from 0 to `most`. Any other counts as the nearest of those.
    void number(int value, int most) { list(1, most + 1).put(0, std::min(std::max(value, 0), most)); }

    /// In a game that one side plays for points, those that it has so far. A model then learns only what is
    /// still to come.
    void set_points(double points) { points_ = points; }

    // The rest is for the framework.

    void clear() {
        shape_.clear();
        size_ = 0;
        points_ = 0;
    }

    /// Ends an encoding with what every model is told: whose view it is, and how far from there the turn is.
    void add_turn(Seat viewer, Seat turn, int seats) {
        const Places both = list(2, max_seats + 2);
        both.put(0, viewer.number());
        const int ahead = turn.number() - viewer.number();
        both.put(1, turn.is_player() ? 1 + (ahead < 0 ? ahead + seats : ahead) : seats + 1);
    }

    const std::vector<Region>& shape() const { return shape_; }
    std::span<const std::uint8_t> contents() const { return {contents_.data(), size_}; }
    double points() const { return points_; }

private:
    static bool is_below(int number, int limit) {
        return static_cast<unsigned>(number) < static_cast<unsigned>(limit);
    }

    Places add(const Region& region) {
        if (!is_below(region.rows, most_places + 1) || !is_below(region.columns - 1, most_places) ||
            !is_below(region.contents - 1, most_contents) ||
            size_ + static_cast<std::size_t>(region.places()) > most_places + 2)  // `add_turn` has two
            refuse_size();
        std::uint8_t* const first = contents_.data() + size_;
        std::fill_n(first, region.places(), std::uint8_t{0});
        size_ += static_cast<std::size_t>(region.places());
        shape_.push_back(region);
        return {first, region};
    }

    [[noreturn]] static void refuse_size() {
        throw Error(
            "encode_position may add 4096 places in all, at least one at a time, each with 1 to 256 "
            "contents; leave some out, or scale large numbers down");
    }

    [[noreturn]] static void refuse(int place, int content, int places, int contents) {
        throw Error(is_below(place, places)
                        ? "encode_position puts " + std::to_string(content) +
                              " where the contents run from 0 to " + std::to_string(contents - 1) +
                              "; give that region more contents"
                        : "encode_position puts something outside a region of " + std::to_string(places) +
                              " places; rows, columns and places count from 0");
    }

    std::vector<Region> shape_;
    std::size_t size_ = 0;
    double points_ = 0;
    std::array<std::uint8_t, most_places + 8> contents_;  // so that a model may read a whole word at the end
};

}  // namespace gameframe
