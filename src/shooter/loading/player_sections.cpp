#include "sky/shooter/loading/fields.hpp"
#include "sky/shooter/steering.hpp"

namespace sky::shooter {
namespace {

PlaneRules read_plane(const Fields& plane) {
  const Vec size = plane.pair("size", 1, 100);
  const int lives = plane.integer("lives", 1, 99);
  return {
      .size = size,
      .hitbox = plane.pair("hitbox", 1, 100, size),
      .start = plane.pair("start", 0, 1000),
      .speed = plane.rate("speed", 1, 3000),
      .slow_speed = plane.rate("slow_speed", 1, 3000, 0),
      .pointer_speed = plane.rate("pointer_speed", 1, 6000),
      .lives = lives,
      .most_lives = std::max(lives, plane.integer("most_lives", 1, 99, lives)),
      .safety_ticks = plane.ticks("safety", 1),
      .press_skips_cooldown = plane.flag("press_skips_cooldown"),
  };
}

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

WeaponLevel read_weapon_level(const Fields& table) {
  WeaponLevel level{.cooldown_ticks = table.integer("cooldown_ticks", 1, 600),
                    .damage = table.integer("damage", 1, 100'000)};
  for (const Fields& barrel : table.list("barrels", 1, 8)) {
    level.barrels.push_back({
        .offset = barrel.pair("at", -100, 100),
        .heading = direction(straight_up + barrel.number("angle", -180, 180, 0)),
    });
  }
  return level;
}

WeaponRules read_weapon(const Fields& table) {
  WeaponRules weapon{
      .shot_size = table.pair("size", 1, 100),
      .speed = table.rate("speed", 60, 3000),
      .targets = table.integer("targets", 1, WeaponRules::max_targets, 1),
      .homing_degrees = table.rate("homing", 0, 1800, 0),
  };
  for (const Fields& level : table.list("levels", 1, 4)) {
    weapon.levels.push_back(read_weapon_level(level));
  }
  return weapon;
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
    const std::size_t index = item.choice(loot_names);
    if (index < weapon_names.size() && table.rules().weapons[index].levels.empty()) {
      item.fail("the weapon '" + item.text() + "' is not defined before this point");
    }
    loot.push_back(static_cast<Loot>(index));
  }
  return loot;
}

void read_player_sections(const Fields& file) {
  Rules& rules = file.rules();
  if (file.has("field")) rules.field = file.pair("field", 200, 1000);
  if (file.has("plane")) rules.plane = read_plane(file["plane"]);
  if (file.has("bombs")) rules.bombs = read_bombs(file["bombs"]);
  if (file.has("fair_play")) rules.fair_play = read_fair_play(file["fair_play"]);
  if (file.has("scoring")) rules.scoring = read_scoring(file["scoring"]);
  for (std::size_t index = 0; file.has("weapons") && index < weapon_names.size(); ++index) {
    const std::string_view name = weapon_names[index];
    if (file["weapons"].has(name)) rules.weapons[index] = read_weapon(file["weapons"][name]);
  }
  if (file.has("supply")) rules.supply = read_supply(file["supply"]);
}

}  // namespace sky::shooter
