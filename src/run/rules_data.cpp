#include "sky/run/rules_data.hpp"

#include <system_error>

#include "sky/core/text.hpp"
#include "sky/files/file_error.hpp"
#include "sky/files/files.hpp"

namespace sky {

RulesData RulesData::from_folder(std::string_view folder) {
  constexpr int max_entries = 1000;  // refuses a home folder given by mistake without walking it
  RulesData data{.files = {}, .origin = std::string(folder)};
  const std::filesystem::path root = to_path(folder);
  std::error_code error;
  int entries = 0;
  for (std::filesystem::recursive_directory_iterator entry(root, error), end;
       !error && entry != end; entry.increment(error)) {
    const std::filesystem::path& path = entry->path();
    const bool hidden = to_utf8(path.filename()).starts_with('.');
    if (hidden) {
      entry.disable_recursion_pending();  // such as .git
    } else if (same_word(to_utf8(path.extension()), ".toml")) {
      data.files[to_generic_utf8(path.lexically_relative(root))] =
          read_file(to_utf8(path), TomlFile::max_bytes);
    }
    if (++entries > max_entries || data.files.size() > max_files) {
      throw FileError(folder, "holds more than " + std::to_string(max_files) + " rules files, or " +
                                  std::to_string(max_entries) + " files in all");
    }
  }
  if (error) throw FileError(folder, cause::unreadable, cause::from_system(error));
  return data;
}

TomlFile RulesData::open(std::string_view path) const {
  const std::string name = (origin.empty() ? "" : origin + "/") + std::string(path);
  for (const auto& [written, content] : files) {
    if (same_word(written, path)) return {name, content};
  }
  throw FileError(name, "is missing");
}

}  // namespace sky
