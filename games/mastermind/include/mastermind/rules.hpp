#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <variant>

#include <gameframe/core/move_list.hpp>
#include <gameframe/core/outcome.hpp>
#include <gameframe/support/containers.hpp>
#include <mastermind/code.hpp>

namespace gameframe::mastermind {

class Mastermind;

/// The game's one kind of move.
struct Guess {
    Code code;

    /// Adds a row to the board. Taking it back needs no token.
    std::monostate apply(Mastermind& game) const;
    void undo(Mastermind& game, std::monostate token) const;
    std::string text() const { return code.text(); }

    bool operator==(const Guess&) const = default;
};

/// All that the code breaker may see: the guesses so far and their feedback. It does not hold the secret.
class DecodingBoard {
public:
    static constexpr int default_guesses = 8;

    /// @throws BadInput if `guess_limit` is below 1.
    explicit DecodingBoard(Size size = {}, int guess_limit = default_guesses);

    Size size() const { return size_; }
    int guess_limit() const { return guess_limit_; }
    int guesses_made() const { return static_cast<int>(clues_.size()); }
    int guesses_left() const { return guess_limit_ - guesses_made(); }
    /// In the order played.
    std::span<const Clue> clues() const { return {clues_.data(), clues_.size()}; }

    /// The feedback that an earlier guess earned. @throws BadInput if it was never played.
    Feedback result(Guess guess) const;

    bool solved() const { return !clues_.empty() && clues_.back().feedback.black == size_.pegs(); }
    bool over() const { return solved() || guesses_left() == 0; }

    /// Writes down a clue from elsewhere, such as a real table.
    /// @throws BadInput if the game is over, or the guess or its feedback does not fit the size.
    void add(const Clue& clue);

private:
    friend struct Guess;

    Size size_;
    int guess_limit_;
    boost::container::small_vector<Clue, default_guesses> clues_;
};

/// The rules: a decoding board, and the secret behind its shield.
class Mastermind {
public:
    using Move = Guess;

    /// `moves` lists no more guesses than this.
    static constexpr std::uint32_t most_listed = 100'000;

    /// A game with a given secret. @throws BadInput unless it fits the board and agrees with its clues.
    Mastermind(DecodingBoard board, Code secret);
    /// Deals any secret that agrees with the board's clues. @throws BadInput if none does.
    Mastermind(DecodingBoard board, Random& random);
    /// A new game of 4 pegs, 7 colours and 8 guesses.
    explicit Mastermind(Random& random) : Mastermind(DecodingBoard(), random) {}

    const DecodingBoard& decoding_board() const { return board_; }
    /// Empty in a seat's copy, until the game is over.
    std::optional<Code> secret() const { return secret_ == Code() ? std::nullopt : std::optional(secret_); }

    int seats() const { return 1; }
    Seat turn() const { return Seat(0); }
    std::optional<Outcome> outcome() const {
        if (!board_.over()) return std::nullopt;
        return board_.solved() ? Outcome::win(turn()) : Outcome::loss(turn());
    }

    /// @throws TooManyMoves past `most_listed`.
    void moves(MoveList<Guess>& out) const;
    Guess random_move(Random& random) const { return {board_.size().random_code(random)}; }
    std::optional<std::string> why_illegal(const Guess& guess) const {
        return board_.size().misfit(guess.code);
    }

    Mastermind seen_by(Seat seat) const;
    Mastermind sample(Random& random) const { return {board_, random}; }

private:
    friend struct Guess;

    DecodingBoard board_;
    Code secret_;
};

}  // namespace gameframe::mastermind
