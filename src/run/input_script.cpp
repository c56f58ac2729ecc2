#include "sky/run/input_script.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <limits>

#include "sky/files/file_error.hpp"
#include "sky/run/actions.hpp"

namespace sky {
namespace {

struct ScriptLine {
  int tick = 0;
  Button button = Button::fire;
  bool held = false;
};

std::string_view without_blanks(std::string_view text) {
  constexpr std::string_view blanks = " \t";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

ScriptLine read_script_line(std::string_view text, std::string_view name, std::size_t number) {
  const auto refusal = [&](std::string_view cause) {
    return FileError(name, number, fmt::format("'{:.40}': {}", text, cause));
  };
  ScriptLine line;
  const char* end = std::to_address(text.end());
  const auto [after_tick, error] = std::from_chars(std::to_address(text.begin()), end, line.tick);
  const std::string_view change = without_blanks({after_tick, end});
  line.held = change.starts_with('+');
  if (error == std::errc::invalid_argument || !(line.held || change.starts_with('-'))) {
    throw refusal("expected TICK +ACTION or TICK -ACTION, such as 30 +left");
  }
  if (line.tick < 1) {
    throw refusal(fmt::format("a tick must be from 1 to {}", std::numeric_limits<int>::max()));
  }
  const auto button = button_of_action(without_blanks(change.substr(1)));
  if (!button) {
    throw refusal(fmt::format("the action must be one of: {}", fmt::join(button_names, ", ")));
  }
  line.button = *button;
  return line;
}

}  // namespace

InputScript::InputScript(std::string_view name, std::string_view content) {
  content = without_byte_order_mark(content);
  if (content.contains('\0')) {
    throw FileError(name, sky::cause::not_utf8);
  }
  std::vector<ScriptLine> lines;
  for (std::size_t number = 1; !content.empty(); ++number) {
    const std::string_view line = take_line(content);
    const std::string_view meant = without_blanks(line.substr(0, line.find('#')));
    if (!meant.empty()) lines.push_back(read_script_line(meant, name, number));
  }

  std::ranges::stable_sort(lines, {}, &ScriptLine::tick);
  PlayerInput input;
  for (const ScriptLine& line : lines) {
    input.set(line.button, line.held);
    changes_.push_back({line.tick, input});
  }
}

TickInput InputScript::at(int tick) const {
  const auto after = std::ranges::upper_bound(changes_, tick, {}, &InputLog::Change::tick);
  return {after == changes_.begin() ? PlayerInput{} : std::prev(after)->input};
}

}  // namespace sky
