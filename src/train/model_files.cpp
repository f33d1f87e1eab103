#include "train/model_files.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fcntl.h>

#include <gameframe/learn/model_file.hpp>
#include <gameframe/match/sides.hpp>

#include "match/fingerprint.hpp"
#include "support/files.hpp"
#include "support/safetensors_writer.hpp"

namespace gameframe::train {
namespace {

const learn::Model& trained(const IModel& model) { return dynamic_cast<const learn::Model&>(model); }

/// Enough for a model's header.
std::string start_of(const std::filesystem::path& file) {
    const OpenFile opened(file, O_RDONLY);
    std::string bytes;
    while (bytes.size() < learn::Safetensors::longest_header + 8 && opened.read_more(bytes)) continue;
    return bytes;
}

/// A hash of the encodings along some games. Their moves are chosen by their texts, so the order in which a
/// game lists them is free to change.
std::string fingerprint_of(const GameSetup& setup) {
    std::vector<std::string> encodings;
    Inputs inputs;
    for (std::uint64_t game = 0; game < 4; ++game) {
        const std::unique_ptr<IBoard> board = setup.deal(Seed(game)).board;
        while (!board->over() && board->ply() < 40) {
            for (int seat = 0; seat < board->traits().seats; ++seat) {
                learn::encode(*board, Seat(seat), inputs);
                encodings.emplace_back(inputs.contents().begin(), inputs.contents().end());
            }
            const Moves moves = board->moves();
            const std::uint64_t salt = mix(encodings.size());
            board->push_move(*std::ranges::min_element(moves, {}, [salt](const IMove& move) {
                return mix(hash_of(std::array{move.text()}) + salt);
            }));
        }
    }
    return std::to_string(hash_of(encodings));
}

std::string options_of(const GameSetup& setup) {
    std::vector<std::string> settings;
    for (const Option& option : setup.options().declared())
        if (const auto value = setup.options().text(option.name); value && !option.secret)
            settings.push_back(setting_text(option.name, *value));
    return joined(settings, ",");
}

std::string game_text(const std::string& game, const std::string& options) {
    return options.empty() ? game : game + ':' + options;
}

}  // namespace

learn::ModelInfo describe(const GameSetup& setup) {
    return {setup.name(), options_of(setup), fingerprint_of(setup)};
}

std::string bytes_of(const IModel& model) {
    const learn::ModelInfo& info = trained(model).info();
    const learn::Network& network = trained(model).network();
    const std::vector<learn::Tuple>& tuples = network.tuples().all();
    std::size_t length = 0;
    for (const learn::Tuple& tuple : tuples) length = std::max(length, 1 + tuple.places.size());
    std::vector<std::int32_t> numbers;
    for (const learn::Tuple& tuple : tuples) {
        numbers.push_back(static_cast<std::int32_t>(tuple.first_row));
        numbers.insert(numbers.end(), tuple.places.begin(), tuple.places.end());
        numbers.insert(numbers.end(), length - 1 - tuple.places.size(), -1);
    }

    std::vector<TensorToWrite> tensors{
        {"tuples", "I32", {tuples.size(), length}, std::as_bytes(std::span(numbers))}};
    for (const learn::NamedWeights& part : tensors_of(network)) {
        if (!learn::are_sound(part.weights))
            throw Error("training has diverged, so the last save stands; try another seed");
        tensors.push_back({part.name, "F32", part.sizes, std::as_bytes(part.weights)});
    }
    return safetensors_file({{"gameframe_model", std::to_string(learn::ModelInfo::format_version)},
                             {"game", info.game},
                             {"options", info.options},
                             {"fingerprint", info.fingerprint},
                             {"shape", learn::to_string(network.tuples().shape())},
                             {"output", info.stake > 0 ? "points" : "logit"},
                             {"stake", std::to_string(std::llround(info.stake))},
                             {"search", info.algorithm == Algorithm::mcts ? "mcts" : "alphabeta"},
                             {"games", std::to_string(info.games)},
                             {"positions", std::to_string(info.positions)}},
                            tensors);
}

bool is_model_file(const std::filesystem::path& file) {
    // A pipe can be read only once.
    std::error_code absent;
    return is_regular_file(file, absent) && learn::Safetensors::begins(start_of(file));
}

void require_room_for_model(const std::filesystem::path& file, const std::string& game) {
    if (!has_contents(file)) return;
    try {
        const std::string start = start_of(file);
        if (const std::string other = learn::read_info(learn::Safetensors(start)).game; other != game)
            throw BadInput("it holds a model for " + quote(other));
    } catch (const BadInput& error) {
        throw BadInput(quote(file.string()) + " is left alone, since " + error.what() +
                       "; name another file");
    }
}

std::shared_ptr<const IModel> model_in(std::string_view bytes, const std::string& name) {
    return read_model(bytes, name);
}

// An option that the game has gained since must have its usual value.
bool is_meant_for(const IModel& model, const GameSetup& setup) {
    const learn::ModelInfo& info = trained(model).info();
    if (info.game != setup.name()) return false;
    const auto then = Spec::parse(game_text(info.game, info.options)).values;
    return std::ranges::all_of(setup.options().declared(), [&](const Option& option) {
        const auto found =
            std::ranges::find(then, option.name, [](const auto& setting) { return setting.first; });
        return option.secret ||
               setup.options().text(option.name) == (found != then.end() ? found->second : option.fallback);
    });
}

void require_fit(const IModel& model, const GameSetup& setup, const std::string& name) {
    const learn::ModelInfo& info = trained(model).info();
    const std::string game = game_text(setup.name(), options_of(setup));
    if (!is_meant_for(model, setup))
        throw BadInput(name + " is for " + quote(game_text(info.game, info.options)) + ", not " +
                       quote(game) + "; train a model for this game");
    const std::unique_ptr<IBoard> board = setup.deal(Seed()).board;
    if (!learn::same_places(trained(model).network().tuples().shape(), learn::shape_of(*board)) ||
        (!info.fingerprint.empty() && info.fingerprint != fingerprint_of(setup)))
        throw BadInput(name + " was trained with another encoding or other rules than " + quote(game) +
                       " has now; train it again");
    if (is_played_for_points(*board) != (info.stake > 0))
        throw BadInput(name + " must have the output " + (info.stake > 0 ? "logit" : "points") +
                       " for this game; train it again");
}

}  // namespace gameframe::train
