#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string_view>

#include "sky/profile/database.hpp"
#include "sky/profile/records.hpp"

namespace sky {

// Which copies of the game are using a data folder. Each holds a lock on an empty file named after
// it, and the system lets go of that however the copy ends.
class OpenCopies {
 public:
  OpenCopies(std::string_view folder, RunId own_id);
  OpenCopies(const OpenCopies&) = delete;
  OpenCopies& operator=(const OpenCopies&) = delete;
  ~OpenCopies();

  [[nodiscard]] RunId own_id() const { return own_id_; }
  // Makes this copy known to the others. Call it from one thread only.
  void join();
  // Also clears away the files of copies that crashed.
  [[nodiscard]] std::set<RunId> others() const;

 private:
  [[nodiscard]] std::filesystem::path own_file() const;

  std::filesystem::path folder_;
  RunId own_id_;
  std::optional<Database> lock_;
};

}  // namespace sky
