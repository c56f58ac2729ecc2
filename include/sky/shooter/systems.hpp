#pragma once

#include <algorithm>
#include <vector>

#include "sky/shooter/event.hpp"
#include "sky/shooter/state.hpp"

// The parts of a tick, by source file. World::step calls them in order.
namespace sky::shooter {

struct Tick {
  const Rules& rules;
  State& state;
  std::vector<Event>& events;

  void emit(const Event& event) const { events.push_back(event); }
  [[nodiscard]] Aabb field() const { return {0, 0, rules.field.x, rules.field.y}; }
  [[nodiscard]] Body new_body(Vec position, Vec size) const {
    return {.id = ++state.last_id, .position = position, .previous = position, .size = size};
  }
};

// Scores and counts stop at the most that can be shown.
constexpr void count_up(int& total, int amount = 1) {
  total = std::min(total + amount, 999'999'999);
}
constexpr void count_down(int& ticks) { ticks = std::max(ticks - 1, 0); }

// planes.cpp
// The nearest place to `centre` where a plane of this kind fits.
[[nodiscard]] Vec inside_field(const Rules& rules, const PlaneKind& kind, Vec centre);
void fly_planes(const Tick& tick, const TickInput& input);
void hit_planes(const Tick& tick);
void bring_back(const Tick& tick, Plane& plane);
// Enemies share out their attention by `turn`. While the run lasts there is always a plane.
[[nodiscard]] const Plane& targeted_plane(const State& state, Id turn);

// weapons.cpp
void fire_weapon(const Tick& tick, Plane& plane);
void move_shots(const Tick& tick);
void hit_enemies(const Tick& tick);
void drop_bomb(const Tick& tick, Plane& plane);

// enemies.cpp
[[nodiscard]] int scaled_health(const Tick& tick, int health);
[[nodiscard]] Enemy new_enemy(const Tick& tick, const EnemyKind& kind, const Route& route);
[[nodiscard]] Enemy* find_enemy(State& state, Id id);
[[nodiscard]] bool can_be_shot(const Rules& rules, const Enemy& enemy);
void damage_enemy(const Tick& tick, Enemy& enemy, int damage);
void destroy_enemy(const Tick& tick, Enemy& enemy);
// Destroys it for no reward.
void wreck_enemy(const Tick& tick, Enemy& enemy);

// movements.cpp
void move_enemies(const Tick& tick);
[[nodiscard]] Path::Place place_on(const Route& route);

// attacks.cpp
void fire_attacks(const Tick& tick);
void fire_death_attacks(const Tick& tick, const Enemy& enemy);
void run_warnings(const Tick& tick);
// False if it cannot be given now, in which case what it announces must not happen.
bool give_warning(const Tick& tick, const Enemy& enemy, int ticks, const Attack* attack);
void run_beams(const Tick& tick);

// patterns.cpp
struct Volley {
  const Attack& attack;
  Vec muzzle;
  Vec target;
  bool mirrored = false;
  int burst = 0;
  int number = 0;  // within the burst
  Fixed top_speed;
};
void fire_volley(const Tick& tick, const Volley& volley);

// bullets.cpp
void advance_bullet(Bullet& bullet, Fixed speed_limit);
void move_bullets(const Tick& tick);
void clear_fire(const Tick& tick);

// bosses.cpp
void summon_boss(const Tick& tick, const Boss& boss);
void move_boss(const Tick& tick, Enemy& body);
void damage_boss(const Tick& tick, Enemy& body, int damage);
void run_boss_fight(const Tick& tick);
void run_boss_death(const Tick& tick);

// pickups.cpp
void drop_pickup(const Tick& tick, Loot loot, Vec position);
void schedule_supply(const Tick& tick);
void run_pickups(const Tick& tick);

// scoring.cpp
// These return the points given.
int award(const Tick& tick, int points);
int award_kill(const Tick& tick, const Enemy& enemy);
void award_graze(const Tick& tick, const Plane& plane, Vec position);
void award_tally(const Tick& tick);
void award_ending(const Tick& tick);
void run_chain(const Tick& tick);

// waves.cpp
// False once the stage has no more to send.
bool run_waves(const Tick& tick, const Stage& stage);

// stages.cpp
[[nodiscard]] const Stage* stage_numbered(const Rules& rules, int number);
void begin_run(const Tick& tick, const RunSetup& setup);
void begin_phase(const Tick& tick, Phase phase);
void run_stage(const Tick& tick);

}  // namespace sky::shooter
