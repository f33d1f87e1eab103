#pragma once

#include <cstdint>
#include <string>

#include <gameframe/search/imodel.hpp>

namespace gameframe::learn {

/// All that a model's file says beside the weights and their shape.
struct ModelInfo {
    static constexpr int format_version = 1;

    std::string game;
    std::string options{};      ///< Each that is no secret, as in "rows=15,cols=15".
    std::string fingerprint{};  ///< Of the encoding. If it is empty, only the shape is compared.
    double stake = 0;           ///< As in IModel.
    Algorithm algorithm = Algorithm::alpha_beta;
    std::uint64_t games = 0;  ///< How many it has learnt from.
    std::uint64_t positions = 0;
};

}  // namespace gameframe::learn
