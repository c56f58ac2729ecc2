#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace sky {

// Paths travel through the program as UTF-8 text, which narrow file calls on Windows misread.
[[nodiscard]] std::filesystem::path to_path(std::string_view utf8);
[[nodiscard]] std::string to_utf8(const std::filesystem::path& path);

// Throws FileError if the file cannot be read or is longer than `max_bytes`.
[[nodiscard]] std::string read_file(std::string_view path, std::size_t max_bytes);
// Throws FileError. A crash leaves either the old content or the new.
void replace_file(std::string_view path, std::string_view content);

}  // namespace sky
