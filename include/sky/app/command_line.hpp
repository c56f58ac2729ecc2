#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "sky/app/launch.hpp"

namespace sky {

class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// What the arguments ask for, checked but with no file read yet.
struct CommandLine {
  enum class Action : std::uint8_t {
    print_text,
    open_window,
    play,
    simulate,
    verify,
    scores,
    list,
    rules
  };

  Action action = Action::open_window;
  std::string text;  // the help or the version
  Launch launch;     // all but its `play`

  RunSetup setup;
  RunMarks marks;
  std::optional<std::string> rules_folder;
  std::optional<std::string> input_script;
  bool bot = false;
  int ticks = 60 * 60 * ticks_per_second;

  std::vector<std::string> replays;
  std::string new_rules_folder;
  bool json = false;
};

// `arguments` leaves out the program's name. Throws UsageError.
[[nodiscard]] CommandLine parse_command_line(std::vector<std::string> arguments);

}  // namespace sky
