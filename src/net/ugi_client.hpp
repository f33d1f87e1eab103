#pragma once

#include <functional>
#include <optional>
#include <string>

#include <gameframe/core/iboard.hpp>
#include <gameframe/core/turn.hpp>

#include "net/dialect.hpp"
#include "net/engine_options.hpp"
#include "net/line_channel.hpp"

namespace gameframe::net {

/// The runner's side of UGI and UCI. Every member throws PeerFault if the engine is late, gone, or talks
/// without end.
class UgiClient {
public:
    /// `patience` is how long to wait for any answer, beyond the time that a move may take.
    UgiClient(LineChannel& channel, Duration patience, Dialect dialect = Dialect::ugi)
        : channel_(&channel), patience_(patience), dialect_(dialect) {}

    /// Greets the engine, and sets `options`, and Game if it has that one.
    /// @throws BadInput if it lacks one of `options`.
    void greet(const std::string& game, const EngineOptions& options = {});
    /// The same for an engine whose dialect is not known. If this throws PeerFault or returns false, the
    /// questions may have upset the engine: start it afresh, and `greet` it in `dialect()`.
    bool find_dialect_and_greet(const std::string& game, const EngineOptions& options);
    Dialect dialect() const { return dialect_; }
    /// Whether the engine that this greeted can be given a turn that has an information set.
    bool takes_information_sets() const { return takes_information_sets_; }

    void start_game();

    /// Sends the `position` command, and asks for a move within the turn's limits. With none, it sends a bare
    /// `go`. `bestmove leave` is a quit.
    Action ask(const std::string& position, const IBoard& board, const Turn& turn);

private:
    using LineHandler = std::function<void(const std::string& word, std::string_view rest)>;

    /// Reads up to a line that starts with `word`, and returns the rest of it. Nothing at the deadline or the
    /// stop.
    std::optional<std::string> read_until(std::string_view word, Clock::time_point deadline,
                                          const std::stop_token& stop, const LineHandler& handler);
    std::string expect(std::string_view word, Duration within, const LineHandler& handler = {});
    void synchronise(const std::stop_token& stop = {});
    void set_options(const std::vector<std::string>& commands);
    Duration time_allowed(const Turn& turn, Seat mover) const;

    LineChannel* channel_;
    Duration patience_;
    Dialect dialect_;
    bool takes_information_sets_ = false;
    bool put_off_registration_ = false;
};

}  // namespace gameframe::net
