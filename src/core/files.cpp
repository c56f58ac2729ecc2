#include "sky/core/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#include "sky/core/file_error.hpp"

namespace sky {
namespace {

std::string last_system_error() { return std::generic_category().message(errno); }

}  // namespace

std::filesystem::path to_path(std::string_view utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

std::string to_utf8(const std::filesystem::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

std::string read_file(std::string_view path, std::size_t max_bytes) {
  std::ifstream file(to_path(path), std::ios::binary);
  std::string content;
  std::array<char, 16384> block{};
  while (file && content.size() <= max_bytes) {
    file.read(block.data(), block.size());
    content.append(block.data(), static_cast<std::size_t>(file.gcount()));
  }
  if (content.size() > max_bytes) {
    throw FileError(path, "larger than the limit of " + std::to_string(max_bytes / 1024) + " KiB");
  }
  if (!file.eof()) throw FileError(path, "cannot be read: " + last_system_error());
  return content;
}

void replace_file(std::string_view path, std::string_view content) {
  std::error_code error;
  // Renaming over a link would replace the link rather than the file it leads to.
  std::filesystem::path target = std::filesystem::canonical(to_path(path), error);
  if (error) target = to_path(path);
  // A device or pipe has no content to protect, and renaming over it would remove it.
  const bool in_place = std::filesystem::is_other(target, error);
  // Two copies of the game may save at once, so each writes a draft of its own.
  std::filesystem::path draft = target;
  if (!in_place) draft += "." + std::to_string(std::random_device{}()) + ".tmp";

  std::ofstream file(draft, std::ios::binary);
  file.write(content.data(), static_cast<std::streamsize>(content.size()));
  file.close();
  error = file ? std::error_code{} : std::error_code(errno, std::generic_category());
  if (file && !in_place) std::filesystem::rename(draft, target, error);
  if (file && !error) return;

  const std::string cause = "cannot be written: " + error.message();
  if (!in_place) std::filesystem::remove(draft, error);
  throw FileError(path, cause);
}

}  // namespace sky
