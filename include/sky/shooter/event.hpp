#pragma once

#include <cstdint>

#include "sky/shooter/craft_rules.hpp"

namespace sky::shooter {

// Something for the scene to show or sound. The comments name the fields that each kind adds.
struct Event {
  enum class Kind : std::uint8_t {
    fired,             // player, weapon; once for a volley, at the plane's nose
    enemy_fired,       // once for a volley
    enemy_hit,         // weapon; where the shot struck an enemy that survived it
    shot_blocked,      // by an enemy's shield
    enemy_destroyed,   // size, points (0 after a crash or a fuse)
    part_destroyed,    // size, points
    boss_phase_ended,  // size, points
    boss_blast,        // size; one of the chain of blasts in which a boss dies
    boss_destroyed,    // size, points; the last blast
    warned,            // of a dive, an aimed shot or a beam
    beam_lit,
    bullet_cleared,  // by a bomb, a lost life or a boss's defeat; at most 100 at once
    grazed,          // player, points
    shield_hit,      // player; the plane's shield stopped something
    plane_hit,       // player; a bomb can still save it
    life_lost,       // player, size
    plane_returned,  // player; a fallen partner is back
    bombed,          // player
    rescued,         // player; follows `bombed` when the bomb saved a life
    collected,       // player, loot, points (above 0 if the plane had no room for it)
    multiplier_rose,
    phase_began,  // see StageProgress::phase
  };

  Kind kind = Kind::fired;
  Vec position;
  Fixed size;  // the longer side of what was destroyed
  int points = 0;
  int player = 0;
  const WeaponKind* weapon = nullptr;
  Loot loot;
};

}  // namespace sky::shooter
