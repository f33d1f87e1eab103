#include <stop_token>
#include <thread>

#include <doctest/doctest.h>

#include <mastermind/census.hpp>
#include <mastermind/players.hpp>
#include <mastermind/search/optimal.hpp>

#include "plain.hpp"

using namespace gameframe;
using namespace gameframe::mastermind;

namespace {

struct KnownTotal {
    int pegs;
    int colors;
    const char* player;
    const char* first_guess;
    std::uint64_t total;
    std::size_t worst;
};

void check_total(const KnownTotal& known, int threads) {
    CAPTURE(known.total);
    const Size size(known.pegs, known.colors);
    const mastermind::Census census = play_all(known.player, size, Seed(), {.threads = threads}).value();
    CHECK(census.secrets() == size.codes());
    CHECK(census.total() == known.total);
    CHECK(census.worst() == known.worst);
    const auto first = make_ai(known.player, size)->next_guess(DecodingBoard(size), {.threads = threads});
    CHECK(first.value().text() == known.first_guess);
}

std::uint64_t optimal_total(Size size, int threads) {
    return play_all(OptimalStrategy(size), size, {.threads = threads}).value().total();
}

}  // namespace

TEST_CASE("known totals hold on every instruction set, with one thread and two") {
    for (const std::string& instructions : instruction_sets()) {
        CAPTURE(instructions);
        use_instruction_set(instructions);
        for (const int threads : {1, 2}) {
            check_total({3, 5, "minimax", "123", 463, 5}, threads);
            check_total({3, 5, "parts", "123", 453, 5}, threads);
            check_total({3, 5, "expected", "123", 453, 5}, threads);
            check_total({3, 5, "entropy", "123", 453, 5}, threads);
            CHECK(optimal_total(Size(3, 6), threads) == 854);
            CHECK(optimal_total(Size(4, 4), threads) == 905);
        }
        check_total({4, 6, "minimax", "1122", 5801, 5}, 2);  // Knuth
    }
    use_instruction_set(instruction_sets().front());
}

TEST_CASE("known totals of the usual games") {
    check_total({4, 6, "parts", "1123", 5668, 6}, 1);
    check_total({4, 6, "expected", "1123", 5696, 6}, 2);
    check_total({4, 6, "entropy", "1234", 5722, 6}, 1);
    check_total({4, 7, "minimax", "1234", 11613, 6}, 2);
    check_total({4, 7, "parts", "1123", 11388, 6}, 2);
    check_total({4, 7, "expected", "1234", 11409, 6}, 1);
    check_total({4, 7, "entropy", "1234", 11378, 6}, 2);  // 11382 if rounding breaks ties
    CHECK(optimal_total(Size(4, 5), 1) == 2463);
    CHECK(optimal_total(Size(5, 4), 2) == 3954);
    CHECK(optimal_total(Size(4, 6), 2) == 5625);  // Koyama and Lai
}

TEST_CASE("one-step strategies pick what trying every code would, after any guesses") {
    Random random(Seed(5));
    for (const Size size : {Size(2, 12), Size(3, 7), Size(5, 3), Size(7, 2)}) {
        for (const Rule rule : {Rule::minimax, Rule::parts, Rule::expected, Rule::entropy}) {
            const OneStepStrategy strategy(size, rule);
            for (const int guesses : {1, 2, 3}) {
                const std::vector<Clue> clues = plain::random_clues(size, guesses, random);
                CHECK(strategy.choose(Situation(size, clues), {}).guess ==
                      plain::one_step_guess(rule, size, plain::remaining(size, clues)));
            }
        }
    }
}

TEST_CASE("threads that share one choice find the same guess") {
    const Size size(5, 7);
    const OneStepStrategy strategy(size, Rule::parts);
    Random random(Seed(6));
    for (int round = 0; round < 6; ++round) {
        const Situation situation(size, plain::random_clues(size, 3, random));
        CHECK(strategy.choose(situation, {.threads = 3}).guess == strategy.choose(situation, {}).guess);
    }
}

TEST_CASE("symmetry drops a guess only if a lower one splits the secrets alike") {
    Random random(Seed(7));
    for (const Size size : {Size(3, 6), Size(4, 4), Size(6, 2)}) {
        for (int round = 0; round < 12; ++round) {
            const Situation situation(size, plain::random_clues(size, 1 + round % 3, random));
            std::map<std::map<int, std::size_t>, Code> lowest_by_split;
            std::vector<Code> kept;
            for (const Code guess : size.all_codes()) {
                std::map<int, std::size_t> split;
                for (const auto& [key, members] : plain::classes(guess, situation.secrets()))
                    split[key] = members.size();
                if (lowest_by_split.emplace(split, guess).second)
                    REQUIRE(situation.symmetry().is_lowest(guess));
                if (situation.symmetry().is_lowest(guess)) kept.push_back(guess);
            }
            CHECK(situation.symmetry().lowest_codes() == kept);
        }
    }
    CHECK(mastermind::Symmetry(Size(4, 7)).lowest_codes().size() == 5);  // 1111, 1112, 1122, 1123 and 1234
}

TEST_CASE("optimal finds the total that trying every guess everywhere does") {
    Random random(Seed(8));
    for (const Size size : {Size(2, 5), Size(3, 3), Size(4, 2)}) {
        std::map<std::vector<Code>, int> known;
        const OptimalStrategy strategy(size);
        for (int round = 0; round < 10; ++round) {
            const Situation situation(size, plain::random_clues(size, round % 3, random));
            CHECK(strategy.choose(situation, {}).total ==
                  plain::least_total(size, situation.secrets(), known));
        }
    }
}

TEST_CASE("walking the tree gives what playing each secret does") {
    const Size size(3, 5);
    for (const char* name : {"minimax", "parts", "expected", "entropy", "optimal", "hard"}) {
        CAPTURE(name);
        const auto player = make_ai(name, size);
        mastermind::Census played;
        for (const Code secret : size.all_codes()) {
            Mastermind game(DecodingBoard(size, 100), secret);
            while (!game.outcome()) player->next_guess(game.decoding_board(), {}).value().apply(game);
            played.add(game.decoding_board().clues().size());
        }
        CHECK(play_all(name, size, Seed(), {.threads = 2}) == played);
    }
    CHECK(play_all(OptimalStrategy(size), size) == play_all("optimal", size, Seed()));
    CHECK(play_all("consistent", size, Seed(1)) == play_all("consistent", size, Seed(1), {.threads = 2}));
}

TEST_CASE("optimal reports on the calling thread, and being stopped spoils nothing") {
    const Size size(4, 5);
    const OptimalStrategy strategy(size);
    const Situation start(size);
    for (const int patience : {1, 2, 3, 4}) {
        std::stop_source source;
        int reports = 0;
        const auto listen = [&, caller = std::this_thread::get_id()](const std::string& progress) {
            CHECK(std::this_thread::get_id() == caller);
            CHECK(progress.starts_with("Proving"));
            if (++reports == patience) source.request_stop();
        };
        const Choice choice = strategy.choose(
            start, {.threads = patience == 1 ? 2 : 1, .stop = source.get_token(), .progress = listen});
        CHECK(choice.complete == (reports < patience));
        CHECK(choice.guess.pegs() == 4);
        if (patience > 1) CHECK_FALSE(play_all(strategy, size, {.stop = source.get_token()}).has_value());
    }
    CHECK(strategy.choose(start, {}).total == 2463);
}
