#pragma once

#include <array>
#include <cstddef>
#include <new>
#include <string>
#include <type_traits>
#include <typeinfo>

#include <gameframe/core/error.hpp>
#include <gameframe/core/move.hpp>
#include <gameframe/support/containers.hpp>

namespace gameframe {

class IBoard;

/// Any game's move, held by value. The game's own move types stay plain; this one adaptor gives them all the
/// same interface without allocating.
class IMove {
public:
    /// Wraps a value with `text()` and `==`, or a variant of such.
    template <class Move>
        requires(!std::is_same_v<Move, IMove>)
    explicit IMove(const Move& move) : kind_(&kind<Move>) {
        static_assert(fits_in_imove<Move>, "gameframe: a move must be plain data of at most 56 bytes");
        ::new (bytes_.data()) Move(move);
    }

    /// Boost needs this to build Moves from a range of a game's own moves.
    template <class Move>
        requires(!std::is_same_v<Move, IMove>)
    IMove& operator=(const Move& move) {
        return *::new (this) IMove(move);
    }

    /// The move as people type it, without spaces.
    std::string text() const { return kind_->text(*this); }

    /// Plays the move on `board`. @throws IllegalMove if it cannot be played there.
    template <class Board = IBoard>
    void apply(Board& board) const {
        board.push_move(*this);
    }

    /// The wrapped value. @throws IllegalMove if it is of another type, and so another game's.
    template <class Move>
    const Move& as() const {
        if (!is(kind<Move>)) refuse();
        return get<Move>();
    }

    bool operator==(const IMove& other) const { return is(*other.kind_) && kind_->equal(*this, other); }

private:
    struct Kind {
        const std::type_info* type;
        std::size_t size;
        std::string (*text)(const IMove&);
        bool (*equal)(const IMove&, const IMove&);
    };

    // Each module has its own Kind for a type, so addresses that differ prove nothing.
    bool is(const Kind& other) const {
        return kind_ == &other || (kind_->size == other.size && *kind_->type == *other.type);
    }

    [[noreturn]] void refuse() const {
        throw IllegalMove("'" + text() + "' is another game's move; get moves from this game's board");
    }

    template <class Move>
    const Move& get() const {
        return *std::launder(reinterpret_cast<const Move*>(bytes_.data()));
    }

    template <class Move>
    static std::string text_as(const IMove& move) {
        return move_text(move.get<Move>());
    }

    template <class Move>
    static bool equal_as(const IMove& one, const IMove& other) {
        return one.get<Move>() == other.get<Move>();
    }

    template <class Move>
    static constexpr Kind kind{&typeid(Move), sizeof(Move), text_as<Move>, equal_as<Move>};

    const Kind* kind_;
    alignas(8) std::array<std::byte, largest_move> bytes_;
};

/// A collection of moves. The first 32 need no allocation.
using Moves = boost::container::small_vector<IMove, 32>;

}  // namespace gameframe
