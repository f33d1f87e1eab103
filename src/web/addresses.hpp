#pragma once

#include <string>
#include <string_view>

namespace gameframe::web {

/// The name or address in a Host header, without its port or brackets.
std::string_view host_in(std::string_view authority);

/// The address at which people reach a server from outside, as through a proxy. Each part is empty if there
/// is no such address.
struct PublicUrl {
    /// @throws BadInput unless `given` is empty, or like https://games.example.org/ with any port and path.
    explicit PublicUrl(std::string_view given);

    std::string host;
    std::string origin;  ///< As a browser sends it.
    std::string text;    ///< Ends with a slash.
};

/// This machine's IPv4 address on its first working network, or empty if it has none.
std::string address_on_network();

}  // namespace gameframe::web
