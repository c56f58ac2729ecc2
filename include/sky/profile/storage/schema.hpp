#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "sky/profile/storage/database.hpp"

// All of these throw DatabaseError, and leave a damaged or newer file as it is.
namespace sky {

// Step N takes a profile from version N to N + 1. Add steps; never change one that has shipped.
[[nodiscard]] std::span<const std::string_view> profile_migrations();
void migrate(Database& database, std::span<const std::string_view> steps);

// With the tables of the latest version, in memory.
[[nodiscard]] Database empty_profile();
void check_every_page(Database& database);
[[nodiscard]] std::string backup_path(std::string_view profile_path);

// Quick. Gives nothing until a profile has been made.
[[nodiscard]] std::optional<Database> open_profile_to_read(std::string_view path, int patience_ms);
// Checks the whole file, and makes it and its folder if they are missing.
[[nodiscard]] Database open_profile_to_write(std::string_view path, int patience_ms);

}  // namespace sky
