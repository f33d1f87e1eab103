#include <array>
#include <sstream>

#include <sys/socket.h>
#include <unistd.h>

#include <gameframe/net/ugi_engine.hpp>

#include "net/ugi_client.hpp"
#include "net/ugi_position.hpp"
#include "support.hpp"
#include "targets.hpp"

namespace gameframe::fuzz {
namespace {

void tell_engine(const std::string& game, const std::string& lines) {
    std::istringstream in(lines);
    std::ostringstream out;
    run_ugi_engine(in, out, catalog(), {game, "random", Seed(), Seed()});
    const std::string said = out.str();
    for (const std::string_view line : split(said, '\n'))
        expect(line == printable(line), "an engine says only printable lines");
}

void tell_runner(const std::string& game, const std::string& lines) {
    const Game dealt = catalog().set_up(game).deal(Seed());
    std::array<int, 2> ends{};
    expect(socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0, "there is a socket");
    net::LineChannel runner(ends[0]);
    const net::LineChannel engine(ends[1]);
    expect(write(ends[1], lines.data(), lines.size()) == std::ssize(lines) && shutdown(ends[1], SHUT_WR) == 0,
           "the lines fit in the socket");
    try {
        net::UgiClient client(runner, std::chrono::seconds(10));
        if (!client.find_dialect_and_greet(game, {})) return;
        client.start_game();
        const Action action =
            client.ask("position startpos", *dealt.board, {.report = [](const Analysis&) {}});
        if (action.move())
            expect(accepts([&] { dealt.board->push_move(*action.move()); }), "an accepted move is legal");
    } catch (const net::PeerFault&) {
        return;  // the engine forfeits
    }
}

void offer_options(const std::string& lines) {
    net::OfferedOptions offered;
    for (const std::string_view line : split(lines, '\n')) {
        offered.add(net::split_command_word(line).second);
        accepts([&] { offered.commands("", net::read_engine_options(line), net::Dialect::uci); });
    }
}

}  // namespace

void ugi(std::string_view input) {
    const std::string game(take_line(input));
    tell_engine(game, std::string(input));
    tell_runner(game, std::string(input));
    offer_options(std::string(input));
}

}  // namespace gameframe::fuzz
