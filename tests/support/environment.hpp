#pragma once

#include <cstdlib>
#include <string>

namespace sky::testing {

// How a long test is told to run for longer than it does by default.
inline int number_from_environment(const char* name, int otherwise) {
  const char* text = std::getenv(name);
  return text != nullptr ? std::stoi(text) : otherwise;
}

}  // namespace sky::testing
