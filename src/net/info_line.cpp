#include "net/info_line.hpp"

#include <gameframe/core/error.hpp>

namespace gameframe::net {

std::string info_line(const Analysis& analysis, Duration elapsed, Dialect dialect) {
    const auto microseconds = static_cast<std::uint64_t>(elapsed.count());
    std::string line = "info depth " + std::to_string(analysis.depth);
    if (const auto& verdict = analysis.verdict; verdict && verdict->plies && verdict->value != Value::draw) {
        const int distance = dialect == Dialect::uci ? (*verdict->plies + 1) / 2 : *verdict->plies;
        line += " score mate " + std::to_string(static_cast<int>(verdict->value) * distance);
    } else if (analysis.score) {
        line += " score cp " + std::to_string(analysis.score->value());
    }
    line += " nodes " + std::to_string(analysis.nodes) + " time " + std::to_string(microseconds / 1000) +
            " nps " + std::to_string(analysis.nodes * 1'000'000 / (microseconds + 1));
    if (!analysis.line.empty()) line += " pv";
    for (const IMove& move : analysis.line) line += ' ' + move.text();
    return line;
}

void InfoReader::read(std::string_view info) {
    std::vector<std::string_view> parts = words(info);
    parts.erase(std::ranges::find(parts, "string"), parts.end());
    // Only the first of several lines is about the move that will be played.
    if (const auto rank = std::ranges::find(parts, "multipv"); parts.end() - rank > 1 && rank[1] != "1")
        return;
    const bool exact = std::ranges::count(parts, "lowerbound") + std::ranges::count(parts, "upperbound") == 0;
    for (auto part = parts.begin(); parts.end() - part > 1; ++part) {
        const int number = to_number(part[1]).value_or(0);
        if (*part == "depth") analysis_.depth = number;
        if (*part == "nodes") analysis_.nodes = to_number<std::uint64_t>(part[1]).value_or(0);
        if (*part == "cp" || *part == "mate") read_score(*part, number, exact);
    }
    if (const auto pv = std::ranges::find(parts, "pv"); pv != parts.end()) pv_.assign(pv + 1, parts.end());
}

void InfoReader::read_score(std::string_view unit, int number, bool exact) {
    number = std::clamp(number, -Score::limit, Score::limit);
    analysis_.score = Score(number);
    analysis_.verdict.reset();
    if (unit != "mate") return;
    analysis_.score = Score(number > 0 ? Score::limit : -Score::limit);
    // UGI does not say what a mate is counted in, so another program's distance cannot be trusted.
    if (dialect_ == Dialect::uci && exact && number != 0)
        analysis_.verdict =
            number > 0 ? Verdict{Value::win, 2 * number - 1} : Verdict{Value::loss, -2 * number};
}

Analysis InfoReader::analysis(const IBoard& board, const IMove& best) const {
    Analysis whole = analysis_;
    whole.line = {best};
    if (board.traits().hidden) return whole;

    std::vector<IMove> line;
    const std::unique_ptr<IBoard> ahead = board.clone();
    try {
        for (const std::string& move : pv_) {
            line.push_back(ahead->parse_move(move));
            ahead->push_move(line.back());
        }
    } catch (const IllegalMove&) {  // NOLINT(bugprone-empty-catch): the line ends at the first other word
    }
    if (!line.empty() && line.front() == best) whole.line = std::move(line);
    return whole;
}

}  // namespace gameframe::net
