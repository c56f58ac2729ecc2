#pragma once

#include <cstdint>
#include <string>

#include "sky/profile/storage/database.hpp"

// The profile's backup, and making a damaged profile whole. These throw DatabaseError or FileError,
// and the caller holds the folder's lock.
namespace sky {

// Whether the backup is missing, or lacks a run that `profile` has.
[[nodiscard]] bool backup_is_behind(Database& profile, const std::string& path);
void back_up(Database& profile, const std::string& path);

struct Rescued {
  std::int64_t runs = 0;
  std::int64_t replays = 0;
  std::int64_t waiting_runs = 0;
  std::string damaged_copy;
};

// Copies the damaged file aside, and fills it anew with all that it and the backup still hold.
// This program must have no connection to it open.
[[nodiscard]] Rescued rescue_profile(const std::string& path);

}  // namespace sky
