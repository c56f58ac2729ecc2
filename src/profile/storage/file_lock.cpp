#include "sky/profile/storage/file_lock.hpp"

namespace sky {

FileLock::FileLock(std::string_view path) {
  constexpr int patience_ms = 1000;
  try {
    connection_.emplace(path, Database::Access::create, patience_ms);
    connection_->run_script("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
  } catch (const DatabaseError&) {
    connection_.reset();
  }
}

bool FileLock::is_held(std::string_view path) {
  try {
    Database(path, Database::Access::existing, 0).run("PRAGMA user_version");
    return false;
  } catch (const DatabaseError& error) {
    return error.kind() == DatabaseError::Kind::busy;
  }
}

}  // namespace sky
