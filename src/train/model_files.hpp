#pragma once

// Models on disk, and how one is matched to its game.

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include <gameframe/learn/model_info.hpp>
#include <gameframe/plugin/game_setup.hpp>

namespace gameframe::train {

/// The game's name, its options and the fingerprint of its encoding.
learn::ModelInfo describe(const GameSetup& setup);

/// What a model's file holds.
std::string bytes_of(const IModel& model);

/// Whether it starts as a model's file does. @throws BadInput if it cannot be read.
bool is_model_file(const std::filesystem::path& file);
/// @throws BadInput unless the file is absent, empty, or holds a model for this game.
void require_room_for_model(const std::filesystem::path& file, const std::string& game);

/// `name` stands for the bytes in messages. @throws BadInput
std::shared_ptr<const IModel> model_in(std::string_view bytes, const std::string& name);

/// Whether the model was trained for this game with these options.
bool is_meant_for(const IModel& model, const GameSetup& setup);
/// @throws BadInput unless it was, and with the encoding that the game has now.
void require_fit(const IModel& model, const GameSetup& setup, const std::string& name);

}  // namespace gameframe::train
