#include "support/safetensors_writer.hpp"

#include "support/json_fields.hpp"

namespace gameframe {

std::string safetensors_file(const std::map<std::string, std::string>& metadata,
                             const std::vector<TensorToWrite>& tensors) {
    json::object header;
    json::object& entries = header["__metadata__"].emplace_object();
    for (const auto& [key, value] : metadata) entries[key] = value;
    std::size_t size = 0;
    for (const TensorToWrite& tensor : tensors) {
        header[tensor.name] = json::object{{"dtype", tensor.type},
                                           {"shape", json::array(tensor.sizes.begin(), tensor.sizes.end())},
                                           {"data_offsets", json::array{size, size + tensor.bytes.size()}}};
        size += tensor.bytes.size();
    }
    std::string text = serialized(header);
    text.append(7 - (text.size() + 7) % 8, ' ');  // so that the tensors are aligned

    std::string file;
    file.reserve(8 + text.size() + size);
    for (int shift = 0; shift < 64; shift += 8)
        file += static_cast<char>(std::uint64_t{text.size()} >> shift);
    file += text;
    for (const TensorToWrite& tensor : tensors)
        file.append(reinterpret_cast<const char*>(tensor.bytes.data()), tensor.bytes.size());
    return file;
}

}  // namespace gameframe
