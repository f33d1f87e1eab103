#include "net/ugi_client.hpp"

#include <gameframe/core/move_reader.hpp>

#include "net/go_command.hpp"
#include "net/info_line.hpp"
#include "net/ugi_position.hpp"

namespace gameframe::net {
namespace {

constexpr int most_lines_an_answer = 100'000;

/// How long an engine may leave `ugi` unanswered before it is sent `isready`, and then `uci`.
constexpr std::chrono::milliseconds wait_before_isready{250};
constexpr std::chrono::milliseconds wait_before_uci{1500};

/// Whether `answer` shows that no greeting will follow `question`.
bool settles(std::string_view answer, std::string_view question) {
    return (answer == "unknown" && question == "ugi") || (answer == "readyok" && question == "isready");
}

}  // namespace

void UgiClient::greet(const std::string& game, const EngineOptions& options) {
    OfferedOptions offered;
    channel_->send(greeting(dialect_));
    expect(greeting(dialect_) + "ok", patience_, [&offered](const std::string& word, std::string_view rest) {
        if (word == "option") offered.add(rest);
    });
    takes_information_sets_ = offered.has(information_sets_option);
    set_options(offered.commands(game, options, dialect_));
}

// A UCI engine ignores `ugi`, and a UGI engine may choke on `uci`. Both know `isready`, and answer in order,
// so a `readyok` with no `ugiok` before it means UCI.
bool UgiClient::find_dialect_and_greet(const std::string& game, const EngineOptions& options) {
    OfferedOptions offered;
    std::string last_sent = "ugi";
    bool owes_readyok = false;
    const auto start = Clock::now();
    const auto deadline = start + patience_;
    auto next_question = start + wait_before_isready;
    dialect_ = Dialect::uci;  // some UCI engines take only `uci` for a first word
    channel_->send(last_sent);

    std::string answer;
    for (int lines = 0; answer != "ugiok" && answer != "uciok"; ++lines) {
        if (Clock::now() >= deadline) throw Late("did not answer 'ugiok' in time, nor 'uciok'");
        if (lines == most_lines_an_answer) throw PeerFault("sent over 100,000 lines without 'ugiok'");
        if (Clock::now() >= next_question) {
            last_sent = last_sent == "ugi" ? "isready" : "uci";
            owes_readyok = owes_readyok || last_sent == "isready";
            next_question = last_sent == "uci" ? deadline : start + wait_before_uci;
            channel_->send(last_sent);
        }
        const std::string line = channel_->receive(std::min(next_question, deadline)).value_or("");
        const auto [word, rest] = split_command_word(line);
        answer = word;
        if (word == "option") offered.add(rest);
        if (word == "readyok") owes_readyok = false, dialect_ = Dialect::ugi;  // if it now chokes on `uci`
        if (settles(word, last_sent)) next_question = start;
    }

    dialect_ = answer == "ugiok" ? Dialect::ugi : Dialect::uci;
    takes_information_sets_ = offered.has(information_sets_option);
    const std::vector<std::string> commands = offered.commands(game, options, dialect_);
    if (last_sent == "ugi" || (dialect_ == Dialect::uci && !owes_readyok)) {
        set_options(commands);
        return true;
    }
    // A slow UGI engine has heard nothing unusual, unless its options should have come before that `isready`.
    if (last_sent == "uci" || !commands.empty()) return false;
    if (owes_readyok) expect("readyok", patience_);
    return true;
}

void UgiClient::start_game() {
    channel_->send(greeting(dialect_) + "newgame");
    synchronise();
}

Action UgiClient::ask(const std::string& position, const IBoard& board, const Turn& turn) {
    channel_->send(position);
    synchronise(turn.stop);
    channel_->send(go_command(turn, dialect_));

    InfoReader info(dialect_);
    const LineHandler listen = [&info, &turn](const std::string& word, std::string_view rest) {
        if (word == "info" && turn.report) info.read(rest);
    };
    std::optional<std::string> answer =
        read_until("bestmove", Clock::now() + time_allowed(turn, board.turn()), turn.stop, listen);
    if (!answer && !turn.stop.stop_requested()) throw Late("gave no move in time");
    if (!answer) {
        channel_->send("stop");
        answer = expect("bestmove", std::min<Duration>(patience_, std::chrono::milliseconds(500)), listen);
    }

    const std::string_view text = first_word(*answer);
    std::optional<IMove> move = move_if_legal(board, text);
    if (!move && text == "0000") move = move_if_legal(board, "pass");
    if (!move && text == "leave") return Action::quit();
    if (!move && (text == "0000" || text == "(none)"))
        throw PeerFault("answered " + quote(text) + ", for no move, though the game is not over");
    if (!move) throw PeerFault("made the illegal move " + quote(text));
    if (turn.report) turn.report(info.analysis(board, *move));
    return *move;
}

Duration UgiClient::time_allowed(const Turn& turn, Seat mover) const {
    if (dialect_ == Dialect::uci && mover.index() < turn.clocks.size() && turn.clocks[mover.index()])
        return turn.clocks[mover.index()]->left + patience_;
    if (turn.limits.time) return *turn.limits.time + patience_;
    // A depth or a node count says nothing of how long it will take, and a person may think for an hour.
    return turn.limits.any() ? 12 * patience_ : std::chrono::hours(1) + patience_;
}

std::optional<std::string> UgiClient::read_until(std::string_view word, Clock::time_point deadline,
                                                 const std::stop_token& stop, const LineHandler& handler) {
    for (int lines = 0; lines < most_lines_an_answer; ++lines) {
        const std::optional<std::string> line = channel_->receive(deadline, stop);
        if (!line) return std::nullopt;
        const auto [first, rest] =
            split_command_word(dialect_ == Dialect::ugi
                                   ? std::string_view(*line)
                                   : skip_unknown_words(*line, {"id", "uciok", "readyok", "bestmove", "info",
                                                                "option", "copyprotection", "registration"}));
        if (first == word) return std::string(rest);
        if (dialect_ == Dialect::uci && rest == "error") {
            if (first == "copyprotection") throw PeerFault("failed its check of copy protection");
            if (first == "registration" && !std::exchange(put_off_registration_, true))
                channel_->send("register later");
        }
        if (handler) handler(first, rest);
        if (Clock::now() >= deadline || stop.stop_requested()) return std::nullopt;
    }
    throw PeerFault("sent over 100,000 lines without " + quote(word));
}

std::string UgiClient::expect(std::string_view word, Duration within, const LineHandler& handler) {
    std::optional<std::string> rest = read_until(word, Clock::now() + within, {}, handler);
    if (!rest) throw Late("did not answer " + quote(word) + " in time");
    return *std::move(rest);
}

void UgiClient::synchronise(const std::stop_token& stop) {
    channel_->send("isready");
    if (!read_until("readyok", Clock::now() + patience_, stop, {}) && !stop.stop_requested())
        throw Late("did not answer 'readyok' in time");
}

void UgiClient::set_options(const std::vector<std::string>& commands) {
    for (const std::string& command : commands) channel_->send(command);
    synchronise();
}

}  // namespace gameframe::net
