#pragma once

#include <functional>
#include <stop_token>
#include <string>
#include <string_view>
#include <thread>

#include "net/go_command.hpp"
#include "net/ugi_seat.hpp"

namespace gameframe::net {

/// An engine's answer to one `go`. It searches on a thread of its own, and says one `bestmove` in any case.
class EngineSearch {
public:
    using Say = std::function<void(const std::string& line)>;

    /// `seat` is the search's own until it is finished. @throws BadInput as read_go_command() does.
    EngineSearch(UgiSeat& seat, std::string_view arguments, Dialect dialect, Say say);

    /// Whether `bestmove` must wait for the runner's word, as in UCI's `infinite` and `ponder`.
    bool held() const { return !release_.stop_requested(); }
    void stop();
    /// Makes a ponder an ordinary search, whose time starts now.
    void ponderhit();
    /// Waits for the `bestmove`, and stops a search that would never give one.
    void finish();

private:
    void run(const std::stop_token& stop);

    UgiSeat* seat_;
    Dialect dialect_;
    Say say_;
    GoCommand go_;
    std::stop_source release_;
    std::jthread thread_;  // after what it uses
    std::jthread timer_;
};

}  // namespace gameframe::net
