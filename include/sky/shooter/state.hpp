#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "sky/core/rng.hpp"
#include "sky/shooter/entities.hpp"
#include "sky/shooter/rules.hpp"

namespace sky::shooter {

// A vector that refuses items past `Limit`, so that no rules can flood a run. It and its copies
// start with room for ordinary play, so that neither ticks nor snapshots allocate.
template <class Item, std::size_t Limit, std::size_t Room = Limit>
class Entities : public std::vector<Item> {
 public:
  static constexpr std::size_t limit = Limit;

  Entities() { this->reserve(Room); }
  Entities(const Entities& other) : Entities() { *this = other; }
  Entities(Entities&&) noexcept = default;
  Entities& operator=(const Entities&) = default;
  Entities& operator=(Entities&&) noexcept = default;

  [[nodiscard]] bool full() const { return this->size() >= Limit; }
  void add(const Item& item) {
    if (!full()) this->push_back(item);
  }
};

enum class Phase : std::uint8_t { title, waves, boss_warning, boss, boss_dying, tally, ending };

// The results of one stage. The points are filled in when its tally begins.
struct Tally {
  int enemies = 0;
  int kills = 0;
  int grazes = 0;
  int best_chain = 0;
  int lives_lost = 0;
  int kill_percent = 0;
  int kill_points = 0;
  int flawless_points = 0;
  int life_points = 0;  // at the ending only
};

struct StageProgress {
  int stage = 1;  // counts on past the last one in endless play
  Phase phase = Phase::title;
  int phase_ticks = 0;  // since it began; Rules::pacing has the lengths
  Tally tally;
  Pressure pressure;
  Fixed pace = 1;  // how much sooner than written each wave follows the last
  int waves = 0;   // in this stage
  int waves_begun = 0;
  int ticks_to_wave = 0;
};

struct Chain {
  int kills = 0;
  int multiplier = 1;
  int ticks_left = 0;  // of Scoring::chain_ticks
};

struct BossFight {
  const Boss* boss = nullptr;
  int phase = 0;   // from 0
  int health = 0;  // over all phases, for the bar
  int full_health = 1;
  int clock_ticks = 0;  // of this phase; below 0 while it arrives or rests and cannot be hurt
  Fixed sway_degrees;
};

// The members of a group that have yet to enter.
struct Squad {
  const Group* group = nullptr;
  bool mirrored = false;
  Fixed shift;
  int entered = 0;
  int ticks_to_next = 0;
};

struct Counts {
  int kills = 0;
  int grazes = 0;
  int best_chain = 0;
  int bosses = 0;
  int parts = 0;
  int bombs_used = 0;
  int last_moment_bombs = 0;
  int best_weapon_level = 1;
  int flawless_stages = 0;
  int checkpoint = 0;
};

// Everything that changes during a run. Entities are kept oldest first.
struct State {
  Entities<Plane, 2> planes;
  Entities<Shot, 192> shots;
  Entities<Enemy, 128> enemies;  // a boss comes before its parts
  Entities<Bullet, 8192, 768> bullets;
  Entities<Beam, 16> beams;
  Entities<Warning, 32> warnings;
  Entities<Pickup, 16> pickups;
  Entities<Squad, 64> squads;

  int score = 0;
  Outcome outcome = Outcome::running;
  StageProgress progress;
  Chain chain;
  std::optional<BossFight> fight;
  Counts counts;

  std::uint32_t seed = 0;
  // What players do changes only `combat_rng`, so a seed is one course for everyone.
  Rng wave_rng{0};
  Rng supply_rng{0};
  Rng drop_rng{0};
  Rng combat_rng{0};
  int ticks_to_supply = 0;
  std::uint32_t supplies_dealt = 0;  // a bit for each item of the bag
  Id last_id = 0;
};

}  // namespace sky::shooter
