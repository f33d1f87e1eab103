#include <gameframe/core/abstract_player.hpp>
#include <gameframe/net/outside_players.hpp>
#include <gameframe/players/search_player.hpp>
#include <gameframe/plugin/search_options.hpp>

#include "net/child_process.hpp"
#include "net/ugi_client.hpp"
#include "net/ugi_position.hpp"

namespace gameframe {
namespace {

/// Plays through a UGI or UCI program. One that misbehaves is killed and forfeits the game, and starts afresh
/// for the next. One that does not start is an error: a game that it never saw says nothing of its strength.
class EnginePlayer final : public AbstractPlayer {
public:
    explicit EnginePlayer(const PlayerRequest& request)
        : AbstractPlayer("engine"),
          positions_(request),
          game_(request.game_text),
          command_(request.options.text("cmd").value_or("")),
          options_(net::read_engine_options(request.options.text("options").value_or(""))),
          limits_(request.limits()),
          patience_(parse_duration(request.options.text("timeout").value_or(""), "engine: timeout")) {
        first_start();
        if (dialect_ == net::Dialect::ugi &&
            limits_.depth.has_value() + limits_.nodes.has_value() + limits_.time.has_value() > 1)
            throw BadInput("engine: UGI takes one limit at a time; give only one of depth, nodes and time");
    }

    EnginePlayer(const EnginePlayer&) = delete;
    EnginePlayer& operator=(const EnginePlayer&) = delete;

    ~EnginePlayer() override {
        guarded([this] {
            // A moment to save its work, which ends as soon as it does.
            const auto deadline = net::Clock::now() + grace;
            process_->channel().send("quit");
            while (process_->channel().receive(deadline) && net::Clock::now() < deadline) continue;
        });
    }

    void on_start(const IBoard& /*board*/, Seat /*viewer*/, std::span<const std::string> /*names*/) override {
        guarded([this] { client().start_game(); });
        if (process_) return;
        restart();
        guarded([this] { client().start_game(); });
        if (!process_) refuse("did not start a game", fault_);
    }

    Action take_turn(IBoard& board, const Turn& turn) override {
        Turn own = turn;
        own.limits = limits_.within(turn.limits);
        if (!own.limits.any()) own.limits.time = default_thinking_time;
        // Beside a depth or a node count, a clock is left to stop the turn.
        if ((limits_.depth || limits_.nodes) && !limits_.time) own.limits.time.reset();
        // UCI has clocks for only two seats.
        if (limits_.any() || turn.clocks.size() > 2) own.clocks = {};
        if (!takes_information_sets_) own.information_set = nullptr;

        std::optional<Action> action;
        guarded([&] { action = client().ask(positions_.command(board), board, own); });
        if (!action) return Action::resign(fault_);
        return action->move() ? *action : Action::resign();
    }

private:
    static constexpr std::chrono::milliseconds grace{500};

    net::UgiClient client() { return {process_->channel(), patience_, dialect_}; }

    void first_start() {
        process_.emplace(command_);
        net::UgiClient prober = client();
        bool ready = false;
        guarded([&] { ready = prober.find_dialect_and_greet(game_, options_); });
        dialect_ = prober.dialect();
        takes_information_sets_ = prober.takes_information_sets();
        if (ready) return;
        const std::string first_fault = fault_;
        if (!start()) refuse("did not start", first_fault.empty() ? fault_ : first_fault);
    }

    void restart() {
        const std::string failure = "did not start again after it " + fault_;
        if (!start()) refuse(failure, fault_);
    }

    bool start() {
        process_.emplace(command_);
        net::UgiClient greeter = client();
        guarded([&] { greeter.greet(game_, options_); });
        takes_information_sets_ = greeter.takes_information_sets();
        return process_.has_value();
    }

    [[noreturn]] void refuse(const std::string& failure, const std::string& fault) const {
        throw BadInput("the engine " + quote(command_) + ' ' + failure + ": it " + fault +
                       "; run that command by itself, and check that it answers ugi or uci, and isready, at "
                       "once. If it is only slow, give it longer, as in timeout=60s");
    }

    template <class Talk>
    void guarded(const Talk& talk) {
        try {
            if (process_) talk();
        } catch (const net::Disconnected& fault) {
            // Its pipes close a moment before it ends.
            kill(process_->cause_of_death(net::Clock::now() + grace).value_or(fault.what()));
        } catch (const net::Late& fault) {
            // Something that it started may have kept its pipes open.
            kill(process_->cause_of_death(net::Clock::now()).value_or(fault.what()));
        } catch (const net::PeerFault& fault) {
            kill(fault.what());
        }
    }

    void kill(std::string fault) {
        fault_ = std::move(fault);
        process_.reset();
    }

    net::PositionWriter positions_;
    std::string game_;
    std::string command_;
    net::EngineOptions options_;
    Limits limits_;
    Duration patience_;
    net::Dialect dialect_ = net::Dialect::ugi;
    bool takes_information_sets_ = false;
    std::optional<net::ChildProcess> process_;  // empty after a fault
    std::string fault_;
};

}  // namespace

void add_engine_player(Registry& registry) {
    std::vector<Option> options{depth_option(), nodes_option(), time_option()};
    options.insert(options.begin(), {"cmd", "the program and its arguments; no shell reads them"});
    options.push_back({"timeout", "how long to wait for an answer, beyond the time for a move", "5s"});
    options.push_back({"options", "the engine's own, as in options=\"Hash=64,Threads=2\""});
    registry.add_player(
        {.game = "",
         .name = "engine",
         .summary = "Another program, which speaks UGI or UCI",
         .options = options,
         .make = [](const PlayerRequest& request) { return std::make_unique<EnginePlayer>(request); },
         .command_line_only = true});
}

}  // namespace gameframe
