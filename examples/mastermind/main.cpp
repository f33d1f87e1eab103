// The `mastermind` program: one game at the terminal, or every secret in turn.

#include <algorithm>
#include <cstdint>
#include <iostream>
#include <thread>

#include <boost/program_options.hpp>

#include <gameframe/core/fresh_seed.hpp>
#include <gameframe/core/text.hpp>
#include <gameframe/support/parallel.hpp>
#include <mastermind/scoring.hpp>

#include "driver.hpp"

namespace gameframe::mastermind::driver {
namespace {

namespace po = boost::program_options;

constexpr const char* usage = R"(Usage: mastermind [0|1|2|3] [OPTION...]
       mastermind --all PLAYER [OPTION...]

Plays Mastermind with 8 guesses. The number says who breaks the code: 0 you, 1 random,
2 consistent, 3 minimax. While a computer is guessing, Enter shows its next guess, and
typing one of those numbers hands the same game to that player.

--all plays every secret, with no limit on guesses, and draws how many they took. PLAYER is
random, consistent, minimax, parts, expected, entropy, optimal, easy, medium or hard.

)";

po::options_description describe_flags() {
    const auto value = [](const char* name) { return po::value<std::string>()->value_name(name); };
    po::options_description flags("Options", 100);
    auto add = flags.add_options();
    add("pegs", value("N"), "pegs in a code, 2 to 8 (default 4)");
    add("colors", value("N"), "colours, 2 to 15 (default 7)");
    add("secret", value("CODE"), "the code to find, such as 1123 (default: random)");
    add("seed", value("N"), "makes the secret and the random players repeatable");
    add("all", value("PLAYER"), "play every secret");
    add("json", "with --all: print total, worst, histogram and seconds as JSON");
    add("threads", value("N"), "threads to think on (default: one for each core)");
    add("instructions", value("SET"), ("vector instructions: " + one_of(instruction_sets())).c_str());
    add("help", "show this help");
    return flags;
}

class CommandLine {
public:
    CommandLine(int count, const char* const* words, const po::options_description& flags) {
        // With no short flags, "-1" is an argument like any other.
        using namespace po::command_line_style;
        const po::parsed_options parsed = po::command_line_parser(count, words)
                                              .options(flags)
                                              .style(allow_long | long_allow_adjacent | long_allow_next)
                                              .run();
        po::store(parsed, values_);
        const std::vector<std::string> arguments =
            po::collect_unrecognized(parsed.options, po::include_positional);
        if (arguments.size() > 1)
            throw BadInput("give one player, not also " + quote(arguments[1]) + "; see --help");
        if (!arguments.empty()) argument_ = arguments.front();
    }

    const std::optional<std::string>& argument() const { return argument_; }
    bool has(const std::string& flag) const { return values_.contains(flag); }
    const std::string& text(const std::string& flag) const { return values_[flag].as<std::string>(); }

    template <class Number>
    Number number(const std::string& flag, Number fallback) const {
        if (!has(flag)) return fallback;
        if (const auto given = to_number<Number>(trimmed(text(flag)))) return *given;
        throw BadInput("--" + flag + " needs a whole number, not " + quote(text(flag)) + "; see --help");
    }

private:
    po::variables_map values_;
    std::optional<std::string> argument_;
};

void run(int count, const char* const* words) {
    const po::options_description flags = describe_flags();
    const CommandLine line(count, words, flags);
    if (line.has("help") || line.argument() == "-h") {
        std::cout << usage << flags;
        return;
    }

    const int cores = std::clamp(static_cast<int>(std::thread::hardware_concurrency()), 1, max_threads);
    const Settings settings{
        .size = Size(line.number("pegs", Size().pegs()), line.number("colors", Size().colors())),
        .seed = Seed(line.number("seed", fresh_seed().value())),
        .threads = line.number("threads", cores)};
    require_thread_count(settings.threads);
    if (line.has("instructions")) use_instruction_set(line.text("instructions"));

    if (line.has("all")) {
        if (line.has("secret")) throw BadInput("--all plays every secret; drop it or --secret");
        if (line.argument()) throw BadInput("--all names the player; drop " + quote(*line.argument()));
        play_every_secret(settings, line.text("all"), line.has("json"));
    } else {
        if (line.has("json"))
            throw BadInput("--json goes with --all; for one game use: gameframe play mastermind --json");
        play_one_game(settings, line.argument(),
                      line.has("secret")
                          ? std::optional(Code::parse(line.text("secret"), settings.size.colors()))
                          : std::nullopt);
    }
}

int fail(int status, const std::string& message) {
    std::cerr << "mastermind: " << printable(message) << '\n';
    return status;
}

}  // namespace
}  // namespace gameframe::mastermind::driver

int main(int argc, char** argv) {
    using namespace gameframe::mastermind::driver;
    try {
        run(argc, argv);
        return std::cout.flush() ? 0 : fail(1, "cannot write to standard output");
    } catch (const po::error& error) {
        return fail(2, error.what() + std::string("; see --help"));
    } catch (const gameframe::BadInput& error) {
        return fail(2, error.what());
    } catch (const std::exception& error) {
        return fail(1, error.what());
    }
}
