#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "sky/app/launch.hpp"

namespace sky {

using WindowRunner = std::function<int(const Launch&)>;

// Does what the arguments ask, prints any error as one line, and returns the exit status.
[[nodiscard]] int run_command(std::vector<std::string> arguments, const WindowRunner& open_window);

// Throws FileError.
void print_scores(std::string_view data_dir, bool as_json);

}  // namespace sky
