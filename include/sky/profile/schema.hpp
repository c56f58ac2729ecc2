#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "sky/profile/database.hpp"

// All of these throw DatabaseError, and leave a damaged or newer file as it is.
namespace sky {

// Step N takes a profile from version N to N + 1. Add steps; never change one that has shipped.
[[nodiscard]] std::span<const std::string_view> profile_migrations();
void migrate(Database& database, std::span<const std::string_view> steps);

// Quick. Gives nothing until a profile has been made.
[[nodiscard]] std::optional<Database> open_profile_to_read(std::string_view path);
// Checks the whole file, and makes it and its folder if they are missing.
[[nodiscard]] Database open_profile_to_write(std::string_view path);

}  // namespace sky
