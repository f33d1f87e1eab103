#include <gameframe/net/guest.hpp>
#include <gameframe/players/console_player.hpp>

#include "net/event_words.hpp"
#include "net/host_connection.hpp"
#include "net/ugi_position.hpp"
#include "net/ugi_seat.hpp"

namespace gameframe {
namespace {

/// The guest's side of a network seat: an engine that also hears the game.
class Guest {
public:
    Guest(const Catalog& catalog, const GuestSettings& settings)
        : settings_(&settings),
          host_(settings),
          seat_(catalog, host_.game(), settings.player, Seed(), settings.choices),
          viewer_(net::read_seat_word(host_.seat(), seat_.board().traits())) {
        if (auto* person = dynamic_cast<ConsolePlayer*>(&seat_.player()))
            person->add_command({"save", "only the host can save the game", [](std::string_view /*file*/) {
                                     return "A guest cannot save the game; ask the host to.";
                                 }});
    }

    GuestGame play() {
        host_.start();
        while (!result_) obey(host_.receive());
        return {seen(), moves_, *result_};
    }

private:
    std::unique_ptr<IBoard> seen() const { return seat_.board().seen_by(viewer_); }

    template <class Event>
    void tell(const Event& event) {
        IObserver* const screen = seat_.player().seated_at();
        event(screen != nullptr ? *screen : seat_.player(), *seen());
        if (settings_->observer != nullptr && settings_->observer != screen)
            event(*settings_->observer, *seen());
    }

    void obey(const std::string& line) {
        const auto parts = net::split_command_word(line);
        const std::string& word = parts.first;
        if (word == "uginewgame") {
            names_.clear();
        } else if (word == "hints") {
            const Rights rights{.advice = lower_case(parts.second) == "on"};
            tell([&rights](IObserver& to, const IBoard& /*board*/) { to.on_rights(rights); });
        } else if (word == "player" && names_.size() < max_seats) {
            names_.push_back(printable(net::split_command_word(parts.second).second));
        } else if (word == "position") {
            before_ = seat_.board().clone();
            seat_.set_position(parts.second);
            position_ = parts.second;
        } else if (word == "go") {
            if (chosen_for_ != position_) choice_ = choose(seat_.turn_for(parts.second));
            chosen_for_ = position_;
            host_.reply("bestmove " + choice_);
        } else {
            hear(word, parts.second);
        }
    }

    /// An event, which comes after the position that it led to.
    void hear(const std::string& word, std::string_view rest) {
        if (word == "played" || word == "undone") chosen_for_.reset();
        if (word == "started" && !std::exchange(started_, true)) {
            names_.resize(static_cast<std::size_t>(seat_.board().traits().seats));
            moves_ = move_texts(seat_.board().history());
            tell([this](IObserver& to, const IBoard& board) { to.on_start(board, viewer_, names_); });
        } else if (word == "started" || word == "undone") {
            if (!seat_.board().traits().hidden) moves_ = move_texts(seat_.board().history());
            tell([](IObserver& to, const IBoard& board) { to.on_undo(board); });
        } else if (word == "played" && before_) {
            const auto parts = net::split_command_word(rest);
            const Seat mover = net::read_seat_word(parts.first, before_->traits());
            const std::optional<IMove> played = net::read_shown_move(parts.second, *before_, viewer_);
            moves_.push_back(played ? played->text() : printable(parts.second));
            if (!played) settings_->announce("Seat " + net::seat_word(mover) + ": " + moves_.back());
            // Without the move, observers are put right as after a lost connection.
            tell([&](IObserver& to, const IBoard& board) {
                played ? to.on_move(board, mover, *played) : to.on_undo(board);
            });
        } else if (word == "ended") {
            result_ = net::read_result_words(rest, seat_.board());
            tell([this](IObserver& to, const IBoard& board) { to.on_end(board, *result_); });
        }
    }

    std::string choose(const Turn& turn) {
        Action action = seat_.think(turn);
        while (action.kind() == Action::Kind::undo) {
            settings_->announce("A guest cannot take moves back.");
            action = seat_.think(turn);
        }
        return action.move() ? action.move()->text() : "leave";
    }

    const GuestSettings* settings_;
    net::HostConnection host_;
    net::UgiSeat seat_;
    Seat viewer_;
    std::vector<std::string> names_;
    std::vector<std::string> moves_;
    std::unique_ptr<IBoard> before_;
    std::string position_;
    // The last choice, which is given again if the connection lost it.
    std::string choice_;
    std::optional<std::string> chosen_for_;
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
