#include "web/analysis_pool.hpp"

#include <gameframe/support/alarm.hpp>

namespace gameframe::web {

void AnalysisPool::start(Work work, const Reply& reply) {
    const std::lock_guard lock(mutex_);
    if (working_ >= most_)
        throw Refusal(Status::busy, "the computer is busy with other analyses; try again soon");
    threads_.remove_if(
        [](const auto& one) { return one.wait_for(Duration(0)) == std::future_status::ready; });
    threads_.push_back(std::async(std::launch::async, [this, work = std::move(work), reply]() mutable {
        // The place is free before the page hears, since it may ask again at once.
        const auto leave_then_reply = [&](Response response) {
            --working_;
            reply(std::move(response));
        };
        respond(leave_then_reply, [&] { return work(Alarm(time_, closing_.get_token()).token()); });
        work = nullptr;  // or the future would keep the game from being freed
    }));
    ++working_;
}

}  // namespace gameframe::web
