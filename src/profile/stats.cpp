#include "sky/profile/stats.hpp"

#include <algorithm>

#include "sky/core/daily.hpp"
#include "sky/modes/mode.hpp"

namespace sky {
namespace {

void accumulate_into(Total& total, const Total& more) {
  total = {.sum = total.sum + more.sum, .most = std::max(total.most, more.most)};
}

bool in_scope(std::string_view mode_id, std::string_view scope) {
  const Mode* mode = find_mode(mode_id);
  return scope.empty() || scope == mode_id || (mode != nullptr && scope == mode->game);
}

}  // namespace

Stats Stats::load(Database& database) {
  Stats stored;
  for (Query row = database.query("SELECT mode, feat, sum, most FROM totals"); row.next();) {
    stored.totals_.emplace(std::pair(row.bytes(0), row.bytes(1)),
                           Total{row.number(2), row.number(3)});
  }
  for (Query row = database.query("SELECT mode, day FROM dailies"); row.next();) {
    stored.dailies_.emplace(row.bytes(0), row.integer(1));
  }
  return stored;
}

void Stats::add_to(Database& database) const {
  for (const auto& [key, total] : totals_) {
    database.run(
        "INSERT INTO totals VALUES(?, ?, ?, ?)"
        " ON CONFLICT DO UPDATE SET sum = sum + excluded.sum, most = max(most, excluded.most)",
        key.first, key.second, total.sum, total.most);
  }
  for (const auto& [mode, day] : dailies_) {
    database.run("INSERT OR IGNORE INTO dailies VALUES(?, ?)", mode, day);
  }
}

void Stats::add(const Stats& more) {
  for (const auto& [key, total] : more.totals_) accumulate_into(totals_[key], total);
  dailies_.insert(more.dailies_.begin(), more.dailies_.end());
}

void Stats::count(std::string_view mode, std::string_view stat, std::int64_t amount) {
  accumulate_into(totals_[{std::string(mode), std::string(stat)}], {amount, amount});
}

Total Stats::total(std::string_view scope, std::string_view stat) const {
  Total found;
  for (const auto& [key, total] : totals_) {
    if (key.second == stat && in_scope(key.first, scope)) accumulate_into(found, total);
  }
  return found;
}

void Stats::count_daily(const RunRecord& run, const Stats& lifetime) {
  const std::string& mode = run.board.mode;
  const std::optional<int> day = day_of(run.board.daily);
  // Only the day's own challenge keeps a streak, though a run may end after midnight.
  const int finished_on = day_at(run.finished_at_ms);
  if (!run.marks.ranked() || !day || *day > finished_on || *day < finished_on - 1) return;
  dailies_.emplace(mode, *day);
  count(mode, "excused_day", lifetime.excused_day(mode, run.finished_at_ms));
  Stats after = lifetime;
  after.add(*this);
  count(mode, "daily_streak", after.streak_days(mode, run.finished_at_ms));
}

int Stats::streak_days(std::string_view mode, std::int64_t now_ms) const {
  const auto played = [&](int day) { return dailies_.contains({std::string(mode), day}); };
  const int today = day_at(now_ms);
  const int excused = excused_day(mode, now_ms);
  // Tomorrow's has been played by whoever travels west, or played it by the UTC date.
  int day = today + 1;
  while (day >= today && !played(day)) --day;
  int days = 0;
  for (; played(day) || day == excused; --day) days += played(day) ? 1 : 0;
  return days;
}

// The challenges of 1.0 went by the UTC date, so a morning player in the east was a day behind.
// The day that they skip with their first challenge by their own calendar breaks no streak.
int Stats::excused_day(std::string_view mode, std::int64_t now_ms) const {
  constexpr int none = 1;
  const auto settled = static_cast<int>(total(mode, "excused_day").most);
  if (settled != 0) return settled;
  return utc_day_at(now_ms) < day_at(now_ms) ? utc_day_at(now_ms) : none;
}

}  // namespace sky
