#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <span>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include <boost/property_tree/json_parser.hpp>

#include <gameframe/core/error.hpp>
#include <gameframe/core/text.hpp>

namespace gameframe::learn {

static_assert(std::endian::native == std::endian::little, "safetensors files are little-endian");

/// Reads the safetensors format: the length of a JSON header, the header, and the tensors' bytes.
/// Each member throws BadInput, whose message is a clause about the file.
class Safetensors {
public:
    static constexpr std::size_t longest_header = 1 << 16;

    /// A tensor of four-byte numbers.
    struct Tensor {
        std::vector<std::size_t> sizes;
        std::string_view bytes;

        template <class Number>
        void copy_to(std::span<Number> out) const {
            bytes.copy(reinterpret_cast<char*>(out.data()), out.size_bytes());
        }
    };

    /// Whether a file that starts so is meant to be one. No text has zeros where the length has.
    static bool begins(std::string_view bytes) {
        return bytes.size() > 8 && bytes.substr(4, 5) == std::string_view("\0\0\0\0{", 5);
    }

    /// `bytes` must outlive this.
    explicit Safetensors(std::string_view bytes) {
        if (!begins(bytes)) throw BadInput("it is not in the safetensors format");
        std::uint32_t length = 0;
        std::memcpy(&length, bytes.data(), sizeof length);
        const std::string_view header = bytes.substr(8, length);
        // The parser calls itself for each bracket.
        if (length > longest_header ||
            std::ranges::count(header, '[') + std::ranges::count(header, '{') > 256)
            throw BadInput("its header is over 64 KB, or has over 256 brackets");
        if (header.size() < length) throw BadInput("it is cut short");
        data_ = bytes.substr(8 + header.size());
        try {
            std::istringstream text{std::string(header)};
            boost::property_tree::read_json(text, header_);
        } catch (const boost::property_tree::json_parser_error& error) {
            throw BadInput("its header is not JSON: " + error.message());
        }
    }

    /// Empty if the file has no such entry.
    std::string metadata(const std::string& key) const { return header_.get("__metadata__." + key, ""); }

    /// The tensor with this name, whose type must be "F32" or "I32" as given.
    Tensor tensor(const std::string& name, std::string_view type) const {
        const auto entry = header_.find(name);
        if (entry == header_.not_found() || entry->second.get("dtype", "") != type)
            throw BadInput("it has no " + std::string(type) + " tensor " + quote(name));
        Tensor tensor{numbers_in(entry->second, "shape"), {}};
        const std::vector<std::size_t> offsets = numbers_in(entry->second, "data_offsets");
        double size = 4;
        for (const std::size_t length : tensor.sizes) size *= static_cast<double>(length);
        if (offsets.size() != 2 || offsets[0] > offsets[1] ||
            static_cast<double>(offsets[1] - offsets[0]) != size)
            throw BadInput("the offsets of " + quote(name) + " do not fit its shape");
        if (offsets[1] > data_.size()) throw BadInput("it is cut short");
        tensor.bytes = data_.substr(offsets[0], offsets[1] - offsets[0]);
        return tensor;
    }

private:
    using Tree = boost::property_tree::ptree;

    static std::vector<std::size_t> numbers_in(const Tree& entry, const std::string& key) {
        std::vector<std::size_t> numbers;
        const Tree none;
        for (const auto& element : entry.get_child(key, none)) {
            const auto number = to_number<std::size_t>(element.second.data());
            if (!number) throw BadInput("a tensor's " + key + " holds " + quote(element.second.data()));
            numbers.push_back(*number);
        }
        return numbers;
    }

    Tree header_;
    std::string_view data_;
};

}  // namespace gameframe::learn
