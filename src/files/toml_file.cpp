#include "sky/files/toml_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <unordered_set>

#include "sky/core/digest.hpp"
#include "sky/core/text.hpp"
#include "sky/files/file_error.hpp"
#include "sky/files/toml_library.hpp"

namespace sky {

struct TomlDocument {
  std::string name;
  toml::table table;
  std::unordered_set<const toml::node*> read;
};

namespace {

const toml::node& as_node(const void* node) { return *static_cast<const toml::node*>(node); }

std::size_t line_of(const toml::node& node) {
  return std::max<std::size_t>(node.source().begin.line, 1);
}

// The parser limits nested brackets but not dotted keys, each dot of which nests a table.
void limit_dotted_keys(const std::string& name, std::string_view content) {
  std::size_t line = 1;
  std::size_t dots = 0;
  for (const char letter : content) {
    if (letter == '\n') {
      ++line;
      dots = 0;
    } else if (letter == '.' && ++dots > TomlFile::max_dots_per_line) {
      throw FileError(name, line,
                      fmt::format("more than {} dots on one line", TomlFile::max_dots_per_line));
    }
  }
}

void reject_unread(const TomlDocument& document, const toml::node& node) {
  if (const toml::table* table = node.as_table()) {
    for (const auto& [key, child] : *table) {
      if (!document.read.contains(&child)) {
        throw FileError(document.name, line_of(child), fmt::format("unknown key '{}'", key.str()));
      }
      reject_unread(document, child);
    }
  } else if (const toml::array* list = node.as_array()) {
    for (const toml::node& child : *list) reject_unread(document, child);
  }
}

using Entry = std::pair<std::string_view, const toml::node*>;

std::vector<Entry> in_file_order(const toml::table& table) {
  std::vector<Entry> entries;
  for (const auto& [key, child] : table) entries.emplace_back(key.str(), &child);
  std::ranges::stable_sort(entries, [](const Entry& a, const Entry& b) {
    return a.second->source().begin < b.second->source().begin;
  });
  return entries;
}

bool is_text(const toml::node& node) {
  const toml::table* table = node.as_table();
  return table != nullptr ? table->is_homogeneous(toml::node_type::string) : node.is_string();
}

void add_meaning(Digest& digest, const toml::node& node, std::span<const std::string_view> ignored,
                 std::span<const std::string_view> ignored_texts) {
  if (const toml::table* table = node.as_table()) {
    std::vector<Entry> entries = in_file_order(*table);
    std::erase_if(entries, [&](const Entry& entry) {
      return (!entry.second->is_table() && find_word(entry.first, ignored)) ||
             (is_text(*entry.second) && find_word(entry.first, ignored_texts));
    });
    digest.add('{', entries.size());
    for (const auto& [key, child] : entries) {
      digest.add(key);
      add_meaning(digest, *child, ignored, ignored_texts);
    }
  } else if (const toml::array* list = node.as_array()) {
    digest.add('[', list->size());
    for (const toml::node& child : *list) add_meaning(digest, child, ignored, ignored_texts);
  } else if (node.is_number()) {
    digest.add('#', std::bit_cast<std::uint64_t>(node.value_or(0.0)));
  } else {
    digest.add(node.value_or(false), node.value_or(std::string_view{}));
  }
}

}  // namespace

TomlFile::TomlFile(std::string name, std::string_view content)
    : document_(std::make_shared<TomlDocument>()) {
  if (content.size() > max_bytes) {
    throw FileError(name, cause::too_large(max_bytes / 1024));
  }
  if (content.contains('\0')) {
    throw FileError(name, cause::not_utf8);
  }
  limit_dotted_keys(name, content);
  try {
    document_->table = toml::parse(content);
  } catch (const toml::parse_error& error) {
    const std::string words(error.description());
    const bool not_utf8 = words.contains("utf-8");  // it has no error codes
    throw FileError(name, error.source().begin.line, not_utf8 ? Cause(cause::not_utf8) : words);
  }
  document_->name = std::move(name);
}

TomlValue TomlFile::root() const {
  return {*document_, static_cast<const toml::node*>(&document_->table), ""};
}

void TomlFile::reject_unread_keys() const { reject_unread(*document_, document_->table); }

std::uint64_t TomlFile::fingerprint(std::span<const std::string_view> ignored,
                                    std::span<const std::string_view> ignored_texts) const {
  Digest digest;
  add_meaning(digest, document_->table, ignored, ignored_texts);
  return digest.value();
}

TomlValue::TomlValue(TomlDocument& document, const void* node, std::string key)
    : document_(&document), node_(node), key_(std::move(key)) {
  document.read.insert(&as_node(node));
}

void TomlValue::fail(Cause cause) const { fail_with({std::move(cause)}); }

void TomlValue::fail_bare(Cause cause) const {
  Cause hint = cause::quoted;
  hint.joined_by = ", ";
  if (as_node(node_).is_string()) fail_with({std::move(cause), hint});
  fail(std::move(cause));
}

void TomlValue::fail_with(std::vector<Cause> causes) const {
  if (!key_.empty()) causes.insert(causes.begin(), fmt::format("'{}'", key_));
  throw FileError(document_->name, line_of(as_node(node_)), std::move(causes));
}

bool TomlValue::is_table() const { return as_node(node_).is_table(); }

bool TomlValue::is_list() const { return as_node(node_).is_array(); }

std::optional<TomlValue> TomlValue::find(std::string_view key) const {
  if (!is_table()) fail("must be a table");
  std::optional<TomlValue> found;
  for (const auto& [written, child] : *as_node(node_).as_table()) {
    if (!same_word(written.str(), key)) continue;
    if (found) found->fail("is given twice, in different letter case");
    found = TomlValue(*document_, &child, std::string(key));
  }
  return found;
}

TomlValue TomlValue::operator[](std::string_view key) const {
  std::optional<TomlValue> found = find(key);
  if (!found) fail(fmt::format("missing key '{}'", key));
  return *std::move(found);
}

std::vector<std::pair<std::string, TomlValue>> TomlValue::entries(std::size_t most) const {
  if (!is_table()) fail("must be a table");
  const toml::table& table = *as_node(node_).as_table();
  if (table.size() > most) fail(fmt::format("has more than {} entries", most));
  std::vector<std::pair<std::string, TomlValue>> found;
  for (const auto& [key, child] : in_file_order(table)) {
    found.emplace_back(key, TomlValue(*document_, child, std::string(key)));
  }
  return found;
}

std::vector<TomlValue> TomlValue::items(std::size_t fewest, std::size_t most) const {
  const toml::array* list = as_node(node_).as_array();
  if (list == nullptr || list->size() < fewest || list->size() > most) {
    fail(fewest == most ? fmt::format("must be a list of {} items", most)
                        : fmt::format("must be a list of {} to {} items", fewest, most));
  }
  std::vector<TomlValue> found;
  for (const toml::node& child : *list) found.push_back({*document_, &child, key_});
  return found;
}

int TomlValue::integer(int low, int high) const {
  const toml::node& node = as_node(node_);
  const std::optional<double> value = node.is_number() ? node.value<double>() : std::nullopt;
  if (!value || *value != std::floor(*value) || *value < low || *value > high) {
    fail_bare(cause::not_whole(low, high));
  }
  return static_cast<int>(*value);
}

Fixed TomlValue::number(Fixed low, Fixed high) const {
  const std::optional<double> value = as_node(node_).value<double>();
  // Scaling by a power of two is exact, so every platform reads the same number.
  const double raw = std::round(value.value_or(NAN) * Fixed::one);
  if (!(raw >= static_cast<double>(low.raw()) && raw <= static_cast<double>(high.raw()))) {
    fail_bare(
        fmt::format("must be a number from {:.4g} to {:g}", low.to_double(), high.to_double()));
  }
  return Fixed::from_raw(static_cast<std::int64_t>(raw));
}

bool TomlValue::boolean() const {
  const std::optional<bool> value = as_node(node_).value_exact<bool>();
  if (!value) fail_bare(cause::not_boolean);
  return *value;
}

std::string TomlValue::text() const {
  std::optional<std::string> value = as_node(node_).value_exact<std::string>();
  if (!value) fail(cause::not_text);
  return *std::move(value);
}

std::size_t TomlValue::choice(std::span<const std::string_view> names) const {
  const std::string written = text();
  if (const auto index = find_word(written, names)) return *index;
  fail(fmt::format("'{}' is not one of: {}", written, fmt::join(names, ", ")));
}

}  // namespace sky
