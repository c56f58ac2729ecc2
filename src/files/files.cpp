#include "sky/files/files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <fstream>
#include <random>
#include <system_error>
#include <thread>

#include "sky/files/file_error.hpp"

namespace sky {
namespace {

std::error_code last_system_error() { return {errno, std::generic_category()}; }

std::error_code sync_to_disk(const std::filesystem::path& path) {
#ifdef _WIN32
  const int descriptor = _wopen(path.c_str(), _O_WRONLY);
  const bool synced = descriptor >= 0 && _commit(descriptor) == 0;
#else
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const bool synced = descriptor >= 0 && fsync(descriptor) == 0;
#endif
  const std::error_code error = synced ? std::error_code{} : last_system_error();
  if (descriptor >= 0) close(descriptor);
  return error;
}

// Windows refuses while another program, such as a virus scanner, has either file open.
std::error_code rename_patiently(const std::filesystem::path& from,
                                 const std::filesystem::path& to) {
  constexpr int tries = 40;
  std::error_code error;
  for (int tried = 0; tried < tries; ++tried) {
    std::filesystem::rename(from, to, error);
    if (error != std::errc::permission_denied && error != std::errc::io_error) break;
    std::this_thread::sleep_for(std::chrono::milliseconds(50));
  }
  return error;
}

// Renaming over a link would replace the link rather than the file it leads to.
std::filesystem::path behind_any_link(std::string_view name) {
  std::filesystem::path path = to_path(name);
  std::error_code error;
  if (!std::filesystem::is_symlink(path, error)) return path;
  const std::filesystem::path real = std::filesystem::canonical(path, error);
  return error ? path : real;
}

[[noreturn]] void give_up(std::string_view path, const std::filesystem::path& draft,
                          std::error_code reason) {
  std::error_code ignored;
  std::filesystem::remove(draft, ignored);
  throw FileError(path, cause::unwritable, cause::from_system(reason));
}

}  // namespace

std::filesystem::path to_path(std::string_view utf8) {
  return std::u8string(utf8.begin(), utf8.end());
}

std::string to_utf8(const std::filesystem::path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

std::string to_generic_utf8(const std::filesystem::path& path) {
  const std::u8string text = path.generic_u8string();
  return {text.begin(), text.end()};
}

std::string unused_name(const std::string& path) {
  std::error_code unreachable;
  std::string name = path;
  for (int number = 2; std::filesystem::exists(to_path(name), unreachable); ++number) {
    name = path + std::to_string(number);
  }
  return name;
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
    throw FileError(path, cause::too_large(max_bytes / 1024));
  }
  if (!file.eof()) {
    throw FileError(path, cause::unreadable, cause::from_system(last_system_error()));
  }
  return content;
}

void replace_file(std::string_view path, std::string_view content) {
  std::error_code error;
  // A device or pipe has no content to protect, and renaming over it would remove it.
  const bool in_place = std::filesystem::is_other(to_path(path), error);
  // Two copies of the game may save at once, so each writes a draft of its own.
  std::filesystem::path draft = behind_any_link(path);
  if (!in_place) draft += "." + std::to_string(std::random_device{}()) + ".tmp";

  std::ofstream file(draft, std::ios::binary);
  file.write(content.data(), static_cast<std::streamsize>(content.size()));
  file.close();
  if (!file) give_up(path, in_place ? "" : draft, last_system_error());
  if (!in_place) replace_with_draft(path, draft);
}

void replace_with_draft(std::string_view path, const std::filesystem::path& draft) {
  std::error_code error = sync_to_disk(draft);
  if (!error) error = rename_patiently(draft, behind_any_link(path));
  if (error) give_up(path, draft, error);
}

}  // namespace sky
