#include <istream>
#include <mutex>
#include <ostream>
#include <thread>

#include <gameframe/net/ugi_engine.hpp>
#include <gameframe/support/line_reader.hpp>

#include "net/event_words.hpp"
#include "net/line_channel.hpp"
#include "net/ugi_position.hpp"
#include "net/ugi_seat.hpp"

namespace gameframe {
namespace {

std::string info_line(const Analysis& analysis, net::Clock::duration elapsed) {
    const auto microseconds =
        static_cast<std::uint64_t>(std::chrono::duration_cast<Duration>(elapsed).count());
    std::string line = "info depth " + std::to_string(analysis.depth);
    if (const auto& verdict = analysis.verdict; verdict && verdict->plies && verdict->value != Value::draw)
        line += " score mate " + std::to_string(static_cast<int>(verdict->value) * *verdict->plies);
    else if (analysis.score)
        line += " score cp " + std::to_string(analysis.score->value());
    line += " nodes " + std::to_string(analysis.nodes) + " time " + std::to_string(microseconds / 1000) +
            " nps " + std::to_string(analysis.nodes * 1'000'000 / (microseconds + 1));
    if (!analysis.line.empty()) line += " pv";
    for (const IMove& move : analysis.line) line += ' ' + move.text();
    return line;
}

std::string answer_query(const std::string& query, const IBoard& board) {
    if (query == "p1turn") return board.turn() == Seat(0) ? "true" : "false";
    if (query == "gameover") return board.over() ? "true" : "false";
    if (query == "turn") return board.over() ? "none" : net::seat_word(board.turn());
    if (query == "winners") return net::seats_word(board.winners());
    if (query != "result")
        throw BadInput("query p1turn, gameover, result, turn or winners, not " + quote(query));
    if (!board.over()) return "none";
    if (const Seats winners = board.winners(); !winners.empty())
        return 'p' + net::seat_word(winners.front()) + "win";
    // UGI has no other word for a lone seat's loss.
    return board.outcome()->value(Seat(0)) == Value::draw ? "draw" : "p2win";
}

class UgiEngine {
public:
    UgiEngine(std::ostream& out, const Catalog& catalog, const EngineSettings& settings)
        : out_(&out), catalog_(&catalog), settings_(settings), seat_(make_seat(settings.game)) {}

    /// False after `quit`, or once nobody hears the answers.
    bool obey(std::string_view line) {
        const auto [word, rest] = net::split_command_word(line);
        try {
            if (word == "isready")
                say("readyok");
            else if (word == "stop" || word == "quit")
                search_.request_stop();
            else if (!word.empty())
                obey_when_idle(word, rest);
        } catch (const BadInput& error) {
            say(std::string("info string error: ") + error.what());
            // A runner waits for these.
            if (word == "go") say("bestmove none");
            if (word == "query") say("response none");
        }
        const std::scoped_lock lock(output_);
        if (!*out_) search_.request_stop();
        return word != "quit" && *out_;
    }

    /// Lets a search end, unless it never would.
    void await_search() {
        if (endless_) search_.request_stop();
        if (search_.joinable()) search_.join();
    }

private:
    net::UgiSeat make_seat(std::string_view game) const {
        return {*catalog_, game, settings_.player, settings_.deal, settings_.choices};
    }

    void obey_when_idle(const std::string& word, std::string_view rest) {
        await_search();
        if (word == "ugi") {
            say("id name gameframe " + seat_.player().name());
            say("id author the gameframe maintainers");
            say("option name Game type string default " + seat_.setup().text());
            say("ugiok");
        } else if (word == "setoption") {
            const std::vector<std::string_view> parts = words(rest);
            if (parts.size() < 4 ||
                lower_case(joined({parts.begin(), parts.begin() + 3}, " ")) != "name game value")
                throw BadInput("the only option is Game; set the player's options on the command line");
            seat_ = make_seat(joined({parts.begin() + 3, parts.end()}, " "));
        } else if (word == "uginewgame") {
            settings_.choices = settings_.choices.derive(0);
            seat_ = make_seat(seat_.setup().text_with_secrets());
        } else if (word == "position") {
            seat_.set_position(rest);
        } else if (word == "query") {
            say("response " + answer_query(lower_case(rest), seat_.board()));
        } else if (word == "go") {
            endless_ = lower_case(rest).find("infinite") != std::string::npos;
            search_ = std::jthread([this, limits = seat_.limits_for(rest)](const std::stop_token& stop) {
                search(limits, stop);
            });
        } else {
            throw BadInput("there is no command " + quote(word) + "; start with ugi");
        }
    }

    void search(const Limits& limits, const std::stop_token& stop) {
        const auto start = net::Clock::now();
        bool reported = false;
        const auto report = [&](const Analysis& analysis) {
            say(info_line(analysis, net::Clock::now() - start));
            reported = true;
        };
        std::string best = "none";
        try {
            if (const Action action = seat_.think({limits, stop, report}); action.move())
                best = action.move()->text();
            if (!reported) report({});
        } catch (const std::exception& error) {
            say(std::string("info string error: ") + error.what());
        }
        say("bestmove " + best);
    }

    void say(const std::string& line) {
        const std::scoped_lock lock(output_);
        *out_ << printable(line) << '\n' << std::flush;
    }

    std::ostream* out_;
    const Catalog* catalog_;
    EngineSettings settings_;
    net::UgiSeat seat_;
    std::mutex output_;
    bool endless_ = false;
    std::jthread search_;  // last, so that it ends before what it uses
};

}  // namespace

void run_ugi_engine(std::istream& in, std::ostream& out, const Catalog& catalog,
                    const EngineSettings& settings) {
    UgiEngine engine(out, catalog, settings);
    // A stream of its own, since `in` may be tied to the one that the search is writing to.
    std::istream commands(in.rdbuf());
    LineReader lines(commands, net::longest_line >> 20);
    while (const auto line = lines.next())
        if (!engine.obey(*line)) break;
    engine.await_search();
}

}  // namespace gameframe
