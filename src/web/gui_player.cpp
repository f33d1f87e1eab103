#include <gameframe/web/gui_player.hpp>

#include "web/site.hpp"

namespace gameframe {

Gui::Gui(Announcer announce, WebSettings settings)
    : announce_(std::move(announce)), settings_(std::move(settings)) {}

Gui::~Gui() = default;

web::Site& Gui::site() {
    if (!site_) site_ = std::make_unique<web::Site>(settings_, nullptr);
    return *site_;
}

std::unique_ptr<IObserver> Gui::apply_interface(Configuration& configuration) {
    if (configuration.interface != Configuration::Interface::gui) return nullptr;
    std::ranges::replace(configuration.players, std::string("human"), std::string("gui"));
    if (std::ranges::count(configuration.players, "gui") > 0) return nullptr;
    return std::make_unique<GUIPlayer>(*this, Spec::parse(configuration.game).name);
}

GUIPlayer::GUIPlayer(Gui& gui, std::string game, Advisor advisor, std::string title)
    : AbstractPlayer("gui"),
      gui_(&gui),
      game_(std::move(game)),
      advisor_(std::move(advisor)),
      title_(std::move(title)) {}

GUIPlayer::~GUIPlayer() {
    if (!room_) return;
    room_->close();
    gui_->site().games().remove(*room_);
}

web::Room& GUIPlayer::room() const {
    if (!room_) throw Error("a GUIPlayer must hear on_start first; let a Match referee the game");
    return *room_;
}

void GUIPlayer::on_rights(const Rights& rights) {
    rights_ = rights;
    // The referee is not the page's, so the page can only move, undo on its turn, and ask for advice.
    if (room_) room_->set_rights({.undo = rights.undo, .advice = rights.advice}, {.advice = rights.advice});
}

void GUIPlayer::on_start(const IBoard& board, Seat viewer, std::span<const std::string> names) {
    using Kind = web::Occupant::Kind;
    std::vector<web::Occupant> occupants;
    for (const std::string& name : names) {
        const bool person = name == "gui" || name == "human" || name == "remote";
        occupants.push_back(person ? web::Occupant{Kind::elsewhere} : web::Occupant{Kind::other, name});
    }
    if (viewer.is_player()) occupants.at(viewer.index()) = {Kind::host};

    web::Site& site = gui_->site();
    if (room_) site.games().remove(*room_);
    viewer_ = viewer;
    room_ =
        std::make_shared<web::Room>(web::Room::Details{.game = game_, .advisor = advisor_, .title = title_},
                                    board, web::Roster(occupants));
    on_rights(rights_);
    site.games().add(room_);
    const std::string link = site.url() + "#game/" + room_->host_token();
    gui_->announce_(viewer.is_player() ? "Play " + to_string(viewer) + " at " + link
                                       : "Watch the game at " + link);
    if (!viewer.is_player()) room_->await_first_page();
}

Action GUIPlayer::take_turn(IBoard& /*board*/, const Turn& turn) { return room().await_action(turn.stop); }

void GUIPlayer::on_move(const IBoard& board, Seat mover, const IMove& /*move*/) {
    if (mover != viewer_) room().await_pace(mover, {});
    room().show(board, result_of(board));
}

void GUIPlayer::on_undo(const IBoard& board) { room().show(board); }

void GUIPlayer::on_end(const IBoard& /*board*/, const GameResult& result) {
    room().finish(result);
    room().close();
    room().await_delivery();
}

void add_gui_player(Registry& registry, Gui& gui) {
    const auto make = [&gui](const PlayerRequest& request) {
        return std::make_unique<GUIPlayer>(
            gui, std::string(request.game),
            Advisor{[player = request.player] { return player("hard"); }, &request.searches},
            std::string(request.game_title));
    };
    registry.add_player(
        {.game = "", .name = "gui", .summary = "You, in a browser", .make = make, .human = true});
    registry.add_alias("GUIPlayer", "gui");
}

}  // namespace gameframe
