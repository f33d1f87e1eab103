#pragma once

#include <memory>
#include <utility>

#include <gameframe/learn/inference.hpp>
#include <gameframe/learn/model_info.hpp>

namespace gameframe::learn {

/// A trained network as an evaluator.
class Model final : public IModel {
public:
    Model(ModelInfo info, std::shared_ptr<const Network> network)
        : info_(std::move(info)), network_(std::move(network)) {}

    const ModelInfo& info() const { return info_; }
    const Network& network() const { return *network_; }

    std::unique_ptr<IInference> make_inference() const override {
        return std::make_unique<Inference>(*network_);
    }
    double stake() const override { return info_.stake; }
    Algorithm algorithm() const override { return info_.algorithm; }

private:
    ModelInfo info_;
    std::shared_ptr<const Network> network_;
};

}  // namespace gameframe::learn
