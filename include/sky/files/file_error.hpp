#pragma once

#include "sky/files/causes.hpp"

namespace sky {

// A file that cannot be loaded or saved: "FILE[:LINE]: cause".
class FileError : public Error {
 public:
  FileError(std::string_view file, std::size_t line, std::vector<Cause> causes)
      : Error(after_place(file, line, std::move(causes))), line_(line) {}
  FileError(std::string_view file, std::size_t line, Cause cause)
      : FileError(file, line, std::vector{std::move(cause)}) {}
  FileError(std::string_view file, Cause cause) : FileError(file, 0, std::move(cause)) {}
  FileError(std::string_view file, const CauseKind& failed, Cause reason)
      : FileError(file, 0, std::vector<Cause>{failed, std::move(reason)}) {}

  // From 1, or 0 if it is about the whole file.
  [[nodiscard]] std::size_t line() const { return line_; }

 private:
  static std::vector<Cause> after_place(std::string_view file, std::size_t line,
                                        std::vector<Cause> causes) {
    causes.insert(causes.begin(), line == 0 ? std::string(file) : fmt::format("{}:{}", file, line));
    return causes;
  }

  std::size_t line_;
};

}  // namespace sky
