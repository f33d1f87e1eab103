#include <doctest/doctest.h>

#include <mastermind/consistent_codes.hpp>
#include <mastermind/scoring.hpp>

#include "plain.hpp"

using namespace gameframe;
using namespace gameframe::mastermind;

TEST_CASE("no peg earns two buttons") {
    const auto earned = [](const char* guess, const char* secret) {
        return compare(Code::parse(guess), Code::parse(secret));
    };
    CHECK(earned("1123", "1123") == Feedback{4, 0});
    CHECK(earned("1122", "2211") == Feedback{0, 4});
    CHECK(earned("1111", "1234") == Feedback{1, 0});
    CHECK(earned("1123", "3111") == Feedback{1, 2});
    CHECK(earned("4455", "1123") == Feedback{0, 0});
    CHECK(earned("ffffffff", "fffffff1") == Feedback{7, 0});
}

TEST_CASE("every instruction set scores, tallies and counts as a person would") {
    for (const std::string& instructions : instruction_sets()) {
        CAPTURE(instructions);
        use_instruction_set(instructions);
        Random random(Seed(1));
        for (int pegs = 2; pegs <= max_pegs; ++pegs) {
            const Size size(pegs, pegs % 2 == 0 ? max_colors : pegs);
            std::vector<Code> codes(lanes);
            for (Code& code : codes) code = size.random_code(random);
            const std::vector<Probe> secrets(codes.begin(), codes.begin() + 40);
            std::vector<Lanes<std::uint8_t>> scores(secrets.size());
            score(make_blocks(codes).front(), pegs, secrets, scores.data(), 1);
            std::vector<Row> rows(scores.size());
            for (std::size_t row = 0; row < rows.size(); ++row) rows[row] = &scores[row];
            Tally<std::uint8_t> sizes{};
            tally(rows, 0, class_count(pegs), sizes);
            Lanes<std::uint8_t> parts{};
            const int most = count_parts(rows, class_count(pegs), {&parts, 1});
            CHECK(most == std::ranges::max(parts));

            for (std::size_t guess = 0; guess < lanes; ++guess) {
                std::map<std::size_t, int> expected;
                for (std::size_t secret = 0; secret < secrets.size(); ++secret) {
                    REQUIRE(compare(codes[guess], codes[secret]) ==
                            plain::feedback(codes[guess], codes[secret]));
                    ++expected[class_of(codes[guess], codes[secret])];
                }
                REQUIRE(parts[guess] == expected.size());
                for (const auto& [each, count] : expected) REQUIRE(sizes[each][guess] == count);
            }
        }
    }
    use_instruction_set(instruction_sets().front());
    CHECK_THROWS_AS(use_instruction_set("mmx"), BadInput);
}

TEST_CASE("the consistent codes are those that a filter leaves, each once") {
    Random random(Seed(2));
    for (const Size size : {Size(2, 15), Size(3, 9), Size(4, 5), Size(6, 3), Size(8, 2)}) {
        for (int round = 0; round < 15; ++round) {
            std::vector<Clue> clues = plain::random_clues(size, round % 5, random);
            if (round >= 10) clues.push_back(plain::random_clues(size, 1, random).front());  // may contradict
            const ConsistentCodes codes(size, clues);
            std::vector<Code> listed(codes.count());
            for (std::uint32_t index = 0; index < codes.count(); ++index) listed[index] = codes[index];
            std::ranges::sort(listed);
            REQUIRE(listed == plain::remaining(size, clues));
            CHECK(draw_consistent(size, clues, random).has_value() == !listed.empty());
        }
    }
}

TEST_CASE("the largest game's codes are counted without being listed") {
    const Size size(8, 15);
    const auto count = [size](const char* guess, Feedback feedback) {
        return ConsistentCodes(size, std::vector<Clue>{{Code::parse(guess), feedback}}).count();
    };
    CHECK(ConsistentCodes(size, {}).count() == 2'562'890'625);
    CHECK(count("12345678", {0, 0}) == 5'764'801);  // 7^8
    CHECK(count("12345678", {0, 8}) == 14'833);     // the derangements of 8
    CHECK(count("ffffffff", {6, 0}) == 28 * 14 * 14);

    Random random(Seed(3));
    const std::vector<Clue> clues = plain::random_clues(size, 1000, random);
    CHECK(ConsistentCodes(size, clues).count() == 1);
    CHECK(agrees(draw_consistent(size, clues, random).value(), clues));
}

TEST_CASE("consistent codes are drawn uniformly") {
    const Size size(4, 4);
    const std::vector<Clue> clues{{Code::parse("1123"), {1, 2}}};
    const std::size_t count = plain::remaining(size, clues).size();
    constexpr int each = 100;
    Random random(Seed(4));
    std::map<Code, int> drawn;
    for (std::size_t draw = 0; draw < each * count; ++draw)
        ++drawn[draw_consistent(size, clues, random).value()];
    REQUIRE(drawn.size() == count);
    double chi_squared = 0;
    for (const auto& [code, times] : drawn) chi_squared += std::pow(times - each, 2) / each;
    CHECK(chi_squared < 2.0 * static_cast<double>(count));
}
