#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <map>
#include <string>
#include <utility>

namespace gameframe::web {

using Clock = std::chrono::steady_clock;

/// A page's request for news.
struct Poll {
    std::string token;
    std::int64_t page = 0;    ///< Tells apart the pages that share a token.
    std::uint64_t known = 0;  ///< The version that it has.
    /// How long it waits if there is none. A page that is out of sight does not wait, and is not counted.
    Clock::duration wait = std::chrono::seconds(10);
};

/// Which pages have a game open. A connection can stall without closing, so a page counts only for as long as
/// it keeps asking for news.
class Attendance {
public:
    void note(const Poll& poll) {
        constexpr std::size_t most_pages = 1'000;
        const Key key{poll.token, poll.page};
        if (pages_.size() < most_pages || pages_.contains(key) || !has(poll.token))
            pages_[key] = {Clock::now() + poll.wait * 3 / 2, poll.known};
    }

    /// A page that is only being reloaded is back before this takes effect.
    void note_leaving(const Poll& poll) {
        if (const auto page = pages_.find({poll.token, poll.page}); page != pages_.end())
            page->second.until = Clock::now() + std::chrono::seconds(2);
    }

    void forget_silent() {
        std::erase_if(pages_, [now = Clock::now()](const auto& page) { return page.second.until < now; });
    }

    bool empty() const { return pages_.empty(); }
    bool has(const std::string& token) const {
        const auto page = pages_.lower_bound({token, 0});
        return page != pages_.end() && page->first.first == token;
    }
    bool all_have(std::uint64_t version) const {
        return std::ranges::all_of(pages_,
                                   [version](const auto& page) { return page.second.known == version; });
    }

private:
    using Key = std::pair<std::string, std::int64_t>;
    struct Page {
        Clock::time_point until;
        std::uint64_t known = 0;
    };

    std::map<Key, Page> pages_;
};

}  // namespace gameframe::web
