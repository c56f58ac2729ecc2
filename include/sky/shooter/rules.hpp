#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "sky/run/rules_data.hpp"
#include "sky/run/run_setup.hpp"
#include "sky/shooter/craft_rules.hpp"
#include "sky/shooter/path.hpp"

// One mode of the shooter on one difficulty. docs/stages.md describes the files.
namespace sky::shooter {

struct BombRules {
  int stock = 0;
  int most = 0;  // 0 if the mode has no bombs
  int damage = 0;
  int safety_ticks = 0;
  int rescue_ticks = 0;
};

struct FairPlay {
  int notice_ticks = 0;  // a threat is harmless until it has been in sight this long
  int grace_ticks = 0;   // and an enemy cannot be shot for this long
  Fixed fire_clearance;
  Fixed lowest_muzzle = 1000;
  Fixed speed_limit = 1000;
};

struct Scoring {
  int chain_ticks = 0;  // 0 if the mode has no chains
  int kills_per_multiplier = 1;
  int top_multiplier = 1;
  Fixed graze_reach;
  int graze_points = 0;
  int spare_pickup_points = 0;
  int kill_share_points = 0;  // for each percent of a stage's enemies
  int flawless_points = 0;
  int life_points = 0;  // for each life left at the ending
};

struct SupplyRules {
  std::vector<Loot> bag;  // empty if the mode has no supplies
  int soonest_ticks = 1;
  int latest_ticks = 1;
  Fixed fall_speed;
  Fixed reach;
  int shield_ticks = 0;
};

struct Pacing {
  int title_ticks = 0;
  int boss_warning_ticks = 0;
  int boss_rest_ticks = 0;  // between its phases
  int boss_patience_ticks = 0;
  int boss_dying_ticks = 0;
  int tally_ticks = 0;
  int ending_ticks = 0;
};

// Factors on what enemies and bosses are given.
struct Pressure {
  Fixed health = 1;
  Fixed fire_rate = 1;
  Fixed bullet_speed = 1;
  Fixed density = 1;  // of volleys that have several bullets
};

struct NamedPath {
  std::string name;
  Path path;
};

// Enemies of one kind that enter one after another.
struct Group {
  const EnemyKind* kind = nullptr;
  const Path* path = nullptr;  // straight down if there is none
  int count = 1;
  int delay_ticks = 0;
  int gap_ticks = 0;
  Vec start;  // added to the path
  Vec step;   // added for each further member
  Fixed scatter;
  Fixed speed;
  Fixed stop_distance;
  bool twin = false;  // its mirror image enters with it
};

struct Wave {
  std::string name;
  int ticks = 1;  // until the next one
  Fixed shift;    // the seed moves it sideways by up to this much
  std::vector<Group> groups;
};

// Enemies of random size and speed, ever sooner and faster as the score rises.
struct EnemyStream {
  const EnemyKind* kind = nullptr;
  int smallest = 1;
  int largest = 1;
  Fixed slowest_per_second;
  Fixed fastest_per_second;
  Fixed speed_per_point;
  int interval_ms = 1;
  int shortest_ms = 1;
  int ms_per_point = 0;
};

struct Stage {
  std::string name;  // may be empty
  Title title;
  std::string theme;
  std::string music;
  int weapon_level = 1;  // for a run that starts here
  Pressure pressure;
  std::vector<std::vector<const Wave*>> timeline;  // the seed picks one wave from each entry
  std::optional<EnemyStream> stream;               // a stage that has one never ends
  const Boss* boss = nullptr;
};

// Goes round the stages for ever, with waves drawn from all those seen so far.
struct Endless {
  int waves_per_round = 1;  // at first; a quicker pace fits more into the same time
  Pressure rise;            // added to the factors by each round
  Fixed pace_rise;          // likewise for how soon a wave follows the last
};

// Its parts point to one another, so it is never copied.
struct Rules {
  Rules() = default;
  Rules(const Rules&) = delete;
  Rules& operator=(const Rules&) = delete;

  Vec field;
  BombRules bombs;
  FairPlay fair_play;
  Scoring scoring;
  SupplyRules supply;
  Pacing pacing;
  Pressure pressure;
  Fixed co_op_health = 1;
  std::array<const PlaneKind*, 2> lineup{};  // what each player flies

  std::deque<WeaponKind> weapons;
  std::deque<PlaneKind> planes;  // never empty
  std::deque<Look> looks;
  std::deque<BulletKind> bullets;
  std::deque<EnemyKind> enemies;
  std::deque<Boss> bosses;
  std::deque<NamedPath> paths;
  std::deque<Wave> waves;
  std::vector<Stage> stages;  // never empty
  std::optional<Endless> endless;
};

// Reads the mode's own file and those that it includes. Throws FileError.
[[nodiscard]] std::shared_ptr<const Rules> load_rules(const RulesData& data, const RunSetup& setup);

}  // namespace sky::shooter
