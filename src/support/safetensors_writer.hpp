#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <vector>

namespace gameframe {

struct TensorToWrite {
    std::string name;
    std::string type;
    std::vector<std::size_t> sizes;
    std::span<const std::byte> bytes;
};

/// The bytes of a safetensors file.
std::string safetensors_file(const std::map<std::string, std::string>& metadata,
                             const std::vector<TensorToWrite>& tensors);

}  // namespace gameframe
