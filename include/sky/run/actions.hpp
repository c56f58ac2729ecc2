#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "sky/core/text.hpp"
#include "sky/core/tick_input.hpp"

// What the readers of input scripts and of bots share.
namespace sky {

// In the order of Button's bits.
inline constexpr std::array<std::string_view, 7> button_names{"left", "right", "up",  "down",
                                                              "fire", "bomb",  "slow"};

constexpr std::optional<Button> button_of_action(std::string_view name) {
  const std::optional<std::size_t> bit = find_word(name, button_names);
  return bit ? std::optional(static_cast<Button>(1U << *bit)) : std::nullopt;
}

constexpr std::string_view without_byte_order_mark(std::string_view text) {
  constexpr std::string_view mark = "\xef\xbb\xbf";
  return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

}  // namespace sky
