#include <gameframe/equilibrium/equilibrium.hpp>

#include "cli/interrupt.hpp"
#include "cli/output.hpp"
#include "cli/position_file.hpp"
#include "cli/position_reader.hpp"
#include "cli/solve/method.hpp"

namespace gameframe::cli {
namespace {

std::unique_ptr<ISolveMethod> method_for(const Context& context, const Game& game) {
    if (has_rivals_with_secrets(*game.board)) return secrets_method(context);
    refuse_flags(context.arguments(), {"exploitability", "out", "player", "samples"},
                 "a game in which no rivals keep secrets");
    return exact_method(context, game);
}

/// Solves positions and prints the answers. It keeps its method for as long as the game's options stay the
/// same.
class SolveRun {
public:
    explicit SolveRun(Context& context) : context_(&context) {}

    Status solve_one() {
        const GameSetup setup = context_->setup();
        const Game game = context_->deal(setup);
        prepare(setup, game);
        const bool as_given = setup.position() && game.board->ply() == 0;
        solve(*game.board, as_given ? *setup.position() : game.board->position());
        flush();
        return all_complete_ ? Status::done : Status::failed;
    }

    Status solve_lines() {
        PositionReader reader(context_->catalog(), context_->arguments().operands().front(),
                              context_->seed());
        prepare(reader.setup(), reader.game());
        const auto solve_position = [&](std::string_view line) {
            const std::string_view position = reader.read(line).position;
            prepare(reader.setup(), reader.game());
            solve(*reader.game().board, position);
        };
        if (!for_each_position(context_->arguments(), solve_position, [this] { flush(); }))
            return Status::bad_input;
        return all_complete_ && !stop_.stop_requested() ? Status::done : Status::failed;
    }

private:
    void prepare(const GameSetup& setup, const Game& game) {
        std::string options = setup.text_with_secrets();
        if (method_ && options == options_ && game.searches == searches_) return;
        method_.reset();
        method_ = method_for(*context_, game);
        options_ = std::move(options);
        searches_ = game.searches;
    }

    void solve(const IBoard& board, std::string_view position) {
        const auto [text, complete] = method_->solve(board, position, [this](std::string_view line) {
            flush();
            progress_.show(line);
        });
        all_complete_ = all_complete_ && complete;
        if (!unwritten_.empty()) unwritten_ += '\n';
        unwritten_ += text;
    }

    /// Answers are written in batches, since an easy position takes less time than a write.
    void flush() {
        progress_.clear();
        if (!unwritten_.empty()) print(std::exchange(unwritten_, {}));
    }

    Context* context_;
    std::stop_token stop_ = interrupt_token();

    std::unique_ptr<ISolveMethod> method_;
    std::string options_;
    const SearchKit* searches_ = nullptr;

    bool all_complete_ = true;
    std::string unwritten_;
    ProgressLine progress_;
};

Status run_solve(Context& context) {
    SolveRun run(context);
    return context.arguments().has("positions") ? run.solve_lines() : run.solve_one();
}

}  // namespace

Command solve_command() {
    return {"solve",
            "GAME",
            1,
            1,
            "Find who wins with perfect play, or the expected result",
            {position_flag,
             moves_flag,
             {"positions", "FILE", "solve a position a line; - is standard input"},
             {"exact", "", "also find the plies to the end, or the margin in a scored game"},
             {"all-moves", "", "also value every move"},
             {"memory", "SIZE", "the most that the solver may take (1GB)"},
             {"time", "TIME", "give up on a position after this long, such as 30s"},
             {"exploitability", "E", "with secrets, stop once a best response gains only this (0.0001)"},
             {"out", "FILE", "with secrets, save the strategy, for perfect:strategy=FILE"},
             {"player", "PLAYER", "with secrets, measure how exploitable this player is"},
             {"samples", "N", "how often to ask that player in each information set (1000)"},
             threads_flag,
             seed_flag,
             json_flag},
            "A value is for the seat to move. A line of a file holds a position or a list of moves.\n"
            "Blank lines, lines that start with %, and text after # or ; are skipped.\n"
            "With secrets it finds an equilibrium, and without --position the value is seat 1's.\n"
            "Ctrl-C stops with what is known so far.\n\n"
            "Examples:\n  gameframe solve GAME --moves M --all-moves\n"
            "  gameframe solve GAME --position TEXT\n"
            "  gameframe solve GAME --exploitability 0.001 --out strategy.jsonl",
            run_solve};
}

}  // namespace gameframe::cli
