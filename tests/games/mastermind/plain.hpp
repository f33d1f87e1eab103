#pragma once

// Slow and obvious ways to work out what the library does cleverly.

#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include <mastermind/search/one_step.hpp>

namespace plain {

using namespace gameframe::mastermind;

/// Strikes out pairs of pegs, as a person would.
inline Feedback feedback(Code guess_code, Code secret_code) {
    std::string guess = guess_code.text();
    std::string secret = secret_code.text();
    Feedback earned;
    for (std::size_t peg = 0; peg < guess.size(); ++peg) {
        if (guess[peg] != secret[peg]) continue;
        ++earned.black;
        guess[peg] = '-';
        secret[peg] = '+';
    }
    for (const char color : guess) {
        const std::size_t match = secret.find(color);
        if (match == std::string::npos) continue;
        ++earned.white;
        secret[match] = '+';
    }
    return earned;
}

inline std::vector<Code> remaining(Size size, std::span<const Clue> clues) {
    std::vector<Code> codes = size.all_codes();
    for (const Clue& clue : clues)
        std::erase_if(codes, [&](Code code) { return feedback(clue.guess, code) != clue.feedback; });
    return codes;
}

inline std::map<int, std::vector<Code>> classes(Code guess, const std::vector<Code>& secrets) {
    std::map<int, std::vector<Code>> found;
    for (const Code secret : secrets) {
        const auto [black, white] = compare(guess, secret);
        found[10 * black + white].push_back(secret);
    }
    return found;
}

inline double cost(Rule rule, Code guess, const std::vector<Code>& secrets) {
    double sum = 0;
    for (const auto& [key, members] : classes(guess, secrets)) {
        const auto size = static_cast<double>(members.size());
        if (rule == Rule::minimax) sum = std::max(sum, size);
        if (rule == Rule::parts) sum -= 1;
        if (rule == Rule::expected) sum += size * size;
        if (rule == Rule::entropy) sum += size * std::log2(size);
    }
    return sum;
}

inline Code one_step_guess(Rule rule, Size size, const std::vector<Code>& secrets) {
    std::vector<Code> guesses = secrets;  // first, so that they win ties
    for (const Code code : size.all_codes()) guesses.push_back(code);
    std::pair best{1e30, Code()};
    for (const Code guess : guesses)
        if (const double each = cost(rule, guess, secrets); each < best.first - 1e-9) best = {each, guess};
    return best.second;
}

/// The least total of guesses, by trying every guess everywhere.
inline int least_total(Size size, const std::vector<Code>& secrets, std::map<std::vector<Code>, int>& known) {
    if (const auto found = known.find(secrets); found != known.end()) return found->second;
    int least = 1'000'000;
    for (const Code guess : size.all_codes()) {
        auto split = classes(guess, secrets);
        const bool can_win = split.erase(10 * size.pegs()) != 0;
        if (!can_win && split.size() == 1) continue;
        auto total = static_cast<int>(secrets.size());
        for (const auto& [key, members] : split) total += least_total(size, members, known);
        least = std::min(least, total);
    }
    return known[secrets] = least;
}

inline std::vector<Clue> random_clues(Size size, int count, gameframe::Random& random) {
    const Code secret = size.random_code(random);
    std::vector<Clue> clues;
    for (; count > 0; --count) {
        const Code guess = size.random_code(random);
        clues.push_back({guess, feedback(guess, secret)});
    }
    return clues;
}

}  // namespace plain
