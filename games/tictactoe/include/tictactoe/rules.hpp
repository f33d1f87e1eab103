#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>

#include <gameframe/rules.hpp>
#include <tictactoe/lines.hpp>

namespace gameframe::tictactoe {

/// Puts the mover's mark in a cell. It carries the grid's stride so that it can name its square.
struct Mark {
    std::uint16_t cell = 0;
    std::uint16_t stride = 1;

    /// Nothing is needed to take a mark back.
    struct Token {};

    template <class State>
    Token apply(State& game) const {
        game.mark(cell);
        return {};
    }
    template <class State>
    void undo(State& game, Token /*token*/) const {
        game.unmark(cell);
    }
    Square square() const { return {cell / stride, cell % stride}; }
    std::string text() const { return square().text(); }
    bool operator==(const Mark&) const = default;
};

/// A position of an m,n,k game on a grid that fits in `words` words. X is seat 1, and moves first.
template <std::size_t words>
class Position {
public:
    using Move = Mark;
    using Set = Cells<words>;

    static constexpr bool fits(const Grid& grid) { return grid.extent() <= Set::capacity; }

    Position() : Position(Grid()) {}

    explicit Position(const Grid& grid) : grid_(grid) {
        if (!fits(grid))
            throw Unsupported("a grid of " + grid.size_text() + " needs the state LargePosition");
        for (int row = 0; row < grid.rows(); ++row)
            for (int col = 0; col < grid.cols(); ++col) free_.toggle(grid.cell({row, col}));
    }

    /// The grid with these marks on it, which are taken to be possible.
    Position(const Grid& grid, const Set& crosses, const Set& noughts) : Position(grid) {
        (crosses | noughts).for_each([this](unsigned cell) { free_.toggle(cell); });
        seat_ = Seat(crosses.size() - noughts.size());
        mover_ = seat_ == Seat(0) ? crosses : noughts;
        waiter_ = seat_ == Seat(0) ? noughts : crosses;
        won_ = has_line(waiter_);
    }

    const Grid& grid() const { return grid_; }
    const Set& free() const { return free_; }
    const Set& marks(Seat seat) const { return seat == seat_ ? mover_ : waiter_; }
    Move move_at(Square square) const { return move_at(grid_.cell(square)); }

    Seat turn() const { return seat_; }

    void moves(MoveList<Move>& out) const {
        free_.for_each([&](unsigned cell) { out.push_back(move_at(cell)); });
    }

    std::optional<Outcome> outcome() const {
        if (won_) return Outcome::loss(seat_);
        if (free_.any()) return std::nullopt;
        return Outcome::draw();
    }

    void mark(unsigned cell) {
        free_.toggle(cell);
        mover_.toggle(cell);
        won_ = words == 1 ? has_line(mover_) : has_line_through(grid_, mover_, cell);
        std::swap(mover_, waiter_);
        seat_ = opponent(seat_);
    }

    void unmark(unsigned cell) {
        seat_ = opponent(seat_);
        std::swap(mover_, waiter_);
        won_ = false;
        mover_.toggle(cell);
        free_.toggle(cell);
    }

    bool has_line(const Set& marks) const {
        return words == 1 && grid_.is_classic() ? classic_lines[marks.bits[0]] : has_line_on(grid_, marks);
    }

    std::optional<std::string> why_illegal(const Move& move) const {
        if (move.stride == grid_.stride() && free_.has(move.cell)) return std::nullopt;
        return refusal(move);
    }

    Move random_move(Random& random) const {
        return move_at(free_.nth(random.below(static_cast<unsigned>(free_.size()))));
    }

    /// Crowded cells first. A step off the top wraps round to a number that is no cell.
    int priority(const Move& move) const {
        const Set taken = mover_ | waiter_;
        int neighbours = 0;
        for (const unsigned step : grid_.steps())
            neighbours += taken.has(move.cell + step) + taken.has(move.cell - step);
        return neighbours;
    }

    std::array<std::uint64_t, 2 * words> key() const {
        std::array<std::uint64_t, 2 * words> both{};
        for (std::size_t word = 0; word < words; ++word)
            both[word] = mover_.bits[word], both[words + word] = waiter_.bits[word];
        return both;
    }

    /// What stands where, for `gameframe train`: 1 for the seat's own marks, and 2 for the others.
    void encode_position(Seat seat, Inputs& out) const {
        const auto cells = out.grid(grid_.rows(), grid_.cols(), 3,
                                    grid_.rows() == grid_.cols() ? Symmetry::square : Symmetry::rectangle);
        // Each row before a cell's own has one unused cell.
        const auto place = [this](unsigned cell) { return static_cast<int>(cell - cell / grid_.stride()); };
        marks(seat).for_each([&](unsigned cell) { cells.put(place(cell), 1); });
        marks(opponent(seat)).for_each([&](unsigned cell) { cells.put(place(cell), 2); });
    }

private:
    [[gnu::cold]] std::string refusal(const Move& move) const {
        if (move.stride != grid_.stride() || !grid_.contains(move.square()))
            return "that move is for another grid";
        return move.text() + " is taken; choose an empty square";
    }

    Move move_at(unsigned cell) const {
        return {static_cast<std::uint16_t>(cell), static_cast<std::uint16_t>(grid_.stride())};
    }

    Set mover_;
    Set waiter_;
    Set free_;
    Grid grid_;
    Seat seat_{0};
    bool won_ = false;  // by the waiter
};

/// Up to 7 x 8, in one word.
using SmallPosition = Position<1>;
/// Up to 19 x 19.
using LargePosition = Position<6>;

}  // namespace gameframe::tictactoe
