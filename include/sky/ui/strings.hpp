#pragma once

#include <fmt/format.h>

#include <array>
#include <functional>
#include <map>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "sky/files/error.hpp"

namespace sky {

// Formatted text in a buffer of its own, so that frames need not allocate.
class Phrase {
 public:
  template <class... Values>
  explicit Phrase(std::string_view pattern, const Values&... values) {
    write(pattern, fmt::make_format_args(values...));
  }
  operator std::string_view() const { return {letters_.data(), length_}; }

 private:
  void write(std::string_view pattern, fmt::format_args values);

  std::array<char, 400> letters_;
  std::size_t length_ = 0;
};

// "12,345".
[[nodiscard]] Phrase grouped(long long number);
// "3:07".
[[nodiscard]] Phrase minutes_and_seconds(long long ticks);

// The codes of the files in assets/lang.
[[nodiscard]] std::span<const std::string_view> languages();
// The one `step` places after `language` in that list, going round.
[[nodiscard]] std::string_view language_after(std::string_view language, int step = 1);
// The first of the system's languages that the game has, or else English.
[[nodiscard]] std::string_view system_language();

// One file of assets/lang. A key is a path of tables, such as "menu.play".
class Strings {
 public:
  using Table = std::map<std::string, std::string, std::less<>>;

  explicit Strings(std::string_view language);

  // A key that is missing stands for itself, and is noted.
  [[nodiscard]] std::string_view operator()(std::string_view key) const;
  [[nodiscard]] std::string_view operator()(std::string_view table, std::string_view key) const {
    return (*this)(Phrase("{}.{}", table, key));
  }
  // Fills the {} of a translation.
  template <class... Values>
  [[nodiscard]] Phrase format(std::string_view key, const Values&... values) const {
    return Phrase((*this)(key), values...);
  }
  [[nodiscard]] std::string explain(const Error& error) const;
  [[nodiscard]] bool has(std::string_view key) const { return table_.contains(key); }

  [[nodiscard]] const std::string& language() const { return language_; }
  [[nodiscard]] const Table& table() const { return table_; }
  [[nodiscard]] const std::set<std::string, std::less<>>& missing() const { return missing_; }

 private:
  std::string language_;
  Table table_;
  mutable std::set<std::string, std::less<>> missing_;
};

}  // namespace sky
