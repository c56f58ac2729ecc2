#include "sky/run/bot_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <limits>
#include <sstream>

#include "sky/files/file_error.hpp"
#include "sky/run/actions.hpp"

namespace sky {

std::optional<TickInput> BotReader::next() {
  const std::optional<std::string> line = read_line();
  if (!line) return std::nullopt;
  std::istringstream words(*line);
  PlayerInput input;
  for (std::string word; words >> word;) {
    if (input.holds(Button::pointer)) refuse(word, "nothing may follow pointer X Y");
    if (const std::optional<Button> button = button_of_action(word)) {
      input.set(*button);
    } else if (same_word(word, "pointer")) {
      input.set(Button::pointer);
      input.pointer_x = read_coordinate(words);
      input.pointer_y = read_coordinate(words);
    } else {
      refuse(word, fmt::format("expected {} or pointer X Y", fmt::join(button_names, ", ")));
    }
  }
  return TickInput{input};
}

std::optional<std::string> BotReader::read_line() {
  if (stream_->peek() == std::istream::traits_type::eof()) return std::nullopt;
  ++line_number_;
  std::string line;
  for (char letter = 0; stream_->get(letter) && letter != '\n';) {
    if (letter == '\0') throw FileError(name_, line_number_, "not UTF-8 text");
    if (line.size() == max_line_bytes) {
      throw FileError(name_, line_number_, fmt::format("longer than {} bytes", max_line_bytes));
    }
    line += letter;
  }
  return std::string(without_byte_order_mark(line));
}

// Bots copy these from the trace, which has fractions and may have an exponent.
std::int16_t BotReader::read_coordinate(std::istream& words) const {
  constexpr int farthest = std::numeric_limits<std::int16_t>::max();
  std::string word;
  if (!(words >> word)) refuse("pointer", "needs two numbers, such as pointer 210 500");
  std::istringstream digits(word);
  double pixels = 0;
  if (!(digits >> pixels) || !digits.eof() || std::abs(pixels) > farthest) {
    refuse(word, fmt::format("expected a number from -{0} to {0}", farthest));
  }
  return static_cast<std::int16_t>(std::lround(pixels));
}

void BotReader::refuse(const std::string& word, const std::string& cause) const {
  throw FileError(name_, line_number_, fmt::format("'{}': {}", first_bytes(word, 40), cause));
}

}  // namespace sky
