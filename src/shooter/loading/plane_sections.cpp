#include "sky/shooter/loading/fields.hpp"
#include "sky/shooter/steering.hpp"

namespace sky::shooter {
namespace {

// Rules from 1.0 name no looks: each of its three weapons had its own. Others borrow the gun's.
WeaponLooks usual_looks(const std::string& weapon) {
  const std::string model = weapon == "laser" || weapon == "missile" ? weapon : "gun";
  return {.shot = "shooter/shot-" + model,
          .pickup = "shooter/pickup-" + model,
          .spark = "shooter/fx/spark",
          .trail = model == "missile" ? "shooter/fx/smoke" : "",
          .sound = "shot-" + model};
}

std::uint32_t read_color(const TomlValue& value) {
  const std::string text = in_lower_case(value.text());
  if (text.size() != 7 || text[0] != '#' ||
      text.find_first_not_of("0123456789abcdef", 1) != std::string::npos) {
    value.fail("must be a colour such as \"#facc15\"");
  }
  return static_cast<std::uint32_t>(std::stoul(text.substr(1), nullptr, 16));
}

WeaponLooks read_weapon_looks(const Fields& table) {
  const TomlValue& keys = table.table();
  WeaponLooks looks = usual_looks(in_lower_case(keys.key()));
  if (table.has("sprite")) looks.shot = table.sprite(keys["sprite"]);
  if (table.has("pickup")) looks.pickup = table.sprite(keys["pickup"]);
  if (table.has("spark")) looks.spark = table.sprite(keys["spark"]);
  if (table.has("trail")) looks.trail = table.sprite(keys["trail"]);
  if (table.has("sound")) looks.sound = table.asset_name(keys["sound"], "audio/effects/{}.ogg");
  if (table.has("color")) looks.color = read_color(keys["color"]);
  return looks;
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

WeaponKind read_weapon(const Fields& table) {
  const std::string& name = table.table().key();
  if (find_word(name, Loot::item_names)) table.table().fail("is the name of another pickup");
  WeaponKind weapon{
      .title = table.title("weapon", name),
      .looks = read_weapon_looks(table),
      .shot_size = table.pair("size", 1, 100),
      .speed = table.rate("speed", 60, 3000),
      .targets = table.integer("targets", 1, WeaponKind::max_targets, 1),
      .homing_degrees = table.rate("homing", 0, 1800, 0),
  };
  for (const Fields& level : table.list("levels", 1, 4)) {
    weapon.levels.push_back(read_weapon_level(level));
  }
  return weapon;
}

PlaneKind read_plane(const Fields& table) {
  const TomlValue& keys = table.table();
  const Vec size = table.pair("size", 1, 100);
  const int lives = table.integer("lives", 1, 99);
  PlaneKind plane{
      .sprites = {"shooter/plane-1", "shooter/plane-2"},
      .size = size,
      .hitbox = table.pair("hitbox", 1, 100, size),
      .start = table.pair("start", 0, 1000),
      .speed = table.rate("speed", 1, 3000),
      .slow_speed = table.rate("slow_speed", 1, 3000, 0),
      .pointer_speed = table.rate("pointer_speed", 1, 6000),
      .lives = lives,
      .most_lives = std::max(lives, table.integer("most_lives", 1, 99, lives)),
      .safety_ticks = table.ticks("safety", 1),
      .weapon = table.has("weapon") ? look_up(table.rules().weapons, keys["weapon"]) : nullptr,
      .press_skips_cooldown = table.flag("press_skips_cooldown"),
  };
  if (table.has("sprite")) {
    const std::vector<TomlValue> sprites = one_or_more(keys["sprite"], 2);
    plane.sprites = {table.sprite(sprites.front()), table.sprite(sprites.back())};
  }
  return plane;
}

// Rules from 1.0 have one [plane] without a name, which a later file may replace.
void read_unnamed_plane(const Fields& table) {
  std::deque<PlaneKind>& planes = table.rules().planes;
  if (planes.empty()) planes.push_back({.name = "fighter"});
  PlaneKind plane = read_plane(table);
  plane.name = planes.front().name;
  planes.front() = std::move(plane);
}

}  // namespace

void read_plane_sections(const Fields& file) {
  Rules& rules = file.rules();
  define_each(file, "weapons", rules.weapons, read_weapon, Repeats::replace);
  if (file.has("plane")) read_unnamed_plane(file["plane"]);
  define_each(file, "planes", rules.planes, read_plane, Repeats::replace);
  if (file.has("lineup")) {
    const std::vector<TomlValue> names = one_or_more(file.table()["lineup"], 2);
    rules.lineup = {look_up(rules.planes, names.front()), look_up(rules.planes, names.back())};
  }
}

void complete_planes(const TomlValue& root, Rules& rules) {
  if (rules.planes.empty()) root.fail("missing key 'planes'");
  for (PlaneKind& plane : rules.planes) {
    if (plane.weapon == nullptr) plane.weapon = find_named(rules.weapons, "gun");
    if (plane.weapon == nullptr) root.fail("missing key 'weapons.gun'");
  }
  if (rules.lineup.front() == nullptr) rules.lineup.fill(&rules.planes.front());
}

}  // namespace sky::shooter
