#include <filesystem>

#include <doctest/doctest.h>

#include <gameframe/plugin/module.hpp>

#include "support/program.hpp"

TEST_CASE("the ABI string changes with any layout, and not with a comment") {
    using namespace gameframe::test;
    const Scratch tree;
    for (const char* folder : {"cmake", "include"})
        std::filesystem::copy(source_path(folder), tree.path(folder),
                              std::filesystem::copy_options::recursive);
    const auto is_our_layout_after = [&](const std::string& header, const std::string& addition) {
        const std::string path = "include/gameframe/" + header;
        tree.write(path, read_file(tree.path(path)) + addition);
        REQUIRE(run({"cmake", "-P", tree.path("cmake/Layout.cmake")}).status == 0);
        return contains(read_file(tree.path("include/gameframe/plugin/layout.hpp")), GAMEFRAME_LAYOUT);
    };
    CHECK(contains(GAMEFRAME_ABI, GAMEFRAME_LAYOUT));
    CHECK(is_our_layout_after("core/turn.hpp", "\n// A remark.\n"));
    CHECK_FALSE(is_our_layout_after("search/mcts/tree.hpp", "struct Added { int member; };\n"));
}
