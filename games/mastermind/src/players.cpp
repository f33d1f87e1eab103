#include <algorithm>
#include <array>
#include <iomanip>
#include <limits>
#include <mutex>
#include <sstream>
#include <utility>
#include <vector>

#include <gameframe/support/parallel.hpp>
#include <mastermind/board.hpp>
#include <mastermind/consistent_codes.hpp>
#include <mastermind/players.hpp>
#include <mastermind/search/one_step.hpp>
#include <mastermind/search/optimal.hpp>

namespace gameframe::mastermind {

namespace {

using AI = std::unique_ptr<MastermindAI>;

[[noreturn]] void refuse_no_secret() {
    throw BadInput("the feedback contradicts itself: no secret agrees with it");
}

/// Picks uniformly among the codes that agree with the last few clues.
class ConsistentAI final : public MastermindAI {
public:
    static constexpr std::size_t every_clue = std::numeric_limits<std::size_t>::max();

    ConsistentAI(std::string name, std::size_t clues_minded)
        : MastermindAI(std::move(name)), clues_minded_(clues_minded) {}

    std::optional<Guess> next_guess(const DecodingBoard& board, const Effort& /*effort*/) override {
        const std::span<const Clue> clues = board.clues().last(std::min(clues_minded_, board.clues().size()));
        const std::optional<Code> code = draw_consistent(board.size(), clues, random());
        if (!code) refuse_no_secret();
        return Guess{*code};
    }

private:
    std::size_t clues_minded_;
};

class StrategyAI final : public MastermindAI {
public:
    StrategyAI(std::string name, Size size, std::shared_ptr<const Strategy> strategy)
        : MastermindAI(std::move(name)), size_(size), strategy_(std::move(strategy)) {}

    const Strategy* strategy() const override { return strategy_.get(); }

    std::optional<Guess> next_guess(const DecodingBoard& board, const Effort& effort) override {
        if (board.size() != size_)
            throw Unsupported(name() + " was built for " + size_.text() + "; build another for this game");
        const Situation situation(size_, board.clues());
        if (situation.secrets().empty()) refuse_no_secret();
        const Choice choice = strategy_->choose(situation, effort);
        if (effort.progress) effort.progress(remark(choice, situation.secrets().size()));
        return Guess{choice.guess};
    }

private:
    static std::string remark(const Choice& choice, std::size_t secrets) {
        if (!choice.complete) return "The search was cut short.";
        if (!choice.total || secrets == 1) return {};
        std::ostringstream text;
        text << "Best play needs " << std::fixed << std::setprecision(2)
             << *choice.total / static_cast<double>(secrets) << " more guesses on average (" << *choice.total
             << " in all).";
        return text.str();
    }

    Size size_;
    std::shared_ptr<const Strategy> strategy_;
};

/// Players of one size share their proofs, so a series of games proves the opening once. What has been proven
/// changes how long a choice takes, and never the choice.
std::shared_ptr<const Strategy> shared_optimal(Size size) {
    static std::mutex mutex;
    static std::pair<Size, std::shared_ptr<const Strategy>> latest;
    const std::scoped_lock lock(mutex);
    if (!latest.second || latest.first != size) latest = {size, std::make_shared<OptimalStrategy>(size)};
    return latest.second;
}

/// Follows the best strategy that answers within about a second at its size. Where none does, and for a last
/// guess, which must be one that can win, it takes the most telling of some codes that could be the secret.
class HardAI final : public MastermindAI {
public:
    HardAI(std::string name, Size size) : MastermindAI(name) {
        // The more colours, the deeper the tree that `optimal` must prove.
        if (size.codes() <= 2'401 && (size.colors() <= 11 || size.pegs() == 2))
            planner_.emplace(std::move(name), size, shared_optimal(size));
        else if (size.codes() <= hard_entropy_codes)
            planner_.emplace(std::move(name), size, std::make_shared<OneStepStrategy>(size, Rule::entropy));
    }

    std::optional<Guess> next_guess(const DecodingBoard& board, const Effort& effort) override {
        if (planner_ && board.guesses_left() > 1) return planner_->next_guess(board, effort);
        const ConsistentCodes remaining(board.size(), board.clues());
        if (remaining.empty()) refuse_no_secret();
        constexpr std::uint32_t most_weighed = 4'000;
        std::vector<Code> codes;
        for (std::uint32_t index = 0; index < std::min(remaining.count(), most_weighed); ++index)
            codes.push_back(remaining.count() <= most_weighed ? remaining[index] : remaining.draw(random()));
        return Guess{best_among(codes, Rule::entropy, effort)};
    }

    /// With guesses to spare, that is.
    const Strategy* strategy() const override { return planner_ ? planner_->strategy() : nullptr; }

private:
    std::optional<StrategyAI> planner_;
};

void require_at_most(std::uint32_t most_codes, const std::string& name, Size size) {
    if (size.codes() <= most_codes) return;
    throw Unsupported(name + " serves up to " + std::to_string(most_codes) + " codes, and " + size.text() +
                      " make " + std::to_string(size.codes()) + "; use " +
                      (size.codes() <= OneStepStrategy::most_codes
                           ? "entropy, minimax or consistent"
                           : "consistent or hard, which serve any size"));
}

template <std::size_t clues_minded>
AI make_consistent(std::string name, Size /*size*/) {
    return std::make_unique<ConsistentAI>(std::move(name), clues_minded);
}

template <Rule rule>
AI make_one_step(std::string name, Size size) {
    require_at_most(OneStepStrategy::most_codes, name, size);
    return std::make_unique<StrategyAI>(std::move(name), size, std::make_shared<OneStepStrategy>(size, rule));
}

AI make_optimal(std::string name, Size size) {
    require_at_most(OptimalStrategy::most_codes, name, size);
    return std::make_unique<StrategyAI>(std::move(name), size, shared_optimal(size));
}

AI make_hard(std::string name, Size size) { return std::make_unique<HardAI>(std::move(name), size); }

constexpr std::array<PlayerKind, 10> kinds{{
    {"random", "Any code", false, make_consistent<0>},
    {"consistent", "Any code that agrees with all the feedback; any size", false,
     make_consistent<ConsistentAI::every_clue>},
    {"minimax", "Knuth's rule: the smallest largest class; up to 1000000 codes", true,
     make_one_step<Rule::minimax>},
    {"parts", "The most classes; up to 1000000 codes", true, make_one_step<Rule::parts>},
    {"expected", "The smallest expected class; up to 1000000 codes", true, make_one_step<Rule::expected>},
    {"entropy", "The most information; up to 1000000 codes", true, make_one_step<Rule::entropy>},
    {"optimal", "The fewest guesses on average, proven; up to 4096 codes", true, make_optimal},
    {"easy", "Minds only its last two guesses; any size", false, make_consistent<2>},
    {"medium", "Plays as consistent does; any size", false, make_consistent<ConsistentAI::every_clue>},
    {"hard", "The strongest play that takes about a second; any size", true, make_hard},
}};

std::string secrets_remaining(const DecodingBoard& board) {
    const std::uint32_t count = ConsistentCodes(board.size(), board.clues()).count();
    return count == 1 ? "1 secret remains." : std::to_string(count) + " secrets remain.";
}

}  // namespace

void MastermindAI::set_threads(int threads) {
    require_thread_count(threads);
    threads_ = threads;
}

Action MastermindAI::take_turn(IBoard& board, const Turn& turn) {
    const auto* const table = dynamic_cast<const AbstractBoard<Mastermind>*>(&board);
    if (table == nullptr) throw Unsupported(name() + " plays only Mastermind; use mcts for this game");
    if (board.over()) throw IllegalMove("the game is over, so no move can be played");
    const DecodingBoard& clues = table->state().decoding_board();

    Effort effort{.threads = threads_, .stop = turn.stop};
    const auto now = std::chrono::steady_clock::now();
    if (const auto time = limits_.within(turn.limits).time)
        effort.deadline = now + std::min<Duration>(*time, std::chrono::years(1));

    const std::string remaining = turn.report ? secrets_remaining(clues) : "";
    Analysis analysis{.note = remaining};
    if (turn.report) {
        effort.progress = [&](const std::string& remark) {
            analysis.note = remark.empty() ? remaining : remaining + ' ' + remark;
            turn.report(analysis);
        };
    }

    const std::optional<Guess> guess = next_guess(clues, effort);
    if (!guess) return Action::quit();
    analysis.line.emplace_back(*guess);
    if (turn.report) turn.report(analysis);
    return analysis.line.front();
}

std::span<const PlayerKind> player_kinds() { return kinds; }

std::unique_ptr<MastermindAI> make_ai(std::string_view name, Size size, Seed seed) {
    std::vector<std::string> names;
    for (const PlayerKind& kind : kinds) {
        names.emplace_back(kind.name);
        if (kind.name != normalized(name)) continue;
        AI player = kind.make(names.back(), size);
        player->reseed(seed);
        return player;
    }
    throw BadInput("Mastermind has no player " + quote(name) + "; use " + one_of(names));
}

}  // namespace gameframe::mastermind
