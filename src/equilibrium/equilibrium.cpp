#include <gameframe/equilibrium/equilibrium.hpp>
#include <gameframe/support/alarm.hpp>
#include <gameframe/support/parallel.hpp>

#include "equilibrium/sampled_cfr.hpp"
#include "equilibrium/tree_solver.hpp"

namespace gameframe {
namespace {

/// Calls `advance` with one short budget after another, and reports between them. True if it finished in
/// time.
bool work_in_stretches(const std::function<bool(Budget&)>& advance,
                       const std::function<StrategyFigures()>& progress, const Budget& clock,
                       std::optional<Duration> time, const Resources& resources) {
    while (true) {
        const Duration left = time ? *time - clock.elapsed() : Duration::max();
        Budget stretch({{.time = std::min<Duration>(left, std::chrono::milliseconds(200))}, resources.stop});
        if (advance(stretch)) return true;
        if (resources.stop.stop_requested() || stretch.elapsed() >= left) return false;
        if (resources.report) resources.report(progress());
    }
}

cfr::TreeSettings tree_settings(const Resources& resources) {
    cfr::TreeSettings settings{
        .memory = resources.memory, .dealing_time = resources.dealing_time, .seed = resources.seed};
    if (resources.time) settings.dealing_time = std::min(settings.dealing_time, *resources.time / 4);
    return settings;
}

std::unique_ptr<IBoard> deal_with_secrets(const DealFunction& deal) {
    std::unique_ptr<IBoard> board = cfr::any_deal(deal);
    if (!has_rivals_with_secrets(*board))
        throw Unsupported("this needs a game with secrets and more than one side; solve any other as it is");
    return board;
}

/// Learns how a player chooses in each information set that its own play can reach.
class PlayerSurvey {
public:
    PlayerSurvey(IPlayer& player, int seats, int samples, const Resources& resources)
        : player_(&player),
          samples_(samples),
          stop_(resources.stop),
          random_(resources.seed),
          profile_(static_cast<std::size_t>(seats), {1}) {}

    const cfr::Profile& profile() const { return profile_; }

    void ask(const IBoard& board, InformationKey key, const cfr::SeatTree::Choice& choice) {
        std::vector<double>& own = profile_[board.turn().index()];
        own.resize(choice.end);
        const double reach = own[choice.parent];
        if (reach == 0) return;
        const Moves legal = board.moves();
        for (const auto& [move, probability] : mix_of(board, key)) {
            const auto place = std::ranges::find(legal, move);
            if (place == legal.end())
                throw IllegalMove(player_->name() + " made the illegal move " + quote(move.text()));
            own[choice.first + static_cast<std::size_t>(place - legal.begin())] += reach * probability;
        }
    }

private:
    std::vector<MixedMove> mix_of(const IBoard& board, InformationKey key) {
        std::vector<MixedMove> drawn;
        std::vector<MixedMove> told;
        const Turn turn{.stop = stop_,
                        .report = [&told](const Analysis& analysis) { told = analysis.mix; },
                        .information_set = [key] { return key; }};
        for (int sample = 0; sample < samples_ && !stop_.stop_requested(); ++sample) {
            retell(board);
            player_->reseed(Seed(random_.next()));
            const Action action = player_->take_turn(*board.seen_by(board.turn()), turn);
            if (!told.empty()) return told;
            if (!action.move() && !stop_.stop_requested())
                throw Unsupported(player_->name() + " gave no move, so it cannot be measured");
            if (action.move()) drawn.push_back({*action.move(), 1.0 / samples_});
        }
        return drawn;
    }

    /// A player may go by what it has heard, so it hears the game as it would from a referee.
    void retell(const IBoard& board) const {
        const Seat seat = board.turn();
        const std::unique_ptr<IBoard> game = board.clone();
        game->reset();
        player_->on_start(*game->seen_by(seat), seat, std::vector(profile_.size(), player_->name()));
        for (const IMove& move : board.history()) {
            const Seat mover = game->turn();
            const IMove shown = game->move_seen_by(move, seat);
            game->push_move(move);
            player_->on_move(*game->seen_by(seat), mover, shown);
        }
    }

    IPlayer* player_;
    int samples_;
    std::stop_token stop_;
    Random random_;
    cfr::Profile profile_;
};

}  // namespace

Equilibrium find_equilibrium(const DealFunction& deal, const EquilibriumQuestion& question,
                             const Resources& resources) {
    require_thread_count(question.threads);
    const bool guaranteed = equilibrium_is_guaranteed(*deal_with_secrets(deal));
    std::optional<Duration> open_ended = resources.time;
    if (!open_ended && !question.iterations) open_ended = EquilibriumQuestion::open_ended_time;
    const Budget clock{Turn()};

    try {
        if (question.sample) throw cfr::TooLarge();
        cfr::TreeSettings settings = tree_settings(resources);
        settings.label = question.label;
        cfr::TreeSolver solver(deal, std::move(settings));
        cfr::TreeSolver::Goal goal{.exploitability = question.exploitability};
        goal.iterations = question.iterations.value_or(goal.iterations);
        work_in_stretches([&](Budget& budget) { return solver.advance(goal, budget); },
                          [&] { return solver.figures(); }, clock, guaranteed ? resources.time : open_ended,
                          resources);
        return {solver.has_strategy() ? solver.strategy() : MixedStrategy(), solver.figures()};
    } catch (const cfr::TooLarge&) {
        cfr::SampledCfr sampler(deal, question, resources);
        // The open-ended time starts afresh, as finding that the tree does not fit may have taken all of it.
        const Budget own_clock{Turn()};
        work_in_stretches([&](Budget& budget) { return sampler.advance(budget); },
                          [&] { return sampler.progress(); }, resources.time ? clock : own_clock, open_ended,
                          resources);
        return sampler.result();
    }
}

StrategyFigures measure_exploitability(IPlayer& player, const DealFunction& deal, int samples,
                                       const Resources& resources) {
    if (samples < 1) throw BadInput("a player must be asked at least once; give more samples");
    const Budget clock{Turn()};
    const auto build = [&](cfr::TreeBuilder& builder, const Resources& within) {
        const auto advance = [&builder](Budget& budget) {
            Budget::Meter meter(budget);
            return builder.advance(meter);
        };
        return work_in_stretches(
            advance, [&builder] { return figures_of(builder, {}); }, clock, within.time, within);
    };

    // A player is slow to ask, so it is best to know first that the tree fits.
    const int seats = deal_with_secrets(deal)->traits().seats;
    cfr::TreeSettings settings = tree_settings(resources);
    if (cfr::TreeBuilder trial(deal, settings); !build(trial, resources)) return {};

    const Alarm deadline(resources.time ? std::optional(*resources.time - clock.elapsed()) : std::nullopt,
                         resources.stop);
    Resources rest = resources;
    rest.stop = deadline.token();
    PlayerSurvey survey(player, seats, samples, rest);
    settings.on_choice = std::bind_front(&PlayerSurvey::ask, &survey);
    cfr::TreeBuilder builder(deal, std::move(settings));
    const bool whole = build(builder, rest) && !rest.stop.stop_requested();
    return figures_of(builder, whole ? evaluate(builder.tree(), survey.profile()) : cfr::Evaluation());
}

}  // namespace gameframe
