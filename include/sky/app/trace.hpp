#pragma once

#include <string>
#include <string_view>

#include "sky/run/run.hpp"

// The JSON lines of docs/command-line.md, on stdout and flushed.
namespace sky {

void print_line(std::string_view text);
[[nodiscard]] std::string scene_line(std::string_view scene);
[[nodiscard]] std::string tick_line(const Run& run);
[[nodiscard]] std::string result_line(const Run& run);

// One line on stderr.
void print_error_line(std::string_view message);

}  // namespace sky
