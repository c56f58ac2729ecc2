#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sky/core/geometry.hpp"

// What flies in the shooter, as read from assets/rules. Speeds are field pixels per tick.
namespace sky::shooter {

enum class Facing : std::uint8_t { fixed, travel, spin, plane };

// How to draw something. Edited rules may name a sprite that does not exist.
struct Look {
  std::string sprite;  // such as "shooter/enemy/scout"
  Facing facing = Facing::fixed;
  int engines = 0;
  bool fills_hitbox = false;  // stretch the sprite's body to the hitbox, whose size varies
};

// What the player reads as the name of a stage, boss or weapon: the first of these that exists.
struct Title {
  std::map<std::string, std::string, std::less<>> by_language;
  std::string key;  // in assets/lang
  std::string text;
};

struct Barrel {
  Vec offset;   // of the shot's centre from the plane's
  Vec heading;  // of length 1
};

struct WeaponLevel {
  int cooldown_ticks = 1;
  int damage = 1;
  std::vector<Barrel> barrels;
};

struct WeaponLooks {
  std::string shot;  // this and the next three are sprites
  std::string pickup;
  std::string spark;
  std::string trail;  // may be empty
  std::string sound;
  std::optional<std::uint32_t> color;  // of its levels in the HUD
};

struct WeaponKind {
  static constexpr int max_targets = 4;

  std::string name;
  Title title;
  WeaponLooks looks;
  Vec shot_size;
  Fixed speed;
  int targets = 1;  // a shot that can hit several enemies also passes through shields
  Fixed homing_degrees;
  std::vector<WeaponLevel> levels;
};

struct PlaneKind {
  std::string name;
  std::array<std::string, 2> sprites;  // by player
  Vec size;
  Vec hitbox;
  Vec start;  // of its centre
  Fixed speed;
  Fixed slow_speed;  // 0 if it has no slow flight
  Fixed pointer_speed;
  int lives = 1;
  int most_lives = 1;
  int safety_ticks = 0;
  const WeaponKind* weapon = nullptr;  // that it starts with
  bool press_skips_cooldown = false;   // as in the classic replays of 1.0
};

// What a pickup holds.
struct Loot {
  enum class Kind : std::uint8_t { shield, life, bomb, weapon };
  static constexpr std::array<std::string_view, 3> item_names{"shield", "life", "bomb"};

  Kind kind = Kind::shield;
  const WeaponKind* weapon = nullptr;

  [[nodiscard]] std::string_view name() const {
    return weapon != nullptr ? weapon->name : item_names[static_cast<std::size_t>(kind)];
  }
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
  Title title;
  EnemyKind body;
  Fixed station_y;
  std::vector<BossPart> parts;
  std::vector<BossPhase> phases;
};

}  // namespace sky::shooter
