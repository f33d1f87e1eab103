#include "web/reply.hpp"

#include <boost/json/serialize.hpp>

#include "support/json_text.hpp"

namespace gameframe::web {

Response error_response(Status status, std::string_view message) {
    return {status, serialized(json::object{{"error", message}})};
}

void respond(const Reply& reply, const std::function<Answer()>& answer) {
    try {
        if (const Answer object = answer()) reply({Status::ok, serialized(*object)});
    } catch (const Refusal& refusal) {
        reply(error_response(refusal.status(), refusal.what()));
    } catch (const BadInput& error) {
        reply(error_response(Status::bad_request, error.what()));
    } catch (const std::exception& error) {
        reply(error_response(Status::failed, error.what()));
    }
}

}  // namespace gameframe::web
