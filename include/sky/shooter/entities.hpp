#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "sky/core/tick_input.hpp"
#include "sky/shooter/craft_rules.hpp"
#include "sky/shooter/path.hpp"

namespace sky::shooter {

using Id = std::uint32_t;  // unique within a run; never 0

// Anything on the field. Positions are centres; `size` is the hitbox.
struct Body {
  Id id = 0;
  Vec position;
  Vec previous;  // a tick ago
  Vec size;
  bool gone = false;  // only ever true in the middle of a tick

  [[nodiscard]] constexpr Aabb box() const {
    const auto half = [](Fixed side) { return Fixed::from_raw(side.raw() / 2); };
    return {position.x - half(size.x), position.y - half(size.y), size.x, size.y};
  }
  [[nodiscard]] constexpr Vec travel() const { return position - previous; }
  constexpr void move_to(Vec place) {
    previous = position;
    position = place;
  }
};

struct Plane : Body {
  const PlaneKind* kind = nullptr;
  int player = 0;  // from 0
  int lives = 0;   // the present one included; at 0 it is off the field
  int bombs = 0;
  const WeaponKind* weapon = nullptr;
  int level = 1;
  int shield_ticks = 0;
  int safety_ticks = 0;  // blinking: everything passes through
  int doom_ticks = 0;    // it has been hit, and a bomb can still save it
  int cooldown_ticks = 0;
  bool slow = false;
  PlayerInput held;

  [[nodiscard]] constexpr bool alive() const { return lives > 0; }
  [[nodiscard]] const std::string& sprite() const {
    return kind->sprites[static_cast<std::size_t>(player)];
  }
};

struct Shot : Body {
  const WeaponKind* weapon = nullptr;
  int player = 0;
  Vec velocity;
  int damage = 1;
  int age_ticks = 0;
  int hits = 0;
  std::array<Id, WeaponKind::max_targets> struck{};
};

struct Bullet : Body {
  const Look* look = nullptr;
  Vec velocity;
  int age_ticks = 0;
  // While it bends, `drift` is added to its travel and `twist` turns and scales its velocity.
  int bend_ticks = 0;
  Vec drift;
  Vec twist;
  bool grazed = false;
};

enum class Role : std::uint8_t { minion, boss, part };

struct Route {
  const Path* path = nullptr;  // without one it goes straight along `heading`
  Vec origin;
  Vec heading{0, 1};
  bool mirrored = false;  // as are its weaves and patterns
  Fixed speed;
  Fixed distance;
  Fixed stop_distance;  // 0 if it does not stop
  int waited_ticks = 0;
};

struct Enemy : Body {
  const EnemyKind* kind = nullptr;
  const Look* look = nullptr;
  Role role = Role::minion;
  Vec facing{0, 1};  // where its nose points if its look follows travel or plane; of any length
  int health = 1;    // a boss's is that of its present phase
  int full_health = 1;
  int flash_ticks = 0;  // above 0: just hit, draw it white
  int next_flash_age = 0;
  bool shield_up = false;  // draw kind->shield_look in front of it
  int age_ticks = 0;
  int seen_ticks = 0;  // since it entered the field
  Route route;
  std::optional<Loot> cargo;
  const BossPart* mount = nullptr;
};

// A column of fire from its owner to the bottom of the field; `box()` is the whole of it.
struct Beam : Body {
  Id owner = 0;
  Vec muzzle;             // from the owner's centre
  int warning_ticks = 0;  // above 0: only announced, and harmless
  int burn_ticks = 0;     // left once it is lit
};

// A dive or an aimed shot that is about to go from its owner through `target`.
struct Warning {
  Id owner = 0;
  Vec from;
  Vec target;
  int ticks_left = 0;
  int ticks = 1;                   // in all
  const Attack* attack = nullptr;  // none for a dive
};

struct Pickup : Body {
  Loot loot;
  int age_ticks = 0;
};

}  // namespace sky::shooter
