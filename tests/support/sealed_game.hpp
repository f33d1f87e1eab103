#pragma once

#include <array>
#include <optional>
#include <string>

#include <gameframe/core/abstract_board.hpp>

namespace gameframe::test {

/// Seat 1 draws a private number from 1 to 3, and then each seat in turn seals one. The seals are opened at
/// the end, and seat 1 wins if they differ. The draw is never shown to seat 2.
struct Sealed {
    static constexpr int blank = 0;

    std::array<int, 3> numbers{};  ///< The draw, and then each seat's seal.
    std::size_t made = 0;

    struct Move {
        int number;
        void apply(Sealed& game) const { game.numbers.at(game.made++) = number; }
        std::string text() const { return number == blank ? "?" : std::to_string(number); }
        bool operator==(const Move&) const = default;
    };

    static Seat owner_of(std::size_t step) { return Seat(step == 2 ? 1 : 0); }

    Seat turn() const { return made == 0 ? Seat::chance : owner_of(made); }
    static void moves(MoveList<Move>& out) { out.assign({{1}, {2}, {3}}); }
    static int chance_weight(const Move& /*move*/) { return 1; }
    std::optional<Outcome> outcome() const {
        return made < 3 ? std::nullopt : std::optional(Outcome::win(Seat(numbers[1] == numbers[2] ? 1 : 0)));
    }

    Move move_seen_by(const Move& move, Seat viewer) const {
        return viewer == owner_of(made) ? move : Move{blank};
    }
    Sealed seen_by(Seat viewer) const {
        Sealed seen = *this;
        for (std::size_t step = 0; step < (made < 3 ? made : 1); ++step)
            if (viewer != owner_of(step)) seen.numbers.at(step) = blank;
        return seen;
    }
    Sealed sample(Random& random) const {
        Sealed guess = *this;
        for (std::size_t step = 0; step < made; ++step)
            if (numbers.at(step) == blank) guess.numbers.at(step) = random.random_int(1, 3);
        return guess;
    }
    bool operator==(const Sealed&) const = default;
};

/// Its positions are as "2?-": a digit for each number, `?` if it is hidden and `-` if it is still to come.
struct SealedBoard : AbstractBoard<Sealed> {
    using AbstractBoard::AbstractBoard;

    std::string position() const override {
        std::string text;
        for (std::size_t step = 0; step < 3; ++step)
            text += step < state().made ? Move{state().numbers.at(step)}.text() : "-";
        return text;
    }
    std::string describe(const IMove& move) const override { return "picks " + move.text(); }

protected:
    Sealed read_position(std::string_view text, Random& random) const override {
        Sealed read;
        for (const char mark : text.substr(0, std::min<std::size_t>(text.find('-'), 3)))
            Move{mark == '?' ? Sealed::blank : mark - '0'}.apply(read);
        return read.sample(random);
    }
};

}  // namespace gameframe::test
