#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <gameframe/core/abstract_player.hpp>
#include <gameframe/core/board_base.hpp>
#include <gameframe/players/advice.hpp>
#include <gameframe/players/console/console.hpp>

namespace gameframe {

/// A person at a Console, who types moves or `help`, `moves`, `board`, `hint`, `undo` or `quit`.
class ConsolePlayer final : public AbstractPlayer {
public:
    /// A further word that the person may type. `run` gets the rest of the line, and returns what to say.
    struct Command {
        std::string name;
        std::string help;
        std::function<std::string(std::string_view argument)> run;
    };

    /// `console` must outlive the player. `advisor` builds the player that gives hints, and with `searches`
    /// the solver has a try first.
    explicit ConsolePlayer(Console& console, std::function<std::unique_ptr<IPlayer>()> advisor = {},
                           const SearchKit* searches = nullptr)
        : AbstractPlayer("human"), console_(&console), advisor_{std::move(advisor), searches} {}

    void add_command(Command command) { commands_.push_back(std::move(command)); }

    Action take_turn(IBoard& board, const Turn& turn) override {
        if (std::exchange(undo_asked_at_, std::nullopt) == board.ply())
            console_->say("No move was taken back.");
        else
            console_->show(board, board.turn());
        if (!std::exchange(greeted_, true))
            console_->say("Type a move, or 'help' for the rules and commands.");
        const std::string prompt = "Your move, " + seat_text(board.view(), board.turn()) + ">";
        while (const auto line = console_->ask(board.turn(), prompt)) {
            if (turn.stop.stop_requested()) break;
            try {
                if (auto action = obey(*line, board, turn)) return *std::move(action);
            } catch (const BadInput& error) {
                console_->say(error.what());
            }
        }
        return Action::quit();
    }

    IObserver* seated_at() override { return console_; }

private:
    std::optional<Action> obey(std::string_view line, const IBoard& board, const Turn& turn) {
        if (line.empty()) return std::nullopt;
        const std::string word = lower_case(line);
        if (word == "quit" || word == "exit") return Action::quit();
        if (word == "undo") {
            require(console_->rights().undo, "take moves back");
            undo_asked_at_ = board.ply();
            return Action::undo();
        }
        if (word == "help" || word == "?") {
            console_->say(help(board));
        } else if (word == "moves") {
            console_->say(one_of(notations_of(board, board.moves()), 400));
        } else if (word == "board") {
            console_->show(board, board.turn());
        } else if (word == "hint") {
            console_->say(hint(board, turn));
        } else if (const Command* command = find_command(words(word).front())) {
            console_->say(command->run(trimmed(line.substr(command->name.size()))));
        } else {
            return board.parse_move(line);
        }
        return std::nullopt;
    }

    static void require(bool allowed, const std::string& what) {
        if (!allowed)
            throw Forbidden("You cannot " + what + " in a game that is rated, or played between screens.");
    }

    const Command* find_command(std::string_view name) const {
        const auto found = std::ranges::find(commands_, name, &Command::name);
        return found == commands_.end() ? nullptr : &*found;
    }

    std::string help(const IBoard& board) const {
        std::string text = board.description();
        text +=
            "\n  moves   list the legal moves"
            "\n  board   show the position again";
        if (console_->rights().advice) text += "\n  hint    suggest a move";
        if (console_->rights().undo) text += "\n  undo    take back your last move";
        for (const Command& command : commands_)
            text += "\n  " + command.name +
                    std::string(8 - std::min<std::size_t>(command.name.size(), 7), ' ') + command.help;
        return text + "\n  quit    leave the game";
    }

    std::string hint(const IBoard& board, const Turn& turn) {
        require(console_->rights().advice, "get hints");
        if (!advisor_.player) return "This game was set up without hints.";
        Analyst analyst(advisor_, turn.stop, Seed(random().next()));
        analyst.recall(turn.information_set);
        const auto [move, words, analysis] = analyst.hint(board, turn.limits);
        std::string text = "Try " + move_in_words(board, move) + '.';
        if (analysis.verdict)
            text += " With best play this is a " + to_string(*analysis.verdict) + " for you.";
        return analysis.note.empty() ? text : text + ' ' + analysis.note;
    }

    Console* console_;
    Advisor advisor_;
    std::vector<Command> commands_;
    bool greeted_ = false;
    std::optional<int> undo_asked_at_;
};

}  // namespace gameframe
