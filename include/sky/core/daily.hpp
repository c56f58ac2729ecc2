#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// Days count from 1970-01-01. A date has the same seed everywhere, so friends share a course.
namespace sky {

[[nodiscard]] std::int64_t unix_time_ms();
// On the player's own calendar. For the main thread only, as std::localtime is.
[[nodiscard]] int day_at(std::int64_t unix_ms);
[[nodiscard]] int utc_day_at(std::int64_t unix_ms);

// Dates are written YYYY-MM-DD. Anything else, or a day that never was, gives nothing.
[[nodiscard]] std::optional<int> day_of(std::string_view date);
[[nodiscard]] std::string date_of(int day);

[[nodiscard]] std::uint32_t daily_seed(int day);

}  // namespace sky
