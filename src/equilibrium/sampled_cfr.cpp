#include "equilibrium/sampled_cfr.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include <gameframe/support/parallel.hpp>

namespace gameframe::cfr {
namespace {

using Shares = boost::container::small_vector<double, 32>;

/// The most lines of play that an iteration follows.
constexpr std::size_t widest_iteration = 2000;
/// How often a learner that samples its move takes any, and not its policy's.
constexpr double exploration = 0.6;
/// Keeps the sums finite in a long game.
constexpr double heaviest_line = 1e20;

std::size_t draw_index(const Shares& shares, Random& random) {
    double left = random.fraction();
    for (std::size_t index = 0; index < shares.size(); ++index) {
        left -= shares[index];
        if (left < 0) return index;
    }
    return static_cast<std::size_t>(std::ranges::max_element(shares) - shares.begin());
}

Shares policy_of(std::span<const MoveSums> sums) {
    Shares regrets;
    for (const MoveSums& move : sums) regrets.push_back(std::max(0.0F, move.regret.value()));
    Shares policy;
    append_shares(regrets, policy);
    return policy;
}

}  // namespace

class SampledCfr::Iteration {
public:
    Iteration(SampledCfr& cfr, std::uint64_t number)
        : cfr_(&cfr),
          random_(cfr.seed_.derive(number)),
          board_(cfr.deal_(random_)),
          sides_(board_->teams().count()),
          learner_(static_cast<int>(number % static_cast<std::uint64_t>(board_->traits().seats))) {
        // Later iterations count for more.
        value_of({first_keys(cfr.maker_, *board_), static_cast<double>(number + 1)});
    }

private:
    struct Line {
        Keys keys;
        double weight;  ///< It grows as the learner's sampling makes the line rarer.
        std::size_t width = widest_iteration;
        /// A bit for each seat that has met a new set. It adds no later one, so that the table fills from the
        /// top.
        unsigned at_frontier = 0;
    };

    double value_of(Line line) {
        if (const auto outcome = board_->outcome()) return payoff(*outcome, learner_, sides_);
        if (board_->ply() >= longest_game) return 0;
        const Seat mover = board_->turn();
        if (mover == Seat::chance || (line.at_frontier >> mover.index() & 1) != 0)
            return value_after(board_->random_move(random_), line);

        const Moves moves = board_->moves();
        if (moves.empty()) throw_no_moves();
        const std::span<MoveSums> sums = moves.size() > 1 ? sums_of(moves, line) : std::span<MoveSums>();
        if (sums.size() != moves.size()) return value_after(random_.pick(moves), line);
        const Shares policy = policy_of(sums);
        if (mover == learner_) return learn(moves, policy, sums, line);
        for (std::size_t move = 0; move < moves.size(); ++move)
            sums[move].played.add(line.weight * policy[move]);
        return value_after(moves[draw_index(policy, random_)], line);
    }

    double value_after(const IMove& move, Line line) {
        // Keys are most of a move's cost, and once every seat is past its last known set nothing reads them.
        if (std::popcount(line.at_frontier) == board_->traits().seats)
            board_->push_move(move);
        else
            line.keys = play(cfr_->maker_, *board_, move, line.keys);
        const double value = value_of(line);
        board_->pop_move();
        return value;
    }

    std::span<MoveSums> sums_of(const Moves& moves, Line& line) const {
        const std::size_t mover = board_->turn().index();
        const std::span<MoveSums> known = cfr_->table_.find(line.keys.at(mover));
        if (!known.empty()) return known;
        line.at_frontier |= 1U << mover;
        return cfr_->table_.add(line.keys[mover], moves, cfr_->maker_, *board_);
    }

    double learn(const Moves& moves, const Shares& policy, std::span<MoveSums> sums, const Line& line) {
        Shares values(moves.size());
        Line next = line;
        if (line.width >= moves.size()) {
            next.width /= moves.size();
            for (std::size_t move = 0; move < moves.size(); ++move)
                values[move] = value_after(moves[move], next);
        } else {
            Shares tried = policy;
            for (double& share : tried)
                share = std::lerp(share, 1 / static_cast<double>(moves.size()), exploration);
            const std::size_t move = draw_index(tried, random_);
            next.weight = std::min(line.weight / tried[move], heaviest_line);
            values[move] = value_after(moves[move], next) / tried[move];
        }
        double value = 0;
        for (std::size_t move = 0; move < moves.size(); ++move) value += policy[move] * values[move];
        for (std::size_t move = 0; move < moves.size(); ++move)
            sums[move].regret.add(
                std::clamp(line.weight * (values[move] - value), -heaviest_line, heaviest_line));
        return value;
    }

    SampledCfr* cfr_;
    Random random_;
    std::unique_ptr<IBoard> board_;
    int sides_;
    Seat learner_;
};

SampledCfr::SampledCfr(DealFunction deal, const EquilibriumQuestion& question, const Resources& resources)
    : deal_(std::move(deal)),
      seed_(resources.seed),
      threads_(question.threads),
      most_iterations_(question.iterations.value_or(~std::uint64_t{0})),
      example_(any_deal(deal_)),
      maker_(*example_),
      table_(resources.memory, question.label) {}

bool SampledCfr::advance(Budget& budget) {
    const auto work = [&](int /*thread*/) {
        for (Budget::Meter meter(budget); meter.spend();) {
            const std::uint64_t number = iterations_++;
            if (number >= most_iterations_) return;
            Iteration(*this, number);
        }
    };
    run_in_parallel(threads_, work, [&budget] { budget.finish(); });
    return iterations_ >= most_iterations_;
}

StrategyFigures SampledCfr::progress() const {
    return {.information_sets = table_.size(),
            .iterations = std::min(iterations_.load(), most_iterations_),
            .memory_full = table_.full()};
}

Equilibrium SampledCfr::result() const {
    Equilibrium found{table_.strategy(), progress()};
    std::vector<double>& means = found.figures.expected;
    means.resize(static_cast<std::size_t>(example_->traits().seats));
    const int sides = example_->teams().count();

    // The games are a small part of the work, however long that was.
    const auto games = std::clamp<std::uint64_t>(found.figures.iterations, 1000, 100'000);
    double squares = 0;
    Random random(seed_);
    for (std::uint64_t game = 0; game < games; ++game) {
        const std::unique_ptr<IBoard> board = deal_(random);
        for (Keys keys = first_keys(maker_, *board); !board->over() && board->ply() < longest_game;) {
            std::vector<MixedMove> mix;
            if (board->turn() != Seat::chance)
                mix = found.strategy.mix(*board, keys.at(board->turn().index()));
            keys =
                play(maker_, *board, mix.empty() ? board->random_move(random) : draw_from(mix, random), keys);
        }
        const Outcome outcome = board->outcome().value_or(Outcome::draw());
        for (int seat = 0; double& mean : means)
            mean += payoff(outcome, Seat(seat++), sides) / static_cast<double>(games);
        squares += std::pow(payoff(outcome, Seat(0), sides), 2);
    }
    const double variance = std::max(0.0, squares / static_cast<double>(games) - means[0] * means[0]);
    found.figures.sampling_error = 1.96 * std::sqrt(variance / static_cast<double>(games));
    return found;
}

}  // namespace gameframe::cfr
