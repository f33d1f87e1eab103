#include "cli/watched_match.hpp"

#include <algorithm>

#include "cli/output.hpp"
#include "cli/report_output.hpp"

namespace gameframe::cli {
namespace {

std::string rough_time(double seconds) {
    if (seconds < 100) return fixed(seconds, 0) + " s";
    return seconds < 6000 ? fixed(seconds / 60, 0) + " min" : fixed(seconds / 3600, 1) + " h";
}

}  // namespace

Cutoff cutoff_from(const Arguments& arguments, const Dealer& deal, int opening_moves) {
    const auto most = arguments.integer("max-moves", {1, default_ply_cap});
    if (most && *most <= opening_moves)
        throw BadInput("each game opens with " + std::to_string(opening_moves) +
                       " moves that no player makes, and --max-moves counts them; raise it");
    return most ? Cutoff{static_cast<int>(*most)} : Cutoff::usual(deal);
}

std::string progress_bar(double share) {
    constexpr std::size_t width = 20;
    const auto filled = static_cast<std::size_t>(std::clamp(share, 0.0, 1.0) * width);
    return '[' + std::string(filled, '#') + std::string(width - filled, '-') + ']';
}

void play_watched(Scoreboard& scoreboard, Venue venue) {
    const std::uint64_t total = scoreboard.schedule().games_in(venue.shard);
    const std::uint64_t earlier = scoreboard.played();
    const Stopwatch stopwatch;
    const auto status = [&] {
        const std::uint64_t played = scoreboard.played();
        const auto fresh = static_cast<double>(played - earlier);
        std::string text;
        if (const auto& test = scoreboard.sprt()) {
            text = progress_bar(test->ratio / (test->ratio < 0 ? test->lower : test->upper)) + " LLR " +
                   fixed(test->ratio, 2) + ", " + with_commas(played) + " games";
        } else {
            text = progress_bar(static_cast<double>(played) /
                                static_cast<double>(std::max<std::uint64_t>(total, 1))) +
                   ' ' + with_commas(played) + '/' + with_commas(total);
            if (fresh > 0)
                text += ", " + rough_time(static_cast<double>(total - played) * stopwatch.seconds() / fresh) +
                        " left";
        }
        if (scoreboard.plan().players.size() == 2 && !scoreboard.plan().by_points)
            if (const auto rating = scoreboard.standings().players().front().scores.rating())
                text += ", Elo " + elo_text(*rating);
        return text;
    };

    ProgressLine line;
    line.show(status());
    venue.progress = [&] {
        if (line.due()) line.show(status());
    };
    play_match(scoreboard, venue);
}

}  // namespace gameframe::cli
