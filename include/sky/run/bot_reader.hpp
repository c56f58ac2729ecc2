#pragma once

#include <cstddef>
#include <iosfwd>
#include <optional>
#include <string>

#include "sky/core/tick_input.hpp"

namespace sky {

// The first player's input from another program, one line for each tick: "ACTION... [pointer X Y]".
class BotReader {
 public:
  static constexpr std::size_t max_line_bytes = 1024;  // before the line feed

  // `name` is what messages call the stream.
  BotReader(std::string name, std::istream& stream) : name_(std::move(name)), stream_(&stream) {}

  // Waits for one line, and takes no more than that. Nothing at the end. Throws FileError.
  [[nodiscard]] std::optional<TickInput> next();

 private:
  [[nodiscard]] std::optional<std::string> read_line();
  [[nodiscard]] std::int16_t read_coordinate(std::istream& words) const;
  [[noreturn]] void refuse(const std::string& word, const std::string& cause) const;

  std::string name_;
  std::istream* stream_;
  std::size_t line_number_ = 0;
};

}  // namespace sky
