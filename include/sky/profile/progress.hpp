#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>

#include "sky/profile/database.hpp"
#include "sky/profile/records.hpp"

namespace sky {

// Totals of feats and the days on which a daily challenge was played. One run's progress and a
// lifetime's have the same form, so the first is simply added to the second.
class Progress {
 public:
  [[nodiscard]] static Progress load(Database& database);
  void add_to(Database& database) const;
  void add(const Progress& more);

  void count(std::string_view mode, std::string_view feat, std::int64_t amount);
  void count_daily(std::string_view mode, int day) { dailies_.emplace(mode, day); }

  // `scope` is a game, a mode, or empty for all.
  [[nodiscard]] Total total(std::string_view scope, std::string_view feat) const;
  // Days in a row, ending today or, while today's can still be played, yesterday.
  [[nodiscard]] int streak_days(std::string_view mode, int today) const;

 private:
  std::map<std::pair<std::string, std::string>, Total> totals_;  // by mode and feat
  std::set<std::pair<std::string, int>> dailies_;                // mode and day
};

}  // namespace sky
