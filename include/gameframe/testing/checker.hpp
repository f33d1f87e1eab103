#pragma once

#include <algorithm>
#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include <gameframe/testing/check_report.hpp>
#include <gameframe/testing/encoding_checks.hpp>
#include <gameframe/testing/key_checks.hpp>
#include <gameframe/testing/move_leak_check.hpp>
#include <gameframe/testing/repetition_checks.hpp>
#include <gameframe/testing/rule_checks.hpp>
#include <gameframe/testing/sample_check.hpp>
#include <gameframe/testing/secret_checks.hpp>
#include <gameframe/testing/solver_checks.hpp>

namespace gameframe::checking {

/// Walks a game's positions, runs every test on each, and shortens the way to each fault.
class Checker {
public:
    Checker(Dealer deal, const IStateProbe& probe, const SearchKit& searches)
        : deal_(std::move(deal)), probe_(&probe), searches_(&searches) {}

    /// The first positions are taken breadth first, where the way to a fault is already the shortest.
    CheckReport run(Seed seed, int positions) {
        Random random(seed);
        walk_opening(seed, positions / 3);
        for (std::uint64_t game = 0; report_.positions < positions && !failed("endless game"); ++game)
            walk_game(Seed(seed.value() + game), random);

        if (exception_ && report_.ok()) report_.failures.push_back(*exception_);
        if (deal_(seed)->traits().hidden && !hides_ && report_.ok())
            report_.failures.push_back(
                {"leak", "seen_by(Seat::spectator) hides nothing; blank the secrets there", seed, {}});
        if (hides_ && report_.ok())
            if (const auto failure = SampleCheck(deal_, *probe_, 8 * positions).run(seed))
                report_.failures.push_back(*failure);
        if (report_.ok() && encoding_check_.is_constant())
            report_.failures.push_back({"encoding",
                                        "encode_position gives the same in every position; put the pieces in",
                                        seed,
                                        {}});
        if (report_.ok())
            if (const auto failure = SymmetryCheck::run(deal_, seed, encoding_check_.shape()))
                report_.failures.push_back(*failure);
        if (report_.ok())
            if (const auto remark = CycleSearch().run(deal_, seed)) report_.remarks.push_back(*remark);
        report_.solved = solver_check_.compared();
        return report_;
    }

private:
    struct Test {
        std::string kind;
        std::function<Fault(const Inspection&)> run;
        bool vital = false;  // if it fails, the position is not fit for the tests after it
    };

    std::vector<Test> all_tests() {
        return {{"turn", check_turn, true},
                {"no move", check_some_move, true},
                {"duplicate moves", check_duplicates, true},
                {"chance weights", check_chance_weights, true},
                {"legality", check_listed_are_legal, true},
                {"repeatability", check_repeatable, true},
                {"random move", check_random_move, true},
                {"outcome", check_outcome},
                {"illegal move", check_unlisted_are_refused},
                {"move text", check_move_text},
                {"notation", check_notation},
                {"forcing moves", check_forcing_moves},
                {"undo", check_undo},
                {"position text", check_position_text},
                {"view", check_view},
                {"leak", check_leaks},
                {"move leak", check_move_leaks},
                {"sample", check_sample},
                {"key", std::ref(key_check_)},
                {"repetition key", std::ref(repetition_key_check_)},
                {"encoding", std::ref(encoding_check_)},
                {"solver hints",
                 [this](const Inspection& at) { return report_.ok() ? solver_check_(at) : Fault(); }}};
    }

    void walk_opening(Seed deal, int positions) {
        std::deque<std::unique_ptr<IBoard>> queue;
        queue.push_back(deal_(deal));
        for (; !queue.empty() && report_.positions < positions; queue.pop_front()) {
            const IBoard& board = *queue.front();
            if (!inspect(board, deal) || report_.positions + std::ssize(queue) > positions) continue;
            for (const IMove& move : inspection_of(board).some_moves())
                queue.push_back(board_after(board, move));
        }
    }

    /// Plays one random game. A long one is inspected more sparsely as it goes on, and closely at its end.
    void walk_game(Seed deal, Random& random) {
        constexpr int closely = 40;
        const std::unique_ptr<IBoard> board = deal_(deal);
        for (int ply = 0, next = 0; !board->over(); ++ply) {
            if (ply == default_ply_cap) {
                report_endless(*board, deal);
                return;
            }
            if (ply == next) {
                if (!inspect(*board, deal)) return;
                next += ply < closely ? 1 : 1 + ply / 8;
            }
            try {
                board->push_move(board->random_move(random));
            } catch (const std::exception& error) {
                if (inspect(*board, deal)) record({"exception", {}}, error.what(), *board, deal);
                return;
            }
        }
        const int last_ply = board->ply();
        const Moves played = board->history();
        const std::unique_ptr<IBoard> ending = deal_(deal);
        for (int ply = 0; ply <= last_ply; ++ply) {
            if ((ply == last_ply || ply > std::max(closely, last_ply - 12)) && !inspect(*ending, deal))
                return;
            if (ply < last_ply && !replay(*ending, played[static_cast<std::size_t>(ply)])) return;
        }
    }

    static bool replay(IBoard& board, const IMove& move) {
        try {
            board.push_move(move);
            return true;
        } catch (const std::exception&) {
            return false;
        }
    }

    Inspection inspection_of(const IBoard& board) const {
        return {board, *probe_, *searches_, listed_moves(board), strangers_};
    }

    /// Runs the tests. False if the game cannot go on from here.
    bool inspect(const IBoard& board, Seed deal) {
        ++report_.positions;
        try {
            const Inspection at = inspection_of(board);
            for (const Test& test : tests_) {
                if (!test.vital && failed(test.kind)) continue;
                const Fault fault = run_test(test, at, deal);
                if (fault) record(test, *fault, board, deal);
                if (fault && test.vital) return false;
            }
            hides_ = hides_ || (board.traits().hidden && hides_something(at));
            meet(at.some_moves());
            return true;
        } catch (const std::exception& error) {
            record({"exception", {}}, error.what(), board, deal);
            return false;
        }
    }

    /// A test that plays ahead may run into a fault further on. That is better reported where it lies, so the
    /// exception counts only if nothing else is found.
    Fault run_test(const Test& test, const Inspection& at, Seed deal) {
        try {
            return test.run(at);
        } catch (const std::exception& error) {
            if (test.vital) throw;
            if (!exception_)
                exception_ = {"exception", std::string(error.what()) + " (while testing: " + test.kind + ")",
                              deal, move_texts(at.board.history())};
            return std::nullopt;
        }
    }

    /// Keeps a changing stock of moves, to offer where they should be refused.
    void meet(const Moves& moves) {
        constexpr std::size_t stock = 32;
        for (const IMove& move : moves)
            if (strangers_.size() < stock) strangers_.push_back(move);
        if (!moves.empty()) strangers_[dice_.below(stock) % strangers_.size()] = dice_.pick(moves);
        dice_.shuffle(strangers_);
    }

    bool failed(const std::string& kind) const {
        return std::ranges::find(report_.failures, kind, &CheckFailure::kind) != report_.failures.end();
    }

    void record(const Test& test, const std::string& message, const IBoard& board, Seed deal) {
        if (failed(test.kind)) return;
        Moves moves = board.history();
        std::string shortest = message;
        // Drops runs of moves, long ones first, for as long as the fault still shows.
        int attempts = test.run ? 2000 : 0;
        for (std::size_t run = moves.size(); run > 0; run = run > 4 ? run / 2 : run - 1) {
            for (std::size_t first = 0; first + run <= moves.size() && attempts > 0; --attempts) {
                Moves fewer(moves.begin(), moves.begin() + static_cast<std::ptrdiff_t>(first));
                fewer.insert(fewer.end(), moves.begin() + static_cast<std::ptrdiff_t>(first + run),
                             moves.end());
                if (const Fault fault = fault_after(fewer, test, deal))
                    moves = fewer, shortest = *fault;
                else
                    ++first;
            }
        }
        report_.failures.push_back({test.kind, shortest, deal, move_texts(moves)});
    }

    Fault fault_after(const Moves& moves, const Test& test, Seed deal) const {
        try {
            const std::unique_ptr<IBoard> board = deal_(deal);
            for (const IMove& move : moves) board->push_move(move);
            return test.run(inspection_of(*board));
        } catch (const std::exception&) {  // no way to a position, or no sound one
            return std::nullopt;
        }
    }

    /// Gives the moves up to the first position that comes round again, if the state can tell.
    void report_endless(const IBoard& board, Seed deal) {
        constexpr std::size_t longest = 200;
        std::string message =
            "a random game has not ended after " + std::to_string(default_ply_cap) + " moves";
        const std::unique_ptr<IBoard> again = deal_(deal);
        std::set<std::string> seen;
        for (const IMove& move : board.history()) {
            std::string identity;
            for (const std::uint64_t word : probe_->key(*again)) identity += std::to_string(word) + ' ';
            if (!seen.insert(identity.empty() ? again->position() : identity).second) {
                message += ", and this position has come round again";
                break;
            }
            if (seen.size() > longest || !replay(*again, move)) break;
        }
        record({"endless game", {}},
               message +
                   "; give the state a repetition_key() without move counters, or count moves and end it in "
                   "outcome()",
               *again, deal);
    }

    Dealer deal_;
    const IStateProbe* probe_;
    const SearchKit* searches_;
    KeyCheck key_check_;
    RepetitionKeyCheck repetition_key_check_;
    EncodingCheck encoding_check_;
    SolverCheck solver_check_;
    std::vector<Test> tests_ = all_tests();
    Moves strangers_;
    Random dice_ = Inspection::random();
    bool hides_ = false;
    std::optional<CheckFailure> exception_;
    CheckReport report_;
};

}  // namespace gameframe::checking
