#include <array>
#include <utility>

#include <mastermind/scoring.hpp>
#include <mastermind/search/strategy.hpp>

namespace gameframe::mastermind {

namespace {

unsigned colors_in(std::span<const Code> codes) {
    unsigned colors = 0;
    for (const Code code : codes) colors |= code.colors();
    return colors;
}

}  // namespace

Situation::Situation(Size size, std::span<const Clue> clues) : secrets_(size.all_codes()), symmetry_(size) {
    for (const Clue& clue : clues) {
        std::erase_if(secrets_, [&clue](Code secret) { return !agrees(secret, {&clue, 1}); });
        symmetry_ = symmetry_.after(clue.guess, colors_in(secrets_));
    }
}

Situation::Situation(const Situation& before, Code guess, std::vector<Code> secrets)
    : secrets_(std::move(secrets)), symmetry_(before.symmetry_.after(guess, colors_in(secrets_))) {}

std::vector<Situation> Situation::split(Code guess) const {
    std::array<std::vector<Code>, max_classes> classes;
    for (const Code secret : secrets_)
        if (secret != guess) classes[class_of(guess, secret)].push_back(secret);
    std::vector<Situation> next;
    for (std::vector<Code>& secrets : classes)
        if (!secrets.empty()) next.push_back(Situation(*this, guess, std::move(secrets)));
    return next;
}

}  // namespace gameframe::mastermind
