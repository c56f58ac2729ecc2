#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "sky/run/run.hpp"

// The JSON lines of docs/command-line.md, on stdout and flushed.
namespace sky {

void print_line(std::string_view text);
[[nodiscard]] std::string scene_line(std::string_view scene);
[[nodiscard]] std::string tick_line(const Run& run);
[[nodiscard]] std::string result_line(const Run& run);

// Prints lines in order, though some must wait.
class TraceQueue {
 public:
  // At once, unless an earlier line is held.
  void print(std::string line);
  void hold(std::string line) { held_.push_back(std::move(line)); }
  void release();
  [[nodiscard]] bool holding() const { return !held_.empty(); }

 private:
  std::vector<std::string> held_;
};

// One line on stderr.
void print_error_line(std::string_view message);

}  // namespace sky
