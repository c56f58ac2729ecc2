#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "sky/app/launch.hpp"
#include "sky/app/trace.hpp"

namespace sky {

using WindowRunner = std::function<int(const Launch&)>;
using FailureReporter = void (*)(const Error&);
inline void print_error(const Error& error) { print_error_line(error.what()); }

// Does what the arguments ask, reports any error as one line, and returns the exit status.
[[nodiscard]] int run_command(std::vector<std::string> arguments, const WindowRunner& open_window,
                              FailureReporter report = print_error);

// Throws FileError.
void print_scores(std::string_view data_dir, bool as_json);
void print_listing(bool as_json);

}  // namespace sky
