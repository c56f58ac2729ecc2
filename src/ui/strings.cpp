#include "sky/ui/strings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "sky/core/text.hpp"
#include "sky/core/tick_input.hpp"
#include "sky/files/toml_file.hpp"
#include "sky/platform/assets.hpp"
#include "sky/platform/system.hpp"

namespace sky {
namespace {

constexpr std::string_view language_folder = "lang/";

void flatten(const TomlValue& table, const std::string& prefix, Strings::Table& into) {
  constexpr std::size_t most_entries = 500;
  for (const auto& [key, value] : table.entries(most_entries)) {
    if (value.is_table()) {
      flatten(value, prefix + key + ".", into);
    } else {
      into[prefix + key] = value.text();
    }
  }
}

}  // namespace

void Phrase::write(std::string_view pattern, fmt::format_args values) {
  length_ = std::min(letters_.size(),
                     fmt::vformat_to_n(letters_.data(), letters_.size(), pattern, values).size);
}

Phrase grouped(long long number) { return Phrase("{}", fmt::group_digits(std::max(0LL, number))); }

Phrase minutes_and_seconds(long long ticks) {
  const long long seconds = ticks / ticks_per_second;
  return Phrase("{}:{:02}", seconds / 60, seconds % 60);
}

std::span<const std::string_view> languages() {
  static const std::vector<std::string_view> codes = [] {
    std::vector<std::string_view> found;
    for (const Asset& file : assets_starting_with(language_folder)) {
      const std::string_view name = file.path.substr(language_folder.size());
      found.push_back(name.substr(0, name.find('.')));
    }
    return found;
  }();
  return codes;
}

std::string_view language_after(std::string_view language, int step) {
  const std::span<const std::string_view> codes = languages();
  const auto present = std::ranges::find(codes, language) - codes.begin();
  return codes[static_cast<std::size_t>((present + step + std::ssize(codes)) % std::ssize(codes))];
}

std::string_view system_language() {
  for (const std::string& preferred : preferred_languages()) {
    const auto known = std::ranges::find(languages(), preferred);
    if (known != languages().end()) return *known;
  }
  return "en";
}

Strings::Strings(std::string_view language) : language_(language) {
  const std::string path = std::string(language_folder) + language_ + ".toml";
  flatten(TomlFile(path, find_asset(path).value()).root(), "", table_);
}

std::string_view Strings::operator()(std::string_view key) const {
  if (const auto found = table_.find(key); found != table_.end()) return found->second;
  const auto noted = missing_.find(key);
  return noted != missing_.end() ? *noted : *missing_.emplace(key).first;
}

std::string Strings::explain(const Error& error) const {
  return error.message([this](const CauseKind& kind) { return (*this)("cause", kind.id); });
}

}  // namespace sky
