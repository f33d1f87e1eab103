#pragma once

// Hashes of moves, and of what a seat sees.

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>

#include <gameframe/search/board_state.hpp>
#include <gameframe/support/object_bytes.hpp>

namespace gameframe::mcts {

inline std::uint64_t hash_text(std::string_view text, std::uint64_t hash = 0) {
    for (const char letter : text) hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
    return mix(hash + text.size());
}

/// Whether `name_of` needs no text.
template <class Move>
inline constexpr bool named_quickly = HasPlainBytes<Move>;
template <class... Kinds>
inline constexpr bool named_quickly<std::variant<Kinds...>> = (HasPlainBytes<Kinds> && ...);

/// A hash that is the same in every deal. Its high bits are the best.
template <class Move>
std::uint64_t name_of(const Move& move) {
    if constexpr (detail::is_variant<Move>) {
        return std::visit([](const auto& kind) { return name_of(kind); }, move) + mix(move.index());
    } else if constexpr (HasPlainBytes<Move>) {
        std::uint64_t name = 0;
        for (const std::uint64_t word : words_of(move)) name = (mix(name) + word) * 0x9e3779b97f4a7c15;
        return name;
    } else {
        return hash_text(move.text());
    }
}

/// What a board shows beyond the moves that were played. 0 if it shows nothing else.
inline std::uint64_t hash_shown(const IBoard& board, std::string_view only_moves) {
    if (const std::string position = board.position(); position != only_moves) return hash_text(position);
    const View view = board.view();
    if (view.zones.empty() && view.caption == only_moves) return 0;
    std::uint64_t hash = hash_text(view.caption);
    for (const Zone& zone : view.zones) {
        hash = hash_text(zone.name, hash);
        for (const Cell& cell : zone.cells) {
            hash = hash_text(cell.piece ? cell.piece->label() : "", hash);
            if (cell.piece) hash += cell.piece->owner().value_or(Seat::spectator).index();
        }
    }
    return hash;
}

/// Tells apart just the positions that a seat can: by the `key` or `hash` of its masked state, else by that
/// state's bytes, and else by what the board would show it.
template <class State>
class Observer {
    /// A state that adds hints to its rules gets the bare rules from `seen_by`.
    using Seen = decltype(std::declval<const State&>().seen_by(Seat()));

public:
    Observer([[maybe_unused]] const IBoard& board, [[maybe_unused]] const State& seen) {
        if constexpr (by_board && !by_hand) {
            scratch_ = board.clone();
            follows_moves_ = follows_moves_ || hash_seen(seen) == 0;
        }
    }

    /// Whether seats are known to see moves as `shown_move` has them. Otherwise a move may be a sealed bid
    /// that only `seen_by` hides.
    bool follows_moves() const { return follows_moves_; }

    /// What the seat on turn sees, which includes that it has these `moves`.
    std::uint64_t view(const State& state, const MoveList<typename State::Move>& moves) {
        std::uint64_t hash = hash_seen(state.seen_by(state.turn())) + moves.size();
        if constexpr (by_board)  // a board need not show all that its state holds
            for (const auto& move : moves) hash = mix(hash + name_of(move));
        return hash;
    }

    /// Whether two masked states are known to be the same.
    bool alike(const State& one, const State& other) {
        const std::uint64_t hash = hash_seen(one);
        return hash != 0 && hash == hash_seen(other);
    }

private:
    static constexpr bool by_hand = std::is_same_v<State, BoardState>;
    static constexpr bool by_board = !Hashable<State> && !HasPlainBytes<Seen>;

    std::uint64_t hash_seen(const auto& seen) {
        if constexpr (Hashable<State>) {
            return hash_of<State>(seen);
        } else if constexpr (!by_board) {
            return hash_words(words_of<Seen>(seen));
        } else if constexpr (by_hand) {
            const std::string moves =
                seen.board().ply() == 0 ? "-" : joined(move_texts(seen.board().history()), " ");
            const std::uint64_t hash = hash_shown(seen.board(), moves);
            return hash != 0 ? hash : hash_text(moves);
        } else {
            static_cast<AbstractBoard<State>&>(*scratch_).set_state(seen);
            return hash_shown(*scratch_, "-");
        }
    }

    std::unique_ptr<IBoard> scratch_;
    bool follows_moves_ = HasSecretMoves<State> && !by_hand;
};

}  // namespace gameframe::mcts
