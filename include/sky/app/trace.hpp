#pragma once

#include <string_view>

#include "sky/core/run.hpp"

// The JSON lines of docs/command-line.md, on stdout and flushed.
namespace sky {

void print_line(std::string_view text);
void print_scene_line(std::string_view scene);
void print_tick_line(const Run& run);
void print_result_line(const Run& run);

// One line on stderr.
void print_error_line(std::string_view message);

}  // namespace sky
