#include <algorithm>
#include <map>

#include <gameframe/core/abstract_player.hpp>
#include <gameframe/plugin/catalog.hpp>
#include <gameframe/plugin/standard_players.hpp>

#include "train/model_shelf.hpp"

namespace gameframe {
namespace {

/// Each name that a registry claims, as a message would say it. No two modules may make the same claim.
std::vector<std::string> claims_of(const Registry& registry, const std::string& source) {
    std::vector<std::string> claims;
    const auto claim = [&](const std::string& kind, const std::string& name, const std::string& game) {
        if (name.empty() ||
            name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != std::string::npos)
            throw BadInput(source + " calls a " + kind + ' ' + quote(name) +
                           "; use lower-case letters, digits, _ and -");
        claims.push_back("the " + kind + ' ' + quote(name) + (game.empty() ? "" : " for " + game));
    };
    for (const GameEntry& game : registry.games()) claim("game", game.name, "");
    for (const PlayerEntry& player : registry.players()) claim("player", player.name, player.game);
    for (const EvaluatorEntry& evaluator : registry.evaluators())
        claim("evaluator", evaluator.name, evaluator.game);
    for (const Alias& alias : registry.aliases())
        claims.push_back("the class name " + quote(alias.class_name));
    return claims;
}

template <class Entry>
std::vector<const Entry*> in_order(const std::map<std::string_view, const Entry*>& by_name) {
    std::vector<const Entry*> entries;
    entries.reserve(by_name.size());
    for (const auto& named : by_name) entries.push_back(named.second);
    return entries;
}

template <class Entry>
const Entry& entry_named(std::string_view name, const std::vector<const Entry*>& entries,
                         const std::string& kind, std::vector<std::string> choices = {}) {
    for (const Entry* entry : entries)
        if (entry->name == name) return *entry;
    for (const Entry* entry : entries) choices.push_back(entry->name);
    throw BadInput("there is no " + kind + ' ' + quote(name) +
                   (choices.empty() ? "; " : "; choose " + one_of(choices, 100) + ", or ") +
                   "load the module that has it");
}

/// From those of the options `depth`, `nodes` and `time` that the player declares.
Limits limits_from(const Options& options) {
    const auto given = [&options](const char* name) {
        return std::ranges::count(options.declared(), name, &Option::name) > 0 && options.given(name);
    };
    Limits limits;
    if (given("depth")) limits.depth = Depth(options.integer("depth"));
    if (given("nodes")) limits.nodes = options.integer<std::uint64_t>("nodes");
    if (given("time")) limits.time = parse_duration(options.text("time").value(), options.owner() + ": time");
    return limits;
}

}  // namespace

/// All that building a player needs to know of its game. It owns its data, so that a player may keep it.
struct Catalog::BuildContext {
    std::string game;
    std::shared_ptr<const IBoard> board;
    const SearchKit* searches;
    Origin origin;
    PlayerCheck check;
    std::string game_text;
    bool usual_start;
    std::string game_title;
    DealFunction deal;
};

Catalog::Catalog() : models_(std::make_unique<train::ModelShelf>()) {
    add(add_standard_players, "gameframe");
}

Catalog::~Catalog() = default;

void Catalog::add(const Registry& registry, const std::string& source) {
    std::map<std::string, std::string> claimants;
    for (const Module& module : modules_)
        for (std::string& claim : claims_of(module.registry, module.source))
            claimants[std::move(claim)] = module.source;
    for (const std::string& claim : claims_of(registry, source))
        if (const auto [first, fresh] = claimants.emplace(claim, source); !fresh)
            throw BadInput(claim + " is offered " +
                           (first->second == source ? "twice by " : "by both " + first->second + " and ") +
                           source + "; rename or remove one");
    modules_.push_back({source, registry});
}

void Catalog::add(void (&module)(Registry&), const std::string& source) {
    Registry registry;
    module(registry);
    add(registry, source);
}

bool Catalog::has_source(std::string_view source) const {
    return std::ranges::find(modules_, source, &Module::source) != modules_.end();
}

std::vector<const GameEntry*> Catalog::games() const {
    std::map<std::string_view, const GameEntry*> found;
    for (const Module& module : modules_)
        for (const GameEntry& entry : module.registry.games()) found[entry.name] = &entry;
    return in_order(found);
}

std::vector<const PlayerEntry*> Catalog::players(std::string_view game) const {
    std::map<std::string_view, const PlayerEntry*> found;
    for (const Module& module : modules_) {
        for (const PlayerEntry& entry : module.registry.players()) {
            if (entry.game == game) found[entry.name] = &entry;
            if (entry.game.empty()) found.emplace(entry.name, &entry);
        }
    }
    return in_order(found);
}

std::vector<const EvaluatorEntry*> Catalog::evaluators(std::string_view game) const {
    std::map<std::string_view, const EvaluatorEntry*> found;
    for (const Module& module : modules_)
        for (const EvaluatorEntry& entry : module.registry.evaluators())
            if (entry.game == game) found[entry.name] = &entry;
    return in_order(found);
}

const GameEntry& Catalog::game(std::string_view name) const { return entry_named(name, games(), "game"); }

const PlayerEntry& Catalog::player(std::string_view game, std::string_view name) const {
    return entry_named(name, players(game), std::string(game) + " player");
}

const EvaluatorEntry* Catalog::default_evaluator(std::string_view game) const {
    for (const Module& module : modules_) {
        const auto& games = module.registry.games();
        if (std::ranges::find(games, game, &GameEntry::name) == games.end()) continue;
        for (const EvaluatorEntry& entry : module.registry.evaluators())
            if (entry.game == game) return &entry;
    }
    return nullptr;
}

std::vector<std::string> Catalog::orphans() const {
    const std::vector<const GameEntry*> loaded = games();
    std::vector<std::string> lines;
    for (const Module& module : modules_) {
        const auto note = [&](const auto& entry) {
            if (!entry.game.empty() &&
                std::ranges::find(loaded, entry.game, &GameEntry::name) == loaded.end())
                lines.push_back(module.source + " adds " + quote(entry.name) + " to the game " +
                                quote(entry.game) + ", which is not loaded");
        };
        std::ranges::for_each(module.registry.players(), note);
        std::ranges::for_each(module.registry.evaluators(), note);
    }
    return lines;
}

std::string Catalog::resolve_alias(std::string_view class_name) const {
    const std::string dotted = '.' + lower_case(class_name);
    const Alias* best = nullptr;
    for (const Module& module : modules_)
        for (const Alias& alias : module.registry.aliases())
            if (dotted.ends_with('.' + lower_case(alias.class_name)) &&
                (best == nullptr || alias.class_name.size() > best->class_name.size()))
                best = &alias;
    return best != nullptr ? best->meaning : std::string(class_name);
}

GameSetup Catalog::set_up(std::string_view text, std::optional<std::string> position) const {
    const Spec spec = Spec::parse(text);
    return {game(spec.name), spec, std::move(position)};
}

std::unique_ptr<IPlayer> Catalog::make_player(std::string_view text, const GameSetup& setup,
                                              const Game& dealt, Origin origin, PlayerCheck check) const {
    const bool dealt_in_secret = dealt.board->traits().hidden && !setup.position();
    return make_player(text, {setup.name(), dealt.board->seen_by(Seat::spectator), dealt.searches, origin,
                              std::move(check), setup.text(), dealt.usual_start, setup.title(),
                              dealt_in_secret ? setup.fresh_deals() : nullptr});
}

std::unique_ptr<IPlayer> Catalog::make_player(std::string_view text, const BuildContext& context) const {
    const Spec spec = Spec::parse(text);
    const PlayerEntry& entry = player(context.game, spec.name);
    if (entry.command_line_only && context.origin != Origin::command_line)
        throw BadInput("the player " + quote(entry.name) +
                       " can be named only on the command line; give it there");
    Spec checked = spec;
    if (context.check) context.check(entry, checked);
    Options options(entry.name, entry.options);
    for (const auto& [key, value] : checked.values) options.set(key, value);
    for (const Option& option : entry.options)
        if (option.names_file && options.given(option.name) && context.origin != Origin::command_line)
            throw BadInput("the option " + quote(option.name) +
                           " names a file, which only the command line may do; give the player there");

    std::unique_ptr<IPlayer> made = entry.make(
        {*context.board, *context.searches, options,
         [&](std::string_view name) { return make_evaluator(name, context); },
         [this, context](std::string_view other) { return make_player(other, context); },
         [&options] { return limits_from(options); }, context.game, context.game_text, context.usual_start,
         [&options] {
             return parse_bytes(options.text("memory").value_or(""), options.owner() + ": memory");
         },
         context.game_title, context.deal,
         [&](const std::string& file) { return models_->from_file(file, set_up(context.game_text)); }});
    if (auto* named = dynamic_cast<AbstractPlayer*>(made.get())) named->set_name(spec.text());
    return made;
}

std::vector<std::unique_ptr<IPlayer>> Catalog::seat_players(const std::vector<std::string>& texts,
                                                            const GameSetup& setup, const Game& dealt,
                                                            Origin origin) const {
    require_player_count(dealt.board->traits(), texts.size());
    std::vector<std::unique_ptr<IPlayer>> made;
    Players seated;
    for (const std::string& text : texts) {
        made.push_back(make_player(text, setup, dealt, origin));
        seated.push_back(made.back().get());
    }
    dealt.board->set_players(seated);
    return made;
}

std::shared_ptr<const IEvaluator> Catalog::make_evaluator(std::string_view name,
                                                          const BuildContext& context) const {
    for (const Module& module : modules_)
        for (const std::string_view bytes : module.registry.models())
            if (name.empty() || lower_case(name) == "model")
                if (auto model = models_->built_in(bytes, set_up(context.game_text))) return model;
    return make_evaluator(name, context.game, *context.board);
}

std::shared_ptr<const IEvaluator> Catalog::make_evaluator(std::string_view name, std::string_view game,
                                                          const IBoard& board) const {
    const std::string wanted = lower_case(name);
    if (wanted == "none") return nullptr;
    const EvaluatorEntry* entry =
        wanted.empty() ? default_evaluator(game)
                       : &entry_named(wanted, evaluators(game), std::string(game) + " evaluator", {"none"});
    if (entry == nullptr) return nullptr;
    auto evaluator = entry->make(board);
    if (!evaluator)
        throw Unsupported(
            "the evaluator " + quote(entry->name) + " was compiled for another state than " +
            std::string(game) +
            " uses with these options; name each board's State, as in add_evaluator<Board::State>");
    return evaluator;
}

}  // namespace gameframe
