#include "net/go_command.hpp"

#include <map>

#include <gameframe/core/information_set.hpp>
#include <gameframe/plugin/options.hpp>
#include <gameframe/referee/clock.hpp>

namespace gameframe::net {
namespace {

constexpr std::int64_t largest_go_number = 1'000'000'000'000;

/// The number after each word that has one, under UGI's names.
using GoNumbers = std::map<std::string, std::int64_t>;

/// UCI names the clocks of seats 1 and 2 after white and black.
std::string ugi_key(std::string_view key) {
    if (key == "wtime" || key == "winc") return "p1" + std::string(key.substr(1));
    if (key == "btime" || key == "binc") return "p2" + std::string(key.substr(1));
    return std::string(key);
}

bool takes_a_number(const std::string& key) {
    return !skip_unknown_words(key, {"p1time", "p2time", "p1inc", "p2inc", "movestogo", "depth", "nodes",
                                     "mate", "movetime"})
                .empty();
}

Limits go_limits(const GoNumbers& numbers, Seat mover) {
    using std::chrono::milliseconds;
    const auto number = [&numbers](const std::string& key) {
        const auto found = numbers.find(key);
        return found == numbers.end() ? std::nullopt : std::optional(found->second);
    };
    const auto depth = [](std::int64_t plies) {
        return Depth(static_cast<int>(std::min<std::int64_t>(plies, default_ply_cap)));
    };
    Limits limits;
    if (const auto plies = number("depth")) limits.depth = depth(*plies);
    if (const auto nodes = number("nodes")) limits.nodes = *nodes;
    if (const auto time = number("movetime")) limits.time = milliseconds(*time);
    // Twice the mate's length, as a selective search shortens some lines. A proof ends the search sooner.
    if (const auto moves = number("mate")) limits = limits.within({.depth = depth(4 * *moves)});

    const std::string own = 'p' + std::to_string(mover.number());
    const auto left = number(own + "time");
    if (!left) return limits;
    const std::int64_t moves_to_go = number("movestogo").value_or(0);
    return limits.within(
        {.time = time_for_a_move(milliseconds(*left), milliseconds(number(own + "inc").value_or(0)),
                                 moves_to_go > 0 ? moves_to_go : usual_moves_to_go)});
}

/// At least 1, since many engines take 0 for no limit.
std::string go_milliseconds(Duration time) {
    return std::to_string(std::max<Duration::rep>(time.count() / 1000, 1));
}

std::string uci_clocks(const Turn& turn) {
    std::string text;
    for (std::size_t seat = 0; seat < std::min<std::size_t>(turn.clocks.size(), 2); ++seat) {
        const std::optional<ClockReading>& clock = turn.clocks[seat];
        if (!clock) continue;
        const std::string side = seat == 0 ? " w" : " b";
        text += side + "time " + go_milliseconds(clock->left);
        if (clock->increment >= std::chrono::milliseconds(1))
            text += side + "inc " + go_milliseconds(clock->increment);
    }
    return text;
}

}  // namespace

GoCommand read_go_command(std::string_view arguments, Seat mover, Dialect dialect) {
    GoCommand go;
    GoNumbers numbers;
    bool in_moves = false;
    const std::vector<std::string_view> parts = words(arguments);
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const std::string key = ugi_key(lower_case(parts[i]));
        const std::string_view next = i + 1 < parts.size() ? parts[i + 1] : "";
        if (key == "infinite") {
            go.infinite = true;
        } else if (dialect == Dialect::ugi && key == "infoset") {
            go.information_set = [known = read_information_key(next)] { return known; };
            ++i;
        } else if (dialect == Dialect::ugi) {
            numbers[key] = Option::Range{0, largest_go_number}.parse(next, "go " + quote(parts[i++]));
        } else if (key == "ponder") {
            go.ponder = true;
        } else if (key == "searchmoves") {
            in_moves = true;
        } else if (takes_a_number(key)) {
            in_moves = false;
            // A runner that allows a margin sends a clock that is below zero.
            if (const auto number = to_number<std::int64_t>(next))
                numbers[key] = std::clamp<std::int64_t>(*number, 0, largest_go_number);
        } else if (in_moves) {
            go.searchmoves.emplace_back(parts[i]);
        }
    }
    go.limits = go_limits(numbers, mover);
    if (go.infinite) go.limits.time = for_ever;
    return go;
}

std::string go_command(const Turn& turn, Dialect dialect) {
    const Limits& limits = turn.limits;
    std::string time = dialect == Dialect::uci ? uci_clocks(turn) : "";
    if (time.empty() && limits.time) time = " movetime " + go_milliseconds(*limits.time);
    const std::string nodes =
        limits.nodes ? " nodes " + std::to_string(std::max<std::uint64_t>(*limits.nodes, 1)) : "";
    const std::string depth = limits.depth ? " depth " + std::to_string(limits.depth->plies()) : "";
    if (dialect == Dialect::uci) return "go" + time + nodes + depth;
    // UGI allows one kind of limit. The time goes first, since it alone promises an answer.
    const std::string known = turn.information_set ? " infoset " + to_string(turn.information_set()) : "";
    if (!time.empty()) return "go" + time + known;
    return "go" + (nodes.empty() ? depth : nodes) + known;
}

}  // namespace gameframe::net
