#pragma once

#include <istream>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include <gameframe/core/board_base.hpp>
#include <gameframe/core/iobserver.hpp>
#include <gameframe/players/console/renderer.hpp>
#include <gameframe/support/line_reader.hpp>

namespace gameframe {

/// A seat as `view` names it, such as "White"; or else as "seat 1".
inline std::string seat_text(const View& view, Seat seat) {
    const std::string name = view.seat_name(seat);
    return name.empty() ? to_string(seat) : printable(name);
}

/// "Seat 1 (hard)" or "White (hard)". `names` are the players', in seat order.
inline std::string seat_label(const View& view, Seat seat, std::span<const std::string> names) {
    return capitalized(seat_text(view, seat)) +
           (seat.index() < names.size() ? " (" + names[seat.index()] + ")" : "");
}

/// "Seat 1 (hard) wins.", "The game is a draw.", and so on. `names` are the players', in seat order.
inline std::string result_text(const IBoard& board, const GameResult& result,
                               std::span<const std::string> names) {
    const View view = board.view();
    std::vector<std::string> winners;
    for (const Seat seat : board.winners_of(result.outcome)) winners.push_back(seat_label(view, seat, names));
    std::string text = joined(winners, " and ") + (winners.size() == 1 ? " wins" : " win");
    const bool one_side = board.teams().count() == 1;
    if (!result.outcome)
        text = "The game is unfinished";
    else if (one_side && board.traits().scored && result.ending == Ending::rules)
        text = "The game ends with a score of " + std::to_string(result.outcome->margin(Seat(0)));
    else if (one_side && winners.size() > 1)
        text = "The game is won";
    else if (winners.empty())
        text = result.outcome->value(Seat(0)) == Value::draw ? "The game is a draw" : "The game is lost";
    else if (const int margin = result.outcome->margin(board.winners_of(result.outcome).front()); margin > 0)
        text += " by " + std::to_string(margin);
    return printable(text + (result.reason.empty() ? "." : ": " + result.reason + "."));
}

/// A terminal, or any pair of streams, on which a game is told. Several ConsolePlayers may share one.
/// To watch computers play, add it to the Match as an observer.
class Console final : public IObserver {
public:
    struct Settings {
        bool color = false;
        std::size_t width = 80;
        bool wrap = false;  ///< Break long messages between words.
    };

    /// The streams must outlive the console.
    Console(std::istream& in, std::ostream& out) : Console(in, out, Settings{}) {}
    Console(std::istream& in, std::ostream& out, const Settings& settings)
        : in_(in, 1), out_(&out), settings_(settings), renderer_(settings.color, settings.width) {}

    /// Draws the board after each move, and not only when a person must move and at the end.
    void show_every_position() { every_position_ = true; }

    /// Writes a line or several, without control characters.
    void say(std::string_view text) { write_line(printable_lines(text)); }
    /// Draws the table from where `viewer` sits. It hides nothing, so give it a `seen_by` copy.
    void show(const IBoard& board, Seat viewer = Seat::spectator) {
        *out_ << '\n' << renderer_.draw(board.view(), {viewer, board.traits().seats}) << std::flush;
    }

    /// Prompts in a seat's colour, and reads a line. Empty at the end of the input, or if the prompt cannot
    /// be shown. @throws BadInput if the line is over 1 MB long.
    std::optional<std::string> ask(Seat seat, std::string_view prompt) {
        *out_ << in_color_of(seat, prompt) << ' ' << std::flush;
        const std::optional<std::string_view> line = *out_ ? in_.next() : std::nullopt;
        if (!line) {
            say("");
            return std::nullopt;
        }
        return std::string(trimmed(*line));
    }

    void on_start(const IBoard& board, Seat viewer, std::span<const std::string> names) override {
        names_.assign(names.begin(), names.end());
        viewer_ = viewer;
        start_ = board.view();
        before_ = board.clone();
        if (every_position_ && !board.over()) show(board, viewer_);
    }

    void on_move(const IBoard& board, Seat mover, const IMove& move) override {
        write_line(in_color_of(mover, printable(seat_label(start_, mover, names_)) + ":") + ' ' +
                   printable(before_ ? move_in_words(*before_, move) : move.text()));
        before_ = board.clone();
        if (every_position_ && !board.over()) show(board, viewer_);
    }

    void on_undo(const IBoard& board) override { before_ = board.clone(); }

    void on_end(const IBoard& board, const GameResult& result) override {
        if (result.outcome) show(board, viewer_);
        say(result_text(board, result, names_));
    }

    void on_rights(const Rights& rights) override { rights_ = rights; }
    /// What the people here may do. Without a referee, they may undo, take hints and save.
    const Rights& rights() const { return rights_; }

private:
    void write_line(const std::string& text) {
        *out_ << (settings_.wrap ? console::wrapped(text, settings_.width) : text) << '\n' << std::flush;
    }

    /// A seat with a name, such as White, may not have its number's colour.
    std::string in_color_of(Seat seat, std::string_view text) const {
        return renderer_.in_color_of(start_.seat_name(seat).empty() ? seat : Seat::spectator, text);
    }

    LineReader in_;
    std::ostream* out_;
    Settings settings_;
    console::Renderer renderer_;
    bool every_position_ = false;
    std::vector<std::string> names_;
    Seat viewer_ = Seat::spectator;
    View start_;                      // for the seats' names
    std::unique_ptr<IBoard> before_;  // the last position told
    Rights rights_{.undo = true, .advice = true, .save = true};
};

}  // namespace gameframe
