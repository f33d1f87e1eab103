#pragma once

#include <string>
#include <vector>

#include <boost/json/parse.hpp>
#include <doctest/doctest.h>

#include <gameframe/core/text.hpp>

#include "support/program.hpp"

namespace gameframe::test {

using Words = std::vector<std::string>;

inline Words operator+(Words one, const Words& other) {
    one.insert(one.end(), other.begin(), other.end());
    return one;
}

/// Runs a command that must succeed, with --json.
inline boost::json::object json_of(const Words& arguments) {
    const Run done = run_gameframe(arguments + Words{"--json"});
    INFO(done.err);
    REQUIRE(done.status == 0);
    boost::json::object object = boost::json::parse(done.out).as_object();
    object.erase("seconds");
    return object;
}

inline bool refused(const Words& arguments, std::string_view reason) {
    const Run done = run_gameframe(arguments);
    if (!contains(done.err, reason)) MESSAGE(done.err);
    return done.status == 2 && contains(done.err, reason);
}

}  // namespace gameframe::test
