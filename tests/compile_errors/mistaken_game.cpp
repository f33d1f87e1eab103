// A game with one mistake, chosen by a macro, or with none.

#include <gameframe/core/abstract_board.hpp>

using namespace gameframe;

struct Mistaken {
    int left = 5;

    struct Move {
#ifdef APPLY_TO_A_COPY
        void apply(Mistaken game) const { game.left -= count; }
#else
        void apply(Mistaken& game) const { game.left -= count; }
#endif
#ifndef NO_TEXT
        std::string text() const { return std::to_string(count); }
#endif
#ifndef NO_EQUALITY
        bool operator==(const Move&) const = default;
#endif
#ifdef HEAP_MOVE
        std::vector<int> path;
#endif
        int count;
    };

#ifdef INT_TURN
    int turn() const { return left % 2; }
#else
    Seat turn() const { return Seat(left % 2); }
#endif

#ifdef MOVES_NOT_CONST
    void moves(MoveList<Move>& out) { out.push_back({.count = left}); }
#else
    void moves(MoveList<Move>& out) const { out.push_back({.count = left}); }
#endif

#ifdef MISSPELT_OUTCOME
    std::optional<Outcome> result() const;
#else
    std::optional<Outcome> outcome() const {
        return left == 0 ? std::optional(Outcome::draw()) : std::nullopt;
    }
#endif

#ifdef FORCING_MOVES_TO_A_COPY
    void forcing_moves(MoveList<Move> out) const { moves(out); }
#endif

#ifdef COUNT_WITHOUT_KEY
    static constexpr int repetitions_to_draw = 2;
#endif

#ifdef INT_KEY
    int key() const { return left; }
#endif
};

struct MistakenBoard : AbstractBoard<Mistaken> {
#ifdef VIEW_NOT_CONST
    View view() { return {}; }
#endif
};

bool is_over() { return make_board<MistakenBoard>().moves().empty(); }
