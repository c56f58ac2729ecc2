#pragma once

#include <memory>
#include <string_view>

#include "sky/core/run.hpp"

namespace sky {

// At tick 0, unverified. Throws FileError, naming `name`, if its setup or rules cannot be played.
[[nodiscard]] std::unique_ptr<Run> open_replay(Replay replay, std::string_view name);
// Re-simulates `replay`, and returns it standing at its last tick with snapshots from end to end,
// so that any seek is quick. Throws FileError, naming `name` and, for a desync, its tick.
[[nodiscard]] std::unique_ptr<Run> verify_replay(Replay replay, std::string_view name);
// The same for a .skyreplay file.
[[nodiscard]] std::unique_ptr<Run> load_verified_replay(std::string_view path);

}  // namespace sky
