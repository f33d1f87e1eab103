#include "train/recipe.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include <gameframe/match/sides.hpp>

#include "train/patterns.hpp"

namespace gameframe::train {
namespace {

/// What some random games show.
struct Survey {
    learn::Shape shape;
    double moves = 0;  // for each choice
    double length = 0;
    double widest_lead = 1;
};

Survey survey_of(const Dealer& deal) {
    constexpr int games = 16;
    constexpr int longest = 1000;
    Survey survey;
    Random random(Seed(0));
    double choices = 0;
    for (int game = 0; game < games; ++game) {
        const std::unique_ptr<IBoard> board = deal(Seed(random.next()));
        if (!board->over()) survey.shape = learn::shape_of(*board);
        for (; !board->over() && board->ply() < longest; board->push_move(board->random_move(random)))
            if (board->turn().is_player())
                survey.moves += static_cast<double>(board->moves().size()), ++choices;
        survey.length += static_cast<double>(board->ply()) / games;
        for (int seat = 0; board->over() && seat < board->traits().seats; ++seat)
            survey.widest_lead = std::max(survey.widest_lead, std::abs(board->outcome()->lead(Seat(seat))));
    }
    survey.moves = std::max(survey.moves / std::max(choices, 1.0), 1.0);
    return survey;
}

/// A network learns too slowly for the long games that one side plays on a small grid.
bool suits_a_table(const IBoard& board, const Region& first) {
    return is_played_for_points(board) && board.teams().count() == 1 && first.symmetry == Symmetry::square &&
           first.rows == 4;
}

/// A wider network knows more, but a search with many tuples or a large table cannot afford one.
std::size_t width_for(const learn::Tuples& tuples, double minutes) {
    if (minutes < 0.5 || tuples.all().size() > 400) return 32;
    return minutes < 3 || tuples.rows() > 15'000 ? 64 : 128;
}

}  // namespace

Recipe Recipe::choose(const Dealer& deal, Duration effort) {
    const Survey survey = survey_of(deal);
    if (survey.shape.empty())
        throw Unsupported(
            "this game has no encode_position, which says what stands where; add one to its state "
            "(see docs/training.md)");
    const std::unique_ptr<IBoard> board = deal(Seed(0));
    const Traits game = board->traits();
    const int sides = board->teams().count();
    const double minutes = std::chrono::duration<double, std::ratio<60>>(effort).count();

    Recipe recipe{.usual_moves = survey.moves, .usual_length = std::max(survey.length, 1.0)};
    if (is_played_for_points(*board)) recipe.stake = std::ceil(survey.widest_lead);
    recipe.longest_opening = 2 * usual_opening(deal);
    // Dice explore for a lone side. A short game can afford to try everything.
    recipe.exploration =
        sides == 1 && game.chance ? 0 : std::clamp(24 / std::pow(recipe.usual_length, 2), 0.05, 0.4);
    if (suits_a_table(*board, survey.shape.front())) {
        recipe.tuples = table_tuples(survey.shape, minutes < 0.5 ? 4 : minutes < 3 ? 5 : 6);
        return recipe;
    }

    recipe.tuples = network_tuples(survey.shape);
    recipe.width = width_for(*recipe.tuples, minutes);
    if (minutes < 3) recipe.batch = 64;
    if (sides != 2 || game.chance || game.hidden) {
        // With no search, a result travels back through a game only by long traces and fresh targets.
        recipe.trace_decay = 0.8;
        recipe.remembered = 1 << 17;
        return recipe;
    }
    // Many quick games teach more than a few careful ones, until there are enough of them.
    const double work_a_move = std::clamp(30 * std::sqrt(minutes), 30.0, 2000.0);
    recipe.simulations = static_cast<std::uint64_t>(std::max(work_a_move / survey.moves - 1, 1.0));
    recipe.reuse = 4;
    // In a short game the search alone soon carries the result back. In a wide one, it is too shallow for
    // later moves to be trusted far.
    recipe.trace_decay = std::clamp(1 - 7 / recipe.usual_length, 0.0, survey.moves > 25 ? 0.5 : 0.75);
    return recipe;
}

}  // namespace gameframe::train
