#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>

#include "sky/files/toml_file.hpp"

namespace sky {

// The text of rules files by their path below assets/rules: shipped, edited, or from a replay.
struct RulesData {
  static constexpr std::size_t max_files = 64;

  std::map<std::string, std::string, std::less<>> files;
  std::string origin;  // the folder or replay that messages name; empty for the shipped rules
  // If set, a name must lead to a file below assets. A replay is not held to that, since it must
  // outlive any change of art.
  bool (*has_asset)(std::string_view path) = nullptr;

  // Throws FileError.
  [[nodiscard]] static RulesData from_folder(std::string_view folder);
  [[nodiscard]] TomlFile open(std::string_view path) const;
};

}  // namespace sky
