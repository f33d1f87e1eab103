#include <algorithm>
#include <cmath>

#include <gameframe/core/error.hpp>
#include <gameframe/core/text.hpp>
#include <gameframe/match/plan.hpp>

#include "match/fingerprint.hpp"
#include "support/number_text.hpp"

namespace gameframe {

Sprt Sprt::parse(std::string_view text) {
    std::vector<double> numbers;
    for (std::string_view part : split(text, ',')) {
        part = trimmed(part);
        numbers.push_back(to_number<double>(part.substr(part.starts_with('+') ? 1 : 0)).value_or(NAN));
    }
    if ((numbers.size() != 2 && numbers.size() != 4) ||
        !std::ranges::all_of(numbers, [](double number) { return std::abs(number) <= 2000; }))
        throw BadInput(
            "write an SPRT as ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, such as 0,10, with each Elo "
            "within 2000 of 0; not " +
            quote(text));
    Sprt test{numbers[0], numbers[1]};
    if (numbers.size() == 4) test.alpha = numbers[2], test.beta = numbers[3];
    if (test.elo0 >= test.elo1) throw BadInput("an SPRT's first Elo must be below its second, as in 0,10");
    if (test.alpha <= 0 || test.beta <= 0 || test.alpha + test.beta >= 1)
        throw BadInput(
            "an SPRT's ALPHA and BETA must be above 0 and add up to less than 1, as in 0,10,0.05,0.05");
    return test;
}

std::string Sprt::text() const {
    return joined({exact_text(elo0), exact_text(elo1), exact_text(alpha), exact_text(beta)}, ",");
}

void MatchPlan::suit(const IBoard& board) {
    seats = board.traits().seats;
    teams = team_numbers(board.teams());
    by_points = is_played_for_points(board);
}

MatchPlan MatchPlan::as_saved() const {
    constexpr std::size_t most_named = 8;
    MatchPlan saved = *this;
    if (version > 1 && players.size() > most_named) {
        saved.roster = roster.value_or(Roster{players.size(), hash_of(players)});
        saved.players = std::vector<std::string>();
    }
    return saved;
}

std::string difference(const MatchPlan& one, const MatchPlan& other) {
    if (one.game != other.game || one.seats != other.seats) return "another game or other options";
    if (one.version != other.version) return "another format version (" + std::to_string(one.version) + ")";
    if (one.roster && one.roster != other.roster)
        return "other players (" + std::to_string(one.roster->size) + " of them)";
    if (one.players != other.players) return "other players (" + printable(joined(one.players, ", ")) + ")";
    if (one.seed != other.seed) return "another seed (" + std::to_string(one.seed.value()) + ")";
    if (one.games != other.games) return "another number of games (" + std::to_string(one.games) + ")";
    if (one.gauntlet != other.gauntlet) return "other pairings";
    if (one.position != other.position || one.moves != other.moves) return "another starting position";
    if (one.opening != other.opening) return "another opening length (" + std::to_string(one.opening) + ")";
    if (one.clock != other.clock) return "another clock";
    if (one.sprt != other.sprt) return "another SPRT";
    if (one.teams != other.teams || one.by_points != other.by_points) return "other teams or scoring";
    if (one.cutoff != other.cutoff)
        return "another limit on moves (" + std::to_string(one.cutoff.max_moves) + ")";
    return one == other ? "" : "other weights";
}

}  // namespace gameframe
