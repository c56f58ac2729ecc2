#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sky/core/geometry.hpp"

// What flies in the shooter, as read from assets/rules. Speeds are field pixels per tick.
namespace sky::shooter {

enum class Facing : std::uint8_t { fixed, travel, spin, plane };

// How to draw something. Edited rules may name a sprite that does not exist.
struct Look {
  std::string sprite;     // below assets/sprites/shooter/, such as "enemy/scout"
  std::size_t index = 0;  // its place in Rules::looks
  Facing facing = Facing::fixed;
  int engines = 0;
  bool fills_hitbox = false;  // stretch the sprite's body to the hitbox, whose size varies
};

enum class Weapon : std::uint8_t { gun, laser, missile };
constexpr std::array<std::string_view, 3> weapon_names{"gun", "laser", "missile"};
constexpr std::string_view name_of(Weapon weapon) {
  return weapon_names[static_cast<std::size_t>(weapon)];
}

// The first three are the weapons, in the same order.
enum class Loot : std::uint8_t { gun, laser, missile, shield, life, bomb };
constexpr std::array<std::string_view, 6> loot_names{"gun",    "laser", "missile",
                                                     "shield", "life",  "bomb"};
constexpr std::string_view name_of(Loot loot) { return loot_names[static_cast<std::size_t>(loot)]; }

struct Barrel {
  Vec offset;   // of the shot's centre from the plane's
  Vec heading;  // of length 1
};

struct WeaponLevel {
  int cooldown_ticks = 1;
  int damage = 1;
  std::vector<Barrel> barrels;
};

struct WeaponRules {
  static constexpr int max_targets = 4;

  Vec shot_size;
  Fixed speed;
  int targets = 1;  // a shot that can hit several enemies also passes through shields
  Fixed homing_degrees;
  std::vector<WeaponLevel> levels;
};

struct BulletKind {
  std::string name;
  const Look* look = nullptr;
  Fixed size;
};

struct EnemyKind;

enum class Shape : std::uint8_t { fan, ring, scatter, wall, beam };
enum class Trigger : std::uint8_t { timer, fuse, death };

// A pattern and its timing: bursts of volleys of bullets, or of small enemies.
struct Attack {
  static constexpr int max_count = 128;

  Shape shape = Shape::fan;
  Trigger trigger = Trigger::timer;
  const BulletKind* bullet = nullptr;
  const EnemyKind* launches = nullptr;
  const EnemyKind* by = nullptr;  // the boss parts that fire it, if the body does not
  Vec muzzle;

  int delay_ticks = 0;
  int period_ticks = 1;
  int warning_ticks = 0;
  int volleys = 1;
  int volley_ticks = 1;

  int count = 1;
  bool aimed = false;
  bool alternates = false;  // every other burst is a mirror image
  Fixed degrees;            // from straight down, or from the aim
  Fixed spread_degrees;
  Fixed turn_degrees;   // added by each volley
  Fixed swing_degrees;  // to either side in the course of a burst
  Fixed speed;
  Fixed speed_step;  // added by each volley
  int petals = 0;
  Fixed petal_depth;
  int bend_ticks = 0;
  Fixed curve_degrees;  // in each tick of the bend
  Fixed speed_gain;     // likewise, as a share of the speed
  Fixed width;          // of a beam, or of the gap in a wall
  int beam_ticks = 0;
};

enum class Movement : std::uint8_t { follow, weave, hover, dive, chase };

struct EnemyKind {
  std::string name;
  std::vector<const Look*> looks;  // one is picked for each enemy
  Vec size;
  int health = 1;
  int points = 0;
  bool harmless = false;
  bool survives_crash = false;
  std::vector<Loot> drops;  // one is picked

  Movement movement = Movement::follow;
  Fixed speed;
  Fixed stop_distance;     // along its route, where it hovers or dives from
  int movement_ticks = 1;  // of one weave, the hover, the dive's warning or the chase
  bool retreats = false;   // after its hover
  Fixed weave_width;
  Fixed dive_speed;
  Fixed turn_degrees;

  const Look* shield_look = nullptr;
  int shield_up_ticks = 0;
  int shield_down_ticks = 0;
  std::vector<Attack> attacks;
};

struct BossPart {
  const EnemyKind* kind = nullptr;
  Vec offset;
  Fixed orbit_degrees;
};

struct BossPhase {
  int health = 1;
  const Look* look = nullptr;
  Vec sway;  // half the size of the figure of eight that it flies
  int sway_ticks = 1;
  std::vector<Attack> attacks;
};

struct Boss {
  std::string name;
  EnemyKind body;
  Fixed station_y;
  std::vector<BossPart> parts;
  std::vector<BossPhase> phases;
};

}  // namespace sky::shooter
