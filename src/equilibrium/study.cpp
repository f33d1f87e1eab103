#include "equilibrium/study.hpp"

#include <algorithm>
#include <thread>

namespace gameframe::cfr {
namespace {

constexpr std::size_t most_studies = 4;

}  // namespace

std::shared_ptr<const Finding> Study::work(const Turn& turn, double most_nodes) {
    Budget budget(turn);
    std::unique_lock lock(working_, std::defer_lock);
    // Another thread's work is as good as this one's, but may take longer than this one has.
    while (!lock.try_lock() && Budget::Meter(budget).spend()) std::this_thread::sleep_for(Duration(200));

    if (lock && !done_ && (solver_ || most_nodes / 2 > refused_nodes_)) {
        try {
            if (!solver_) begin(most_nodes, turn.limits);
            done_ = solver_->advance(goal_, budget);
            if (solver_->has_strategy()) {
                auto found = std::make_shared<const Finding>(
                    Finding{solver_->strategy(), solver_->figures().exploitability, solver_->stake()});
                const std::scoped_lock publishing(publishing_);
                finding_ = std::move(found);
            }
            if (done_) solver_.reset();
        } catch (const Error& error) {
            give_up(most_nodes, error);
        }
    }
    const std::scoped_lock publishing(publishing_);
    return finding_;
}

std::string Study::obstacle() {
    const std::unique_lock lock(working_, std::try_to_lock);
    if (!lock) return {};
    try {
        if (!solver_ && !done_ && refused_nodes_ < any_nodes) begin(any_nodes, {});
    } catch (const Error& error) {
        give_up(any_nodes, error);
    }
    return obstacle_;
}

void Study::begin(double most_nodes, const Limits& limits) {
    TreeSettings settings{.memory = memory_, .most_nodes = most_nodes};
    const Duration longest = std::chrono::milliseconds(200);
    if (!limits.nodes) settings.dealing_time = limits.time ? std::min(*limits.time / 2, longest) : longest;
    solver_ = std::make_unique<TreeSolver>(deal_, std::move(settings));
    goal_ = {.share_of_stake = 1e-5,
             .iterations = equilibrium_is_guaranteed(*any_deal(deal_)) ? 100'000U : 2'000U};
    obstacle_.clear();
}

void Study::give_up(double most_nodes, const Error& error) {
    solver_.reset();
    refused_nodes_ = std::max(refused_nodes_, most_nodes);
    obstacle_ = error.what();
}

std::shared_ptr<Study> Studies::named(const std::string& name, const DealFunction& deal, Bytes memory) {
    const std::scoped_lock lock(mutex_);
    const auto known = std::ranges::find(latest_first_, name, [](const auto& study) { return study.first; });
    if (known == latest_first_.end())
        latest_first_.emplace_front(name, std::make_shared<Study>(deal, memory));
    else
        latest_first_.splice(latest_first_.begin(), latest_first_, known);
    if (latest_first_.size() > most_studies) latest_first_.pop_back();
    return latest_first_.front().second;
}

}  // namespace gameframe::cfr
