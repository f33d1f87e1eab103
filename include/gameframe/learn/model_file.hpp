#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <gameframe/learn/model.hpp>
#include <gameframe/learn/safetensors.hpp>

namespace gameframe::learn {

/// One of a network's tensors, as its file names it.
struct NamedWeights {
    const char* name;
    std::vector<std::size_t> sizes;
    std::span<float> weights;
};

inline std::vector<NamedWeights> tensors_of(const Network& network) {
    const NamedWeights table{"table", {network.tuples().rows(), network.width()}, network.table()};
    if (network.is_table()) return {table};
    return {table,
            {"hidden.weight", {network.width(), Network::block}, network.hidden_weights()},
            {"hidden.bias", {Network::block}, network.hidden_biases()},
            {"output.weight", {Network::block}, network.output_weights()},
            {"output.bias", {1}, network.output_bias()}};
}

/// Whether all are numbers, and small enough to add up.
inline bool are_sound(std::span<const float> weights) {
    const Eigen::Map<const Eigen::ArrayXf> all(weights.data(), std::ssize(weights));
    return all.abs().maxCoeff<Eigen::PropagateNaN>() < 1e9F;
}

inline ModelInfo read_info(const Safetensors& file) {
    const std::string version = file.metadata("gameframe_model");
    if (version.empty()) throw BadInput("its metadata has no gameframe_model");
    if (version != std::to_string(ModelInfo::format_version))
        throw BadInput("its format version is " + quote(version) + ", which needs a newer gameframe");
    const auto count = [&file](const char* key) {
        return to_number<std::uint64_t>(file.metadata(key)).value_or(0);
    };
    const std::string output = file.metadata("output");
    if (output != "logit" && (output != "points" || count("stake") == 0))
        throw BadInput("its output must be logit, or points with a stake that is a whole number above 0");
    return {file.metadata("game"),
            file.metadata("options"),
            file.metadata("fingerprint"),
            output == "points" ? static_cast<double>(count("stake")) : 0,
            file.metadata("search") == "mcts" ? Algorithm::mcts : Algorithm::alpha_beta,
            count("games"),
            count("positions")};
}

inline Shape read_shape(const Safetensors& file) {
    const std::string text = file.metadata("shape");
    Shape shape;
    int places = 0;
    for (const std::string_view word : words(text)) {
        const auto number = [word](std::size_t from, std::size_t to, int most) {
            const auto value = to_number<int>(word.substr(from, to - from));
            if (!value || *value < 1 || *value > most) throw BadInput("its shape has " + quote(word));
            return *value;
        };
        const std::size_t cross = word.find('x');
        const std::size_t colon = word.find(':');
        if (colon == std::string_view::npos) throw BadInput("its shape has " + quote(word));
        shape.push_back({cross < colon ? number(0, cross, Inputs::most_places) : 0,
                         number(cross < colon ? cross + 1 : 0, colon, Inputs::most_places),
                         number(colon + 1, word.size(), Inputs::most_contents)});
        places += shape.back().places();
        if (places > Inputs::most_places + 2) throw BadInput("its shape has too many places");
    }
    return shape;
}

inline std::shared_ptr<const Tuples> read_tuples(const Safetensors& file) {
    const Safetensors::Tensor tensor = file.tensor("tuples", "I32");
    if (tensor.sizes.size() != 2 || tensor.bytes.empty() || tensor.sizes[0] > 1 << 16 || tensor.sizes[1] > 32)
        throw BadInput("its tuples must be 1 to 65536 rows of up to 32 numbers");
    std::vector<std::int32_t> numbers(tensor.sizes[0] * tensor.sizes[1]);
    tensor.copy_to(std::span(numbers));
    std::vector<Tuple> tuples;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const auto number = static_cast<std::uint32_t>(numbers[index]);
        if (index % tensor.sizes[1] == 0) {
            tuples.push_back({number, {}});
        } else if (numbers[index] != -1) {
            tuples.back().places.push_back(static_cast<Place>(std::min(number, 0xffffU)));
        }
    }
    return std::make_shared<const Tuples>(read_shape(file), std::move(tuples));
}

inline std::shared_ptr<const Network> read_network(const Safetensors& file) {
    const std::shared_ptr<const Tuples> tuples = read_tuples(file);
    const std::vector<std::size_t> sizes = file.tensor("table", "F32").sizes;
    const std::size_t width = sizes.size() == 2 ? sizes[1] : 0;
    if (width == 0 || width > Network::widest || (width != 1 && width % Network::block != 0))
        throw BadInput("its table's width must be 1, or a multiple of 32 up to 1024");
    if (sizes[0] != tuples->rows())
        throw BadInput("its tuples need a table of " + std::to_string(tuples->rows()) + " rows");

    auto network = std::make_shared<const Network>(tuples, width);
    for (const NamedWeights& part : tensors_of(*network)) {
        const Safetensors::Tensor tensor = file.tensor(part.name, "F32");
        if (tensor.sizes != part.sizes) throw BadInput(quote(part.name) + " has the wrong shape");
        tensor.copy_to(part.weights);
        if (!are_sound(part.weights)) throw BadInput(quote(part.name) + " holds NaN, or a number beyond 1e9");
    }
    round_table(*network);
    return network;
}

}  // namespace gameframe::learn

namespace gameframe {

/// The evaluator in the bytes of a model's file. `name` stands for the file in messages.
/// @throws BadInput if they are damaged, or no model.
inline std::shared_ptr<const learn::Model> read_model(std::string_view bytes,
                                                      const std::string& name = "the file") {
    try {
        const learn::Safetensors file(bytes);
        learn::ModelInfo info = learn::read_info(file);
        return std::make_shared<const learn::Model>(std::move(info), learn::read_network(file));
    } catch (const BadInput& error) {
        throw BadInput("cannot read " + name + " as a model: " + error.what() +
                       "; copy it again, or train another");
    }
}

}  // namespace gameframe
