#include "cli/answer_key.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include <gameframe/core/move_reader.hpp>

namespace gameframe::cli {
namespace {

/// EPD's own, but for c0 to c9 and v0 to v9, which look like squares and are known by their quoted text.
constexpr std::array<std::string_view, 25> epd_opcodes{
    "acd",        "acn",        "acs",         "am",     "bm",   "cc",   "ce",  "dm",  "draw_accept",
    "draw_claim", "draw_offer", "draw_reject", "eco",    "fmvn", "hmvc", "id",  "nic", "noop",
    "pm",         "pv",         "rc",          "resign", "sm",   "sv",   "tcgs"};

std::string_view after_first_word(std::string_view text) {
    return trimmed(text.substr(first_word(text).size()));
}

/// Removes one operation from the front of `text`, with its semicolon or a comment that follows it.
std::string_view take_operation(std::string_view& text) {
    std::size_t end = 0;
    // A # that ends a word is a mate, as in Qh4#.
    const auto at_comment = [&] { return text[end] == '#' && (end == 0 || is_space(text[end - 1])); };
    for (; end < text.size() && text[end] != ';' && !at_comment(); ++end)
        if (const std::size_t close = text[end] == '"' ? text.find('"', end + 1) : end; close < text.size())
            end = close;
    const std::string_view operation = trimmed(text.substr(0, end));
    text = end < text.size() && text[end] == ';' ? text.substr(end + 1) : std::string_view();
    return operation;
}

IMove answer_move(std::string_view text, const IBoard& board) {
    try {
        // People put commas between moves, and praise after them.
        return board.parse_move(text.substr(0, text.find_last_not_of(",!?") + 1));
    } catch (const IllegalMove&) {
        return board.parse_move(text);
    }
}

void add_answer_moves(std::string_view operands, const IBoard& board, std::vector<IMove>& moves) {
    if (operands.empty()) throw BadInput("a move must follow it");
    for (const std::string_view word : words(operands)) moves.push_back(answer_move(word, board));
}

std::string id_text(std::string_view operand) {
    if (!operand.starts_with('"')) return std::string(operand);
    if (operand.size() < 2 || !operand.ends_with('"'))
        throw BadInput("close its quote, and put a semicolon after that");
    return std::string(operand.substr(1, operand.size() - 2));
}

/// The move and the number in `G8:+18`. With no sign and no move, as in `depth:18`, it is a comment.
std::optional<std::pair<IMove, int>> obf_margin(std::string_view operation, const IBoard& board) {
    const std::size_t colon = operation.rfind(':');
    if (colon == std::string_view::npos) return std::nullopt;
    const std::string_view move = trimmed(operation.substr(0, colon));
    const std::string_view number = trimmed(operation.substr(colon + 1));
    const auto margin = to_number(number.substr(number.starts_with('+') ? 1 : 0));
    if (!margin || first_word(move) != move) return std::nullopt;
    if (number.find_first_of("+-") != 0 && !move_if_legal(board, move)) return std::nullopt;
    return std::pair(board.parse_move(move), *margin);
}

}  // namespace

bool AnswerKey::accepts(const IMove& move) const {
    return (best.empty() || std::ranges::count(best, move) > 0) && std::ranges::count(avoid, move) == 0;
}

std::size_t find_operation(std::string_view line) {
    for (std::string_view rest = after_first_word(line); !rest.empty(); rest = after_first_word(rest))
        if (std::ranges::count(epd_opcodes, lower_case(first_word(rest))) > 0 ||
            after_first_word(rest).starts_with('"'))
            return static_cast<std::size_t>(rest.data() - line.data());
    return line.size();
}

AnswerKey read_answer_key(std::string_view text, const IBoard& board) {
    AnswerKey key;
    std::optional<int> highest;
    while (!text.empty()) {
        const std::string_view operation = take_operation(text);
        const std::string opcode = lower_case(first_word(operation));
        try {
            if (opcode == "id") {
                key.id = id_text(after_first_word(operation));
            } else if (opcode == "bm" || opcode == "am") {
                add_answer_moves(after_first_word(operation), board, opcode == "bm" ? key.best : key.avoid);
            } else if (const auto scored = obf_margin(operation, board)) {
                const auto& [move, margin] = *scored;
                if (margin > highest) highest = margin, key.best.clear();
                if (margin == highest) key.best.push_back(move);
            }
        } catch (const BadInput& error) {
            throw BadInput("in " + quote(operation) + ": " + error.what());
        }
    }
    return key;
}

}  // namespace gameframe::cli
