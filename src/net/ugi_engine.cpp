#include <deque>
#include <istream>
#include <mutex>
#include <ostream>

#include <gameframe/net/ugi_engine.hpp>
#include <gameframe/support/line_reader.hpp>
#include <gameframe/support/parallel.hpp>

#include "net/engine_search.hpp"
#include "net/event_words.hpp"
#include "net/line_channel.hpp"
#include "net/ugi_position.hpp"
#include "net/ugi_seat.hpp"

namespace gameframe {
namespace {

constexpr Option::Range hash_megabytes{1, 1 << 20};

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
        if (debug_) say("info string heard: " + std::string(trimmed(line)));
        if (uci())
            line =
                net::skip_unknown_words(line, {"uci", "ugi", "debug", "isready", "setoption", "register",
                                               "ucinewgame", "position", "go", "stop", "ponderhit", "quit"});
        const auto [word, rest] = net::split_command_word(line);
        if (!obey_at_once(word, lower_case(rest))) waiting_.emplace_back(line);
        for (; word != "quit" && !waiting_.empty() && !(search_ && search_->held()); waiting_.pop_front())
            obey_when_idle(waiting_.front());

        const std::scoped_lock lock(output_);
        if (!*out_ && search_) search_->stop();
        return word != "quit" && *out_;
    }

    /// Lets a search end, unless it never would.
    void await_search() {
        if (search_) search_->finish();
        search_.reset();
    }

private:
    bool uci() const { return dialect_ == net::Dialect::uci; }

    net::UgiSeat make_seat(std::string_view game) const {
        return {*catalog_, game, settings_.player, settings_.deal, settings_.choices};
    }

    /// False unless it is a command that may come during a search.
    bool obey_at_once(const std::string& word, const std::string& rest) {
        if (word == "isready") {
            say("readyok");
        } else if (word == "stop" || word == "quit") {
            if (search_) search_->stop();
        } else if (word == "ponderhit") {
            if (search_) search_->ponderhit();
        } else if (word == "debug") {
            debug_ = rest != "off";
        } else if (word == "register") {
            if (rest != "later") say("registration checking"), say("registration ok");
        } else {
            return word.empty();
        }
        return true;
    }

    void obey_when_idle(std::string_view line) {
        await_search();
        const auto [word, rest] = net::split_command_word(line);
        try {
            if (word == "ugi" || word == "uci") {
                dialect_ = word == "uci" ? net::Dialect::uci : net::Dialect::ugi;
                introduce();
            } else if (word == "setoption") {
                set_option(rest);
            } else if (word == "uginewgame" || word == "ucinewgame") {
                settings_.choices = settings_.choices.derive(0);
                seat_ = make_seat(seat_.setup().text_with_secrets());
            } else if (word == "position") {
                seat_.set_position(rest, dialect_);
            } else if (word == "query") {
                say("response " + answer_query(lower_case(rest), seat_.board()));
            } else if (word == "go") {
                search_.emplace(seat_, rest, dialect_, [this](const std::string& text) { say(text); });
            } else {
                throw BadInput("there is no command " + quote(word) + "; start with ugi or uci");
            }
        } catch (const BadInput& error) {
            say(std::string("info string error: ") + error.what());
            // A runner waits for these.
            if (word == "go") say("bestmove none");
            if (word == "query") say("response none");
        }
    }

    void introduce() {
        say("id name gameframe " + seat_.player().name());
        say("id author the gameframe maintainers");
        say("option name Game type string default " + seat_.setup().text());
        if (uci()) {
            if (const auto memory = player_option("memory")) {
                const auto size = static_cast<std::int64_t>(parse_bytes(*memory, "memory").count() >> 20);
                say("option name Hash type spin default " +
                    std::to_string(std::clamp(size, hash_megabytes.low, hash_megabytes.high)) +
                    " min 1 max " + std::to_string(hash_megabytes.high));
            }
            if (const auto threads = player_option("threads"))
                say("option name Threads type spin default " + *threads + " min 1 max " +
                    std::to_string(max_threads));
            say("option name Ponder type check default false");
        } else {
            say(net::information_sets_declaration());
        }
        say(net::greeting(dialect_) + "ok");
    }

    void set_option(std::string_view arguments) {
        const std::vector<std::string_view> parts = words(arguments);
        const auto mark = std::ranges::find(parts, "value", lower_case);
        if (parts.end() - mark < 2) throw BadInput("write setoption name NAME value VALUE");
        const std::string name = lower_case(joined({parts.begin(), mark}, " "));
        const std::string value = joined({mark + 1, parts.end()}, " ");
        if (name == "name game")
            seat_ = make_seat(value);
        else if (name == "name hash")
            set_player_option("memory", std::to_string(hash_megabytes.parse(value, "Hash")) + "MB");
        else if (name == "name threads")
            set_player_option("threads", value);
        else if (name != "name ponder" && name != "name informationsets")
            throw BadInput(
                "the options are Game, Hash, Threads and Ponder; set the player's others on the "
                "command line");
    }

    /// Empty if the player has no such option.
    std::optional<std::string> player_option(std::string_view key) const {
        const Spec spec = Spec::parse(settings_.player);
        for (const auto& [name, value] : spec.values)
            if (name == key) return value;
        for (const Option& option : catalog_->player(seat_.setup().name(), spec.name).options)
            if (option.name == key) return option.fallback;
        return std::nullopt;
    }

    void set_player_option(const std::string& key, const std::string& value) {
        Spec spec = Spec::parse(settings_.player);
        std::erase_if(spec.values, [&key](const auto& setting) { return setting.first == key; });
        spec.values.emplace_back(key, value);
        seat_.set_player(*catalog_, spec.text());
        settings_.player = spec.text();
    }

    void say(const std::string& line) {
        const std::scoped_lock lock(output_);
        *out_ << printable(line) << '\n' << std::flush;
    }

    std::ostream* out_;
    const Catalog* catalog_;
    EngineSettings settings_;
    net::UgiSeat seat_;
    net::Dialect dialect_ = net::Dialect::ugi;
    bool debug_ = false;
    std::deque<std::string> waiting_;  // for a search that only the runner may end
    std::mutex output_;
    std::optional<net::EngineSearch> search_;  // last, so that it ends before what it uses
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
