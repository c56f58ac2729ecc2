#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "sky/app/commands.hpp"
#include "sky/modes/mode.hpp"
#include "sky/platform/assets.hpp"
#include "sky/shooter/rules.hpp"

namespace sky {
namespace {

std::vector<std::string> plane_ids() {
  const auto rules = shooter::load_rules(shipped_rules(), {"shooter-campaign"});
  std::vector<std::string> ids;
  for (const shooter::PlaneKind& plane : rules->planes) ids.push_back(plane.name);
  return ids;
}

}  // namespace

void print_listing(bool as_json) {
  std::vector<std::string> modes;
  for (const Mode& mode : all_modes()) modes.emplace_back(mode.id);
  const nlohmann::ordered_json listing{{"modes", modes},
                                       {"planes", plane_ids()},
                                       {"upgrades", nlohmann::ordered_json::array()},
                                       {"levels", 0}};
  if (as_json) return print_line(listing.dump());
  for (const auto& row : listing.items()) {
    const auto words = row.value().is_array() ? row.value().get<std::vector<std::string>>()
                                              : std::vector{row.value().dump()};
    print_line(fmt::format("{}:{}{}", row.key(), words.empty() ? "" : " ", fmt::join(words, " ")));
  }
}

}  // namespace sky
