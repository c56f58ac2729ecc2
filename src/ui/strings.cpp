#include "sky/ui/strings.hpp"

#include <fmt/args.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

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

// A cause is listed as it stands, or with {} for each of its numbers.
std::string translated_cause(const Strings::Table& table, std::string_view cause) {
  if (cause.find('{') != std::string_view::npos) return std::string(cause);
  constexpr std::string_view digits = "0123456789";
  std::string pattern;
  fmt::dynamic_format_arg_store<fmt::format_context> numbers;
  for (std::string_view rest = cause; !rest.empty();) {
    const std::size_t length = std::min(rest.find_first_not_of(digits), rest.size());
    if (length > 0) numbers.push_back(rest.substr(0, length));
    pattern += length > 0 ? "{}" : rest.substr(0, 1);
    rest.remove_prefix(std::max<std::size_t>(length, 1));
  }
  auto known = table.find("cause." + std::string(cause));
  if (known == table.end()) known = table.find("cause." + pattern);
  return known == table.end() ? std::string(cause) : fmt::vformat(known->second, numbers);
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

std::string Strings::explain(std::string_view message) const {
  std::vector<std::string> parts;
  for (const std::string_view part : split(message, ": ")) {
    std::vector<std::string> causes;
    for (const std::string_view cause : split(part, "; ")) {
      causes.push_back(translated_cause(table_, cause));
    }
    parts.push_back(fmt::format("{}", fmt::join(causes, "; ")));
  }
  return fmt::format("{}", fmt::join(parts, ": "));
}

}  // namespace sky
