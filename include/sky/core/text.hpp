#pragma once

#include <algorithm>
#include <string_view>

namespace sky {

// Whether two keys or names are the same apart from the case of ASCII letters.
constexpr bool same_word(std::string_view a, std::string_view b) {
  const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; };
  return std::ranges::equal(a, b, {}, lower, lower);
}

}  // namespace sky
