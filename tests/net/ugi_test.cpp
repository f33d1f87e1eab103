#include <array>

#include <doctest/doctest.h>
#include <unistd.h>

#include "net/command_words.hpp"
#include "net/line_channel.hpp"
#include "net/ugi_seat.hpp"
#include "plugin/linked_games.hpp"
#include "support/program.hpp"

using namespace gameframe;

TEST_CASE("a command is split as the shell splits it") {
    for (const std::string command :
         {R"(a  'b c'	"d e" f\ g)", R"('{"k":1}' '' "" x''y)", R"("it's" 'a\b' "a\b" a\b)",
          R"("\"\\\$\`" \' \\ 'a'\''b')", "a\\\nb \\\n \"c\\\nd\" 'e\\\nf'"}) {
        std::string listed;
        for (const std::string& word : net::command_words(command)) listed += '<' + word + '>';
        CHECK(listed == test::run({"sh", "-c", "printf '<%s>' " + command}).out);
    }
    CHECK(net::command_words("$A ~ * ; #") == std::vector<std::string>{"$A", "~", "*", ";", "#"});
    CHECK_THROWS_AS(net::command_words("bot 'open"), BadInput);
    CHECK_THROWS_AS(net::command_words(R"(bot "open\")"), BadInput);
}

TEST_CASE("writing to a pipe that nobody reads is an exception, and no signal") {
    std::array<int, 2> input{};
    std::array<int, 2> output{};
    REQUIRE(pipe(input.data()) == 0);
    REQUIRE(pipe(output.data()) == 0);
    close(input[1]);
    close(output[0]);
    const net::LineChannel channel(input[0], output[1]);
    CHECK_THROWS_AS(channel.send("isready"), net::Disconnected);
}

TEST_CASE("go reads the mover's clock under UGI's names and UCI's") {
    using std::chrono::milliseconds;
    const test::LinkedGames catalog;
    net::UgiSeat seat(catalog, "tictactoe", "random", Seed(), Seed());
    const std::string clocks = "wtime 2000 btime 4000 winc 40 binc 80";
    CHECK(seat.turn_for(clocks).limits.time == milliseconds(130));
    CHECK(seat.turn_for("p1time 2000 p2time 4000 p1inc 40 p2inc 80").limits.time == milliseconds(130));
    seat.set_position("startpos moves b2");
    CHECK(seat.turn_for(clocks).limits.time == milliseconds(260));
    CHECK(seat.turn_for(clocks + " movestogo 4").limits.time == milliseconds(1060));
    CHECK(seat.turn_for(clocks + " movestogo 1").limits.time == milliseconds(2000));
    CHECK(seat.turn_for(clocks + " movestogo 0").limits.time == milliseconds(260));
}
