#include "match/fingerprint.hpp"

#include <gameframe/core/random.hpp>
#include <gameframe/support/text.hpp>

#include "support/files.hpp"
#include "train/model_files.hpp"

namespace gameframe {
namespace {

std::uint64_t hash_bytes(std::string_view text, std::uint64_t hash = 0) {
    for (const char byte : text) hash = mix(hash + static_cast<unsigned char>(byte) + 1);
    return hash;
}

std::uint64_t hash_item(std::string_view text, std::uint64_t hash) { return mix(~hash_bytes(text, hash)); }

std::string hash_text(std::uint64_t hash) { return hash == 0 ? "" : std::to_string(hash); }

std::string with_line_ends(std::string_view text, std::string_view end) {
    std::string lines;
    for (const std::string_view line : split(trimmed(without_byte_order_mark(text)), '\n'))
        lines.append(line.substr(0, line.size() - (line.ends_with('\r') ? 1 : 0))).append(end);
    return lines;
}

}  // namespace

std::uint64_t hash_of(std::span<const std::string> texts) {
    std::uint64_t hash = 0;
    for (const std::string& text : texts) hash = hash_item(text, hash);
    return hash;
}

Fingerprint Fingerprint::of(const std::vector<std::filesystem::path>& files) {
    std::uint64_t of_words = 0;
    std::uint64_t as_it_is = 0;
    std::uint64_t with_lf = 0;
    std::uint64_t with_crlf = 0;
    for (const std::filesystem::path& file : files) {
        if (train::is_model_file(file)) {
            of_words = hash_item(read_file(file, largest_model_megabytes), of_words);
            continue;
        }
        const std::string text = read_file(file, 64);
        for (const std::string_view word : words(without_byte_order_mark(text)))
            of_words = hash_item(word, of_words);
        as_it_is = hash_bytes(text, as_it_is);
        with_lf = hash_bytes(with_line_ends(text, "\n"), with_lf);
        with_crlf = hash_bytes(with_line_ends(text, "\r\n"), with_crlf);
    }
    return {hash_text(of_words), {hash_text(as_it_is), hash_text(with_lf), hash_text(with_crlf)}};
}

}  // namespace gameframe
