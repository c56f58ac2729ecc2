#include "sky/shooter/loading/fields.hpp"

namespace sky::shooter {
namespace {

BombRules read_bombs(const Fields& bombs) {
  const int most = bombs.integer("most", 1, 9);
  return {
      .stock = std::min(most, bombs.integer("stock", 0, 9)),
      .most = most,
      .damage = bombs.integer("damage", 0, 100'000),
      .safety_ticks = bombs.ticks("safety", 1),
      .rescue_ticks = bombs.integer("rescue_ticks", 0, 60),
  };
}

FairPlay read_fair_play(const Fields& fair) {
  return {
      .notice_ticks = fair.ticks("notice", 0),
      .grace_ticks = fair.ticks("grace", 0),
      .fire_clearance = fair.number("fire_clearance", 0, 300),
      .lowest_muzzle = fair.number("lowest_muzzle", 0, 1000),
      .speed_limit = fair.rate("speed_limit", 60, 3000),
  };
}

Scoring read_scoring(const Fields& scoring) {
  constexpr int most_points = 100'000;
  return {
      .chain_ticks = scoring.ticks("chain_window", 0),
      .kills_per_multiplier = scoring.integer("kills_per_multiplier", 1, 1000),
      .top_multiplier = scoring.integer("top_multiplier", 1, 99),
      .graze_reach = scoring.number("graze_reach", 0, 100),
      .graze_points = scoring.integer("graze", 0, most_points),
      .spare_pickup_points = scoring.integer("spare_pickup", 0, most_points),
      .kill_share_points = scoring.integer("kill_percent", 0, most_points),
      .flawless_points = scoring.integer("flawless", 0, most_points),
      .life_points = scoring.integer("spare_life", 0, most_points),
  };
}

SupplyRules read_supply(const Fields& supply) {
  const int soonest_ticks = supply.ticks("soonest", 1);
  return {
      .bag = read_loot(supply, "bag"),
      .soonest_ticks = soonest_ticks,
      .latest_ticks = supply.ticks("latest", soonest_ticks),
      .fall_speed = supply.rate("fall_speed", 10, 1000),
      .reach = supply.number("reach", 1, 200),
      .shield_ticks = supply.ticks("shield", 1),
  };
}

}  // namespace

std::vector<Loot> read_loot(const Fields& table, std::string_view key) {
  std::vector<Loot> loot;
  for (const TomlValue& item : table.table()[key].items(1, 32)) {
    const std::string name = short_line(item.text(), item);
    if (const auto index = find_word(name, Loot::item_names)) {
      loot.push_back({static_cast<Loot::Kind>(*index)});
    } else if (const WeaponKind* weapon = find_named(table.rules().weapons, name)) {
      loot.push_back({Loot::Kind::weapon, weapon});
    } else {
      item.fail("the weapon '" + name + "' is not defined before this point");
    }
  }
  return loot;
}

void read_player_sections(const Fields& file) {
  Rules& rules = file.rules();
  if (file.has("field")) rules.field = file.pair("field", 200, 1000);
  if (file.has("bombs")) rules.bombs = read_bombs(file["bombs"]);
  if (file.has("fair_play")) rules.fair_play = read_fair_play(file["fair_play"]);
  if (file.has("scoring")) rules.scoring = read_scoring(file["scoring"]);
  if (file.has("supply")) rules.supply = read_supply(file["supply"]);
}

}  // namespace sky::shooter
