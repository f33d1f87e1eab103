#pragma once

// Tests of keys and hashes, which need more than one position.

#include <map>
#include <string>
#include <vector>

#include <gameframe/testing/inspection.hpp>

namespace gameframe::checking {

/// Remembers positions by key and by hash, and objects when two that share one turn out to differ.
class KeyCheck {
public:
    Fault operator()(const Inspection& at) {
        const std::vector<std::uint64_t> key = at.probe.key(at.board);
        const std::optional<std::uint64_t> hash = at.probe.hash(at.board);
        if (key.empty() && !hash) return std::nullopt;
        const Sighting here{future_of(*at.without_repetitions()), hash, at.board.repetition_key(),
                            joined(move_texts(at.board.history()), " ")};

        if (!key.empty()) {
            const Sighting& first = by_key_.emplace(key, here).first->second;
            if (first.future != here.future)
                return "this position has the key of the one after " + quote(first.moves) +
                       ", which plays differently; put all that affects the future in key(), the turn too";
            if (first.hash != hash) return "the same position has another hash after " + quote(first.moves);
        }
        if (!hash) return std::nullopt;
        // One clash may be bad luck, but among so few positions several are not.
        const Sighting& first = by_hash_.emplace(*hash, here).first->second;
        const bool only_counters_differ =
            !here.repetition_key.empty() && first.repetition_key == here.repetition_key;
        if (first.future == here.future || only_counters_differ || ++hash_clashes_ < 3) return std::nullopt;
        return "this position has the hash of the one after " + quote(first.moves) +
               ", which plays differently, and others clash too; put all that affects the future in hash()";
    }

private:
    struct Sighting {
        std::uint64_t future;
        std::optional<std::uint64_t> hash;
        std::vector<std::uint64_t> repetition_key;
        std::string moves;
    };

    std::map<std::vector<std::uint64_t>, Sighting> by_key_;
    std::map<std::uint64_t, Sighting> by_hash_;
    int hash_clashes_ = 0;
};

}  // namespace gameframe::checking
