#include <gameframe/match/schedule.hpp>

#include "support.hpp"
#include "targets.hpp"

namespace gameframe::fuzz {
namespace {

void read_as_spec(std::string_view text) {
    const Spec spec = Spec::parse(text);
    Spec again;
    expect(accepts([&] { again = Spec::parse(spec.text()); }) && again.name == spec.name &&
               again.values == spec.values,
           "a GAME or PLAYER is read back as it was written");
}

void read_as_time(std::string_view text) {
    const Duration time = parse_duration(text, "it");
    expect(parse_duration(std::to_string(time.count()) + "us", "it") == time, "a time is read back");
}

void read_as_size(std::string_view text) {
    const std::size_t size = parse_bytes(text, "it").count();
    expect(parse_bytes(std::to_string(size) + "b", "it").count() == size, "a size is read back");
}

void read_as_shard(std::string_view text) {
    const Shard shard = Shard::parse(text);
    expect(shard.number >= 1 && shard.number <= shard.count, "a shard is one of its count");
}

void read_as_sprt(std::string_view text) {
    const Sprt test = Sprt::parse(text);
    expect(accepts([&] { expect(Sprt::parse(test.text()) == test, "an SPRT is read back the same"); }),
           "an SPRT is read back");
}

}  // namespace

void options(std::string_view input) {
    const GameSetup setup = catalog().set_up(take_line(input));
    const Game game = setup.deal(Seed());
    expect(
        catalog().set_up(setup.text_with_secrets()).deal(Seed()).board->position() == game.board->position(),
        "a set-up's text deals the same game");
    while (!input.empty()) {
        const std::string_view text = take_line(input);
        for (const auto read : {read_as_spec, read_as_time, read_as_size, read_as_shard, read_as_sprt})
            accepts([&] { read(text); });
        accepts([&] { catalog().make_player(text, setup, game); });
    }
}

}  // namespace gameframe::fuzz
