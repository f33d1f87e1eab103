#include "net/engine_search.hpp"

#include <gameframe/players/search_player.hpp>
#include <gameframe/search/budget.hpp>
#include <gameframe/support/alarm.hpp>

#include "net/info_line.hpp"

namespace gameframe::net {

EngineSearch::EngineSearch(UgiSeat& seat, std::string_view arguments, Dialect dialect, Say say)
    : seat_(&seat),
      dialect_(dialect),
      say_(std::move(say)),
      go_(read_go_command(arguments, seat.mover().value_or(Seat(0)), dialect)) {
    if (dialect == Dialect::ugi || !(go_.infinite || go_.ponder)) release_.request_stop();
    thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
}

void EngineSearch::stop() {
    thread_.request_stop();
    release_.request_stop();
}

void EngineSearch::ponderhit() {
    if (!held() || go_.infinite) return;
    release_.request_stop();
    // As in any turn, a depth alone may not be enough to end the search.
    const std::optional<Duration> time =
        go_.limits.nodes ? go_.limits.time : go_.limits.time.value_or(default_thinking_time);
    timer_ =
        std::jthread([time, search = thread_.get_stop_source()](const std::stop_token& cancelled) mutable {
            if (sleep_unless_stopped(time, cancelled)) search.request_stop();
        });
}

void EngineSearch::finish() {
    if (held() || go_.infinite) stop();
    if (thread_.joinable()) thread_.join();
}

void EngineSearch::run(const std::stop_token& stop) {
    Turn turn{.limits = go_.limits, .stop = stop, .information_set = go_.information_set};
    if (go_.ponder) turn.limits.time = for_ever;
    const Budget clock(turn);
    std::optional<Analysis> last;
    turn.report = [&](const Analysis& analysis) {
        say_(info_line(analysis, clock.elapsed(), dialect_));
        last = analysis;
    };

    std::string best = dialect_ == Dialect::uci ? "0000" : "none";
    try {
        const Action action = seat_->think(turn, go_.searchmoves);
        if (!last) turn.report({});
        if (action.move()) best = action.move()->text();
        if (dialect_ == Dialect::uci && last->line.size() > 1 && last->line.front() == action.move())
            best += " ponder " + last->line[1].text();
    } catch (const std::exception& error) {
        say_(std::string("info string error: ") + error.what());
    }
    const Alarm either(std::nullopt, stop, release_.get_token());
    sleep_unless_stopped(std::nullopt, either.token());
    say_("bestmove " + best);
}

}  // namespace gameframe::net
