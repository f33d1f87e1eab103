#include <algorithm>
#include <utility>

#include <gameframe/core/error.hpp>
#include <mastermind/consistent_codes.hpp>
#include <mastermind/rules.hpp>

namespace gameframe::mastermind {

namespace {

/// Names the first clue that leaves no secret.
[[noreturn]] void refuse_contradiction(const DecodingBoard& board) {
    const std::span<const Clue> clues = board.clues();
    const auto culprit = std::ranges::partition_point(clues, [&](const Clue& last) {
        return !ConsistentCodes(board.size(), {clues.data(), &last + 1}).empty();
    });
    throw BadInput("the feedback contradicts itself: no code of " + board.size().text() + " gives " +
                   culprit->feedback.text() + " to guess " + std::to_string(culprit - clues.begin() + 1) +
                   " (" + culprit->guess.text() + ")" +
                   (culprit == clues.begin() ? "" : " and agrees with the rows before it") +
                   "; check the buttons, and the option 'colors'");
}

}  // namespace

std::monostate Guess::apply(Mastermind& game) const {
    if (game.secret_ == Code())
        throw Error("a seat's copy has no secret to guess at; play on a sample of it");
    game.board_.clues_.push_back({code, compare(code, game.secret_)});
    return {};
}

void Guess::undo(Mastermind& game, std::monostate /*token*/) const { game.board_.clues_.pop_back(); }

DecodingBoard::DecodingBoard(Size size, int guess_limit) : size_(size), guess_limit_(guess_limit) {
    if (guess_limit < 1) throw BadInput("a game allows at least 1 guess, not " + std::to_string(guess_limit));
}

Feedback DecodingBoard::result(Guess guess) const {
    for (const Clue& clue : clues_)
        if (clue.guess == guess.code) return clue.feedback;
    throw BadInput(guess.text() + " has not been guessed, so it has no result");
}

void DecodingBoard::add(const Clue& clue) {
    if (solved()) throw BadInput("the game was won before the guess " + clue.guess.text() + "; leave it out");
    if (over())
        throw BadInput("there are more guesses than the " + std::to_string(guess_limit_) +
                       " allowed; raise the option 'guesses'");
    if (const auto reason = size_.misfit(clue.guess))
        throw BadInput(*reason +
                       (clue.guess.pegs() == size_.pegs() ? ", unless the option 'colors' is raised" : ""));
    const auto [black, white] = clue.feedback;
    const int pegs = size_.pegs();
    if (black < 0 || white < 0 || black > pegs || white > pegs - black || (black == pegs - 1 && white == 1))
        throw BadInput("the feedback contradicts itself: no guess of " + std::to_string(pegs) +
                       " pegs can earn " + clue.feedback.text() + "; check the buttons for " +
                       clue.guess.text());
    clues_.push_back(clue);
}

Mastermind::Mastermind(DecodingBoard board, Code secret) : board_(std::move(board)), secret_(secret) {
    if (const auto reason = board_.size().misfit(secret))
        throw BadInput("the secret " + *reason + "; change it, or the number of pegs or colours");
    for (const Clue& clue : board_.clues())
        if (const Feedback earned = compare(clue.guess, secret); earned != clue.feedback)
            throw BadInput("the feedback contradicts the secret: " + clue.guess.text() + " earns " +
                           earned.text() + ", not " + clue.feedback.text());
}

Mastermind::Mastermind(DecodingBoard board, Random& random) : board_(std::move(board)) {
    const std::optional<Code> secret = draw_consistent(board_.size(), board_.clues(), random);
    if (!secret) refuse_contradiction(board_);
    secret_ = *secret;
}

void Mastermind::moves(MoveList<Guess>& out) const {
    const Size size = board_.size();
    if (size.codes() > most_listed)
        throw TooManyMoves("any of the " + std::to_string(size.codes()) + " codes of " + size.text() +
                           " is a legal guess, which is too many to list; the limit is " +
                           std::to_string(most_listed));
    out.reserve(out.size() + size.codes());
    for (const Code code : size.all_codes()) out.push_back({code});
}

Mastermind Mastermind::seen_by(Seat /*seat*/) const {
    Mastermind seen = *this;
    if (!board_.over()) seen.secret_ = {};
    return seen;
}

}  // namespace gameframe::mastermind
