#include "equilibrium/players.hpp"

#include <gameframe/equilibrium/strategy_file.hpp>
#include <gameframe/players/search_player.hpp>

#include "support/number_text.hpp"

namespace gameframe::cfr {
namespace {

constexpr const char* large_game_remedy =
    ". Or use hard, or save what solve finds by sampling, with --out FILE, for perfect:strategy=FILE";

/// Draws its move from a mix, or searches where it has none.
class MixingPlayer : public AbstractPlayer {
public:
    MixingPlayer(std::string name, std::unique_ptr<IPlayer> searcher, const Limits& limits)
        : AbstractPlayer(std::move(name)), searcher_(std::move(searcher)), limits_(limits) {}

    void reseed(Seed seed) final {
        AbstractPlayer::reseed(seed);
        searcher_->reseed(seed);
    }

    Action take_turn(IBoard& board, const Turn& turn) final {
        if (board.over() || board.turn() == Seat::chance) return searcher_->take_turn(board, turn);
        const Budget clock(turn);
        Turn own = turn;
        own.limits = limits_.within(turn.limits);
        if (const std::shared_ptr<const Finding> found = prepare(own)) {
            Analysis analysis{.mix = mix_of(*found, board, turn)};
            if (!analysis.mix.empty()) {
                analysis.line = {draw_from(analysis.mix, random())};
                if (turn.report) report(analysis, *found, board, turn);
                return analysis.line.front();
            }
        }
        if (own.limits.time) own.limits.time = std::max(Duration(), *own.limits.time - clock.elapsed());
        return searcher_->take_turn(board, own);
    }

private:
    /// The strategy to play, or null. It may give the turn a time.
    virtual std::shared_ptr<const Finding> prepare(Turn& turn) = 0;

    virtual std::vector<MixedMove> mix_of(const Finding& found, const IBoard& board,
                                          const Turn& turn) const = 0;

    static void report(Analysis& analysis, const Finding& found, const IBoard& board, const Turn& turn) {
        analysis.note = "The strategy plays " + mix_in_words(board, analysis.mix) + '.';
        if (found.exploitability)
            analysis.note += " It is exploitable by " + rounded_text(*found.exploitability, 2) + '.';
        turn.report(analysis);
    }

    std::unique_ptr<IPlayer> searcher_;
    Limits limits_;
};

/// Gives half of each move's time to the equilibrium, and plays it once it is good.
class HardMixer final : public MixingPlayer {
public:
    HardMixer(std::unique_ptr<IPlayer> searcher, const Limits& limits, std::shared_ptr<Study> study)
        : MixingPlayer("hard", std::move(searcher), limits), study_(std::move(study)) {}

private:
    /// A tree of this size is stored within a few moves.
    static constexpr double nodes_a_microsecond = 2;
    static constexpr double good_share_of_stake = 0.002;

    std::shared_ptr<const Finding> prepare(Turn& turn) override {
        // A number of nodes promises the same move each time, whatever was learnt before.
        if (turn.limits.nodes || !turn.information_set) return nullptr;
        const Duration time = turn.limits.time.value_or(default_thinking_time);
        turn.limits.time = time;
        auto found = study_->work({{.time = time / 2}, turn.stop},
                                  nodes_a_microsecond * static_cast<double>(time.count()));
        return found && *found->exploitability <= good_share_of_stake * found->stake ? found : nullptr;
    }

    std::vector<MixedMove> mix_of(const Finding& found, const IBoard& board, const Turn& turn) const override
        try {
        return found.strategy.mix(board, turn.information_set());
    } catch (const Error&) {
        return {};  // the caller's board cannot be replayed, as when it is a seat's copy
    }

    std::shared_ptr<Study> study_;
};

/// Plays a strategy from a file, or else the best that it can find.
class PerfectMixer final : public MixingPlayer {
public:
    PerfectMixer(std::unique_ptr<IPlayer> searcher, const Limits& limits, std::shared_ptr<Study> study,
                 std::shared_ptr<const Finding> saved)
        : MixingPlayer("perfect", std::move(searcher), limits),
          study_(std::move(study)),
          saved_(std::move(saved)) {}

private:
    std::shared_ptr<const Finding> prepare(Turn& turn) override {
        if (!turn.information_set)
            throw Unsupported(
                "with secrets, perfect must know the game from its start; give the moves in place of a "
                "position, or use hard");
        if (saved_) return saved_;
        // A number of nodes promises the same move each time, whatever was learnt before.
        const std::shared_ptr<Study> study = turn.limits.nodes ? study_->afresh() : study_;
        auto found = study->work({turn.limits, turn.stop});
        if (const std::string obstacle = found ? "" : study->obstacle(); !obstacle.empty())
            throw Unsupported(obstacle + large_game_remedy);
        return found;
    }

    std::vector<MixedMove> mix_of(const Finding& found, const IBoard& board,
                                  const Turn& turn) const override {
        std::vector<MixedMove> mix = found.strategy.mix(board, turn.information_set());
        if (mix.empty() && found.strategy.table().whole)
            throw Unsupported(
                "the strategy does not have this position's moves; if the game has changed, solve it again");
        return mix;
    }

    std::shared_ptr<Study> study_;
    std::shared_ptr<const Finding> saved_;
};

/// Players share a study only if they have the same means, so that none looks stronger than it is.
std::shared_ptr<Study> study_for(const std::string& player, const PlayerRequest& request, Studies& studies) {
    const std::string name =
        joined({player, std::string(request.game_text), request.options.text("time").value_or(""),
                std::to_string(request.memory().count())},
               " ");
    return studies.named(name, request.deal, request.memory());
}

std::shared_ptr<const Finding> read_finding(const std::string& file, std::string_view game) {
    SavedStrategy saved = SavedStrategy::read(file);
    if (!saved.is_for(game))
        throw BadInput(quote(file) + " holds a strategy for " + quote(saved.game) + ", not " + quote(game) +
                       "; play that game, or solve this one");
    return std::make_shared<const Finding>(Finding{std::move(saved.strategy), saved.exploitability});
}

}  // namespace

std::unique_ptr<IPlayer> make_hard_player(const PlayerRequest& request, Studies& studies,
                                          std::unique_ptr<IPlayer> searcher) {
    if (!request.deal || !has_rivals_with_secrets(request.board) || !equilibrium_is_guaranteed(request.board))
        return searcher;
    return std::make_unique<HardMixer>(std::move(searcher), request.limits(),
                                       study_for("hard", request, studies));
}

std::unique_ptr<IPlayer> make_perfect_player(const PlayerRequest& request, Studies& studies) {
    if (!request.deal)
        throw Unsupported(
            "with secrets, perfect must play from the game's start; leave out the position, or use hard");
    SearchSettings settings;
    settings.threads = request.options.integer("threads");
    settings.memory = request.memory();
    auto searcher = std::make_unique<MctsPlayer>(request.searches, request.board, Limits(), settings);
    if (const auto file = request.options.text("strategy"))
        return std::make_unique<PerfectMixer>(std::move(searcher), request.limits(), nullptr,
                                              read_finding(*file, request.game_text));
    std::shared_ptr<Study> study = study_for("perfect", request, studies);
    if (const std::string obstacle = study->obstacle(); !obstacle.empty())
        throw Unsupported(obstacle + large_game_remedy);
    return std::make_unique<PerfectMixer>(std::move(searcher), request.limits(), std::move(study), nullptr);
}

}  // namespace gameframe::cfr
