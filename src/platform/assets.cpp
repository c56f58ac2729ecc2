#include "sky/platform/assets.hpp"

#include <algorithm>

namespace sky {

std::span<const Asset> assets_starting_with(std::string_view prefix) {
  const auto start_of = [&](const Asset& asset) { return asset.path.substr(0, prefix.size()); };
  const std::span<const Asset> assets = all_assets();
  const auto first = std::ranges::lower_bound(assets, prefix, {}, start_of);
  return {first, std::ranges::upper_bound(assets, prefix, {}, start_of)};
}

std::optional<std::string_view> find_asset(std::string_view path) {
  const std::span<const Asset> found = assets_starting_with(path);
  if (found.empty() || found.front().path != path) return std::nullopt;
  return found.front().content;
}

const RulesData& shipped_rules() {
  static const RulesData rules = [] {
    constexpr std::string_view folder = "rules/";
    RulesData data;
    for (const Asset& asset : assets_starting_with(folder)) {
      data.files.emplace(asset.path.substr(folder.size()), asset.content);
    }
    return data;
  }();
  return rules;
}

}  // namespace sky
