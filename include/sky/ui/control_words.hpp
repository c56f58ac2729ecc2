#pragma once

#include "sky/ui/strings.hpp"

namespace sky {

// One of InputMap's labels, translated if it is a word such as "Space".
[[nodiscard]] inline Phrase control_words(const Strings& strings, std::string_view label) {
  const Phrase key("control_name.{}", label);
  return Phrase("{}", strings.has(key) ? strings(key) : label);
}

}  // namespace sky
