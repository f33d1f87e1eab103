#include <doctest/doctest.h>

#include <gameframe/core/error.hpp>
#include <gameframe/core/random.hpp>
#include <gameframe/plugin/spec.hpp>

using namespace gameframe;

TEST_CASE("a spec is read as people type it") {
    CHECK(Spec::parse(" AlphaBeta : Depth = 6 , evaluator=Lines ").text() ==
          "alphabeta:depth=6,evaluator=Lines");
    CHECK(Spec::parse(R"(engine:cmd="bot a,b ""c""",x=1:2=3)").values ==
          decltype(Spec::values){{"cmd", R"(bot a,b "c")"}, {"x", "1:2=3"}});
    for (const char* text : {"a:b", "a:b=1,c", "a:,b=1", "a:b=\"1", "a:b=\"1\"2"})
        CHECK_THROWS_AS_MESSAGE(Spec::parse(text), BadInput, text);
}

TEST_CASE("any value survives being written and read") {
    Random random(Seed(1));
    for (int round = 0; round < 2000; ++round) {
        Spec spec{"name", {{"a", ""}, {"b", ""}}};
        for (auto& [key, value] : spec.values)
            for (int length = random.random_int(0, 5); length > 0; --length)
                value += random.pick(std::string_view("a ,\"=:"));
        REQUIRE(Spec::parse(spec.text()).values == spec.values);
    }
}

TEST_CASE("times and sizes need their units") {
    CHECK(parse_duration("200ms", "time") == std::chrono::milliseconds(200));
    CHECK(parse_duration(" 1.5 S", "time") == std::chrono::milliseconds(1500));
    CHECK(parse_bytes("64MB", "memory") == megabytes(64));
    CHECK(parse_bytes("0.5g", "memory") == megabytes(512));
    for (const char* text : {"", "200", "ms", "-1s", "1e9h", "1.2.3s", "99999999999999h", "nans"})
        CHECK_THROWS_AS_MESSAGE(parse_duration(text, "time"), BadInput, text);
    CHECK_THROWS_WITH(parse_bytes("64", "memory"), doctest::Contains("such as"));
}
