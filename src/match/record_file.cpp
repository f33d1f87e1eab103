#include <fcntl.h>

#include <gameframe/core/text.hpp>
#include <gameframe/match/record_file.hpp>

#include "support/files.hpp"
#include "support/json_fields.hpp"
#include "support/locked_file.hpp"

namespace gameframe {
namespace {

constexpr std::size_t most_record_megabytes = 64;

bool is_blank(std::string_view line) { return trimmed(without_byte_order_mark(line)).empty(); }

/// Whether an unfinished last line is what an interrupted writer leaves. After a power cut, that may be
/// zeros.
bool is_torn(std::string_view line, bool follows_games) {
    const std::string_view written = line.substr(0, line.find('\0'));
    if (written.empty()) return follows_games;
    if (!written.starts_with(Record::text_start) && !Record::text_start.starts_with(written)) return false;
    return written.size() < line.size() || ParsedJson(written).error == json::error::incomplete;
}

/// Turns each CR that ends a line by itself into LF, from `from` on. The last byte must wait for the next.
void mend_line_ends(std::string& text, std::size_t from) {
    for (std::size_t at = from; (at = text.find('\r', at)) != std::string::npos && at + 1 < text.size(); ++at)
        if (text[at + 1] != '\n') text[at] = '\n';
}

/// Calls `take` with each line that is not blank.
FileEnd read_lines(const std::filesystem::path& file, const std::function<void(std::string_view)>& take) {
    const OpenFile opened(file, O_RDONLY);
    FileEnd end;
    std::uint64_t number = 1;
    const auto where = [&] { return printable(file.string()) + ", line " + std::to_string(number) + ": "; };
    const auto accept = [&](std::string_view line) {
        try {
            if (const std::string_view bare = trimmed(utf8_text(line)); bare == "{" || bare == "[")
                throw BadInput("this is not a saved game: each must be a JSON object on one line");
            if (!is_blank(line)) take(line);
        } catch (const BadInput& error) {
            throw BadInput(where() + error.what());
        }
        end.whole_bytes += line.size();
        ++number;
    };

    std::string text;
    for (std::size_t searched = 0; opened.read_more(text); searched = text.size()) {
        if (searched > 0) --searched;
        mend_line_ends(text, searched);
        std::size_t start = 0;
        while ((searched = text.find('\n', searched)) != std::string::npos) {
            accept(std::string_view(text).substr(start, ++searched - start));
            start = searched;
        }
        text.erase(0, start);
        if (text.size() > most_record_megabytes << 20)
            throw BadInput(where() + "this is not a saved game: it is longer than 64 MB");
    }
    end.torn = !text.empty() && is_torn(text, end.whole_bytes > 0);
    end.line_open = !text.empty() && !end.torn;
    if (end.line_open) accept(text);
    return end;
}

}  // namespace

FileEnd read_records(const std::filesystem::path& file, const std::function<void(Record&&)>& take) {
    return read_lines(file, [&take](std::string_view line) { take(Record::parse(line)); });
}

void save_record(const std::filesystem::path& file, const Record& record,
                 const std::optional<Record>& earlier) {
    require_plain_file(file);
    LockedFile locked(file, LockedFile::Hold::briefly);

    std::string kept;
    const auto keep = [&](std::string_view line) {
        const Record other = Record::parse(line);
        if (other.match) throw BadInput("this is a game of a match");
        if (other != record && other != earlier) kept.append(trimmed(line)).push_back('\n');
    };
    if (has_contents(file)) {
        try {
            if (read_lines(file, keep).torn)
                throw BadInput(printable(file.string()) + " ends in half a game");
        } catch (const BadInput& error) {
            throw BadInput(std::string(error.what()) +
                           "; the file is left alone, so save under another name");
        }
    }
    locked.replace(kept + record.text() + '\n');
}

}  // namespace gameframe
