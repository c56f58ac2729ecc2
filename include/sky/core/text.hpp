#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sky {

// Keys and names match in any case of their ASCII letters.
constexpr char lower_case(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}
inline std::string in_lower_case(std::string word) {
  std::ranges::transform(word, word.begin(), lower_case);
  return word;
}
constexpr bool same_word(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lower_case, lower_case);
}
constexpr std::optional<std::size_t> find_word(std::string_view word,
                                               std::span<const std::string_view> words) {
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (same_word(word, words[index])) return index;
  }
  return std::nullopt;
}

// What lies between the separators, empty parts included.
inline std::vector<std::string_view> split(std::string_view text, std::string_view separator) {
  std::vector<std::string_view> parts;
  for (std::size_t start = 0; start <= text.size();
       start += parts.back().size() + separator.size()) {
    parts.push_back(text.substr(start, text.find(separator, start) - start));
  }
  return parts;
}

// With spaces for line breaks, terminal escapes and other control characters.
inline std::string one_line(std::string text) {
  std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, ' ');
  return text;
}

// In UTF-8, as opposed to starting one.
constexpr bool continues_a_character(char byte) { return (byte & 0xc0) == 0x80; }

// The longest start of UTF-8 `text` that ends with a whole character.
constexpr std::string_view first_bytes(std::string_view text, std::size_t most) {
  while (most > 0 && most < text.size() && continues_a_character(text[most])) --most;
  return text.substr(0, most);
}

}  // namespace sky
