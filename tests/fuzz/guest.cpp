#include <mutex>
#include <sstream>

#include <gameframe/net/guest.hpp>
#include <gameframe/players/console/console.hpp>

#include "net/line_server.hpp"
#include "support.hpp"
#include "targets.hpp"

namespace gameframe::fuzz {
namespace {

/// A host on loopback that recites a script to each guest.
class ScriptedHost {
public:
    std::string address() const { return server_.address(); }

    void set_script(std::string_view script) {
        const std::scoped_lock lock(mutex_);
        script_ = script;
    }

private:
    void recite(std::unique_ptr<net::LineChannel> caller) try {
        const std::scoped_lock lock(mutex_);
        guest_ = std::move(caller);
        for (const std::string_view line : split(script_, '\n')) guest_->send(line);
        guest_->send("ended abandoned -");  // or the guest would wait for more
    } catch (const net::Disconnected&) {    // NOLINT(bugprone-empty-catch): the guest has refused a line
    }

    std::mutex mutex_;
    std::string script_;
    std::unique_ptr<net::LineChannel> guest_;
    net::LineServer server_{"127.0.0.1", 0,
                            [this](const std::string& /*line*/, std::unique_ptr<net::LineChannel> caller) {
                                recite(std::move(caller));
                            }};
};

}  // namespace

void guest(std::string_view input) {
    static ScriptedHost host;
    host.set_script(input);
    std::stringstream screen;
    Console console(screen, screen);
    console.show_every_position();
    const GuestGame game =
        join_game(catalog(), {host.address(), "code", "random", Seed(), [](const std::string&) {}, &console});
    expect(game.result.reason == printable(game.result.reason), "a host cannot command the guest's terminal");
}

}  // namespace gameframe::fuzz
