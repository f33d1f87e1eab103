#pragma once

#include <stop_token>

namespace gameframe::cli {

/// From the first call on, Ctrl-C and SIGTERM stop this token in place of ending the program, so that a long
/// run can give its best so far. A second Ctrl-C ends the program as usual.
std::stop_token interrupt_token();

}  // namespace gameframe::cli
