#include <algorithm>

#include <unistd.h>

#include <gameframe/match/record_file.hpp>
#include <gameframe/plugin/saved_game.hpp>

#include "cli/saved_games.hpp"

namespace gameframe::cli {
namespace {

Seat viewer_from(const Arguments& arguments, const Record& record) {
    const auto number = arguments.integer("seat", {1, std::ssize(record.players)});
    return number ? Seat(static_cast<int>(*number) - 1) : Seat::spectator;
}

/// Shows any position of a saved game, as one seat or a spectator saw it.
class Replay {
public:
    Replay(Console& console, const Record& record, RestoredGame restored, Seat viewer)
        : console_(&console),
          viewer_(viewer),
          names_(record.players),
          restored_(std::move(restored)),
          moves_(board().history()) {
        console.say(printable(restored_.setup.text() + ": " + joined(names_, " against ")));
    }

    int length() const { return static_cast<int>(moves_.size()); }

    /// Shows the position after this many moves, and the move that led to it.
    void show(int ply) {
        const int before = std::max(ply - 1, 0);
        while (board().ply() > before) board().pop_move();
        while (board().ply() < before) board().push_move(next_move());
        if (ply > 0) {
            console_->say(caption(board().move_seen_by(next_move(), viewer_)));
            board().push_move(next_move());
        }
        console_->show(*board().seen_by(viewer_), viewer_);
        if (ply == length())
            console_->say(
                result_text(board(), restored_.result.value_or(GameResult{Ending::abandoned}), names_));
    }

    void step_through() {
        constexpr std::string_view keys = "Enter: next, b: back, a number: that move, e: end, q: quit.";
        show(0);
        console_->say(keys);
        for (int ply = 0;;) {
            const auto line =
                console_->ask(Seat::spectator, std::to_string(ply) + '/' + std::to_string(length()) + '>');
            const std::string word = lower_case(line.value_or("q"));
            if (word == "q" || word == "quit" || (word.empty() && ply == length())) return;
            if (const auto wanted = ply_for(word, ply); wanted && *wanted >= 0 && *wanted <= length())
                show(ply = *wanted);
            else
                console_->say(wanted ? "The moves go from 0 to " + std::to_string(length()) + '.' : keys);
        }
    }

private:
    IBoard& board() const { return *restored_.game.board; }
    const IMove& next_move() const { return moves_[static_cast<std::size_t>(board().ply())]; }

    std::optional<int> ply_for(const std::string& word, int ply) const {
        if (word.empty() || word == "n" || word == "next") return ply + 1;
        if (word == "b" || word == "back") return ply - 1;
        if (word == "e" || word == "end") return length();
        return to_number(word);
    }

    std::string caption(const IMove& move) const {
        const Seat mover = board().turn();
        const std::string who = mover.is_player()
                                    ? seat_text(board().view(), mover) + " (" + names_.at(mover.index()) + ')'
                                    : "chance";
        return printable("Move " + std::to_string(board().ply() + 1) + ", " + who + ": " +
                         move_in_words(*board().seen_by(viewer_), move));
    }

    Console* console_;
    Seat viewer_;
    std::vector<std::string> names_;
    RestoredGame restored_;
    Moves moves_;
};

Status run_replay(Context& context) {
    const std::string& file = context.arguments().operands().front();
    if (context.json()) {
        if (context.arguments().has("step")) throw BadInput("--json prints whole games; drop --step");
        bool any = false;
        const auto print_game = [&](const Record& record) {
            const RestoredGame restored = restore(record, context.catalog());
            print_game_json(*restored.game.board, restored.result, viewer_from(context.arguments(), record));
            any = true;
        };
        if (context.arguments().has("game"))
            print_game(chosen_record(context, file));
        else if (read_records(file, print_game).torn)
            warn_of_torn(file);
        if (!any) throw BadInput(quote(file) + " holds no saved game");
        return Status::done;
    }

    const Record record = chosen_record(context, file);
    Replay replay(context.console(), record, restore(record, context.catalog()),
                  viewer_from(context.arguments(), record));
    if (context.arguments().has("step") || (isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1))
        replay.step_through();
    else
        for (int ply = 0; ply <= replay.length(); ++ply) replay.show(ply);
    return Status::done;
}

}  // namespace

Command replay_command() {
    return {"replay",
            "FILE",
            1,
            1,
            "Step through a saved game",
            {game_flag,
             {"seat", "N", "show the secrets that this seat saw, and not only what was public"},
             {"step", "", "wait for a key after each move, even without a terminal"},
             json_flag},
            "Every move is checked, and the result too. Without a terminal, all positions are printed.\n"
            "With --json and no --game, each game in the file is checked and printed.\n\n"
            "Examples:\n  gameframe replay game.jsonl\n  gameframe replay results.jsonl --game 17",
            run_replay};
}

}  // namespace gameframe::cli
