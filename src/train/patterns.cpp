#include "train/patterns.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <set>
#include <utility>
#include <vector>

namespace gameframe::train {
namespace {

using learn::Place;
using Places = std::vector<Place>;

/// Which tuples of one pattern share their rows. Sharing learns sooner, but cannot tell their places apart.
enum class Sharing : std::uint8_t { mirrored, everywhere };

struct Offset {
    int row;
    int column;
};
using Pattern = std::vector<Offset>;

Pattern line_pattern(Offset step, int length) {
    Pattern pattern;
    for (int index = 0; index < length; ++index) pattern.push_back({index * step.row, index * step.column});
    return pattern;
}

/// The first `size` places of a window with this many columns.
Pattern block_pattern(int columns, int size) {
    Pattern pattern;
    for (int index = 0; index < size; ++index) pattern.push_back({index / columns, index % columns});
    return pattern;
}

/// Lays tuples over the regions of a shape, one region after another.
class Weaver {
public:
    explicit Weaver(const learn::Shape& shape) : shape_(shape), symmetries_(learn::symmetries_of(shape)) {}

    const Region& region() const { return shape_[region_]; }
    bool done() const { return region_ == shape_.size(); }
    void next_region() { first_place_ += shape_[region_++].places(); }

    /// The pattern with its first place here. It stops short at the edge.
    Places at(const Pattern& pattern, int row, int column) const {
        Places places;
        for (const Offset offset : pattern) {
            if (!is_inside(row + offset.row, column + offset.column)) break;
            places.push_back(static_cast<Place>(first_place_ + (row + offset.row) * region().columns +
                                                column + offset.column));
        }
        return places;
    }

    void add_each_place() {
        for (int place = 0; place < region().places(); ++place) {
            const Places alone{static_cast<Place>(first_place_ + place)};
            tuples_.push_back({new_rows(alone), alone});
        }
    }

    /// Adds a pattern wherever it fits.
    void cover(const Pattern& pattern, Sharing sharing) {
        std::optional<learn::Row> shared;
        for (int place = 0; place < region().places(); ++place) {
            const Places places = at(pattern, place / region().columns, place % region().columns);
            if (places.size() < pattern.size() || is_known(places)) continue;
            if (!shared || sharing != Sharing::everywhere) shared = new_rows(places);
            add(places, *shared);
        }
    }

    /// Adds each line from one edge to the other, if it has four places.
    void add_whole_lines(Offset step) {
        const Pattern longest = line_pattern(step, std::max(region().rows, region().columns));
        for (int place = 0; place < region().places(); ++place) {
            const int row = place / region().columns;
            const int column = place % region().columns;
            if (const Places places = at(longest, row, column);
                places.size() >= 4 && !is_inside(row - step.row, column - step.column))
                add_mirrored(places);
        }
    }

    void add_mirrored(const Places& places) {
        if (!is_known(places)) add(places, new_rows(places));
    }

    /// Adds every turn of a tuple, even one that only reads the same places in another order.
    void add_every_turn(const Places& places) {
        if (places.empty() || is_known(places)) return;
        const learn::Row first_row = new_rows(places);
        for (const learn::Permutation& turn : symmetries_)
            tuples_.push_back({first_row, moved(places, turn)});
        known_.emplace(places.begin(), places.end());
    }

    std::shared_ptr<const learn::Tuples> finish() {
        return std::make_shared<const learn::Tuples>(shape_, std::move(tuples_));
    }

private:
    static Places moved(Places places, const learn::Permutation& turn) {
        for (Place& place : places) place = turn[place];
        return places;
    }

    bool is_inside(int row, int column) const {
        return row >= 0 && row < region().rows && column >= 0 && column < region().columns;
    }
    bool is_known(const Places& places) const { return known_.contains({places.begin(), places.end()}); }

    learn::Row new_rows(const Places& places) {
        return std::exchange(rows_,
                             rows_ + static_cast<learn::Row>(std::pow(region().contents, places.size())));
    }

    /// Adds a tuple with its mirror images.
    void add(const Places& places, learn::Row first_row) {
        for (const learn::Permutation& turn : symmetries_)
            if (Places image = moved(places, turn); known_.emplace(image.begin(), image.end()).second)
                tuples_.push_back({first_row, std::move(image)});
    }

    learn::Shape shape_;
    std::vector<learn::Permutation> symmetries_;
    std::size_t region_ = 0;
    int first_place_ = 0;
    learn::Row rows_ = 0;
    std::vector<learn::Tuple> tuples_;
    std::set<std::set<Place>> known_;
};

constexpr std::array directions{Offset{0, 1}, Offset{1, 0}, Offset{1, 1}, Offset{1, -1}};

/// The most places that a tuple of this grid can have, if it is to choose among no more than `rows`.
int most_places(const Region& grid, double rows) {
    return static_cast<int>(std::log(rows) / std::log(std::max(grid.contents, 2)));
}

void add_patterns(Weaver& weaver) {
    const Region grid = weaver.region();
    const int side = std::max(grid.rows, grid.columns);
    const int size = most_places(grid, 20'000);
    const auto add_lines = [&](int length, Sharing sharing) {
        for (const Offset step : directions) weaver.cover(line_pattern(step, length), sharing);
    };
    if (size < 4) {
        // With so many kinds of piece, what each is worth anywhere is the first thing to learn.
        weaver.cover(block_pattern(1, 1), Sharing::everywhere);
    } else if (grid.places() <= 48) {
        add_lines(std::min(4, side), grid.contents <= 4 ? Sharing::mirrored : Sharing::everywhere);
    } else if (grid.symmetry == Symmetry::square && side <= size) {
        for (const Offset step : directions) weaver.add_whole_lines(step);
        weaver.add_mirrored(weaver.at(block_pattern(3, std::min(size, 9)), 0, 0));
    } else {
        // Lines matter where no direction is special. On a large grid there is no time for blocks as well.
        const bool has_lines = grid.symmetry == Symmetry::square || grid.symmetry == Symmetry::rectangle;
        if (has_lines) add_lines(std::min(size, 6), Sharing::everywhere);
        if (has_lines && grid.places() > 128) return;
        weaver.cover(block_pattern(2, 4), Sharing::everywhere);
        weaver.cover(block_pattern(3, std::min(size, 9)), Sharing::everywhere);
    }
}

}  // namespace

std::shared_ptr<const learn::Tuples> network_tuples(const learn::Shape& shape) {
    Weaver weaver(shape);
    for (; !weaver.done(); weaver.next_region()) {
        weaver.add_each_place();
        if (weaver.region().is_grid()) add_patterns(weaver);
    }
    return weaver.finish();
}

std::shared_ptr<const learn::Tuples> table_tuples(const learn::Shape& shape, int size) {
    Weaver weaver(shape);
    size = std::min(size, most_places(weaver.region(), 2e7));
    for (const int columns : {4, 3})
        for (const int row : {0, 1}) weaver.add_every_turn(weaver.at(block_pattern(columns, size), row, 0));
    for (weaver.next_region(); !weaver.done(); weaver.next_region()) weaver.add_each_place();
    return weaver.finish();
}

}  // namespace gameframe::train
