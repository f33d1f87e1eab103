#include "web/limited_catalog.hpp"

#include <algorithm>
#include <cctype>

#include <gameframe/support/alarm.hpp>

namespace gameframe::web {
namespace {

/// Letters, digits and the like: nothing that could lead to another folder, or end in an extension.
void require_plain(const std::string& key, const std::string& value) {
    const auto plain = [](unsigned char c) {
        return std::isalnum(c) != 0 || c == ' ' || c == '_' || c == '-';
    };
    if (!std::ranges::all_of(value, plain))
        throw BadInput("from a page, the option " + quote(key) +
                       " may hold only letters, digits, spaces, _ and -, not " + quote(value));
}

[[noreturn]] void refuse_option(const std::string& key) {
    throw BadInput("a page cannot set the option " + quote(key) + "; use the command line");
}

std::string& value_in(Spec& spec, const Option& option, const std::string& fallback) {
    for (auto& [key, value] : spec.values)
        if (key == option.name) return value;
    return spec.values.emplace_back(option.name, option.fallback.value_or(fallback)).second;
}

/// Lowers a player's memory and threads to the limits. False if it has neither option, and so does no search.
bool cap(const PlayerEntry& player, Spec& spec, const WebLimits& limits) {
    bool searches = false;
    for (const Option& option : player.options) {
        if (option.name == "memory") {
            const std::string most = std::to_string(limits.search_memory.count()) + "B";
            std::string& memory = value_in(spec, option, most);
            if (parse_bytes(memory, "memory") > limits.search_memory) memory = most;
            searches = true;
        } else if (option.name == "threads") {
            std::string& threads = value_in(spec, option, "1");
            if (to_number(threads) > limits.search_threads) threads = std::to_string(limits.search_threads);
            searches = true;
        }
    }
    return searches;
}

}  // namespace

/// The right to search, held for one turn.
class LimitedCatalog::SearchSlot {
public:
    SearchSlot(LimitedCatalog& owner, const std::stop_token& stop) : owner_(&owner) {
        std::unique_lock lock(owner.mutex_);
        held_ = owner.freed_.wait(lock, stop, [&owner] { return owner.free_searches_ > 0; });
        if (held_) --owner.free_searches_;
    }
    SearchSlot(const SearchSlot&) = delete;
    SearchSlot& operator=(const SearchSlot&) = delete;
    ~SearchSlot() {
        const std::lock_guard lock(owner_->mutex_);
        if (held_) ++owner_->free_searches_;
        owner_->freed_.notify_all();
    }

    bool held() const { return held_; }

private:
    LimitedCatalog* owner_;
    bool held_;
};

class LimitedCatalog::Computer final : public IPlayer {
public:
    Computer(LimitedCatalog& owner, const std::string& text, const GameSetup& setup, const Game& dealt)
        : owner_(&owner),
          make_(owner.factory(text, setup, dealt, [this] { searches_ = true; })),
          player_(make_()),
          name_(player_->name()) {
        if (searches_) player_.reset();
    }

    std::string name() const override { return name_; }
    void reseed(Seed seed) override { seed_ = seed; }

    Action take_turn(IBoard& board, const Turn& turn) override {
        if (player_) return ask(*player_, board, turn);
        const SearchSlot slot(*owner_, turn.stop);
        if (!slot.held()) return Action::quit();
        const std::unique_ptr<IPlayer> searcher = make_();
        searcher->on_start(board, board.turn(), names_);  // as in a resumed game
        return ask(*searcher, board, turn);
    }

    void on_start(const IBoard& board, Seat viewer, std::span<const std::string> names) override {
        names_.assign(names.begin(), names.end());
        if (player_) player_->on_start(board, viewer, names);
    }
    void on_move(const IBoard& board, Seat mover, const IMove& move) override {
        if (player_) player_->on_move(board, mover, move);
    }
    void on_undo(const IBoard& board) override {
        if (player_) player_->on_undo(board);
    }
    void on_end(const IBoard& board, const GameResult& result) override {
        if (player_) player_->on_end(board, result);
    }

private:
    Action ask(IPlayer& player, IBoard& board, const Turn& turn) const {
        // A time in the limits would make a player with none of its own think for all of it.
        const Alarm deadline(owner_->limits_.search_time, turn.stop);
        player.reseed(seed_);
        return player.take_turn(
            board,
            {.limits = turn.limits, .stop = deadline.token(), .information_set = turn.information_set});
    }

    LimitedCatalog* owner_;
    bool searches_ = false;
    std::function<std::unique_ptr<IPlayer>()> make_;
    std::unique_ptr<IPlayer> player_;  // null if it searches
    std::string name_;
    std::vector<std::string> names_;
    Seed seed_;
};

bool LimitedCatalog::offers(const Option& option) {
    return option.range || option.name == "time" || option.name == "memory" || option.name == "evaluator";
}

GameSetup LimitedCatalog::set_up(std::string_view game, std::optional<std::string> position) const {
    GameSetup setup = catalog_->set_up(game, std::move(position));
    for (const Option& option : setup.options().declared()) {
        if (!setup.options().given(option.name)) continue;
        if (option.names_file) refuse_option(option.name);
        require_plain(option.name, *setup.options().text(option.name));
    }
    return setup;
}

void LimitedCatalog::vet(const std::string& text, const GameSetup& setup) const {
    const Spec spec = Spec::parse(text);
    const PlayerEntry& player = catalog_->player(setup.name(), spec.name);
    if (!offers(player))
        throw BadInput("a page cannot seat " + quote(player.name) + "; use the command line");

    const auto at_most = [&player](const std::string& what) {
        throw BadInput(player.name + ": this server allows at most " + what + "; ask for less");
    };
    for (const auto& [key, value] : spec.values) {
        const auto option = std::ranges::find(player.options, key, &Option::name);
        if (option != player.options.end() && !offers(*option)) refuse_option(key);
        if (key == "evaluator") require_plain(key, value);
        if (key == "time" && parse_duration(value, "time") > limits_.search_time)
            at_most(std::to_string(limits_.search_time.count() / 1000) + "ms a move");
        if (key == "memory" && parse_bytes(value, "memory") > limits_.search_memory)
            at_most(std::to_string(limits_.search_memory.count() >> 20) + "MB");
        if (key == "threads" && to_number(value) > limits_.search_threads)
            at_most(std::to_string(limits_.search_threads) + " threads");
    }
}

std::unique_ptr<IPlayer> LimitedCatalog::computer(const std::string& text, const GameSetup& setup,
                                                  const Game& dealt) {
    vet(text, setup);
    return std::make_unique<Computer>(*this, text, setup, dealt);
}

std::function<std::unique_ptr<IPlayer>()> LimitedCatalog::factory(
    const std::string& text, const GameSetup& setup, const Game& dealt,
    const std::function<void()>& on_searcher) const {
    const PlayerCheck check = [this, on_searcher](const PlayerEntry& player, Spec& spec) {
        if (cap(player, spec, limits_) && on_searcher) on_searcher();
    };
    return [this, text, &setup, &dealt, check] {
        return catalog_->make_player(text, setup, dealt, Origin::data, check);
    };
}

}  // namespace gameframe::web
