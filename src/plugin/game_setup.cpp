#include <gameframe/plugin/game_setup.hpp>

namespace gameframe {

GameSetup::GameSetup(const GameEntry& entry, const Spec& spec, std::optional<std::string> position)
    : entry_(&entry), options_(entry.name, entry.options), position_(std::move(position)) {
    for (const auto& [key, value] : spec.values) options_.set(key, value);
    if (position_ && entry.imply_options) entry.imply_options(*position_, options_);
}

Game GameSetup::deal(Seed seed) const {
    constexpr std::uint64_t setup_stream = ~std::uint64_t{0};  // Match numbers its streams from 0
    Random random(seed.derive(setup_stream));
    const Random unused = random;
    Game game = entry_->make(options_, random);
    game.usual_start = !position_ && random == unused;
    if (position_) game.board->set_position(*position_, random);
    return game;
}

DealFunction GameSetup::fresh_deals() const {
    return [open = GameSetup(*entry_, spec(false))](Random& random) {
        return open.entry_->make(open.options_, random).board;
    };
}

Spec GameSetup::spec(bool secrets) const {
    Spec written{entry_->name};
    for (const Option& option : options_.declared())
        if (options_.given(option.name) && (secrets || !option.secret))
            written.values.emplace_back(option.name, options_.text(option.name).value_or(""));
    return written;
}

}  // namespace gameframe
