#pragma once

#include <string>

#include "sky/files/file_error.hpp"

namespace sky::testing {

// The message of the FileError that `attempt` throws, or "accepted".
template <class Attempt>
std::string refusal_of(const Attempt& attempt) {
  try {
    static_cast<void>(attempt());
  } catch (const FileError& error) {
    return error.what();
  }
  return "accepted";
}

}  // namespace sky::testing
