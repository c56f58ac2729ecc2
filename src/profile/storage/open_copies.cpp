#include "sky/profile/storage/open_copies.hpp"

#include <charconv>

#include "sky/files/files.hpp"

namespace sky {
namespace {

constexpr std::string_view lock_extension = ".sky-lock";
constexpr std::string_view folder_lock_name = "profile.lock";

}  // namespace

OpenCopies::OpenCopies(std::string_view folder, RunId own_id)
    : folder_(to_path(folder)), own_id_(own_id) {}

OpenCopies::~OpenCopies() {
  if (!lock_) return;
  lock_.reset();
  std::error_code cleared_later;
  std::filesystem::remove(to_path(own_file(lock_extension)), cleared_later);
}

std::set<RunId> OpenCopies::others() const {
  std::set<RunId> ids;
  for (const auto& [id, file] : files(lock_extension)) {
    if (id != own_id_ && FileLock::is_held(file)) ids.insert(id);
  }
  return ids;
}

bool OpenCopies::folder_is_locked() const {
  return FileLock::is_held(to_utf8(folder_ / folder_lock_name));
}

std::map<RunId, std::string> OpenCopies::files(std::string_view extension) const {
  std::map<RunId, std::string> found;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder_, error); entry != end(entry);
       entry.increment(error)) {
    if (entry->path().extension() != extension) continue;
    const std::string name = to_utf8(entry->path().stem());
    RunId id = 0;
    std::from_chars(name.data(), name.data() + name.size(), id);
    found[id] = to_utf8(entry->path());
  }
  return found;
}

std::string OpenCopies::own_file(std::string_view extension) const {
  return to_utf8(folder_ / (std::to_string(own_id_) + std::string(extension)));
}

bool OpenCopies::join() {
  if (lock_) return true;
  // Or another copy could find our file made but not yet locked, and clear it away.
  const FileLock turn = lock_folder();
  if (!turn.held()) return false;
  for (const auto& [id, file] : files(lock_extension)) {
    std::error_code cleared_later;
    if (!FileLock::is_held(file)) std::filesystem::remove(to_path(file), cleared_later);
  }
  if (!lock_.emplace(own_file(lock_extension)).held()) lock_.reset();
  return lock_.has_value();
}

FileLock OpenCopies::lock_folder() const { return FileLock(to_utf8(folder_ / folder_lock_name)); }

}  // namespace sky
