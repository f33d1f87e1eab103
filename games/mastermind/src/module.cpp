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
    auto board = make_board<MastermindBoard>(
        secret ? Mastermind(empty, Code::parse(*secret, empty.size().colors())) : Mastermind(empty, random));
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
        .imply_options = [](std::string_view position,
                            Options& options) { options.imply("pegs", MastermindBoard::pegs_in(position)); },
        .featured = true};
}

/// `hard` cannot be cut short by depth, nodes or memory, so it gives way to a player that stays within them.
std::string_view hard_within(const Limits& limits, Bytes memory, Size size) {
    if (memory < megabytes(64)) return "consistent";
    if (!limits.depth && !limits.nodes) return "hard";
    const std::uint64_t most_codes =
        std::min<std::uint64_t>(limits.nodes.value_or(UINT64_MAX), hard_entropy_codes);
    return size.codes() <= most_codes ? "entropy" : "consistent";
}

/// The player that a level stands for. `easy` and `medium` do not search, so they meet any limit.
std::string_view level_player(std::string_view level, const PlayerRequest& request, Size size) {
    if (request.options.given("weights") ||
        request.evaluator(request.options.text("evaluator").value_or("none")))
        throw Unsupported("Mastermind's levels use no evaluator and no weights; leave them out");
    const Bytes memory = request.memory();
    return level == "hard" ? hard_within(request.limits(), memory, size) : level;
}

PlayerEntry player_entry(const PlayerKind& kind) {
    PlayerEntry entry{
        .game = "mastermind", .name = std::string(kind.name), .summary = std::string(kind.summary)};
    const bool is_level = kind.name == "easy" || kind.name == "medium" || kind.name == "hard";
    if (is_level)
        entry.options = search_options();
    else if (kind.uses_threads)
        entry.options = {time_option(), threads_option()};
    entry.make = [kind, is_level](const PlayerRequest& request) {
        const Size size = dynamic_cast<const MastermindBoard&>(request.board).state().decoding_board().size();
        std::unique_ptr<MastermindAI> player =
            make_ai(is_level ? level_player(kind.name, request, size) : kind.name, size);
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
