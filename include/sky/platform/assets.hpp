#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "sky/run/rules_data.hpp"

namespace sky {

// A file compiled into the executable. Its path is the one below assets/, or else "fonts/main" or
// "fonts/fallback".
struct Asset {
  std::string_view path;
  std::string_view content;
};

// Sorted by path. The build generates this function.
[[nodiscard]] std::span<const Asset> all_assets();

[[nodiscard]] std::span<const Asset> assets_starting_with(std::string_view prefix);
[[nodiscard]] std::optional<std::string_view> find_asset(std::string_view path);
[[nodiscard]] const RulesData& shipped_rules();

}  // namespace sky
