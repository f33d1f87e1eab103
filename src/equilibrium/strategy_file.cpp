#include <cmath>
#include <fstream>
#include <numeric>

#include <gameframe/core/information_set.hpp>
#include <gameframe/equilibrium/strategy_file.hpp>

#include "equilibrium/walk.hpp"
#include "support/json_fields.hpp"
#include "support/locked_file.hpp"
#include "support/number_text.hpp"

namespace gameframe {
namespace {

constexpr const char* strategy_marker = "gameframe_strategy";
constexpr std::int64_t strategy_version = 1;

/// The lines of a strategy file that are not blank. An error while it lives names the file and the line.
class StrategyReader {
public:
    explicit StrategyReader(const std::filesystem::path& file) : name_(printable(file.string())) {
        require_plain_file(file);
        in_.open(file, std::ios::binary);
        if (!in_) throw BadInput("cannot open " + name_ + "; solve --out writes a strategy");
    }

    /// Reads the first line, and leaves the strategy empty.
    SavedStrategy read_heading() try {
        const json::value parsed =
            parse_versioned(next_line(), strategy_marker, strategy_version, "a strategy");
        const JsonField root(&parsed, "");
        sets_ = static_cast<std::size_t>(root["information_sets"].integer(0, std::int64_t{1} << 31));
        table_.whole = root["whole"].flag();
        SavedStrategy saved{root["game"].text(), std::nullopt, {}};
        if (root["exploitability"]) saved.exploitability = root["exploitability"].number(0, 1e15);
        return saved;
    } catch (const BadInput& error) {
        refuse(error);
    }

    MixedStrategy read_sets() try {
        for (std::string_view line = next_line(); !line.empty(); line = next_line()) read_set(line);
        line_ = 0;
        if (table_.sets.size() != sets_)
            throw BadInput("it has " + std::to_string(table_.sets.size()) +
                           " information sets, and should have " + std::to_string(sets_) +
                           "; it may be cut short, so solve the game again");
        return MixedStrategy(std::move(table_));
    } catch (const BadInput& error) {
        refuse(error);
    }

private:
    std::string_view next_line() {
        while (const auto line = lines_.next()) {
            ++line_;
            if (!trimmed(*line).empty()) return trimmed(*line);
        }
        return {};
    }

    void read_set(std::string_view line) {
        const ParsedJson parsed(line);
        if (parsed.error || !parsed.value.is_object())
            throw BadInput("this is not a whole JSON object; keep each information set on a line of its own");
        const JsonField root(&parsed.value, "");
        std::vector<std::string> moves;
        std::vector<double> weights;
        for (const auto& move : root["play"].object()) {
            moves.push_back(with_stray_bytes(move.key()));
            weights.push_back(JsonField(&move.value(), "play").number(0, 1));
        }
        if (const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
            std::abs(total - 1) > 0.011)
            throw BadInput("the probabilities add up to " + exact_text(static_cast<float>(total)) +
                           "; make that 1");
        table_.sets.push_back({read_information_key(root["key"].text()), table_.moves.number_of(moves),
                               static_cast<std::uint32_t>(table_.probabilities.size())});
        cfr::append_shares(weights, table_.probabilities);
    }

    [[noreturn]] void refuse(const BadInput& error) const {
        throw BadInput(name_ + (line_ > 0 ? ", line " + std::to_string(line_) : "") + ": " + error.what());
    }

    std::string name_;
    std::ifstream in_;
    LineReader lines_{in_, 16};
    std::size_t line_ = 0;
    std::size_t sets_ = 0;
    MixedStrategy::Table table_;
};

std::string json_string(std::string_view text) { return serialized(json::string(text)); }

std::string strategy_heading(const std::string& game, const Equilibrium& found) {
    const auto& [strategy, figures] = found;
    return "{\"" + std::string(strategy_marker) + "\": " + std::to_string(strategy_version) +
           ", \"game\": " + json_string(game) +
           ", \"expected\": " + exact_text(static_cast<float>(figures.expected.at(0))) +
           ", \"exploitability\": " +
           (figures.exploitability ? exact_text(static_cast<float>(*figures.exploitability)) : "null") +
           ", \"information_sets\": " + std::to_string(strategy.table().sets.size()) +
           ", \"whole\": " + (strategy.table().whole ? "true" : "false") + "}\n";
}

std::string strategy_line(const MixedStrategy::Table& table, std::size_t index) {
    const MixedStrategy::InformationSet& set = table.sets[index];
    std::string line =
        index < table.labels.size() ? "{\"where\": " + json_string(table.labels[index]) + ", " : "{";
    line += "\"play\": {";
    for (std::size_t place = set.first; const std::string& move : table.moves[set.moves]) {
        if (place > set.first) line += ", ";
        std::array<char, 16> digits{};
        const auto written = std::to_chars(digits.begin(), digits.end(), table.probabilities[place++],
                                           std::chars_format::fixed, 7);
        line += json_string(move).append(": ").append(digits.data(), written.ptr);
    }
    return line + R"(}, "key": ")" + to_string(set.key) + "\"}\n";
}

void require_room_for_strategy(const std::filesystem::path& file, const std::string& game) try {
    if (!has_contents(file)) return;
    if (const SavedStrategy other = StrategyReader(file).read_heading(); !other.is_for(game))
        throw BadInput(printable(file.string()) + " holds a strategy for " + quote(other.game));
} catch (const BadInput& error) {
    throw BadInput(std::string(error.what()) + "; the file is left alone, so name another");
}

}  // namespace

SavedStrategy SavedStrategy::read(const std::filesystem::path& file) {
    StrategyReader reader(file);
    SavedStrategy saved = reader.read_heading();
    saved.strategy = reader.read_sets();
    return saved;
}

bool SavedStrategy::is_for(std::string_view game_text) const {
    return normalized(game) == normalized(game_text);
}

StrategyFile::StrategyFile(std::filesystem::path path, std::string game)
    : path_(std::move(path)), game_(std::move(game)), made_(!exists(symlink_status(path_))) {
    require_room_for_strategy(path_, game_);
    locked_ = std::make_unique<LockedFile>(path_, LockedFile::Hold::for_a_run);
}

StrategyFile::~StrategyFile() {
    std::error_code gone;
    if (made_ && file_size(path_, gone) == 0) remove(path_, gone);
}

std::optional<std::filesystem::path> StrategyFile::write(const Equilibrium& found) {
    std::optional<std::filesystem::path> backup;
    if (has_contents(path_)) {
        backup = create_first_free(
            [this](int number) { return path_.string() + ".~" + std::to_string(number) + '~'; });
        std::error_code error;
        if (!copy_file(path_, *backup, std::filesystem::copy_options::overwrite_existing, error))
            throw Error("cannot keep a copy of " + printable(path_.string()) + ": " + error.message());
    }
    // In pieces, since the text may be many times the size of the strategy.
    const OpenFile& file = locked_->file();
    file.truncate(0);
    std::string text = strategy_heading(game_, found);
    const MixedStrategy::Table& table = found.strategy.table();
    for (std::size_t set = 0; set < table.sets.size(); ++set) {
        text += strategy_line(table, set);
        if (text.size() > megabytes(1).count()) file.write(std::exchange(text, {}));
    }
    file.write(text);
    file.sync();
    return backup;
}

}  // namespace gameframe
