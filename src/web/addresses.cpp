#include "web/addresses.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include <gameframe/core/error.hpp>
#include <gameframe/core/text.hpp>

namespace gameframe::web {

std::string_view host_in(std::string_view authority) {
    return authority.starts_with('[') ? authority.substr(1, authority.find(']') - 1)
                                      : authority.substr(0, authority.find(':'));
}

PublicUrl::PublicUrl(std::string_view given) {
    given = trimmed(given);
    if (given.empty()) return;
    const std::string lower = lower_case(given);
    const bool secure = lower.starts_with("https://");
    const std::string_view scheme = secure ? "https://" : "http://";
    const std::size_t path = std::min(lower.find('/', scheme.size()), lower.size());
    if (lower.starts_with(scheme)) host = host_in(lower.substr(scheme.size(), path - scheme.size()));
    if (host.empty() || lower.find_first_of(" ?#@") != std::string::npos ||
        !std::ranges::all_of(lower, is_printable_ascii))
        throw BadInput(quote(given) +
                       " is not an address for the page; write it like https://games.example.org/");

    origin = lower.substr(0, path);
    if (origin.ends_with(secure ? ":443" : ":80")) origin.erase(origin.rfind(':'));
    text = origin + std::string(given.substr(path));
    if (!text.ends_with('/')) text += '/';
}

std::string address_on_network() {
    ifaddrs* first = nullptr;
    if (getifaddrs(&first) != 0) return "";
    const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, freeifaddrs);
    for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
        const bool working = (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
        if (!working || each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
        std::array<char, INET_ADDRSTRLEN> text{};
        const auto* address = reinterpret_cast<const sockaddr_in*>(each->ifa_addr);
        return inet_ntop(AF_INET, &address->sin_addr, text.data(), text.size());
    }
    return "";
}

}  // namespace gameframe::web
