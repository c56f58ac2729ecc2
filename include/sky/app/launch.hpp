#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "sky/core/daily.hpp"
#include "sky/run/replay.hpp"

namespace sky {

constexpr int exit_bad_file = 1;
constexpr int exit_wrong_usage = 2;

struct WindowSize {
  int width = 0;
  int height = 0;
};

// What the command line asks of the window. With neither `play` nor `watch`, it opens the menu.
struct Launch {
  std::optional<Replay> play;         // blank, with its marks set; its rules are known to load
  bool seed_chosen = false;           // by --seed or --daily, so a retry keeps it
  std::optional<std::string> watch;   // the path of a replay, not yet read
  std::optional<std::string> record;  // where to write the replay of `play`
  bool trace = false;
  // Makes the seeds of all further runs repeatable.
  std::optional<std::uint32_t> seeds_from;
  std::function<std::int64_t()> now_ms = unix_time_ms;

  // For this launch only.
  std::optional<WindowSize> window;
  bool fullscreen = false;
  std::string language;  // empty: as in the settings

  std::string data_dir;  // empty if the system has no place for it
  // Already printed on stderr. The player must see it too, and the exit status will be 1.
  std::optional<Error> error;
};

// Returns the exit status. May throw; the caller prints the message as one line.
int run_window(const Launch& launch);

}  // namespace sky
