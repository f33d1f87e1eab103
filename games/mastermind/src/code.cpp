#include <algorithm>
#include <utility>

#include <gameframe/core/error.hpp>
#include <gameframe/core/text.hpp>
#include <mastermind/code.hpp>

namespace gameframe::mastermind {

Code Code::parse(std::string_view text, int colors) {
    std::string digits = normalized(text);
    if (colors == 10) std::ranges::replace(digits, '0', color_digit(10));
    if (digits.find_first_not_of("123456789abcdef") != std::string::npos)
        throw BadInput(quote(trimmed(text)) +
                       " is not a code; write each peg's colour as 1-9 or a-f, as in 1123");
    if (digits.size() > max_pegs)
        throw BadInput(quote(trimmed(text)) + " is too long; a code has at most 8 pegs");
    Code code;
    for (const char digit : digits) code = code.with(digit <= '9' ? digit - '0' : digit - 'a' + 10);
    return code;
}

std::string Code::text() const {
    std::string digits;
    for (int peg = 0; peg < pegs(); ++peg) digits += color_digit((*this)[peg]);
    return digits;
}

std::string Feedback::text() const {
    return std::to_string(black) + " black and " + std::to_string(white) + " white";
}

bool agrees(Code secret, std::span<const Clue> clues) {
    return std::ranges::all_of(
        clues, [secret](const Clue& clue) { return compare(clue.guess, secret) == clue.feedback; });
}

Size::Size(int pegs, int colors) : pegs_(pegs), colors_(colors) {
    if (pegs < 2 || pegs > max_pegs) throw BadInput("a code has 2 to 8 pegs, not " + std::to_string(pegs));
    if (colors < 2 || colors > max_colors)
        throw BadInput("pegs come in 2 to 15 colours, not " + std::to_string(colors));
}

std::uint32_t Size::codes() const {
    std::uint32_t count = 1;
    for (int peg = 0; peg < pegs_; ++peg) count *= static_cast<std::uint32_t>(colors_);
    return count;
}

std::optional<std::string> Size::misfit(Code code) const {
    if (code.pegs() != pegs_)
        return quote(code.text()) + " has " + std::to_string(code.pegs()) +
               (code.pegs() == 1 ? " peg" : " pegs") + "; this game's codes have " + std::to_string(pegs_);
    const int highest = static_cast<int>(std::bit_width(code.colors())) - 1;
    if (highest > colors_)
        return quote(code.text()) + " uses colour " + color_digit(highest) +
               "; this game's colours are 1 to " + color_digit(colors_);
    return std::nullopt;
}

Code Size::random_code(Random& random) const {
    Code code;
    for (int peg = 0; peg < pegs_; ++peg)
        code = code.with(1 + static_cast<int>(random.below(static_cast<std::uint32_t>(colors_))));
    return code;
}

std::vector<Code> Size::all_codes() const {
    std::vector<Code> codes(1);
    for (int peg = 0; peg < pegs_; ++peg) {
        std::vector<Code> longer;
        longer.reserve(codes.size() * static_cast<std::size_t>(colors_));
        for (const Code start : codes)
            for (int color = 1; color <= colors_; ++color) longer.push_back(start.with(color));
        codes = std::move(longer);
    }
    return codes;
}

std::string Size::text() const {
    return std::to_string(pegs_) + " pegs and " + std::to_string(colors_) + " colours";
}

}  // namespace gameframe::mastermind
