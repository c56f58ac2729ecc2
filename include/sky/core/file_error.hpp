#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace sky {

// A file that cannot be loaded or saved. The message is one line: "FILE[:LINE]: cause".
class FileError : public std::runtime_error {
 public:
  FileError(std::string_view file, std::string_view cause)
      : std::runtime_error(one_line(std::string(file) + ": " + std::string(cause))) {}
  FileError(std::string_view file, std::size_t line, std::string_view cause)
      : FileError(std::string(file) + ":" + std::to_string(line), cause) {}

 private:
  // Causes quote the file, which may hold line breaks or terminal escapes.
  static std::string one_line(std::string text) {
    for (char& letter : text) {
      if (static_cast<unsigned char>(letter) < ' ') letter = ' ';
    }
    return text;
  }
};

}  // namespace sky
