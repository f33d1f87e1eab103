#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include <arpa/inet.h>
#include <boost/json/parse.hpp>
#include <boost/json/serialize.hpp>
#include <sys/socket.h>
#include <unistd.h>

namespace gameframe::test {

namespace json = boost::json;

struct Answer {
    int status = 0;  ///< 0 if the server closed the connection instead.
    std::string headers{};
    std::string body{};

    json::object object() const { return json::parse(body).as_object(); }
    std::string text(const char* key) const { return std::string(object().at(key).as_string()); }
};

/// One connection to a server on loopback. It writes requests by hand, so that a test can send bad ones.
class Client {
public:
    explicit Client(const std::string& url) : socket_(::socket(AF_INET, SOCK_STREAM, 0)) {
        const int port = std::stoi(url.substr(url.rfind(':') + 1));
        host_ = "127.0.0.1:" + std::to_string(port);
        const sockaddr_in address{
            AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}, {}};
        const timeval patience{20, 0};
        setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
        if (connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
            throw std::runtime_error("cannot connect to " + url);
    }
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;
    ~Client() { close(socket_); }

    const std::string& host() const { return host_; }

    void send(std::string_view bytes) const { ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL); }

    Answer receive() {
        std::size_t end = 0;
        while ((end = input_.find("\r\n\r\n")) == std::string::npos)
            if (!read_more()) return {};
        Answer answer{std::stoi(input_.substr(9, 3)), input_.substr(0, end)};
        constexpr std::string_view field = "Content-Length: ";
        const std::size_t length =
            std::stoul(answer.headers.substr(answer.headers.find(field) + field.size()));
        while (input_.size() < end + 4 + length)
            if (!read_more()) return {};
        answer.body = input_.substr(end + 4, length);
        input_.erase(0, end + 4 + length);
        return answer;
    }

    std::string request(const std::string& name, const std::string& body,
                        const std::string& token = "") const {
        return "POST /api/" + name + " HTTP/1.1\r\nHost: " + host_ +
               "\r\nContent-Type: application/json\r\n" +
               (token.empty() ? "" : "Authorization: Bearer " + token + "\r\n") +
               "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body;
    }

    Answer ask(const std::string& name, const json::object& body = {}, const std::string& token = "") {
        send(request(name, json::serialize(body), token));
        return receive();
    }

private:
    bool read_more() {
        std::array<char, 16384> chunk{};
        const ssize_t count = recv(socket_, chunk.data(), chunk.size(), 0);
        if (count > 0) input_.append(chunk.data(), static_cast<std::size_t>(count));
        return count > 0;
    }

    int socket_;
    std::string host_;
    std::string input_;
};

/// Does what the page does for one token.
class Page {
public:
    Page(const std::string& url, std::string token) : client_(url), token_(std::move(token)) {}

    const std::string& token() const { return token_; }
    const json::object& state() const { return state_; }
    std::int64_t ply() const {
        return state_.at("movesFrom").as_int64() + std::ssize(state_.at("moves").as_array());
    }
    bool over() const { return !state_.at("result").is_null(); }
    bool on_turn() const { return std::ranges::count(state_.at("own").as_array(), state_.at("turn")) > 0; }

    Answer ask(const std::string& name, json::object body = {}) {
        if (!state_.empty()) body.emplace("ply", ply());
        return client_.ask(name, body, token_);
    }

    /// Fetches the state, and waits for newer ones until `done` holds.
    template <class Done>
    Page& until(const Done& done) {
        if (state_.empty()) fetch(0);
        while (!done()) fetch(state_.at("version").as_int64());
        return *this;
    }
    Page& until_ply(std::int64_t wanted) {
        return until([&] { return ply() == wanted; });
    }
    Page& until_turn() {
        return until([this] { return on_turn() || over(); });
    }
    Page& refresh() {
        fetch(0);
        return *this;
    }

    /// Plays a move, and waits until it shows.
    void play(const std::string& move) {
        const std::int64_t before = until_turn().ply();
        require(ask("move", {{"move", move}}));
        until([&] { return ply() > before; });
    }

    /// The moves that one click would play.
    std::vector<std::string> offered() const {
        std::vector<std::string> moves;
        const auto add_from = [&moves](const json::value& places) {
            for (const json::value& place : places.as_array()) {
                const json::value* click = place.as_object().if_contains("click");
                if (click != nullptr && click->is_object() && click->as_object().contains("move"))
                    moves.emplace_back(click->at("move").as_string());
            }
        };
        for (const json::value& zone : state_.at("view").at("zones").as_array()) add_from(zone.at("cells"));
        add_from(state_.at("view").at("buttons"));
        return moves;
    }

private:
    static Answer require(Answer answer) {
        if (answer.status != 200) throw std::runtime_error(std::to_string(answer.status) + ' ' + answer.body);
        return answer;
    }

    void fetch(std::int64_t known) {
        state_ = require(client_.ask("state", {{"known", known}}, token_)).object();
    }

    Client client_;
    std::string token_;
    json::object state_;
};

}  // namespace gameframe::test
