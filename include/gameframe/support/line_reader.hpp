#pragma once

#include <cstddef>
#include <istream>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <gameframe/support/error.hpp>
#include <gameframe/support/text.hpp>

namespace gameframe {

/// The start of a file without its byte order mark. @throws BadInput if the mark is that of UTF-16.
inline std::string_view utf8_text(std::string_view text) {
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff"))
        throw BadInput("the text is in UTF-16; save it as UTF-8");
    return without_byte_order_mark(text);
}

/// Reads a stream a line at a time, in bounded memory.
class LineReader {
public:
    /// `in` must outlive the reader.
    LineReader(std::istream& in, int most_megabytes) : in_(&in), most_megabytes_(most_megabytes) {}

    /// The next line without its "\n", valid until the next call. Empty at the end of the input.
    /// @throws BadInput if the line is too long or in UTF-16, or the stream cannot be read.
    std::optional<std::string_view> next() {
        const std::size_t room = (static_cast<std::size_t>(most_megabytes_) << 20) + 1;
        // Left unfilled, so that only the pages that a line reaches cost memory.
        if (!line_) line_ = std::make_unique_for_overwrite<char[]>(room);
        if (in_->getline(line_.get(), static_cast<std::streamsize>(room)))
            return utf8_text({line_.get(), static_cast<std::size_t>(in_->gcount()) - (in_->eof() ? 0 : 1)});
        if (in_->bad()) throw BadInput("the input cannot be read; give a text file");
        if (in_->eof()) return std::nullopt;
        throw BadInput("a line is over " + std::to_string(most_megabytes_) +
                       " MB long; give text with shorter lines");
    }

private:
    std::istream* in_;
    int most_megabytes_;
    std::unique_ptr<char[]> line_;
};

}  // namespace gameframe
