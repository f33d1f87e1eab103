#include <doctest/doctest.h>

#include <gameframe/plugin/configuration.hpp>

#include "plugin/linked_games.hpp"
#include "support/program.hpp"

using namespace gameframe;

namespace {

Configuration configuration_of(const std::string& xml) {
    return read_configuration(test::Scratch().write("game.xml", xml), test::LinkedGames());
}

std::string with_player(const std::string& player) {
    return "<game><gameFactory><boardClass>org.example.FlipBoard:dice=3</boardClass><player>" + player +
           "</player></gameFactory></game>";
}

}  // namespace

TEST_CASE("a file in Cohen's form is read the same however it was saved") {
    const std::string clean = test::read_file(test::source_path("tests/plugin/cohen.xml"));
    std::string windows = "\xef\xbb\xbf";
    std::string wide = "\xff\xfe";
    for (const char c : clean) {
        windows += c == '\n' ? " \r\n\r\n" : c == '>' ? "> " : std::string(1, c);
        wide += {c, '\0'};
    }
    for (const std::string& xml : {clean, windows, wide, lower_case(clean)}) {
        const Configuration configuration = configuration_of(xml);
        CHECK(configuration.game == "tictactoe");
        CHECK(configuration.players ==
              std::vector<std::string>{"random", "alphabeta:depth=1001,evaluator=none"});
        CHECK(configuration.warnings.empty());
    }
}

TEST_CASE("aliases match in any package, and take options") {
    const Configuration configuration =
        configuration_of(with_player("<playerClass>x.MinMaxAlphaBetaPlayer:time=1s</playerClass>"));
    CHECK(configuration.game == "flip:dice=3");
    CHECK(configuration.players.at(0) == "alphabeta:time=1s");
    CHECK(test::LinkedGames().resolve_alias("edu.lhup.ai.tictactoe.Evaluator") == "lines");
    CHECK(test::LinkedGames().resolve_alias("BackFlipBoard") == "BackFlipBoard");
}

TEST_CASE("prefixes and no-break spaces do not matter, and an attribute is named in a warning") {
    const Configuration configuration = configuration_of(
        "<g:game xmlns:g='urn:g' version='1'><g:gameFactory><g:boardClass>\u00a0flip</g:boardClass>"
        "<g:player "
        "cutoff='3'><g:playerClass>alphabeta\u00a0</g:playerClass></g:player></g:gameFactory></g:game>");
    CHECK(configuration.game == "flip");
    CHECK(configuration.players == std::vector<std::string>{"alphabeta"});
    REQUIRE(configuration.warnings.size() == 1);
    CHECK(configuration.warnings[0].starts_with("ignoring the attribute 'cutoff' of <g:player>"));
    CHECK_THROWS_WITH(configuration_of("<game\u00a0version='1'/>"), doctest::Contains("no-break space"));
}

TEST_CASE("what is not used is named in a warning") {
    CHECK(configuration_of(with_player("<playerClass>random</playerClass><cutoff>2</cutoff><colour/>"))
              .warnings ==
          std::vector<std::string>{"ignoring the unknown element <colour> in <player>",
                                   "ignoring <cutoff>, which the player random does not use"});
}

TEST_CASE("a bad configuration is refused with its cause") {
    const std::vector<std::pair<std::string, const char*>> cases{
        {"", "not well-formed"},
        {"<game><gameFactory></game>", "not well-formed"},
        {"<game>\n<gameFactory>\n</game>\n", "mismatch in line 3"},
        {"\xef\xbb\xbf<game>\r\n\r\n<gameFactory>\r\n</game>\r\n", "mismatch in line 4"},
        {"<game/>", "has no <gameFactory>"},
        {"<game version='2'/>", "newer gameframe"},
        {std::string(2 << 20, ' '), "longer than 1 MB"},
        {with_player("<playerClass>random</playerClass>") + "<player/>", "after the root"},
        {with_player("<playerClass>alphabeta<cutoff>2</cutoff></playerClass>"), "move <cutoff> out"},
        {with_player("<playerClass>random</playerClass><interfaceClass>gui</interfaceClass>"
                     "<interfaceClass>console</interfaceClass>"),
         "more than one <interfaceClass>"},
        {with_player(""), "has no <playerClass>"},
        {with_player("<playerClass> </playerClass>"), "is empty"},
        {with_player("<playerClass>a.b.Wizard</playerClass>"), "there is no flip player"},
        {with_player("<playerClass>alphabeta:depth=2</playerClass><cutoff>2</cutoff>"), "keep one"},
        {with_player("<playerClass>alphabeta</playerClass><cutoff>-1</cutoff>"), "whole number"},
        {with_player("<playerClass>alphabeta</playerClass><cutoff>1</cutoff><cutoff>2</cutoff>"),
         "more than one"},
        {with_player("<playerClass>random</playerClass><interfaceClass>Telepathy</interfaceClass>"),
         "console or gui"},
    };
    for (const auto& [xml, cause] : cases)
        CHECK_THROWS_WITH_AS(configuration_of(xml), doctest::Contains(cause), BadInput);
}
