#include "sky/shooter/world.hpp"

#include "sky/core/text.hpp"
#include "sky/shooter/systems.hpp"

namespace sky::shooter {
namespace {

template <class... Lists>
void remove_gone(Lists&... lists) {
  (std::erase_if(lists, [](const Body& body) { return body.gone; }), ...);
}

// A weapon or other loot counts by its name, but for the six that replays of 1.0 know by number.
std::uint64_t stable_id(std::string_view name) {
  static constexpr std::array<std::string_view, 6> numbered{"gun",    "laser", "missile",
                                                            "shield", "life",  "bomb"};
  if (const auto number = find_word(name, numbered)) return *number;
  Digest digest;
  digest.add(name);
  return digest.value();
}

}  // namespace

World::World(const RulesData& data, const RunSetup& setup) : rules_(load_rules(data, setup)) {
  std::vector<Event> unheard;
  begin_run({*rules_, state_, unheard}, setup);
}

void World::step(const TickInput& input, std::vector<Event>& events) {
  if (state_.outcome != Outcome::running) return;
  const Tick tick{*rules_, state_, events};
  fly_planes(tick, input);
  run_stage(tick);
  move_shots(tick);
  move_enemies(tick);
  move_bullets(tick);
  run_warnings(tick);
  run_beams(tick);
  fire_attacks(tick);  // after moving, so that a bullet is first seen at its muzzle
  hit_enemies(tick);
  run_chain(tick);
  hit_planes(tick);
  run_pickups(tick);
  remove_gone(state_.shots, state_.enemies, state_.bullets, state_.beams, state_.pickups);
  if (std::ranges::none_of(state_.planes, &Plane::alive)) state_.outcome = Outcome::dead;
}

const Stage& World::stage() const { return *stage_numbered(*rules_, state_.progress.stage); }

const Stage* World::next_stage() const {
  return stage_numbered(*rules_, state_.progress.stage + 1);
}

std::vector<Stat> World::stats() const {
  const Counts& counts = state_.counts;
  return {
      {"kills", counts.kills},
      {"grazes", counts.grazes},
      {"best_chain", counts.best_chain},
      {"bosses", counts.bosses},
      {"parts", counts.parts},
      {"bombs_used", counts.bombs_used},
      {"last_moment_bombs", counts.last_moment_bombs},
      {"best_weapon_level", counts.best_weapon_level},
      {"flawless_stages", counts.flawless_stages},
      {"stage", state_.progress.stage},
      {"checkpoint", counts.checkpoint},
  };
}

int World::work() const {
  // Each enemy moves, runs its attacks, and is tested against every shot.
  constexpr std::size_t work_of_an_enemy = 16;
  return static_cast<int>(state_.bullets.size() +
                          state_.enemies.size() * (work_of_an_enemy + state_.shots.size()));
}

void World::digest(Digest& digest) const {
  digest.add(state_.progress.stage, static_cast<int>(state_.progress.phase), state_.chain.kills);
  for (const Plane& plane : state_.planes) {
    digest.add(plane.position, plane.lives, plane.bombs, stable_id(plane.weapon->name), plane.level,
               plane.shield_ticks, plane.safety_ticks);
  }
  for (const Shot& shot : state_.shots) digest.add(shot.position);
  for (const Enemy& enemy : state_.enemies) digest.add(enemy.box(), enemy.health);
  for (const Bullet& bullet : state_.bullets) digest.add(bullet.position);
  for (const Beam& beam : state_.beams) digest.add(beam.box());
  for (const Pickup& pickup : state_.pickups) {
    digest.add(pickup.position, stable_id(pickup.loot.name()));
  }
}

}  // namespace sky::shooter
