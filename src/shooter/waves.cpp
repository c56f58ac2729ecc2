#include "sky/shooter/systems.hpp"

namespace sky::shooter {
namespace {

void spawn_stream(const Tick& tick, const EnemyStream& stream) {
  State& state = tick.state;
  const int side = state.wave_rng.between(stream.smallest, stream.largest);
  const Fixed x = state.wave_rng.between(Fixed(0), tick.rules.field.x - side);
  const Fixed base = state.wave_rng.between(stream.slowest_per_second, stream.fastest_per_second);
  const Fixed bonus = Fixed::from_raw(stream.speed_per_point.raw() * state.score);
  const Fixed half = Fixed::ratio(side, 2);
  const Fixed speed = Fixed::from_raw((base + bonus).raw() / ticks_per_second);
  Enemy enemy = new_enemy(tick, *stream.kind, {.origin = {x + half, -half}, .speed = speed});
  enemy.size = {side, side};
  state.enemies.add(enemy);

  // In whole milliseconds, so that rounding up is exact.
  const std::int64_t wait_ms = std::max<std::int64_t>(
      stream.shortest_ms, stream.interval_ms - std::int64_t{stream.ms_per_point} * state.score);
  state.progress.ticks_to_wave = static_cast<int>((wait_ms * ticks_per_second + 999) / 1000);
}

void enter(const Tick& tick, const Group& group, Vec origin, bool mirrored) {
  if (mirrored) origin.x = tick.rules.field.x - origin.x;
  const Route route{.path = group.path,
                    .origin = origin,
                    .mirrored = mirrored,
                    .speed = group.speed,
                    .stop_distance = group.stop_distance};
  tick.state.enemies.add(new_enemy(tick, *group.kind, route));
}

void run_squad(const Tick& tick, Squad& squad) {
  const Group& group = *squad.group;
  while (squad.ticks_to_next == 0 && squad.entered < group.count) {
    const Fixed aside = squad.shift + tick.state.wave_rng.between(-group.scatter, group.scatter);
    const Vec origin = group.start + group.step * squad.entered + Vec{aside, 0};
    enter(tick, group, origin, squad.mirrored);
    if (group.twin) enter(tick, group, origin, !squad.mirrored);
    ++squad.entered;
    squad.ticks_to_next = group.gap_ticks;
  }
  count_down(squad.ticks_to_next);
}

template <class Item>
const Item& pick_one(Rng& rng, std::span<const Item> items) {
  return items[rng.next() % items.size()];
}

// Half of a round's waves are its own stage's; the rest come from any stage met so far.
std::span<const Wave* const> endless_choice(const Tick& tick, const Stage& stage) {
  Rng& rng = tick.state.wave_rng;
  const std::span<const Stage> stages = tick.rules.stages;
  const auto met = std::min(static_cast<std::size_t>(tick.state.progress.stage), stages.size());
  const Stage& other = pick_one(rng, stages.first(met));
  const Stage& source = rng.chance(50) || other.timeline.empty() ? stage : other;
  return pick_one(rng, std::span(source.timeline));
}

void begin_wave(const Tick& tick, const Stage& stage) {
  StageProgress& progress = tick.state.progress;
  Rng& rng = tick.state.wave_rng;
  const auto entry = static_cast<std::size_t>(progress.waves_begun++);
  const Wave& wave = *pick_one(
      rng, tick.rules.endless ? endless_choice(tick, stage) : std::span(stage.timeline[entry]));
  const bool mirrored = rng.chance(50);
  const Fixed shift = rng.between(-wave.shift, wave.shift);
  for (const Group& group : wave.groups) {
    tick.state.squads.add({.group = &group,
                           .mirrored = mirrored,
                           .shift = shift,
                           .ticks_to_next = group.delay_ticks});
  }
  progress.ticks_to_wave = std::max((wave.ticks / progress.pace).round(), 1);
}

}  // namespace

bool run_waves(const Tick& tick, const Stage& stage) {
  StageProgress& progress = tick.state.progress;
  count_down(progress.ticks_to_wave);
  if (stage.stream) {
    if (progress.ticks_to_wave == 0) spawn_stream(tick, *stage.stream);
    return true;
  }
  if (progress.ticks_to_wave == 0 && progress.waves_begun < progress.waves) begin_wave(tick, stage);
  for (Squad& squad : tick.state.squads) run_squad(tick, squad);
  std::erase_if(tick.state.squads,
                [](const Squad& squad) { return squad.entered == squad.group->count; });
  return progress.ticks_to_wave > 0 || !tick.state.squads.empty();
}

}  // namespace sky::shooter
