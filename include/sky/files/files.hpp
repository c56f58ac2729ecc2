#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace sky {

// Paths travel through the program as UTF-8 text, which narrow file calls on Windows misread.
[[nodiscard]] std::filesystem::path to_path(std::string_view utf8);
// With the system's own separators, without which \\server\share would be a local folder.
[[nodiscard]] std::string to_utf8(const std::filesystem::path& path);
// With forward slashes, and never two in a row.
[[nodiscard]] std::string to_generic_utf8(const std::filesystem::path& path);
// The first of `path`, `path`2, `path`3 and so on that names no file.
[[nodiscard]] std::string unused_name(const std::string& path);

// Throws FileError if the file cannot be read or is longer than `max_bytes`.
[[nodiscard]] std::string read_file(std::string_view path, std::size_t max_bytes);
// Throws FileError. A crash or a power cut leaves either the old content or the new. It waits for
// the disk, so the window calls it from a background task.
void replace_file(std::string_view path, std::string_view content);
// Its last step, for a `draft` that something else has written. Throws FileError, naming `path`.
void replace_with_draft(std::string_view path, const std::filesystem::path& draft);

}  // namespace sky
