// How moves and positions are written.

#include <algorithm>
#include <vector>

#include <mastermind/board.hpp>

namespace gameframe::mastermind {

namespace {

[[noreturn]] void refuse_part(std::string_view part, const std::string& what) {
    throw BadInput(quote(part) + " is not " + what +
                   "; a position is the secret or a ? for each peg, then each GUESS:BLACKS,WHITES, as in "
                   "'?\?\?\?/1123:1,2/4455:0,1'");
}

/// Whether the secret that opens a position is hidden. @throws BadInput if `part` has no secret's shape.
bool is_hidden(std::string_view part) {
    const auto hidden = static_cast<std::size_t>(std::ranges::count(part, '?'));
    if (part.size() < 2 || part.size() > max_pegs || part.contains(':') ||
        (hidden != 0 && hidden != part.size()))
        refuse_part(part, "a secret of 2 to 8 pegs");
    return hidden != 0;
}

Clue read_clue(std::string_view part, int colors) {
    const std::vector<std::string_view> sides = split(part, ':');
    const std::vector<std::string_view> buttons = split(sides.back(), ',');
    const std::optional<int> black = to_number(buttons.front());
    const std::optional<int> white = to_number(buttons.back());
    if (sides.size() != 2 || buttons.size() != 2 || !black || !white)
        refuse_part(part, "a guess with its feedback");
    return {Code::parse(sides.front(), colors), {*black, *white}};
}

}  // namespace

std::string MastermindBoard::description() const {
    const DecodingBoard& board = state().decoding_board();
    const Size size = board.size();
    Code example;
    for (int peg = 0; peg < size.pegs(); ++peg) example = example.with(std::clamp(peg, 1, size.colors()));
    return "Find the secret code of " + size.text() + " within " + std::to_string(board.guess_limit()) +
           (board.guess_limit() == 1 ? " guess" : " guesses") +
           ". Colours may repeat.\n"
           "A guess earns a black button for each peg right in colour and place, and a white one for each "
           "further peg right in colour only.\n"
           "Click a colour for each peg, and then Guess; a click on a peg takes it out again. "
           "Or type each peg's colour, from 1 to " +
           color_digit(size.colors()) + ", as in " + example.text() + ".";
}

Guess MastermindBoard::read_move(std::string_view text) const {
    const Size size = state().decoding_board().size();
    try {
        return {Code::parse(text, size.colors())};
    } catch (const BadInput&) {
        throw IllegalMove(quote(trimmed(text)) + " is not a guess; write " + std::to_string(size.pegs()) +
                          " colours, each from 1 to " + color_digit(size.colors()));
    }
}

std::string MastermindBoard::position() const {
    const DecodingBoard& board = state().decoding_board();
    const std::optional<Code> secret = state().secret();
    std::string text =
        secret ? secret->text() : std::string(static_cast<std::size_t>(board.size().pegs()), '?');
    for (const auto& [guess, feedback] : board.clues())
        text +=
            '/' + guess.text() + ':' + std::to_string(feedback.black) + ',' + std::to_string(feedback.white);
    return text;
}

int MastermindBoard::pegs_in(std::string_view position) {
    const std::string secret = normalized(position.substr(0, position.find('/')));
    is_hidden(secret);
    return static_cast<int>(secret.size());
}

Mastermind MastermindBoard::read_position(std::string_view text, Random& random) const {
    const DecodingBoard& current = state().decoding_board();
    if (const int pegs = pegs_in(text); pegs != current.size().pegs())
        throw BadInput("the position has " + std::to_string(pegs) + " pegs, but this game has " +
                       std::to_string(current.size().pegs()) + "; change it, or the option 'pegs'");
    const std::string plain = normalized(text);
    const std::vector<std::string_view> parts = split(plain, '/');
    DecodingBoard board(current.size(), current.guess_limit());
    for (const std::string_view part : std::span(parts).subspan(1))
        if (!part.empty()) board.add(read_clue(part, board.size().colors()));

    std::optional<Code> secret;
    if (!is_hidden(parts.front())) secret = Code::parse(parts.front(), board.size().colors());
    if (const std::optional<Code> kept = keeps_secret_ ? state().secret() : std::nullopt) {
        if (secret.value_or(*kept) != *kept || !agrees(*kept, board.clues()))
            throw BadInput(
                "the position contradicts the option 'secret'; drop the option or change the position");
        secret = kept;
    }
    return secret ? Mastermind(board, *secret) : Mastermind(board, random);
}

}  // namespace gameframe::mastermind
