#include "sky/run/replay.hpp"

namespace sky {

std::vector<std::string_view> RunMarks::names() const {
  std::vector<std::string_view> found;
  if (practice) found.emplace_back("practice");
  if (autopilot) found.emplace_back("autopilot");
  if (edited_rules) found.emplace_back("edited-rules");
  if (old_rules) found.emplace_back("old-rules");
  if (speed_percent < 100) found.emplace_back("slowed");
  if (!daily.empty()) found.emplace_back("daily");
  return found;
}

}  // namespace sky
