#pragma once

#include <algorithm>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace gameframe::console {

/// How many columns UTF-8 text fills, at one for each character.
inline std::size_t width_of(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, [](char c) { return (c & 0xc0) != 0x80; }));
}

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (; times > 0; --times) all += text;
    return all;
}

/// `text` with line breaks in place of spaces, so that its lines fit in `width` where its words do.
inline std::string wrapped(std::string_view text, std::size_t width) {
    std::string lines(text);
    std::size_t start = 0;
    for (std::size_t space = text.find(' '); space != std::string_view::npos;
         space = text.find(' ', space + 1)) {
        start = std::max(start, text.rfind('\n', space) + 1);
        if (width_of(text.substr(start, text.find_first_of(" \n", space + 1) - start)) <= width) continue;
        lines[space] = '\n';
        start = space + 1;
    }
    return lines;
}

/// A rectangle of text, which may hold colour codes, to be laid out beside and above others.
class Picture {
public:
    Picture() = default;

    /// One line. `style` is an ANSI graphics code such as "1;31", or empty for none.
    explicit Picture(std::string_view text, std::string_view style = {}) : width_(width_of(text)) {
        lines_.push_back(style.empty() ? std::string(text)
                                       : "\x1b[" + std::string(style) + 'm' + std::string(text) + "\x1b[0m");
    }

    static Picture blank(std::size_t width) { return Picture(std::string(width, ' ')); }

    std::size_t width() const { return width_; }
    std::size_t height() const { return lines_.size(); }

    /// Puts `right` beside this, with the tops level.
    Picture& beside(const Picture& right, std::size_t gap = 0) {
        if (width_ == 0) gap = 0;
        lines_.resize(std::max(height(), right.height()), std::string(width_, ' '));
        for (std::size_t row = 0; row < height(); ++row)
            lines_[row] += std::string(gap, ' ') +
                           (row < right.height() ? right.lines_[row] : std::string(right.width_, ' '));
        width_ += gap + right.width_;
        return *this;
    }

    /// Puts `lower` under this, with the left edges level.
    Picture& above(const Picture& lower) {
        widen(lower.width_);
        for (const std::string& line : lower.lines_)
            lines_.push_back(line + std::string(width_ - lower.width_, ' '));
        return *this;
    }

    /// This in the middle of a box at least as large as given.
    Picture centred(std::size_t width, std::size_t height = 1) const {
        Picture box;
        for (std::size_t row = this->height(); row + 1 < height; row += 2) box.above(blank(0));
        Picture shifted = blank(width > width_ ? (width - width_) / 2 : 0);
        box.above(shifted.beside(*this)).widen(width);
        while (box.height() < height) box.above(blank(0));
        return box;
    }

    /// The lines, each with its newline and no trailing spaces.
    std::string text() const {
        std::string all;
        for (const std::string& line : lines_) all += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
        return all;
    }

private:
    void widen(std::size_t width) {
        if (width <= width_) return;
        for (std::string& line : lines_) line.append(width - width_, ' ');
        width_ = width;
    }

    std::vector<std::string> lines_;
    std::size_t width_ = 0;
};

}  // namespace gameframe::console
