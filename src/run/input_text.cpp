#include "sky/run/input_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <limits>

#include "sky/files/file_error.hpp"

namespace sky {
namespace {

constexpr std::size_t input_fields = 5;
using InputFields = std::array<int, input_fields>;

constexpr int farthest_pointer = std::numeric_limits<std::int16_t>::max();
constexpr InputFields lowest_fields{0, -PlayerInput::full_stick, -PlayerInput::full_stick,
                                    -farthest_pointer - 1, -farthest_pointer - 1};
constexpr InputFields highest_fields{std::numeric_limits<std::uint8_t>::max(),
                                     PlayerInput::full_stick, PlayerInput::full_stick,
                                     farthest_pointer, farthest_pointer};

InputFields fields_of(const PlayerInput& input) {
  return {input.buttons, input.stick_x, input.stick_y, input.pointer_x, input.pointer_y};
}

PlayerInput input_of(const InputFields& fields) {
  return {static_cast<std::uint8_t>(fields[0]), static_cast<std::int8_t>(fields[1]),
          static_cast<std::int8_t>(fields[2]), static_cast<std::int16_t>(fields[3]),
          static_cast<std::int16_t>(fields[4])};
}

// Writes how far a value moved in each tick, with "STEP*TICKS" for a step that repeats.
class StepWriter {
 public:
  void add(int value) {
    const int step = value - value_;
    if (step != step_) flush();
    value_ = value;
    step_ = step;
    ++repeats_;
  }
  std::string finish() {
    flush();
    return std::move(text_);
  }

 private:
  void flush() {
    if (repeats_ == 0) return;
    if (!text_.empty()) text_ += ' ';
    text_ += std::to_string(step_);
    if (repeats_ > 1) text_.append("*").append(std::to_string(repeats_));
    repeats_ = 0;
  }

  std::string text_;
  int value_ = 0;
  int step_ = 0;
  int repeats_ = 0;
};

class StepReader {
 public:
  StepReader(std::string_view text, std::size_t field) : rest_(text), field_(field) {}

  // False if the text is malformed or used up, or if the value leaves its range.
  bool advance() {
    if (repeats_ == 0 && !read_step()) return false;
    --repeats_;
    value_ += step_;
    return value_ >= lowest_fields[field_] && value_ <= highest_fields[field_];
  }
  [[nodiscard]] int value() const { return static_cast<int>(value_); }
  [[nodiscard]] bool used_up() const { return repeats_ == 0 && rest_.empty(); }

 private:
  bool read_step() {
    repeats_ = 1;
    if (!read_number(step_)) return false;
    if (skip('*') && (!read_number(repeats_) || repeats_ < 1)) return false;
    return rest_.empty() || skip(' ');
  }
  bool read_number(int& number) {
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
    rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
    return error == std::errc{};
  }
  bool skip(char mark) {
    if (!rest_.starts_with(mark)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  std::string_view rest_;
  std::size_t field_;
  std::int64_t value_ = 0;
  int step_ = 0;
  int repeats_ = 0;
};

}  // namespace

std::vector<std::string> inputs_to_text(const InputLog& inputs, int players, int after_tick) {
  std::vector<StepWriter> writers(static_cast<std::size_t>(players) * input_fields);
  for (int tick = after_tick + 1; tick <= inputs.ticks(); ++tick) {
    const TickInput input = inputs.at(tick);
    for (std::size_t line = 0; line < writers.size(); ++line) {
      writers[line].add(fields_of(input[line / input_fields])[line % input_fields]);
    }
  }
  std::vector<std::string> lines(writers.size());
  std::ranges::transform(writers, lines.begin(), &StepWriter::finish);
  return lines;
}

void append_inputs_from_text(InputLog& inputs, std::span<const std::string_view> lines, int players,
                             int ticks, std::string_view name) {
  if (lines.size() != static_cast<std::size_t>(players) * input_fields) {
    throw FileError(name, fmt::format("its inputs are not those of {} player(s)", players));
  }
  std::vector<StepReader> readers;
  for (const std::string_view line : lines) {
    readers.emplace_back(line, readers.size() % input_fields);
  }

  std::array<InputFields, max_players> fields{};
  for (int tick = 0; tick < ticks; ++tick) {
    for (std::size_t line = 0; line < readers.size(); ++line) {
      if (!readers[line].advance()) {
        throw FileError(name, cause::bad_input(inputs.ticks() + 1));
      }
      fields[line / input_fields][line % input_fields] = readers[line].value();
    }
    TickInput input;
    std::ranges::transform(fields, input.begin(), input_of);
    inputs.append(input);
  }
  if (!std::ranges::all_of(readers, &StepReader::used_up)) {
    throw FileError(name, fmt::format("its inputs go on past its last tick, {}", inputs.ticks()));
  }
}

}  // namespace sky
