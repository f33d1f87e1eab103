#pragma once

#include <atomic>
#include <memory>
#include <utility>
#include <vector>

#include <gameframe/search/alpha_beta/iworker.hpp>
#include <gameframe/support/parallel.hpp>

namespace gameframe::alpha_beta {

/// The workers of one search, each on a thread of its own. The first gives the answer.
class WorkerPool {
public:
    void add(std::unique_ptr<IWorker> worker) { workers_.push_back(std::move(worker)); }
    bool empty() const { return workers_.empty(); }

    void forget() {
        for (const auto& worker : workers_) worker->forget();
    }

    void begin(const IBoard& board, const Scale& scale, Random& random) {
        scale_ = scale;
        for (const auto& worker : workers_) worker->begin(board, scale, random.next());
    }

    /// Searches to `depth`, first in a narrow window round the last value. Returns whether it finished; if
    /// not, `best` changes only to a move that was shown to be at least as good.
    bool deepen(int depth, Budget& budget, Pass& best) {
        Window window;
        if (depth > 3 && !scale_.averages() && !scale_.expects_points() && !scale_.is_decided(best.value))
            window = {best.value - best.aspiration, best.value + best.aspiration};
        for (;;) {
            const Pass pass =
                run(depth, window, best.line.empty() ? Entry::no_move : best.line.back(), budget);
            // A selective pass can overlook a win that an earlier one proved.
            if (best.value > 0 && scale_.is_decided(best.value) && pass.value < best.value)
                best.complete = false;
            else if (!pass.line.empty())
                best = pass;
            if (!pass.finished) return false;
            if (pass.value <= window.alpha)
                window.alpha = -infinity;
            else if (pass.value >= window.beta)
                window.beta = infinity;
            else
                return true;
        }
    }

    Pass run(int depth, Window window, std::size_t first, Budget& budget) {
        Pass result;
        std::atomic<bool> done = false;
        const auto work = [&](int thread) {
            Pass pass = workers_[static_cast<std::size_t>(thread)]->run(depth, window, first, budget, done);
            if (thread != 0) return;
            result = std::move(pass);
            done = true;
        };
        const bool worth_threads = budget.nodes() > 1000;
        run_in_parallel(worth_threads ? static_cast<int>(workers_.size()) : 1, work,
                        [&budget] { budget.finish(); });
        return result;
    }

private:
    Scale scale_;
    std::vector<std::unique_ptr<IWorker>> workers_;
};

}  // namespace gameframe::alpha_beta
