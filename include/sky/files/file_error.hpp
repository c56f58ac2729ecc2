#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "sky/core/text.hpp"

namespace sky {

// A file that cannot be loaded or saved. The message is one line, whatever it quotes:
// "FILE[:LINE]: cause".
class FileError : public std::runtime_error {
 public:
  FileError(std::string_view file, std::string_view cause)
      : std::runtime_error(one_line(std::string(file) + ": " + std::string(cause))) {}
  FileError(std::string_view file, std::size_t line, std::string_view cause)
      : FileError(std::string(file) + ":" + std::to_string(line), cause) {
    line_ = line;
  }

  // From 1, or 0 if it is about the whole file.
  [[nodiscard]] std::size_t line() const { return line_; }

 private:
  std::size_t line_ = 0;
};

}  // namespace sky
