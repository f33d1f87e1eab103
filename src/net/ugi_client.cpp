#include "net/ugi_client.hpp"

#include "net/ugi_position.hpp"

namespace gameframe::net {
namespace {

constexpr int most_lines_an_answer = 100'000;

/// UGI allows one kind of limit. The time goes first, since it alone promises an answer.
std::string go_command(const Limits& limits) {
    if (limits.time)
        return "go movetime " + std::to_string(std::max<Duration::rep>(limits.time->count() / 1000, 1));
    if (limits.nodes) return "go nodes " + std::to_string(std::max<std::uint64_t>(*limits.nodes, 1));
    return limits.depth ? "go depth " + std::to_string(limits.depth->plies()) : "go";
}

/// Takes what it understands from an `info` line.
void read_info(std::string_view info, Analysis& analysis) {
    const std::vector<std::string_view> parts = words(info);
    // Only the first of several lines is about the move that will be played.
    if (const auto rank = std::ranges::find(parts, "multipv"); parts.end() - rank > 1 && rank[1] != "1")
        return;
    for (std::size_t i = 0; i + 1 < parts.size() && parts[i] != "pv" && parts[i] != "string"; ++i) {
        const int number = to_number(parts[i + 1]).value_or(0);
        if (parts[i] == "depth") analysis.depth = number;
        if (parts[i] == "nodes") analysis.nodes = to_number<std::uint64_t>(parts[i + 1]).value_or(0);
        if (parts[i] == "cp") analysis.score = Score(std::clamp(number, -Score::limit, Score::limit));
        if (parts[i] == "mate") analysis.score = Score(number > 0 ? Score::limit : -Score::limit);
    }
}

}  // namespace

void UgiClient::greet(const std::string& game, const EngineOptions& options) {
    std::vector<std::string> offered;
    channel_->send("ugi");
    expect("ugiok", patience_, [&offered](const std::string& word, std::string_view rest) {
        const auto [key, name] = split_command_word(rest);
        if (word == "option" && key == "name")
            offered.emplace_back(trimmed(name.substr(0, name.find(" type "))));
    });
    // UGI does not promise that letter case is ignored, so a name goes back as the engine spelt it.
    const auto set = [&](const std::string& name, const std::string& value) {
        const auto spelt = std::ranges::find(offered, lower_case(name), lower_case);
        if (spelt != offered.end()) channel_->send("setoption name " + *spelt + " value " + value);
        return spelt != offered.end();
    };
    set("Game", game);
    for (const auto& [name, value] : options)
        if (!set(name, value))
            throw BadInput("the engine has no option " + quote(name) +
                           (offered.empty() ? "" : "; use " + printable(one_of(offered))));
    synchronise();
}

void UgiClient::start_game() {
    channel_->send("uginewgame");
    synchronise();
}

Action UgiClient::ask(const std::string& position, const IBoard& board, const Turn& turn) {
    channel_->send(position);
    synchronise(turn.stop);
    channel_->send(go_command(turn.limits));

    Analysis analysis;
    const LineHandler listen = [&analysis](const std::string& word, std::string_view rest) {
        if (word == "info") read_info(rest, analysis);
    };
    // A depth or a node count says nothing of how long it will take, and a person may think for an hour.
    const Duration unlimited = turn.limits.any() ? 12 * patience_ : std::chrono::hours(1) + patience_;
    const Duration allowed = turn.limits.time ? *turn.limits.time + patience_ : unlimited;
    std::optional<std::string> answer = read_until("bestmove", Clock::now() + allowed, turn.stop, listen);
    if (!answer && !turn.stop.stop_requested()) throw Late("gave no move in time");
    if (!answer) {
        channel_->send("stop");
        answer = expect("bestmove", std::min<Duration>(patience_, std::chrono::milliseconds(500)), listen);
    }

    const std::string_view move = words(*answer).empty() ? "" : words(*answer).front();
    try {
        analysis.line = {board.parse_move(move)};
    } catch (const IllegalMove&) {
        if (move == "leave") return Action::quit();
        throw PeerFault("made the illegal move " + quote(move));
    }
    if (turn.report) turn.report(analysis);
    return analysis.line.front();
}

std::optional<std::string> UgiClient::read_until(std::string_view word, Clock::time_point deadline,
                                                 const std::stop_token& stop, const LineHandler& handler) {
    for (int lines = 0; lines < most_lines_an_answer; ++lines) {
        const std::optional<std::string> line = channel_->receive(deadline, stop);
        if (!line) return std::nullopt;
        const auto [first, rest] = split_command_word(*line);
        if (first == word) return std::string(rest);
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

}  // namespace gameframe::net
