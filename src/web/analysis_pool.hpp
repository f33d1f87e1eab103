#pragma once

#include <atomic>
#include <future>
#include <list>
#include <mutex>
#include <stop_token>

#include <gameframe/web/settings.hpp>

#include "web/reply.hpp"

namespace gameframe::web {

/// Runs hints and analyses on threads of their own, so that they hold up no other request.
class AnalysisPool {
public:
    using Work = std::function<json::object(const std::stop_token&)>;

    explicit AnalysisPool(const WebLimits& limits) : most_(limits.analyses), time_(limits.search_time) {}
    /// Stops all work, and waits for it.
    ~AnalysisPool() { closing_.request_stop(); }
    AnalysisPool(const AnalysisPool&) = delete;
    AnalysisPool& operator=(const AnalysisPool&) = delete;

    /// Replies with what `work` makes of its time. @throws Refusal if too much is under way.
    void start(Work work, const Reply& reply);

private:
    std::size_t most_;
    Duration time_;
    std::stop_source closing_;
    std::atomic<std::size_t> working_ = 0;
    std::mutex mutex_;
    std::list<std::future<void>> threads_;
};

}  // namespace gameframe::web
