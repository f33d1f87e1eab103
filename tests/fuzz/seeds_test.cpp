#include <doctest/doctest.h>

#include "support/program.hpp"
#include "targets.hpp"

namespace gameframe::test {
namespace {

void check_seeds(const std::string& name, void (&target)(std::string_view)) {
    const std::filesystem::path folder = source_path("tests/fuzz/seeds/" + name);
    CHECK_FALSE(std::filesystem::is_empty(folder));
    for (const auto& seed : std::filesystem::directory_iterator(folder)) {
        CAPTURE(seed.path());
        CHECK_NOTHROW(target(read_file(seed.path())));
    }
}

TEST_CASE("each fuzz target accepts its seeds") {
    check_seeds("configuration", fuzz::configuration);
    check_seeds("guest", fuzz::guest);
    check_seeds("model", fuzz::model);
    check_seeds("notation", fuzz::notation);
    check_seeds("options", fuzz::options);
    check_seeds("positions", fuzz::positions);
    check_seeds("records", fuzz::records);
    check_seeds("strategy", fuzz::strategy);
    check_seeds("ugi", fuzz::ugi);
}

}  // namespace
}  // namespace gameframe::test
