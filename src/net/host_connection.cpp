#include "net/host_connection.hpp"

#include <gameframe/support/alarm.hpp>

#include "net/go_command.hpp"
#include "net/ugi_position.hpp"

namespace gameframe::net {

HostConnection::HostConnection(const GuestSettings& settings) : settings_(&settings), code_(settings.code) {
    try {
        enter({});
    } catch (const Disconnected&) {
        if (!channel_)
            throw Error("nobody answers at " + printable(settings.address) +
                        "; check the address, and that the game is still on");
        reconnect({});
    }
}

void HostConnection::start() {
    if (code_ != settings_->code)
        settings_->announce("You have seat " + printable(seat_) + " in " + printable(game_) +
                            ". If you are cut off, come back with:\n  gameframe join " +
                            printable(settings_->address) + " --code " + printable(code_));
    started_ = true;
    thread_ = std::jthread([this](const std::stop_token& stop) { listen(stop); });
}

std::string HostConnection::receive() {
    for (;;) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return !inbox_.empty() || failure_; });
        if (inbox_.empty()) std::rethrow_exception(failure_);
        const Message message = std::move(inbox_.front());
        inbox_.pop_front();
        inbox_bytes_ -= message.bytes();
        changed_.notify_all();
        lock.unlock();
        asker_ = message.from;
        if (!message.is_news) return message.text;
        settings_->announce(message.text);
    }
}

void HostConnection::reply(std::string_view line) const {
    const std::shared_ptr<LineChannel> channel = asker_.lock();
    try {
        if (channel) channel->send(line);
    } catch (const Disconnected&) {
        channel->hang_up();  // so that the thread reconnects
    }
}

void HostConnection::enter(const std::stop_token& stop) {
    channel_ = connect_to(settings_->address);
    channel_->notice_silence_within(wait_);
    channel_->send("join " + code_);
    const std::optional<std::string> answer = channel_->receive(Clock::now() + 2 * longest_handover, stop);
    if (!answer) throw CutOff();
    const auto [word, rest] = split_command_word(*answer);
    if (word == "refused") throw BadInput("the host says: " + printable(rest));
    if (word != "welcome") throw BadInput("that is no gameframe seat; check the address");

    const auto [seat, more] = split_command_word(rest);
    const auto [pass, game] = split_command_word(more);
    if (!started_) seat_ = seat, game_ = game;
    code_ = pass;
}

void HostConnection::reconnect(const std::stop_token& stop) {
    announce("The connection is lost; trying again for as long as the host waits.", stop);
    const auto deadline = Clock::now() + wait_ + longest_handover;
    // Silence may be an outage, but to be turned away again and again means that the game has gone.
    auto last_silence = Clock::now();
    while (Clock::now() < std::min(deadline, last_silence + std::chrono::seconds(30)) &&
           sleep_unless_stopped(std::chrono::milliseconds(300), stop)) {
        try {
            enter(stop);
            return announce("The connection is back.", stop);
        } catch (const CutOff&) {
            last_silence = Clock::now();
        } catch (const UnknownHost&) {
            last_silence = Clock::now();
        } catch (const Disconnected&) {
            continue;
        }
    }
    throw Error("the host is gone; if the game is still on, join again with --code " + printable(code_));
}

void HostConnection::listen(const std::stop_token& stop) try {
    for (bool more = true; more && !stop.stop_requested();) {
        try {
            more = pass_on_line(stop);
        } catch (const Disconnected&) {
            channel_.reset();
            reconnect(stop);
        }
    }
    channel_->hang_up();  // which tells the host that the result has arrived
} catch (...) {
    const std::scoped_lock lock(mutex_);
    failure_ = std::current_exception();
    changed_.notify_all();
}

/// False after the game's last line.
bool HostConnection::pass_on_line(const std::stop_token& stop) {
    const std::string line = channel_->receive(Clock::time_point::max(), stop).value_or("");
    const auto [word, rest] = split_command_word(line);
    if (word == "ugi") {
        channel_->send("id name gameframe");
        channel_->send(information_sets_declaration());
        channel_->send("ugiok");
    } else if (word == "isready") {
        channel_->send("readyok");
    } else if (word == "wait") {
        wait_ = std::chrono::seconds(Option::Range{0, 1'000'000'000}.parse(rest, "the host's wait"));
        channel_->notice_silence_within(wait_);
    } else {
        post({line, channel_}, stop);
    }
    return word != "ended";
}

void HostConnection::post(Message message, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (!changed_.wait(lock, stop, [this] { return inbox_bytes_ < longest_line; })) return;
    inbox_bytes_ += message.bytes();
    inbox_.push_back(std::move(message));
    changed_.notify_all();
}

void HostConnection::announce(const std::string& news, const std::stop_token& stop) {
    if (started_)
        post({.text = news, .is_news = true}, stop);
    else
        settings_->announce(news);
}

}  // namespace gameframe::net
