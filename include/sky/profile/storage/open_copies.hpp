#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "sky/profile/records.hpp"
#include "sky/profile/storage/file_lock.hpp"

namespace sky {

// Which copies of the game are using a data folder. Each holds a lock on a file named after it.
class OpenCopies {
 public:
  OpenCopies(std::string_view folder, RunId own_id);
  OpenCopies(const OpenCopies&) = delete;
  OpenCopies& operator=(const OpenCopies&) = delete;
  ~OpenCopies();

  // These never wait, and any thread may call them.
  [[nodiscard]] RunId own_id() const { return own_id_; }
  [[nodiscard]] std::set<RunId> others() const;
  [[nodiscard]] bool folder_is_locked() const;
  // The files with this extension that are named after a copy, open or not, oldest first.
  [[nodiscard]] std::map<RunId, std::string> files(std::string_view extension) const;
  [[nodiscard]] std::string own_file(std::string_view extension) const;

  // These may wait, and are for the profile's worker thread.
  // Makes this copy known to the others, and clears away the locks of copies that crashed.
  [[nodiscard]] bool join();
  // For work that only one copy may do at a time.
  [[nodiscard]] FileLock lock_folder() const;

 private:
  std::filesystem::path folder_;
  RunId own_id_;
  std::optional<FileLock> lock_;
};

}  // namespace sky
