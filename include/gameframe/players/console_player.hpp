#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <gameframe/core/abstract_player.hpp>
#include <gameframe/core/board_base.hpp>
#include <gameframe/players/console/console.hpp>

namespace gameframe {

/// A person at a Console, who types moves or `help`, `moves`, `board`, `hint`, `undo` or `quit`.
class ConsolePlayer final : public AbstractPlayer {
public:
    using Advisor = std::function<std::unique_ptr<IPlayer>()>;

    /// A further word that the person may type. `run` gets the rest of the line, and returns what to say.
    struct Command {
        std::string name;
        std::string help;
        std::function<std::string(std::string_view argument)> run;
    };

    /// `console` must outlive the player. `advisor` builds the player that gives hints, when one is first
    /// wanted.
    explicit ConsolePlayer(Console& console, Advisor advisor = {})
        : AbstractPlayer("human"), console_(&console), make_advisor_(std::move(advisor)) {}

    void add_command(Command command) { commands_.push_back(std::move(command)); }

    Action take_turn(IBoard& board, const Turn& turn) override {
        if (std::exchange(wants_undo_, false))
            console_->say("No move was taken back.");
        else
            console_->show(board);
        if (!std::exchange(greeted_, true))
            console_->say("Type a move, or 'help' for the rules and commands.");
        while (const auto line = console_->ask(board.turn(), "Your move, " + to_string(board.turn()) + ">")) {
            if (turn.stop.stop_requested()) break;
            try {
                if (auto action = obey(*line, board, turn)) return *std::move(action);
            } catch (const BadInput& error) {
                console_->say(error.what());
            }
        }
        return Action::quit();
    }

    void on_start(const IBoard& board, Seat viewer, std::span<const std::string> names) override {
        console_->on_start(board, viewer, names);
    }
    void on_move(const IBoard& board, Seat mover, const IMove& move) override {
        console_->on_move(board, mover, move);
    }
    void on_undo(const IBoard& board) override {
        wants_undo_ = false;
        console_->on_undo(board);
    }
    void on_end(const IBoard& board, const GameResult& result) override { console_->on_end(board, result); }

private:
    std::optional<Action> obey(std::string_view line, const IBoard& board, const Turn& turn) {
        if (line.empty()) return std::nullopt;
        const std::string word = lower_case(line);
        if (word == "quit" || word == "exit") return Action::quit();
        if (word == "undo") {
            wants_undo_ = true;
            return Action::undo();
        }
        if (word == "help" || word == "?") {
            console_->say(help(board));
        } else if (word == "moves") {
            console_->say(one_of(move_texts(board.moves()), 400));
        } else if (word == "board") {
            console_->show(board);
        } else if (word == "hint") {
            console_->say(hint(board, turn));
        } else if (const Command* command = find_command(words(word).front())) {
            console_->say(command->run(trimmed(line.substr(command->name.size()))));
        } else {
            return board.parse_move(line);
        }
        return std::nullopt;
    }

    const Command* find_command(std::string_view name) const {
        const auto found = std::ranges::find(commands_, name, &Command::name);
        return found == commands_.end() ? nullptr : &*found;
    }

    std::string help(const IBoard& board) const {
        std::string text = board.description();
        text +=
            "\n  moves   list the legal moves"
            "\n  board   show the position again"
            "\n  hint    suggest a move"
            "\n  undo    take back your last move";
        for (const Command& command : commands_)
            text += "\n  " + command.name +
                    std::string(8 - std::min<std::size_t>(command.name.size(), 7), ' ') + command.help;
        return text + "\n  quit    leave the game";
    }

    std::string hint(const IBoard& board, const Turn& turn) {
        if (!make_advisor_) return "This game was set up without hints.";
        if (!advisor_) advisor_ = make_advisor_();
        Analysis analysis;
        advisor_->reseed(Seed(random().next()));
        const Action advice = advisor_->take_turn(
            *board.clone(),
            {turn.limits, turn.stop, [&analysis](const Analysis& latest) { analysis = latest; }});
        if (!advice.move()) return "There is no hint for this position.";
        const std::string words = board.describe(*advice.move());
        std::string text = "Try " + advice.move()->text() + (words.empty() ? "." : " (" + words + ").");
        if (analysis.verdict)
            text += " With best play this is a " + to_string(*analysis.verdict) + " for you.";
        return analysis.note.empty() ? text : text + ' ' + analysis.note;
    }

    Console* console_;
    Advisor make_advisor_;
    std::unique_ptr<IPlayer> advisor_;
    std::vector<Command> commands_;
    bool greeted_ = false;
    bool wants_undo_ = false;
};

}  // namespace gameframe
