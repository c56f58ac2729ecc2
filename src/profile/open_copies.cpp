#include "sky/profile/open_copies.hpp"

#include <charconv>
#include <string>

#include "sky/core/files.hpp"

namespace sky {
namespace {

constexpr std::string_view lock_extension = ".sky-lock";
constexpr int lock_patience_ms = 250;

bool is_locked(const std::filesystem::path& file) {
  try {
    Database(to_utf8(file), Database::Access::existing, 0).run("PRAGMA user_version");
    return false;
  } catch (const DatabaseError& error) {
    return error.kind() == DatabaseError::Kind::busy;
  }
}

}  // namespace

OpenCopies::OpenCopies(std::string_view folder, RunId own_id)
    : folder_(to_path(folder)), own_id_(own_id) {}

OpenCopies::~OpenCopies() {
  if (!lock_) return;
  lock_.reset();
  std::error_code cleared_later;
  std::filesystem::remove(own_file(), cleared_later);
}

void OpenCopies::join() {
  if (lock_) return;
  try {
    lock_.emplace(to_utf8(own_file()), Database::Access::create, lock_patience_ms);
    lock_->run_script("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (const DatabaseError&) {
    lock_.reset();  // the run is still worth saving, and its next save tries again
  }
}

std::set<RunId> OpenCopies::others() const {
  std::set<RunId> ids;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder_, error); entry != end(entry);
       entry.increment(error)) {
    const std::filesystem::path& file = entry->path();
    if (file.extension() != lock_extension || file == own_file()) continue;
    if (is_locked(file)) {
      const std::string name = to_utf8(file.stem());
      RunId id = 0;
      std::from_chars(name.data(), name.data() + name.size(), id);
      ids.insert(id);
    } else {
      std::filesystem::remove(file, error);
    }
  }
  return ids;
}

std::filesystem::path OpenCopies::own_file() const {
  return folder_ / (std::to_string(own_id_) + std::string(lock_extension));
}

}  // namespace sky
