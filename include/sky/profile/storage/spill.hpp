#pragma once

#include <span>

#include "sky/profile/storage/change.hpp"
#include "sky/profile/storage/open_copies.hpp"

// Changes that the profile will not take, as when another program has locked it, are kept in a
// small profile beside it. These throw DatabaseError or FileError.
namespace sky {

void apply(const Change& change, Database& profile);

// In place of what this copy of the game spilled before.
void spill(std::span<const Change> changes, OpenCopies& copies);
void discard_spill(const OpenCopies& copies);

[[nodiscard]] bool any_spills(const OpenCopies& copies);
// Moves into `profile` what copies that have since closed spilled. False if there was nothing.
bool merge_spills(Database& profile, const OpenCopies& copies);

}  // namespace sky
