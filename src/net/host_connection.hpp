#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <thread>

#include <gameframe/net/guest.hpp>

#include "net/line_channel.hpp"

namespace gameframe::net {

/// A guest's connection to its host. A thread of its own answers the host's handshakes and reconnects, so
/// that the seat is kept while the player thinks.
class HostConnection {
public:
    /// Asks for the seat. `settings` must outlive this. @throws BadInput, and Error if nobody answers.
    explicit HostConnection(const GuestSettings& settings);

    /// What the host's welcome said.
    const std::string& seat() const { return seat_; }
    const std::string& game() const { return game_; }

    /// Takes the seat, which uses up an invitation.
    void start();

    /// The host's next line. News of the connection is announced meanwhile, on the calling thread.
    /// @throws Error once the host is lost for good.
    std::string receive();
    /// Answers the line last received. If its connection has gone, the host will ask again.
    void reply(std::string_view line) const;

private:
    struct Message {
        std::string text;
        std::weak_ptr<LineChannel> from{};
        bool is_news = false;

        std::size_t bytes() const { return sizeof(Message) + text.size(); }
    };

    void enter(const std::stop_token& stop);
    void reconnect(const std::stop_token& stop);
    void listen(const std::stop_token& stop);
    bool pass_on_line(const std::stop_token& stop);
    void post(Message message, const std::stop_token& stop);
    void announce(const std::string& news, const std::stop_token& stop);

    const GuestSettings* settings_;
    std::string seat_;
    std::string game_;
    std::weak_ptr<LineChannel> asker_;
    bool started_ = false;

    // Once it has started, only the thread uses these.
    std::string code_;
    Clock::duration wait_ = std::chrono::hours(1);
    std::shared_ptr<LineChannel> channel_;

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Message> inbox_;
    std::size_t inbox_bytes_ = 0;  // bounded, so that no host can fill the memory
    std::exception_ptr failure_;
    std::jthread thread_;  // last, so that it ends before what it uses
};

}  // namespace gameframe::net
