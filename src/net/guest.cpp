#include <thread>

#include <gameframe/net/guest.hpp>

#include "net/event_words.hpp"
#include "net/line_channel.hpp"
#include "net/ugi_position.hpp"
#include "net/ugi_seat.hpp"

namespace gameframe {
namespace {

/// The guest's side of a network seat: an engine that also hears the game.
class Guest {
public:
    Guest(const Catalog& catalog, const GuestSettings& settings)
        : catalog_(&catalog), settings_(&settings), code_(settings.code) {}

    GuestGame play() {
        try {
            enter();
        } catch (const net::Disconnected&) {
            throw Error("nobody answers at " + printable(settings_->address) +
                        "; check the address, and that the game is still on");
        }
        while (!result_) {
            try {
                obey(host_->receive(net::Clock::time_point::max()).value_or(""));
            } catch (const net::Disconnected&) {
                come_back();
            }
        }
        return {seen(), moves_, *result_};
    }

private:
    void enter() {
        host_ = net::connect_to(settings_->address);
        host_->send("join " + code_);
        const std::optional<std::string> answer =
            host_->receive(net::Clock::now() + std::chrono::seconds(10));
        if (!answer) throw net::Disconnected();
        const auto [word, rest] = net::split_command_word(*answer);
        if (word == "refused") throw BadInput("the host says: " + printable(rest));
        if (word != "welcome") throw BadInput("that is no gameframe seat; check the address");

        const auto [number, more] = net::split_command_word(rest);
        const auto [pass, game] = net::split_command_word(more);
        if (!seat_) seat_.emplace(*catalog_, game, settings_->player, Seed(), settings_->choices);
        viewer_ = net::read_seat_word(number, seat_->board().traits());
        if (std::exchange(code_, pass) != pass)
            settings_->announce("You have " + to_string(viewer_) + " in " + printable(game) +
                                ". If you are cut off, come back with:\n  gameframe join " +
                                printable(settings_->address) + " --code " + printable(code_));
    }

    void come_back() {
        settings_->announce("The connection is lost; trying again for half a minute.");
        for (const auto deadline = net::Clock::now() + std::chrono::seconds(30);
             net::Clock::now() < deadline;) {
            std::this_thread::sleep_for(std::chrono::milliseconds(300));
            try {
                enter();
                return;
            } catch (const net::Disconnected&) {
                continue;
            }
        }
        throw Error("the host is gone; if the game is still on, join again with --code " + printable(code_));
    }

    std::unique_ptr<IBoard> seen() const { return seat_->board().seen_by(viewer_); }

    template <class Event>
    void tell(const Event& event) {
        IObserver* const screen = seat_->player().seated_at();
        event(screen != nullptr ? *screen : seat_->player(), *seen());
        if (settings_->observer != nullptr && settings_->observer != screen)
            event(*settings_->observer, *seen());
    }

    void obey(const std::string& line) {
        const auto parts = net::split_command_word(line);
        const std::string& word = parts.first;
        if (word == "ugi") {
            host_->send("id name gameframe " + seat_->player().name());
            host_->send("ugiok");
        } else if (word == "isready") {
            host_->send("readyok");
        } else if (word == "uginewgame") {
            names_.clear();
        } else if (word == "hints") {
            const Rights rights{.advice = lower_case(parts.second) == "on"};
            tell([&rights](IObserver& to, const IBoard& /*board*/) { to.on_rights(rights); });
        } else if (word == "player" && names_.size() < max_seats) {
            names_.push_back(printable(net::split_command_word(parts.second).second));
        } else if (word == "position") {
            before_ = seat_->board().clone();
            seat_->set_position(parts.second);
        } else if (word == "go") {
            move(seat_->limits_for(parts.second));
        } else {
            hear(word, parts.second);
        }
    }

    /// An event, which comes after the position that it led to.
    void hear(const std::string& word, std::string_view rest) {
        if (word == "started" && !std::exchange(started_, true)) {
            names_.resize(static_cast<std::size_t>(seat_->board().traits().seats));
            moves_ = move_texts(seat_->board().history());
            tell([this](IObserver& to, const IBoard& board) { to.on_start(board, viewer_, names_); });
        } else if (word == "started" || word == "undone") {
            if (!seat_->board().traits().hidden) moves_ = move_texts(seat_->board().history());
            tell([](IObserver& to, const IBoard& board) { to.on_undo(board); });
        } else if (word == "played" && before_) {
            const auto parts = net::split_command_word(rest);
            const Seat mover = net::read_seat_word(parts.first, before_->traits());
            const IMove played = before_->parse_move(parts.second);
            moves_.push_back(played.text());
            tell([&](IObserver& to, const IBoard& board) { to.on_move(board, mover, played); });
        } else if (word == "ended") {
            result_ = net::read_result_words(rest, seat_->board());
            tell([this](IObserver& to, const IBoard& board) { to.on_end(board, *result_); });
        }
    }

    void move(const Limits& limits) {
        Action action = seat_->think({limits});
        while (action.kind() == Action::Kind::undo) {
            settings_->announce("A guest cannot take moves back.");
            action = seat_->think({limits});
        }
        host_->send("bestmove " + (action.move() ? action.move()->text() : "leave"));
    }

    const Catalog* catalog_;
    const GuestSettings* settings_;
    std::string code_;
    std::unique_ptr<net::LineChannel> host_;
    std::optional<net::UgiSeat> seat_;
    Seat viewer_;
    std::vector<std::string> names_;
    std::vector<std::string> moves_;
    std::unique_ptr<IBoard> before_;
    bool started_ = false;
    std::optional<GameResult> result_;
};

}  // namespace

GuestGame join_game(const Catalog& catalog, const GuestSettings& settings) {
    try {
        return Guest(catalog, settings).play();
    } catch (const net::PeerFault& fault) {
        throw Error(std::string("the host ") + fault.what());
    }
}

}  // namespace gameframe
