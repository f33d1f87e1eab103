#include "cli/position_reader.hpp"

#include <string>
#include <utility>

#include <gameframe/core/move_reader.hpp>

#include "cli/answer_key.hpp"

namespace gameframe::cli {
namespace {

/// Whether `line` is one word and then a whole number.
bool ends_in_score(std::string_view line) {
    std::string_view rest = trimmed(line.substr(first_word(line).size()));
    if (rest.starts_with('+')) rest.remove_prefix(1);
    return to_number(rest).has_value();
}

}  // namespace

std::string_view without_comment(std::string_view line) {
    line = trimmed(line.substr(0, line.find_first_of("#;")));
    return line.starts_with('%') ? std::string_view() : line;
}

PositionReader::PositionReader(const Catalog& catalog, std::string_view game, Seed seed)
    : spec_(Spec::parse(game)),
      entry_(&catalog.game(spec_.name)),
      seed_(seed),
      setup_(*entry_, spec_),
      game_(setup_.deal(seed)) {}

PositionLine PositionReader::read(std::string_view line) {
    line = trimmed(line);
    const std::string_view whole = without_comment(line);
    // A game's own words may look like an opcode. They do if the text before is no position, or one is a
    // move.
    if (const std::size_t cut = find_operation(whole); cut < whole.size()) {
        try {
            const std::string_view position = read_position(trimmed(whole.substr(0, cut)));
            if (!move_if_legal(*game_.board, first_word(whole.substr(cut))))
                return {position, line.substr(cut)};
        } catch (const BadInput&) {
            if (!try_position(whole)) throw;
        }
    }
    return {read_position(whole), line.substr(whole.size())};
}

std::string_view PositionReader::read_position(std::string_view line) {
    const std::string_view unscored = first_word(line);
    const bool scored = ends_in_score(line);
    // Once a file has shown a score, "4 1" is a move and its score, and no longer two moves.
    if (scored && has_scores_ && try_position(unscored)) return unscored;
    try {
        set_position(line);
    } catch (const BadInput&) {
        if (scored && try_position(unscored)) {
            has_scores_ = true;
            return unscored;
        }
        if (!try_moves(line)) throw;
    }
    return line;
}

void PositionReader::set_position(std::string_view text) {
    if (!entry_->imply_options) {
        Random random(seed_);
        game_.board->set_position(text, random);
        game_.usual_start = false;
        return;
    }
    GameSetup setup(*entry_, spec_, std::string(text));
    game_ = setup.deal(seed_);
    setup_ = std::move(setup);
}

bool PositionReader::try_position(std::string_view text) {
    try {
        set_position(text);
        return true;
    } catch (const BadInput&) {
        return false;
    }
}

bool PositionReader::try_moves(std::string_view text) {
    GameSetup setup(*entry_, spec_);
    Game game = setup.deal(seed_);
    if (!game.usual_start) return false;
    try {
        play_moves(*game.board, text);
    } catch (const BadMoveInList& error) {
        if (error.number() == 1) return false;
        throw;
    }
    if (game.board->ply() == 0) return false;
    setup_ = std::move(setup);
    game_ = std::move(game);
    return true;
}

}  // namespace gameframe::cli
