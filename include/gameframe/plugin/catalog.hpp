#pragma once

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <gameframe/plugin/game_setup.hpp>
#include <gameframe/plugin/registry.hpp>

namespace gameframe {

namespace train {
class ModelShelf;
}

/// Where a PLAYER text came from. A file or a page is data, and may not start programs or open ports.
enum class Origin : std::uint8_t { data, command_line };

/// Sees each player before it is built, and each that it hands its work to. It may change the options, or
/// throw.
using PlayerCheck = std::function<void(const PlayerEntry&, Spec&)>;

/// All the games, players and evaluators that a program knows, by name. It must outlive what it builds.
/// Once it is filled, several threads may use it at once.
class Catalog {
public:
    /// Starts with the computer players that serve every game.
    Catalog();
    Catalog(const Catalog&) = delete;
    Catalog& operator=(const Catalog&) = delete;
    ~Catalog();

    /// Adds all that a module offers. `source` names it in messages.
    /// @throws BadInput, adding nothing, if a name is taken or could not be typed.
    void add(const Registry& registry, const std::string& source);
    /// Adds a module that is linked into the program: see GAMEFRAME_DECLARE_MODULE.
    void add(void (&module)(Registry&), const std::string& source);
    bool has_source(std::string_view source) const;

    // Each of these lists is sorted by name.
    std::vector<const GameEntry*> games() const;
    std::vector<const PlayerEntry*> players(std::string_view game) const;
    std::vector<const EvaluatorEntry*> evaluators(std::string_view game) const;

    /// @throws BadInput that lists the valid names.
    const GameEntry& game(std::string_view name) const;
    const PlayerEntry& player(std::string_view game, std::string_view name) const;
    /// Null if the game's own module has no evaluator.
    const EvaluatorEntry* default_evaluator(std::string_view game) const;
    /// A line for each player or evaluator whose game is not loaded, and which therefore cannot be used.
    std::vector<std::string> orphans() const;
    /// What a configuration's class name stands for, or the name itself if it is no alias.
    std::string resolve_alias(std::string_view class_name) const;

    /// Reads a GAME text such as "name:key=value". @throws BadInput
    GameSetup set_up(std::string_view text, std::optional<std::string> position = std::nullopt) const;

    /// Builds a player from a PLAYER text such as "alphabeta:depth=6", which becomes its name.
    /// @throws BadInput, which is Unsupported if the player cannot play this game.
    std::unique_ptr<IPlayer> make_player(std::string_view text, const GameSetup& setup, const Game& dealt,
                                         Origin origin = Origin::data, PlayerCheck check = {}) const;

    /// Builds a player for each seat, and seats them at `dealt`'s board. Keep the result while the game
    /// lasts.
    [[nodiscard]] std::vector<std::unique_ptr<IPlayer>> seat_players(const std::vector<std::string>& texts,
                                                                     const GameSetup& setup,
                                                                     const Game& dealt,
                                                                     Origin origin = Origin::data) const;

    /// The named evaluator for this board: the game's default for "", and null for "none". @throws BadInput
    std::shared_ptr<const IEvaluator> make_evaluator(std::string_view name, std::string_view game,
                                                     const IBoard& board) const;

private:
    struct Module {
        std::string source;
        Registry registry;
    };
    struct BuildContext;

    std::unique_ptr<IPlayer> make_player(std::string_view text, const BuildContext& context) const;
    /// A built-in model comes before the game's other evaluators.
    std::shared_ptr<const IEvaluator> make_evaluator(std::string_view name,
                                                     const BuildContext& context) const;

    std::deque<Module> modules_;  // a deque, so that entries never move
    std::unique_ptr<train::ModelShelf> models_;
};

}  // namespace gameframe
