#pragma once

#include <functional>
#include <memory>
#include <string>

#include <gameframe/core/abstract_player.hpp>
#include <gameframe/players/advice.hpp>
#include <gameframe/plugin/configuration.hpp>
#include <gameframe/web/settings.hpp>

namespace gameframe {

namespace web {
class Room;
class Site;
}  // namespace web

/// The browser, as Console is the terminal. It starts its server when a game first needs one. Hints may be
/// under way until it is destroyed, so the Catalog that built its players must outlive it.
class Gui {
public:
    /// Hears each line that tells people which address to open.
    using Announcer = std::function<void(const std::string& line)>;

    explicit Gui(Announcer announce, WebSettings settings = {});
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    /// If `configuration` asks for the GUI, moves its people from the terminal to the browser. If it has
    /// none, returns the observer to add to the Match so that the game can be watched there; otherwise null.
    std::unique_ptr<IObserver> apply_interface(Configuration& configuration);

private:
    friend class GUIPlayer;
    web::Site& site();

    Announcer announce_;
    WebSettings settings_;
    std::unique_ptr<web::Site> site_;
};

/// A person at a browser. The page shows each move as it is made and the final position, on turn or not.
/// As an observer for `Seat::spectator`, it holds the game back until someone is there to watch.
class GUIPlayer final : public AbstractPlayer {
public:
    /// `gui` must outlive the player. `game` heads the page, unless there is a `title`.
    explicit GUIPlayer(Gui& gui, std::string game = "", Advisor advisor = {}, std::string title = "");
    ~GUIPlayer() override;
    GUIPlayer(const GUIPlayer&) = delete;
    GUIPlayer& operator=(const GUIPlayer&) = delete;

    Action take_turn(IBoard& board, const Turn& turn) override;
    IObserver* seated_at() override { return this; }

    void on_rights(const Rights& rights) override;
    void on_start(const IBoard& board, Seat viewer, std::span<const std::string> names) override;
    void on_move(const IBoard& board, Seat mover, const IMove& move) override;
    void on_undo(const IBoard& board) override;
    void on_end(const IBoard& board, const GameResult& result) override;

private:
    web::Room& room() const;

    Gui* gui_;
    std::string game_;
    Advisor advisor_;
    std::string title_;
    Seat viewer_;
    Rights rights_;
    std::shared_ptr<web::Room> room_;
};

/// Offers the player `gui`, and the class name GUIPlayer for it. `gui` must outlive the players.
void add_gui_player(Registry& registry, Gui& gui);

}  // namespace gameframe
