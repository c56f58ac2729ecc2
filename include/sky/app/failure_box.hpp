#pragma once

#include <span>
#include <string>

#include "sky/files/error.hpp"

namespace sky {

// Whether they name a command that a script may run with nobody there to close a box. It goes by
// the words alone, because the failure may be that they cannot be parsed.
[[nodiscard]] bool may_run_unattended(std::span<const std::string> arguments);

// In the system's language. It needs no window, and returns once the player has closed it.
void show_failure_box(const Error& error);

}  // namespace sky
