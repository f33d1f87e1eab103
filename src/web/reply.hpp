#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <boost/json/object.hpp>

#include <gameframe/core/error.hpp>

namespace gameframe::web {

namespace json = boost::json;

enum class Status : std::uint16_t {
    ok = 200,
    bad_request = 400,
    forbidden = 403,
    not_found = 404,
    conflict = 409,
    too_large = 413,
    headers_too_large = 431,
    failed = 500,
    busy = 503,
    cannot_store = 507,
};

/// A request that is turned down for a reason other than bad input.
class Refusal : public Error {
public:
    Refusal(Status status, const std::string& message) : Error(message), status_(status) {}
    Status status() const { return status_; }

private:
    Status status_;
};

struct Response {
    Status status = Status::ok;
    std::string body{};
    std::string_view content_type = "application/json";
};

/// `{"error": message}`.
Response error_response(Status status, std::string_view message);

/// Sends the response. Call it once, from any thread and at any time while the server exists.
using Reply = std::function<void(Response)>;

/// Empty if the Reply has been called already, or handed to someone who will call it.
using Answer = std::optional<json::object>;

/// Sends what `answer` returns, if anything, or else what it throws.
void respond(const Reply& reply, const std::function<Answer()>& answer);

}  // namespace gameframe::web
