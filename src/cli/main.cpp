#include <algorithm>
#include <iostream>
#include <system_error>

#include <gameframe/plugin/module.hpp>

#include "cli/context.hpp"
#include "cli/interrupt.hpp"
#include "cli/output.hpp"

namespace gameframe::cli {
namespace {

std::vector<Command> all_commands() {
    std::vector<Command> commands;
    commands.push_back(list_command());
    commands.push_back(play_command());
    commands.push_back(serve_command());
    commands.push_back(show_command());
    commands.push_back(analyze_command());
    commands.push_back(solve_command());
    commands.push_back(match_command());
    commands.push_back(report_command());
    commands.push_back(replay_command());
    commands.push_back(tune_command());
    commands.push_back(train_command());
    commands.push_back(engine_command());
    commands.push_back(join_command());
    commands.push_back(perft_command());
    commands.push_back(bench_command());
    commands.push_back(check_command());
    commands.push_back(new_command());
    for (Command& command : commands) {
        command.flags.push_back({"plugin", "FILE", "load this module too; may be repeated", true});
        command.flags.push_back({"help", "", "show this help"});
    }
    return commands;
}

std::string overview(const std::vector<Command>& commands) {
    std::vector<std::vector<std::string>> rows;
    rows.reserve(commands.size());
    for (const Command& command : commands)
        rows.push_back({"  " + command.name + ' ' + command.operands, command.summary});
    return "Usage: gameframe COMMAND [OPTIONS]\n\nPlays, analyses and solves turn-based games.\n\n" +
           table(rows, "ll") + R"(

A GAME or PLAYER is a name, or name:key=value,key=value. For example:
  gameframe play GAME
  gameframe play GAME human alphabeta:time=2s

'gameframe list' names the games, and 'gameframe COMMAND --help' explains a command.)";
}

std::string usage(const Command& command) {
    return "gameframe " + command.name + (command.operands.empty() ? "" : " ") + command.operands +
           " [OPTIONS]";
}

const Command& find_command(const std::vector<Command>& commands, const std::string& name) {
    std::vector<std::string> names;
    for (const Command& command : commands) {
        if (command.name == lower_case(name)) return command;
        names.push_back(command.name);
    }
    throw BadInput("there is no command " + quote(name) + "; start with " + one_of(names));
}

bool is_help_flag(const std::string& word) { return word == "--help" || word == "-h"; }

Status run_program(std::vector<std::string> words) {
    const std::vector<Command> commands = all_commands();
    if (words.empty()) {
        std::cerr << overview(commands) << '\n';
        return Status::bad_input;
    }
    if (words.front() == "--version") {
        print(GAMEFRAME_ABI);
        return Status::done;
    }
    if (words.front() == "help" || is_help_flag(words.front())) {
        if (words.size() == 1) {
            print(overview(commands));
            return Status::done;
        }
        words = {words[1], "--help"};
    }

    const Command& command = find_command(commands, words.front());
    if (std::ranges::any_of(words, is_help_flag)) {
        print("Usage: " + usage(command) + "\n\n" + command.summary + ".\n\n" + flag_help(command.flags) +
              '\n' + command.details);
        return Status::done;
    }
    Arguments arguments({words.begin() + 1, words.end()}, command.flags);
    const std::vector<std::string>& operands = arguments.operands();
    if (operands.size() < command.fewest_operands)
        throw BadInput("something is missing; write " + usage(command));
    if (operands.size() > command.most_operands)
        throw BadInput(quote(operands[command.most_operands]) + " is one word too many; write " +
                       usage(command));
    Context context(std::move(arguments));
    return command.run(context);
}

}  // namespace
}  // namespace gameframe::cli

int main(int argc, char** argv) {
    using gameframe::cli::Status;
    std::ios::sync_with_stdio(false);
    gameframe::cli::defer_write_signals();
    try {
        const Status status = gameframe::cli::run_program({argv + 1, argv + argc});
        gameframe::cli::flush_output();
        return static_cast<int>(status);
    } catch (const std::bad_alloc&) {
        std::cerr << "gameframe: out of memory; ask for less with memory= or --memory\n";
        return static_cast<int>(Status::failed);
    } catch (const std::system_error& error) {
        const bool no_thread = error.code() == std::errc::resource_unavailable_try_again;
        std::cerr << "gameframe: "
                  << (no_thread ? "the system refused a thread; ask for fewer with threads= or --threads"
                                : gameframe::printable_lines(error.what()))
                  << '\n';
        return static_cast<int>(Status::failed);
    } catch (const std::exception& error) {
        gameframe::cli::end_if_pipe_closed();
        std::cerr << "gameframe: " << gameframe::printable_lines(error.what()) << '\n';
        const bool bad_input = dynamic_cast<const gameframe::BadInput*>(&error) != nullptr;
        return static_cast<int>(bad_input ? Status::bad_input : Status::failed);
    }
}
