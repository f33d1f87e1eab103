#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "cli/arguments.hpp"

namespace gameframe::cli {

class Context;

enum class Status : std::uint8_t { done = 0, failed = 1, bad_input = 2 };

inline constexpr std::size_t any_number = ~std::size_t{0};

struct Command {
    std::string name;
    std::string operands;  ///< As the usage line shows them.
    std::size_t fewest_operands;
    std::size_t most_operands;
    std::string summary;
    std::vector<Flag> flags;  ///< Beside --plugin and --help, which every command takes.
    std::string details;      ///< The rest of its help, with examples.
    Status (*run)(Context&);
};

// Flags that mean the same in every command that takes them. Context reads them.
inline const Flag position_flag{"position", "TEXT", "start from this position"};
inline const Flag moves_flag{"moves", "\"M M ...\"", "play these moves first"};
inline const Flag seed_flag{"seed", "N", "make the deal, the dice and the players repeatable"};
inline const Flag threads_flag{"threads", "N", "threads to use"};
inline const Flag json_flag{"json", "", "print JSON, an object a line, and nothing else on standard output"};

Command list_command();
Command play_command();
Command show_command();
Command perft_command();
Command analyze_command();
Command solve_command();
Command match_command();
Command report_command();
Command replay_command();
Command tune_command();
Command train_command();
Command bench_command();
Command check_command();
Command new_command();
Command engine_command();
Command join_command();
Command serve_command();

}  // namespace gameframe::cli
