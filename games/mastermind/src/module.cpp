#include <gameframe/plugin/module.hpp>
#include <gameframe/plugin/search_options.hpp>
#include <mastermind/board.hpp>
#include <mastermind/players.hpp>

namespace gameframe::mastermind {
namespace {

Game make_game(const Options& options, Random& random) {
    const DecodingBoard empty(Size(options.integer("pegs"), options.integer("colors")),
                              options.integer("guesses"));
    const std::optional<std::string> secret = options.text("secret");
    auto board = make_board<MastermindBoard>(secret ? Mastermind(empty, Code::parse(*secret))
                                                    : Mastermind(empty, random));
    if (secret) board.keep_secret();
    return board;
}

GameEntry game_entry() {
    constexpr Size usual;
    return {
        .name = "mastermind",
        .summary = "Break the secret code of coloured pegs",
        .options =
            {Option::integer("pegs", usual.pegs(), {2, max_pegs}, "in a code"),
             Option::integer("colors", usual.colors(), {2, max_colors}, "written 1-9, then a-f"),
             Option::integer("guesses", DecodingBoard::default_guesses, {1, 1000}, "before the game is lost"),
             {.name = "secret", .help = "the code, such as 1123; random if not given", .secret = true}},
        .make = make_game,
        .imply_options = [](std::string_view position, Options& options) {
            options.imply("pegs", MastermindBoard::pegs_in(position));
        }};
}

PlayerEntry player_entry(const PlayerKind& kind) {
    PlayerEntry entry{
        .game = "mastermind", .name = std::string(kind.name), .summary = std::string(kind.summary)};
    if (kind.uses_threads) entry.options = {time_option(), threads_option()};
    entry.make = [kind](const PlayerRequest& request) {
        const auto& board = dynamic_cast<const MastermindBoard&>(request.board);
        std::unique_ptr<MastermindAI> player = make_ai(kind.name, board.state().decoding_board().size());
        if (kind.uses_threads) player->set_threads(request.options.integer("threads"));
        player->set_limits(request.limits());
        return player;
    };
    return entry;
}

}  // namespace
}  // namespace gameframe::mastermind

GAMEFRAME_MODULE(registry) {
    using namespace gameframe::mastermind;
    registry.add_game(game_entry());
    for (const PlayerKind& kind : player_kinds()) registry.add_player(player_entry(kind));
}
