#pragma once

// Lists of moves as people write them, for any game.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <gameframe/core/error.hpp>
#include <gameframe/core/iboard.hpp>
#include <gameframe/core/text.hpp>

namespace gameframe {

/// A move of a list that cannot be read or played.
class BadMoveInList : public IllegalMove {
public:
    BadMoveInList(int number, const std::string& reason)
        : IllegalMove("move " + std::to_string(number) + ", " + reason), number_(number) {}

    /// Its place in the list, from 1.
    int number() const { return number_; }

private:
    int number_;
};

/// The legal move that `text` means, if there is one.
inline std::optional<IMove> move_if_legal(const IBoard& board, std::string_view text) {
    try {
        return board.parse_move(text);
    } catch (const IllegalMove&) {
        return std::nullopt;
    }
}

namespace detail {

/// Plays a list a word at a time. A word that is not one move is cut up in each way that the board's
/// `parse_move` allows, and played if there is just one.
class MoveReader {
public:
    MoveReader(IBoard& board, std::string_view text)
        : board_(&board), text_(text), first_ply_(board.ply()), tries_left_(1000 + 4 * text.size()) {}

    void play() {
        const std::vector<std::string_view> all = words(text_);
        for (const std::string_view& word : all) {
            // A number must have a move after it, or "4453." would be no move at all.
            may_end_in_number_ = &word != &all.back() && !after_number_;
            if (&word == &all.back() && is_result(word) && number_length(all.front()) > 0 && !after_number_ &&
                !legal_move(word))
                return;
            const int ply = board_->ply();
            play_word(word);
            after_number_ = board_->ply() == ply && number_length(word) > 0;
        }
    }

private:
    using Line = std::vector<IMove>;

    enum class Cuts : std::uint8_t { at_separators, anywhere };

    /// A move that the word may hold next, and where its text ends.
    struct Step {
        IMove move;
        std::size_t end;
    };

    static constexpr std::string_view separators = ",;";
    static constexpr std::size_t longest_run_together = 24;

    /// The length of the "12.", "12..." or "12)" that starts `text`, or 0.
    static std::size_t number_length(std::string_view text) {
        const std::size_t digits = text.substr(0, 7).find_first_not_of("0123456789");
        if (digits == 0 || digits == std::string_view::npos) return 0;
        if (text.substr(digits).starts_with("...")) return digits + 3;
        return text[digits] == '.' || text[digits] == ')' ? digits + 1 : 0;
    }

    /// What ends a numbered list in PGN.
    static bool is_result(std::string_view word) {
        return word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "*";
    }

    void play_word(std::string_view word) {
        if (const std::optional<IMove> move = legal_move(word)) return board_->push_move(*move);
        word_ = word;
        std::optional<Line> line = only_reading(Cuts::at_separators);
        if (!line) line = only_reading(Cuts::anywhere);
        if (!line) throw BadMoveInList(fault_number_, fault_);
        for (const IMove& move : *line) board_->push_move(move);
    }

    /// Searches depth first, with its own stack since a word may hold any number of moves.
    std::optional<Line> only_reading(Cuts cuts) {
        fault_.clear();
        if (is_end(0)) return Line();
        std::optional<Line> found;
        Line line;
        std::vector<std::vector<Step>> untried{steps_from(0, cuts, 0)};
        while (!line.empty() || !untried.back().empty()) {
            if (untried.back().empty()) {
                untried.pop_back();
                line.pop_back();
                board_->pop_move();
                continue;
            }
            const Step step = untried.back().back();
            untried.back().pop_back();
            board_->push_move(step.move);
            line.push_back(step.move);
            spend(1);
            if (!is_end(step.end)) {
                untried.push_back(steps_from(step.end, cuts, step.move.text().size()));
                continue;
            }
            if (found && *found != line) refuse_both(*found, line);
            spend(line.size());
            found = line;
            untried.emplace_back();
        }
        return found;
    }

    std::size_t past_separators(std::size_t from) const {
        return std::min(word_.find_first_not_of(separators, from), word_.size());
    }

    std::size_t past_number(std::size_t from) const {
        const bool stands_apart = from == 0 || separators.contains(word_[from - 1]);
        return stands_apart ? from + number_length(word_.substr(from)) : from;
    }

    bool is_end(std::size_t from) const {
        const std::size_t start = past_separators(from);
        return (may_end_in_number_ ? past_number(start) : start) == word_.size();
    }

    /// The moves that may be written at `from`, or else a pass that was left out.
    std::vector<Step> steps_from(std::size_t from, Cuts cuts, std::size_t last_length) {
        const std::size_t start = past_separators(from);
        const std::size_t unnumbered = past_number(start);
        std::vector<Step> steps;
        add_steps(start, cuts, steps);
        if (unnumbered != start) add_steps(unnumbered, cuts, steps);
        if (!steps.empty()) return steps;
        if (const std::optional<IMove> pass = legal_move("pass"); pass && board_->moves().size() == 1)
            return {{*pass, from}};
        if (cuts == Cuts::anywhere) {
            // Where moves run together, the bad one is probably as long as the one before it.
            const bool runs_on = unnumbered == from && from > 0;
            note_fault(unnumbered == word_.size() ? start : unnumbered,
                       runs_on ? last_length : std::string_view::npos);
        }
        return {};
    }

    void add_steps(std::size_t start, Cuts cuts, std::vector<Step>& steps) const {
        bool first_separator = true;
        for (std::size_t end = start + 1; end <= word_.size(); ++end) {
            const bool is_short = end - start <= longest_run_together;
            if (!is_short && (cuts == Cuts::anywhere || !first_separator)) return;
            const bool at_separator = end == word_.size() || separators.contains(word_[end]);
            if (at_separator) first_separator = false;
            if (!at_separator && cuts == Cuts::at_separators) continue;
            if (const auto move = legal_move(word_.substr(start, end - start))) steps.push_back({*move, end});
        }
    }

    std::optional<IMove> legal_move(std::string_view text) const { return move_if_legal(*board_, text); }

    /// Keeps the board's reason for the dead end that lies furthest into the word.
    void note_fault(std::size_t start, std::size_t length) {
        if (!fault_.empty() && start <= fault_start_) return;
        fault_start_ = start;
        const std::string_view piece = word_.substr(start, length);
        fault_number_ = board_->ply() - first_ply_ + 1;
        fault_ = quote(piece) + (piece == word_ ? "" : " in " + quote(word_)) + ": ";
        try {
            board_->parse_move(piece);
            fault_ += "it is too long to run together with others; put spaces between the moves";
        } catch (const IllegalMove& error) {
            fault_ += error.what();
        }
    }

    /// Keeps the work in proportion to the text, however many ways there are to cut it up.
    void spend(std::size_t tries) {
        if (tries > tries_left_)
            throw IllegalMove(quote(word_) + " can be cut up in too many ways; put spaces between the moves");
        tries_left_ -= tries;
    }

    [[noreturn]] void refuse_both(const Line& one, const Line& other) const {
        constexpr std::ptrdiff_t moves_shown_before = 8;
        const std::ptrdiff_t alike = std::ranges::mismatch(one, other).in1 - one.begin();
        const std::ptrdiff_t skipped = std::max<std::ptrdiff_t>(0, alike - moves_shown_before);
        const auto shown = [skipped](const Line& line) {
            std::string text = skipped > 0 ? "..." : "";
            for (auto move = line.begin() + skipped; move != line.end(); ++move) text += ' ' + move->text();
            return quote(trimmed(text));
        };
        throw IllegalMove(quote(word_) + " could mean " + shown(one) + " or " + shown(other) +
                          "; put spaces between the moves");
    }

    IBoard* board_;
    std::string_view text_;
    int first_ply_;
    std::size_t tries_left_;
    bool after_number_ = false;
    bool may_end_in_number_ = false;
    std::string_view word_;
    std::string fault_;
    std::size_t fault_start_ = 0;
    int fault_number_ = 0;
};

}  // namespace detail

/// Plays a list of moves. They may have spaces, commas or semicolons between them, be numbered and end in a
/// result as in PGN, or run together where that has one reading. A `pass` that is the only legal move may be
/// left out. A word that is a legal move always means that move.
/// @throws IllegalMove that says which move was wrong. The board is then somewhere along the list.
inline void play_moves(IBoard& board, std::string_view text) { detail::MoveReader(board, text).play(); }

}  // namespace gameframe
