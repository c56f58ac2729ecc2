#include "sky/core/daily.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <ctime>

#include "sky/core/rng.hpp"

namespace sky {

std::int64_t unix_time_ms() {
  const auto since_epoch = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::floor<std::chrono::milliseconds>(since_epoch).count();
}

int day_at(std::int64_t unix_ms) {
  // Windows has no local dates before 1970 or after 3000.
  constexpr std::int64_t first_second = 86'400;
  constexpr std::int64_t last_second = 32'000'000'000;
  const auto time = static_cast<std::time_t>(std::clamp(unix_ms / 1000, first_second, last_second));
  const std::tm& local = *std::localtime(&time);
  const std::chrono::sys_days new_year(std::chrono::year(1900 + local.tm_year) / 1 / 1);
  return static_cast<int>(new_year.time_since_epoch().count()) + local.tm_yday;
}

int utc_day_at(std::int64_t unix_ms) {
  const auto days = std::chrono::floor<std::chrono::days>(std::chrono::milliseconds(unix_ms));
  return static_cast<int>(days.count());
}

std::optional<int> day_of(std::string_view date) {
  if (date.size() != std::string_view("YYYY-MM-DD").size()) return std::nullopt;
  const auto number_at = [date](std::size_t start, std::size_t digits) {
    unsigned number = 0;
    std::from_chars(date.data() + start, date.data() + start + digits, number);
    return number;
  };
  const std::chrono::year_month_day read{std::chrono::year(static_cast<int>(number_at(0, 4))),
                                         std::chrono::month(number_at(5, 2)),
                                         std::chrono::day(number_at(8, 2))};
  if (!read.ok()) return std::nullopt;
  const auto day = static_cast<int>(std::chrono::sys_days(read).time_since_epoch().count());
  return date_of(day) == date ? std::optional(day) : std::nullopt;
}

std::string date_of(int day) {
  const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(day))};
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::uint32_t daily_seed(int day) {
  return static_cast<std::uint32_t>(Rng(static_cast<std::uint32_t>(day)).next());
}

}  // namespace sky
