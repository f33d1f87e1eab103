#pragma once

#include <stop_token>

namespace gameframe::cli {

/// From the first call on, Ctrl-C and SIGTERM stop this token in place of ending the program, so that a long
/// run can give its best so far. Another, a second or more later, ends the program as usual.
std::stop_token interrupt_token();

/// Makes a write to a closed pipe, or past the limit on file sizes, fail as on a full disk. The command can
/// then save its work.
void defer_write_signals();
/// If a pipe was closed, ends the program as the signal would have: in silence.
void end_if_pipe_closed();

}  // namespace gameframe::cli
