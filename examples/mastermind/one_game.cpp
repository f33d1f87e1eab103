#include <array>
#include <iostream>
#include <memory>

#include <gameframe/players/console/terminal.hpp>
#include <mastermind/board.hpp>
#include <mastermind/players.hpp>

#include "driver.hpp"

namespace gameframe::mastermind::driver {
namespace {

constexpr std::array<std::string_view, 4> player_names{"human", "random", "consistent", "minimax"};
constexpr const char* player_menu = "0 human, 1 random, 2 consistent, 3 minimax";

/// The player that `text` numbers, if it does.
std::optional<std::string_view> numbered_player(std::string_view text) {
    const std::optional<std::size_t> number = to_number<std::size_t>(trimmed(text));
    if (!number || *number >= player_names.size() || trimmed(text).size() > 1) return std::nullopt;
    return player_names.at(*number);
}

/// A person, behind the same interface as the computer players. `table` is used only to read guesses.
class Human final : public MastermindAI {
public:
    Human(Console& console, std::unique_ptr<IBoard> table)
        : MastermindAI("human"), console_(&console), table_(std::move(table)) {}

    std::optional<Guess> next_guess(const DecodingBoard& /*board*/, const Effort& /*effort*/) override {
        while (const std::optional<std::string> line = console_->ask(Seat(0), "Your guess>")) {
            const std::string word = lower_case(*line);
            if (word == "quit") break;
            if (word == "help")
                console_->say(table_->description() + " Type quit to leave.");
            else if (const auto other = numbered_player(word))
                console_->say(other == name() ? "You are playing already."
                                              : "A human cannot hand the game over to a computer player.");
            else if (const std::optional<Guess> guess = read(*line))
                return guess;
        }
        return std::nullopt;
    }

private:
    std::optional<Guess> read(const std::string& line) {
        try {
            if (!line.empty()) return table_->parse_move(line).as<Guess>();
        } catch (const IllegalMove& error) {
            console_->say(error.what());
        }
        return std::nullopt;
    }

    Console* console_;
    std::unique_ptr<IBoard> table_;
};

/// One game, which may pass through several players' hands.
class Session {
public:
    Session(const Settings& settings, const Mastermind& start)
        : settings_(settings), board_(make_board<MastermindBoard>(start)) {}

    void play(const std::optional<std::string>& argument) {
        const std::optional<std::string_view> first = numbered_player(argument.value_or(""));
        seat(first.value_or("human"));
        if (!first)
            console_.say((argument ? quote(*argument) + " is not a player's number" : "No player was given") +
                         " (" + player_menu + "), so a human plays.\n");
        console_.say(board_.description());
        console_.show(board_);

        while (!board_.over() && wait_for_go()) {
            const std::optional<Guess> guess =
                player_->next_guess(board_.state().decoding_board(), {.threads = settings_.threads});
            if (!guess) return;
            board_.push_move(*guess);
            console_.say(player_->name() + " guesses " + guess->text() + ": " + board_.result(*guess).text() +
                         '.');
            if (!input_ended_ || board_.over()) console_.show(board_);
        }
    }

private:
    void seat(std::string_view name) {
        if (name == "human")
            player_ = std::make_unique<Human>(console_, board_.seen_by(Seat(0)));
        else
            player_ = make_ai(name, settings_.size,
                              settings_.seed.derive(1 + static_cast<std::uint64_t>(board_.ply())));
    }

    /// Before a computer's guess, waits for Enter and obeys any change of player. False to leave the game.
    bool wait_for_go() {
        while (player_->name() != "human" && !input_ended_) {
            const std::optional<std::string> line =
                console_.ask(Seat(0), "Enter for " + player_->name() + "'s guess, or " + player_menu + '>');
            input_ended_ = !line;
            if (!line || line->empty()) break;
            if (lower_case(*line) == "quit") return false;
            hand_over(*line);
        }
        return true;
    }

    void hand_over(const std::string& line) {
        const std::optional<std::string_view> name = numbered_player(line);
        if (!name)
            return console_.say(quote(line) +
                                " is not a player's number; press Enter, or type 0 to 3 or quit.");
        try {
            seat(*name);
            console_.say(player_->name() + " takes over.");
        } catch (const Unsupported& error) {
            console_.say(error.what());
        }
    }

    Settings settings_;
    Cloneable<MastermindBoard> board_;
    Console console_{std::cin, std::cout, terminal_settings()};
    std::unique_ptr<MastermindAI> player_;
    bool input_ended_ = false;
};

}  // namespace

void play_one_game(const Settings& settings, const std::optional<std::string>& player,
                   const std::optional<Code>& secret) {
    const DecodingBoard empty(settings.size);
    Random dealer(settings.seed.derive(0));
    Session(settings, secret ? Mastermind(empty, *secret) : Mastermind(empty, dealer)).play(player);
}

}  // namespace gameframe::mastermind::driver
