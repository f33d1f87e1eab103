#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include <gameframe/core/ievaluator.hpp>
#include <gameframe/core/iplayer.hpp>
#include <gameframe/core/linear_evaluator.hpp>
#include <gameframe/core/text.hpp>
#include <gameframe/plugin/game.hpp>
#include <gameframe/plugin/options.hpp>

namespace gameframe {

/// Builds a game from its options. The Random deals the set-up.
using GameFactory = std::function<Game(const Options&, Random&)>;

struct GameEntry {
    std::string name;
    std::string summary;
    std::vector<Option> options{};
    GameFactory make{};
    /// Optional. Before a position is read, tells the options what it shows of them, through
    /// `Options::imply`.
    std::function<void(std::string_view position, Options&)> imply_options{};
    /// What people call the game. If it is left empty, "my_game" gets "My game".
    std::string title{};
    bool featured = false;  ///< The page offers it before the games that are not.
};

/// What a player's factory is given. None of it outlives the call.
struct PlayerRequest {
    const IBoard& board;  ///< The game to be played, as a spectator sees it.
    const SearchKit& searches;
    const Options& options;
    /// The game's evaluator with this name; for "", its default one. Null for "none", or if there is no
    /// default.
    std::function<std::shared_ptr<const IEvaluator>(std::string_view name)> evaluator;
    /// Another player for this game, from its PLAYER text. This function may be kept, to build one later.
    std::function<std::unique_ptr<IPlayer>(std::string_view player)> player;
    /// The Limits that the player's options `depth`, `nodes` and `time` give. @throws BadInput
    std::function<Limits()> limits;
    std::string_view game{};       ///< The game's name.
    std::string_view game_text{};  ///< Its name and options, without any that are secret.
    bool usual_start = true;       ///< As in Game.
    /// The size that the player's option `memory` gives. @throws BadInput
    std::function<Bytes()> memory{};
    std::string_view game_title{};
    /// Deals the game afresh, without its secret options. It may be kept. It is empty unless the game has
    /// secrets and was given no position.
    DealFunction deal{};
    /// The model in a file that `train` wrote, or null for any other file. @throws BadInput if it is damaged,
    /// or was trained for another game.
    std::function<std::shared_ptr<const IEvaluator>(const std::string& file)> model{};
};

struct PlayerEntry {
    std::string game;  ///< Empty for a player of any game. A game's own player hides one of the same name.
    std::string name;
    std::string summary;
    std::vector<Option> options{};
    /// @throws Unsupported if the player cannot play this game, naming one that can.
    std::function<std::unique_ptr<IPlayer>(const PlayerRequest&)> make{};
    /// It starts a program or opens a port, so only the command line may name it, never a file or a page.
    bool command_line_only = false;
    bool human = false;  ///< A person chooses its moves.
};

struct EvaluatorEntry {
    std::string game;
    std::string name;
    std::string summary;
    /// Null if the evaluator does not fit the board.
    std::function<std::shared_ptr<const IEvaluator>(const IBoard&)> make{};
};

/// A class name that configuration files may use for a game, a player or an evaluator. It matches in any
/// package: "RandomPlayer" stands for "edu.lhup.ai.RandomPlayer" too.
struct Alias {
    std::string class_name;
    std::string meaning;
};

/// What one module offers. Entries name the game that they belong to, which may be another module's; a
/// Catalog puts the registries of all modules together.
class Registry {
public:
    void add_game(GameEntry game) {
        if (game.title.empty()) game.title = title_from(game.name);
        games_.push_back(std::move(game));
    }

    /// Adds a game with no options. Its state is built from a `Random&` if it can be, and otherwise by
    /// default.
    template <class Board>
    void add_game(std::string name, std::string summary, std::string title = {}) {
        const auto make = [](const Options&, [[maybe_unused]] Random& random) {
            using State = typename SearchState<Board>::Type;
            if constexpr (!std::is_aggregate_v<State> && std::is_constructible_v<State, Random&>)
                return make_board<Board>(State(random));
            else
                return make_board<Board>();
        };
        add_game(std::move(name), std::move(summary), {}, make, std::move(title));
    }

    /// Adds a game with options. `make` takes `(const Options&, Random&)` and returns a board.
    void add_game(std::string name, std::string summary, std::vector<Option> options, GameFactory make,
                  std::string title = {}) {
        add_game(
            {std::move(name), std::move(summary), std::move(options), std::move(make), {}, std::move(title)});
    }

    void add_player(PlayerEntry player) { players_.push_back(std::move(player)); }

    /// The first evaluator that a game's own module adds is the game's default.
    void add_evaluator(EvaluatorEntry evaluator) { evaluators_.push_back(std::move(evaluator)); }

    /// Adds a function `Score(const State&, Seat)`, or a FeatureSet, as an evaluator. If the game chooses
    /// among several states, list them all.
    template <class... States, class Judge>
    void add_evaluator(std::string game, std::string name, std::string summary, Judge judge) {
        static_assert(sizeof...(States) > 0, "gameframe: name the state, as in add_evaluator<State>(...)");
        add_evaluator({std::move(game), std::move(name), std::move(summary), [judge](const IBoard& board) {
                           std::shared_ptr<const IEvaluator> evaluator;
                           ((evaluator = evaluator_for<States>(board, judge)) || ...);
                           return evaluator;
                       }});
    }

    /// Makes a trained model its game's default evaluator, wherever the options are those that it was trained
    /// with. `file` holds a model file's bytes, and must last. `gameframe_add_game(... MODEL file)` calls
    /// this.
    void add_model(std::string_view file) { models_.push_back(file); }

    void add_alias(std::string class_name, std::string meaning) {
        aliases_.push_back({std::move(class_name), std::move(meaning)});
    }

    const std::vector<GameEntry>& games() const { return games_; }
    const std::vector<PlayerEntry>& players() const { return players_; }
    const std::vector<EvaluatorEntry>& evaluators() const { return evaluators_; }
    const std::vector<std::string_view>& models() const { return models_; }
    const std::vector<Alias>& aliases() const { return aliases_; }

private:
    static std::string title_from(std::string name) {
        std::ranges::replace(name, '_', ' ');
        return capitalized(std::move(name));
    }

    template <class State, class Judge>
    static std::shared_ptr<const IEvaluator> evaluator_for(const IBoard& board,
                                                           [[maybe_unused]] const Judge& judge) {
        if (dynamic_cast<const AbstractBoard<State>*>(&board) == nullptr) return nullptr;
        if constexpr (FeatureSet<Judge, State>) {
            return std::make_shared<LinearEvaluator<State, Judge>>();
        } else {
            static_assert(
                std::is_invocable_r_v<Score, const Judge&, const State&, Seat>,
                "gameframe: an evaluator must be a function Score(const State&, Seat), or a struct with a "
                "static array 'features' and a static 'measure(const State&, Seat)' of the same size");
            return std::make_shared<FunctionEvaluator<State, Judge>>(judge);
        }
    }

    std::vector<GameEntry> games_;
    std::vector<PlayerEntry> players_;
    std::vector<EvaluatorEntry> evaluators_;
    std::vector<std::string_view> models_;
    std::vector<Alias> aliases_;
};

}  // namespace gameframe
