#include <doctest/doctest.h>

#include <gameframe/core/text.hpp>

using namespace gameframe;

TEST_CASE("printable text has no control and no stray byte, and keeps all else") {
    CHECK(printable("Zoë 象棋 🎲") == "Zoë 象棋 🎲");
    CHECK(printable("a\x1b[2J\x7f\n\t") == "a?[2J???");
    CHECK(printable("\u009b2J") == "?2J");
    for (const char last : {'\xa8', '\xaa', '\xae'})
        CHECK(printable(std::string("a\xe2\x80") + last) == "a?");
    CHECK(printable(std::string("\xe2\x81") + '\xa6') == "?");
    CHECK(printable("caf\xe9 x") == "caf? x");
    CHECK(printable("\xc0\x9b \xed\xa0\x80 \xf4\x90\x80\x80 \xe8\xb1") == "?? ??? ???? ??");
    CHECK(printable_lines("a\r\nb") == "a?\nb");
}

TEST_CASE("a quote is cut between characters") {
    std::string kept = "x";
    for (int count = 1; count < 200; ++count) kept += "象";
    CHECK(quote(kept) == '\'' + kept + '\'');
    CHECK(quote(kept + "象") == '\'' + kept + "...'");
}

TEST_CASE("a no-break space is a space") {
    CHECK(trimmed("\u00a0 à\u00a0") == "à");
    CHECK(words("x\u00a0à") == std::vector<std::string_view>{"x", "à"});
    CHECK(normalized("F\u00a0 5") == "f5");
}
