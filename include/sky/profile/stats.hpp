#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "sky/profile/records.hpp"
#include "sky/profile/storage/database.hpp"

namespace sky {

// Totals of stats and the days on which a daily challenge was played. One run's progress and a
// lifetime's have the same form, so the first is simply added to the second.
class Stats {
 public:
  [[nodiscard]] static Stats load(Database& database);
  void add_to(Database& database) const;
  void add(const Stats& more);

  void count(std::string_view mode, std::string_view stat, std::int64_t amount);
  // What a ranked run adds to the streak in `lifetime`, if it is a daily challenge flown in time.
  void count_daily(const RunRecord& run, const Stats& lifetime);

  // `scope` is a game, a mode, or empty for all.
  [[nodiscard]] Total total(std::string_view scope, std::string_view stat) const;
  // Days in a row, ending today or, while today's can still be played, yesterday.
  [[nodiscard]] int streak_days(std::string_view mode, std::int64_t now_ms) const;

 private:
  [[nodiscard]] int excused_day(std::string_view mode, std::int64_t now_ms) const;

  std::map<std::pair<std::string, std::string>, Total> totals_;  // by mode and stat
  std::set<std::pair<std::string, int>> dailies_;                // mode and day
};

}  // namespace sky
