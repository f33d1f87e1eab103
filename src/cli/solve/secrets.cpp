#include <cmath>

#include <gameframe/core/information_set.hpp>
#include <gameframe/equilibrium/strategy_file.hpp>

#include "cli/interrupt.hpp"
#include "cli/json.hpp"
#include "cli/solve/method.hpp"
#include "support/number_text.hpp"

namespace gameframe::cli {
namespace {

double read_exploitability(const std::string& text) {
    const auto number = to_number<double>(trimmed(text));
    if (!number || !(*number > 0) || std::isinf(*number))
        throw BadInput("--exploitability must be a number above 0, such as 0.001, not " + quote(text));
    return *number;
}

Resources resources_from(const Context& context) {
    const Arguments& arguments = context.arguments();
    Resources resources{.seed = context.seed(), .stop = interrupt_token()};
    if (const auto time = arguments.text("time")) resources.time = parse_duration(*time, "--time");
    if (const auto memory = arguments.text("memory")) resources.memory = parse_bytes(*memory, "--memory");
    return resources;
}

/// With a position, the game starts there, and all that a spectator cannot see is dealt afresh.
DealFunction deals_from(const GameSetup& setup, Seed seed) {
    if (!setup.position()) return setup.fresh_deals();
    const std::shared_ptr<const IBoard> seen = setup.deal(seed).board->seen_by(Seat::spectator);
    return [seen](Random& random) { return seen->sample(random); };
}

std::string with_sign(double number, int decimals) {
    const std::string size = fixed(std::abs(number), decimals);
    return (size == fixed(0, decimals) ? "" : number > 0 ? "+" : "-") + size;
}

std::string work_text(const StrategyFigures& figures, double seconds) {
    return with_commas(figures.information_sets) + " information sets" +
           (figures.iterations > 0 ? ", " + with_commas(figures.iterations) + " iterations" : "") + " in " +
           fixed(seconds, 3) + " s";
}

std::string figures_text(const StrategyFigures& figures, Seat seat) {
    if (figures.expected.empty()) return "value not known";
    const std::string value = to_string(seat) + " expects ";
    if (figures.sampling_error)
        return value + with_sign(figures.expected[seat.index()], 3) + " ± " +
               fixed(*figures.sampling_error, 3) + ", exploitability not known";
    return value + with_sign(figures.expected[seat.index()], 6) + ", exploitability " +
           rounded_text(*figures.exploitability, 3);
}

json::object figures_json(const StrategyFigures& figures, Seat seat, double seconds) {
    json::object object{
        {"expected", figures.expected.empty() ? json::value() : json::value(figures.expected[seat.index()])},
        {"exploitability", figures.exploitability ? json::value(*figures.exploitability) : json::value()},
        {"information_sets", figures.information_sets},
        {"iterations", figures.iterations},
        {"seconds", seconds}};
    if (!figures.gains.empty()) object["gains"] = json::array(figures.gains.begin(), figures.gains.end());
    if (figures.sampling_error) object["sampling_error"] = *figures.sampling_error;
    if (figures.sampled_deals > 0) object["sampled_deals"] = figures.sampled_deals;
    if (figures.memory_full) object["memory_full"] = true;
    return object;
}

/// A line for each thing that limits what the figures say.
std::string caveats(const StrategyFigures& figures) {
    std::string text;
    if (figures.sampling_error)
        text +=
            "\nThe tree does not fit in --memory, so games were sampled. More --time gives a better "
            "strategy.";
    if (figures.memory_full) text += "\nThe memory is full, so rarer information sets were left out.";
    if (figures.sampled_deals > 0)
        text += "\nThe odds of the deals were estimated from " + with_commas(figures.sampled_deals) +
                " samples. A 'possible_deals' in the game would make them exact.";
    return text;
}

/// Finds an equilibrium, or with --player measures one player.
class SecretsMethod final : public ISolveMethod {
public:
    explicit SecretsMethod(const Context& context)
        : context_(&context),
          setup_(context.setup()),
          deal_(deals_from(setup_, context.seed())),
          resources_(resources_from(context)) {
        const Arguments& arguments = context.arguments();
        refuse_flags(arguments, {"positions", "exact"}, "a game with secrets");
        if (arguments.has("player"))
            refuse_flags(arguments, {"out", "exploitability", "position", "moves"}, "--player");
        else
            refuse_flags(arguments, {"samples"}, "a run without --player");
        if (setup_.position())
            refuse_flags(arguments, {"out"}, "--position, as a strategy is for a whole game");
    }

    Answer solve(const IBoard& board, std::string_view /*position*/, const ShowProgress& show) override {
        const std::unique_ptr<IBoard> start = board.clone();
        start->reset();
        if (setup_.position() && !start->over() && start->turn().is_player()) seat_ = start->turn();
        resources_.report = [&](const StrategyFigures& so_far) {
            show((so_far.expected.empty() ? "" : figures_text(so_far, seat_) + "; ") +
                 work_text(so_far, stopwatch_.seconds()));
        };
        const auto player = context_->arguments().text("player");
        return player ? measure(*player) : find(board);
    }

private:
    Answer find(const IBoard& board) {
        const Arguments& arguments = context_->arguments();
        EquilibriumQuestion question{.threads = context_->threads(), .label = arguments.has("out")};
        if (const auto goal = arguments.text("exploitability"))
            question.exploitability = read_exploitability(*goal);
        std::optional<StrategyFile> file;
        if (const auto path = arguments.text("out")) file.emplace(*path, setup_.text());

        const Equilibrium found = find_equilibrium(deal_, question, resources_);
        const StrategyFigures& figures = found.figures;
        // Sampling has no goal but its time, unless it was given one that it cannot vouch for.
        const bool complete =
            figures.sampling_error
                ? !resources_.stop.stop_requested() && !arguments.has("exploitability")
                : figures.exploitability && *figures.exploitability <= question.exploitability;
        begin_answer(setup_.position().value_or(setup_.text()), figures, complete);
        object_["guaranteed"] = equilibrium_is_guaranteed(board);
        if (!equilibrium_is_guaranteed(board))
            text_ +=
                "\nWith more than two seats, no guarantee holds: the run may not approach an equilibrium, "
                "and "
                "playing one's part of one may still lose.";
        if (setup_.position() || board.ply() > 0) add_mix(found.strategy, board);
        if (file && !figures.expected.empty()) save(found, *file);
        return {context_->json() ? serialized(object_) : text_, complete};
    }

    Answer measure(const std::string& text) {
        const auto samples = context_->arguments().integer("samples", {1, 1'000'000'000}).value_or(1000);
        const std::unique_ptr<IPlayer> player =
            context_->catalog().make_player(context_->computer_player(text, setup_), setup_,
                                            setup_.deal(context_->seed()), Origin::command_line);
        const StrategyFigures figures =
            measure_exploitability(*player, deal_, static_cast<int>(samples), resources_);
        const bool complete = figures.exploitability.has_value();
        begin_answer(player->name() + " in " + setup_.text(), figures, complete);
        object_["player"] = player->name();
        for (int seat = 0; const double gain : figures.gains)
            text_ += "\nIn " + to_string(Seat(seat++)) + ", a best response to it gains " +
                     rounded_text(gain, 3) + '.';
        return {context_->json() ? serialized(object_) : text_, complete};
    }

    void begin_answer(const std::string& subject, const StrategyFigures& figures, bool complete) {
        const double seconds = stopwatch_.seconds();
        text_ = printable(subject) + ": " + (complete ? "" : "stopped: ") + figures_text(figures, seat_) +
                " (" + work_text(figures, seconds) + ')' + caveats(figures);
        object_ = figures_json(figures, seat_, seconds);
        if (!complete) object_["stopped"] = true;
    }

    void add_mix(const MixedStrategy& strategy, const IBoard& board) {
        if (board.over() || !board.turn().is_player()) return;
        const std::vector<MixedMove> mix = strategy.mix(board, information_set(board, board.turn()));
        if (mix.empty()) return;
        text_ += "\nAt " + printable(board.seen_by(board.turn())->position()) + ", " +
                 to_string(board.turn()) + " plays " + mix_in_words(board, mix) + '.';
        object_["probabilities"] = probabilities_json(mix);
    }

    void save(const Equilibrium& found, StrategyFile& file) {
        const std::string path = *context_->arguments().text("out");
        const auto backup = file.write(found);
        text_ += "\nSaved to " + printable(path) + ", for perfect:strategy=FILE.";
        if (backup) text_ += " What it held is now in " + printable(backup->string()) + '.';
        object_["file"] = path;
    }

    const Context* context_;
    GameSetup setup_;
    DealFunction deal_;
    Resources resources_;
    Stopwatch stopwatch_;
    Seat seat_{0};  // whose value is given

    std::string text_;
    json::object object_;
};

}  // namespace

std::unique_ptr<ISolveMethod> secrets_method(const Context& context) {
    return std::make_unique<SecretsMethod>(context);
}

}  // namespace gameframe::cli
