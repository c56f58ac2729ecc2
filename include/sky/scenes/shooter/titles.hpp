#pragma once

#include "sky/shooter/craft_rules.hpp"
#include "sky/ui/strings.hpp"

namespace sky::shooter {

// The author of edited rules may have written it, so it is never a pattern to format with.
[[nodiscard]] inline std::string_view title_words(const Strings& strings, const Title& title) {
  const auto own = title.by_language.find(strings.language());
  if (own != title.by_language.end()) return own->second;
  return strings.has(title.key) ? strings(title.key) : title.text;
}

}  // namespace sky::shooter
