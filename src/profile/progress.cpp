#include "sky/profile/progress.hpp"

#include <algorithm>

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

Progress Progress::load(Database& database) {
  Progress stored;
  for (Query row = database.query("SELECT mode, feat, sum, most FROM totals"); row.next();) {
    stored.totals_.emplace(std::pair(row.bytes(0), row.bytes(1)),
                           Total{row.number(2), row.number(3)});
  }
  for (Query row = database.query("SELECT mode, day FROM dailies"); row.next();) {
    stored.count_daily(row.bytes(0), row.integer(1));
  }
  return stored;
}

void Progress::add_to(Database& database) const {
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

void Progress::add(const Progress& more) {
  for (const auto& [key, total] : more.totals_) accumulate_into(totals_[key], total);
  dailies_.insert(more.dailies_.begin(), more.dailies_.end());
}

void Progress::count(std::string_view mode, std::string_view feat, std::int64_t amount) {
  accumulate_into(totals_[{std::string(mode), std::string(feat)}], {amount, amount});
}

Total Progress::total(std::string_view scope, std::string_view feat) const {
  Total found;
  for (const auto& [key, total] : totals_) {
    if (key.second == feat && in_scope(key.first, scope)) accumulate_into(found, total);
  }
  return found;
}

int Progress::streak_days(std::string_view mode, int today) const {
  const auto played = [&](int day) { return dailies_.contains({std::string(mode), day}); };
  const int last = played(today) ? today : today - 1;
  int days = 0;
  while (played(last - days)) ++days;
  return days;
}

}  // namespace sky
