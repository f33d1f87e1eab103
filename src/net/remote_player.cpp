#include <condition_variable>
#include <mutex>

#include <gameframe/core/abstract_player.hpp>
#include <gameframe/net/outside_players.hpp>

#include "net/event_words.hpp"
#include "net/line_server.hpp"
#include "net/ugi_client.hpp"
#include "net/ugi_position.hpp"
#include "support/secret.hpp"

namespace gameframe {
namespace {

/// Eighty bits, in groups that are easy to read out.
std::string fresh_code() {
    std::string code = fresh_secret(4);
    for (int group = 1; group < 4; ++group) code += '-' + fresh_secret(4);
    return code;
}

/// Compares codes as people type them.
bool is_code(std::string_view typed, const std::string& code) {
    const auto bare = [](std::string_view text) {
        std::string letters = normalized(text);
        std::erase(letters, '-');
        return letters;
    };
    return is_secret(bare(typed), bare(code));
}

bool is_cut_off(const net::PeerFault& fault) { return dynamic_cast<const net::CutOff*>(&fault) != nullptr; }

/// A seat that a guest takes over the network. The game goes on while the guest is away, until it is their
/// turn.
class RemotePlayer final : public AbstractPlayer {
public:
    RemotePlayer(const PlayerRequest& request, const RemoteSettings& settings)
        : AbstractPlayer("remote"),
          positions_(request),
          game_(request.game_text),
          announce_(settings.announce),
          wait_(parse_duration(request.options.text("wait").value_or(""), "remote: wait")),
          server_(settings.host, request.options.integer<std::uint16_t>("port"),
                  [this](const std::string& line, std::unique_ptr<net::LineChannel> guest) {
                      admit(line, std::move(guest));
                  }) {}

    RemotePlayer(const RemotePlayer&) = delete;
    RemotePlayer& operator=(const RemotePlayer&) = delete;

    // Here and not in on_end(), so that the host has its result, and has saved it, before any wait.
    ~RemotePlayer() override {
        if (owes_result_) deliver_result();
    }

    IObserver* seated_at() override { return this; }
    void on_rights(const Rights& rights) override { hints_ = rights.advice; }

    void on_start(const IBoard& board, Seat viewer, std::span<const std::string> names) override {
        const std::scoped_lock lock(mutex_);
        seat_ = viewer;
        introductions_ = {"uginewgame", hints_ ? "hints on" : "hints off"};
        for (std::size_t seat = 0; seat < names.size(); ++seat)
            introductions_.push_back("player " + std::to_string(seat + 1) + ' ' + names[seat]);
        position_ = positions_.command(board);
        ending_.reset();
        if (guest_)
            introduce();
        else
            invite("is open");
    }

    void on_move(const IBoard& board, Seat mover, const IMove& move) override {
        tell(board, "played " + net::seat_word(mover) + ' ' + move.text());
    }
    void on_undo(const IBoard& board) override { tell(board, "undone"); }
    void on_end(const IBoard& board, const GameResult& result) override {
        const std::scoped_lock lock(mutex_);
        position_ = positions_.command(board);
        ending_ = "ended " + net::result_words(result, board);
        send({position_, *ending_});
        // A seat that forfeits or leaves has used up its wait, or knows.
        const bool forfeited = result.ending == Ending::resignation && !result.outcome->won(seat_);
        owes_result_ = !forfeited && result.ending != Ending::abandoned;
    }

    Action take_turn(IBoard& board, const Turn& turn) override {
        for (;;) {
            std::unique_lock lock(mutex_);
            if (introductions_.empty())
                throw Unsupported("a remote seat needs a game to join; use it with play");
            if (!await_guest(lock, net::Clock::now() + wait_, turn.stop))
                return Action::resign("was away for too long");
            const std::shared_ptr<net::LineChannel> guest = guest_;
            Turn own = turn;
            if (!takes_information_sets_) own.information_set = nullptr;
            lock.unlock();
            try {
                // Behind a tunnel, an outage looks like a slow answer.
                return net::UgiClient(*guest, patience + wait_).ask(positions_.command(board), board, own);
            } catch (const net::Disconnected& how) {
                lock.lock();
                if (guest_ == guest) drop(how);
            } catch (const net::PeerFault& fault) {
                return Action::resign(fault.what());
            }
        }
    }

private:
    static constexpr std::chrono::seconds patience{30};

    /// Runs on the server's thread. A guest with the right code replaces any that is there, which may be a
    /// dead one.
    void admit(const std::string& line, std::unique_ptr<net::LineChannel> guest) try {
        const auto [word, code] = net::split_command_word(line);
        std::unique_lock lock(mutex_);
        if (word != "join" || !(is_code(code, invitation_) || is_code(code, pass_))) {
            lock.unlock();
            guest->send(
                "refused that code is wrong or was used; to come back, use the one given when you joined");
            return;
        }
        const std::string welcome = "welcome " + net::seat_word(seat_) + ' ' + pass_ + ' ' + game_;
        excuse_absence();  // in case this connection is cut off too
        lock.unlock();
        guest->notice_silence_within(wait_);
        guest->send(welcome);
        guest->send("wait " + std::to_string(std::chrono::ceil<std::chrono::seconds>(wait_).count()));
        net::UgiClient greeter(*guest, patience);
        greeter.greet(game_);

        lock.lock();
        takes_information_sets_ = greeter.takes_information_sets();
        invitation_.clear();  // only now, since a guest that never got its pass may need it again
        if (guest_) guest_->hang_up();
        guest_ = std::move(guest);
        announce_("Seat " + net::seat_word(seat_) + " has joined.");
        introduce();
        arrived_.notify_all();
    } catch (const net::PeerFault&) {  // NOLINT(bugprone-empty-catch): the seat stays open
    }

    void tell(const IBoard& board, const std::string& event) {
        const std::scoped_lock lock(mutex_);
        position_ = positions_.command(board);
        send({position_, event});
    }

    /// Waits until the guest closes the connection, as it does on hearing the result.
    void deliver_result() {
        std::unique_lock lock(mutex_);
        for (;;) {
            if (!guest_ && net::Clock::now() < excused_until_)
                announce_("Waiting to tell seat " + net::seat_word(seat_) + " the result; Ctrl-C gives up.");
            if (!await_guest(lock, {}, {})) return;
            const std::shared_ptr<net::LineChannel> guest = guest_;
            lock.unlock();
            try {
                for (const auto end = net::Clock::now() + patience; net::Clock::now() < end;)
                    guest->receive(end);
                return;
            } catch (const net::PeerFault& how) {
                lock.lock();
                if (guest_ != guest) continue;
                if (!is_cut_off(how)) return;
                drop(how);
            }
        }
    }

    // These need the lock.

    /// A guest who was cut off gets the whole wait from now, and a moment to connect.
    void excuse_absence() { excused_until_ = net::Clock::now() + wait_ + net::longest_handover; }

    bool await_guest(std::unique_lock<std::mutex>& lock, net::Clock::time_point deadline,
                     const std::stop_token& stop) {
        const auto end = [&] { return std::max(deadline, excused_until_); };
        while (!guest_ && net::Clock::now() < end() && !stop.stop_requested())
            arrived_.wait_until(lock, stop, end(), [this] { return guest_ != nullptr; });
        return guest_ != nullptr;
    }

    void introduce() {
        send(introductions_);
        send({position_, "started"});
        if (ending_) send({*ending_});
    }

    void send(const std::vector<std::string>& lines) {
        try {
            for (const std::string& line : lines)
                if (guest_) guest_->send(line);
        } catch (const net::Disconnected& how) {
            drop(how);
        }
    }

    void drop(const net::PeerFault& how) {
        guest_.reset();
        excused_until_ = {};
        if (is_cut_off(how)) excuse_absence();
        invite("has lost its connection");
    }

    void invite(const std::string& why) const {
        announce_("Seat " + net::seat_word(seat_) + ' ' + why + ". To take it:\n  gameframe join " +
                  server_.address() + " --code " + (invitation_.empty() ? pass_ : invitation_));
    }

    net::PositionWriter positions_;
    std::string game_;
    std::function<void(const std::string&)> announce_;
    Duration wait_;
    bool hints_ = false;

    std::mutex mutex_;
    std::condition_variable_any arrived_;
    std::string invitation_ = fresh_code();  // good once
    std::string pass_ = fresh_code();        // for coming back
    Seat seat_;
    std::vector<std::string> introductions_;
    std::string position_;
    std::optional<std::string> ending_;
    bool owes_result_ = false;
    net::Clock::time_point excused_until_;
    bool takes_information_sets_ = false;
    std::shared_ptr<net::LineChannel> guest_;
    net::LineServer server_;  // last, since its thread uses the rest
};

}  // namespace

void add_remote_player(Registry& registry, RemoteSettings settings) {
    registry.add_player(
        {.game = "",
         .name = "remote",
         .summary = "Someone on another machine, who runs 'gameframe join'",
         .options = {Option::integer("port", 0, {0, 65'535}, "the port to listen on; 0 is any that is free"),
                     {"wait", "how long its turn waits for a guest who is away", "1h"}},
         .make =
             [settings = std::move(settings)](const PlayerRequest& request) {
                 return std::make_unique<RemotePlayer>(request, settings);
             },
         .command_line_only = true,
         .human = true});
}

}  // namespace gameframe
