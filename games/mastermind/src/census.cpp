#include <algorithm>
#include <atomic>
#include <iterator>
#include <limits>
#include <numeric>
#include <string>

#include <mastermind/census.hpp>
#include <mastermind/players.hpp>

namespace gameframe::mastermind {

void Census::add(std::size_t guesses, std::uint64_t secrets) {
    if (histogram.size() < guesses) histogram.resize(guesses);
    histogram[guesses - 1] += secrets;
}

std::uint64_t Census::secrets() const { return std::reduce(histogram.begin(), histogram.end()); }

std::uint64_t Census::total() const {
    std::uint64_t sum = 0;
    for (std::size_t guesses = 1; guesses <= worst(); ++guesses) sum += guesses * histogram[guesses - 1];
    return sum;
}

std::optional<Census> play_all(const Strategy& strategy, Size size, const Effort& effort) {
    Census census;
    std::vector<Situation> level{Situation(size)};
    for (std::size_t turn = 1; !level.empty(); ++turn) {
        // The largest go first, so that no thread is left with one at the end.
        std::ranges::sort(level, std::greater(), [](const Situation& each) { return each.secrets().size(); });
        const Effort each = level.size() == 1 ? effort : effort.for_one_job();
        std::vector<std::vector<Situation>> below(level.size());
        std::atomic<std::uint64_t> found = 0;
        share_out(level.size(), effort.threads, [&](std::size_t index, int worker) {
            if (worker == 0 && effort.progress)
                effort.progress("Choosing guess " + std::to_string(turn) + ": position " +
                                std::to_string(index + 1) + " of " + std::to_string(level.size()) + '.');
            const Code guess = strategy.choose(level[index], each).guess;
            if (std::ranges::binary_search(level[index].secrets(), guess)) ++found;
            below[index] = level[index].split(guess);
            return !effort.spent();
        });
        if (effort.spent()) return std::nullopt;
        census.add(turn, found);
        level.clear();
        for (std::vector<Situation>& some : below) std::ranges::move(some, std::back_inserter(level));
    }
    return census;
}

std::optional<Census> play_all(std::string_view player, Size size, Seed seed, const Effort& effort) {
    const std::unique_ptr<MastermindAI> breaker = make_ai(player, size);
    if (const Strategy* strategy = breaker->strategy()) return play_all(*strategy, size, effort);

    constexpr std::uint32_t most_games = 100'000;
    if (size.codes() > most_games)
        throw Unsupported(breaker->name() + " picks at random here, so it plays every secret only up to " +
                          std::to_string(most_games) + " codes, and " + size.text() + " make " +
                          std::to_string(size.codes()) +
                          "; use fewer pegs or colours, or minimax, which goes up to 1000000");
    const std::vector<Code> secrets = size.all_codes();
    std::vector<std::size_t> guesses(secrets.size());
    const Effort each = effort.for_one_job();
    share_out(secrets.size(), effort.threads, [&](std::size_t index, int worker) {
        if (worker == 0 && effort.progress)
            effort.progress("Secret " + std::to_string(index + 1) + " of " + std::to_string(secrets.size()) +
                            '.');
        const std::unique_ptr<MastermindAI> own = make_ai(player, size, seed.derive(index));
        Mastermind game(DecodingBoard(size, std::numeric_limits<int>::max()), secrets[index]);
        while (!game.outcome()) own->next_guess(game.decoding_board(), each).value().apply(game);
        guesses[index] = game.decoding_board().clues().size();
        return !effort.spent();
    });
    if (effort.spent()) return std::nullopt;
    Census census;
    for (const std::size_t count : guesses) census.add(count);
    return census;
}

}  // namespace gameframe::mastermind
