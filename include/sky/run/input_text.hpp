#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sky/run/input_log.hpp"

// Inputs as replays and suspended runs store them: one line of numbers for each field of each
// player's input. docs/formats.md has the details.
namespace sky {

// The ticks after `after_tick`, to the end.
[[nodiscard]] std::vector<std::string> inputs_to_text(const InputLog& inputs, int players,
                                                      int after_tick = 0);
// Adds `ticks` ticks to `inputs`. Throws FileError, naming `name`.
void append_inputs_from_text(InputLog& inputs, std::span<const std::string_view> lines, int players,
                             int ticks, std::string_view name);

}  // namespace sky
