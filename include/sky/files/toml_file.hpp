#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sky/core/fixed.hpp"
#include "sky/files/error.hpp"

namespace sky {

struct TomlDocument;

// A value in a TomlFile. Reading it as the wrong type or out of range throws FileError with the
// file, line and cause. Keys and choices match in any letter case.
class TomlValue {
 public:
  [[nodiscard]] TomlValue operator[](std::string_view key) const;
  [[nodiscard]] std::optional<TomlValue> find(std::string_view key) const;
  // In the order of the file.
  [[nodiscard]] std::vector<std::pair<std::string, TomlValue>> entries(std::size_t most) const;
  [[nodiscard]] std::vector<TomlValue> items(std::size_t fewest, std::size_t most) const;

  [[nodiscard]] int integer(int low, int high) const;
  [[nodiscard]] Fixed number(Fixed low, Fixed high) const;
  [[nodiscard]] bool boolean() const;
  [[nodiscard]] std::string text() const;
  // The position of this text among `names`.
  [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const;

  // The key that it was found under.
  [[nodiscard]] const std::string& key() const { return key_; }
  [[nodiscard]] bool is_table() const;
  [[nodiscard]] bool is_list() const;
  [[noreturn]] void fail(Cause cause) const;

 private:
  friend class TomlFile;
  [[noreturn]] void fail_with(std::vector<Cause> causes) const;
  // For a value that is not text, and says so if it was given as text.
  [[noreturn]] void fail_bare(Cause cause) const;
  TomlValue(TomlDocument& document, const void* node, std::string key);

  TomlDocument* document_;
  const void* node_;  // a toml::node, unnamed here because its header is slow to compile
  std::string key_;
};

class TomlFile {
 public:
  static constexpr std::size_t max_bytes = 256UZ * 1024;
  static constexpr std::size_t max_dots_per_line = 100;

  // Throws FileError. `name` is what messages call the file.
  TomlFile(std::string name, std::string_view content);

  // Values are valid while this file lives.
  [[nodiscard]] TomlValue root() const;
  // Call after reading: a key that nothing asked for is a misspelling.
  void reject_unread_keys() const;
  // Of the keys and values alone: comments, spacing and line endings do not count, and nor do
  // values under the `ignored` keys. Under `ignored_texts`, only texts and tables of texts do not.
  [[nodiscard]] std::uint64_t fingerprint(
      std::span<const std::string_view> ignored = {},
      std::span<const std::string_view> ignored_texts = {}) const;

 private:
  std::shared_ptr<TomlDocument> document_;
};

}  // namespace sky
