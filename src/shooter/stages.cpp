#include "sky/shooter/systems.hpp"

namespace sky::shooter {
namespace {

// Each stage seeds its waves, drops and combat anew, so a long fight in one cannot change the next.
enum class Stream : std::uint8_t { waves, drops, combat, supplies };

Rng stream_for(const State& state, Stream stream) {
  const auto stage = static_cast<std::uint32_t>(state.progress.stage);
  return Rng(state.seed, stage << 2U | static_cast<std::uint32_t>(stream));
}

void set_demands(const Rules& rules, const Stage& stage, StageProgress& progress) {
  Pressure factors = stage.pressure;
  progress.waves = static_cast<int>(stage.timeline.size());
  if (rules.endless) {
    constexpr int top_round = 1000;  // more than a day of play; keeps the products in range
    const int rounds = std::min(progress.stage - 1, top_round);
    const Pressure& rise = rules.endless->rise;
    factors = {1 + rise.health * rounds, 1 + rise.fire_rate * rounds,
               1 + rise.bullet_speed * rounds, 1 + rise.density * rounds};
    progress.pace = 1 + rules.endless->pace_rise * rounds;
    progress.waves = (progress.pace * rules.endless->waves_per_round).round();
  }
  const Pressure& base = rules.pressure;
  progress.pressure = {base.health * factors.health, base.fire_rate * factors.fire_rate,
                       base.bullet_speed * factors.bullet_speed, base.density * factors.density};
}

void begin_stage(const Tick& tick, int number) {
  State& state = tick.state;
  state.progress = {.stage = number};
  set_demands(tick.rules, *stage_numbered(tick.rules, number), state.progress);
  state.wave_rng = stream_for(state, Stream::waves);
  state.drop_rng = stream_for(state, Stream::drops);
  state.combat_rng = stream_for(state, Stream::combat);
  for (Plane& plane : state.planes) {
    if (!plane.alive()) bring_back(tick, plane);
  }
  begin_phase(tick, tick.rules.pacing.title_ticks > 0 ? Phase::title : Phase::waves);
}

void add_planes(const Tick& tick, int players, int level) {
  constexpr int half_spacing = 50;
  int& best_level = tick.state.counts.best_weapon_level;
  for (int player = 0; player < players; ++player) {
    const PlaneKind& kind = *tick.rules.lineup[static_cast<std::size_t>(player)];
    const Vec aside{half_spacing * (2 * player - players + 1), 0};
    Plane plane{tick.new_body(inside_field(tick.rules, kind, kind.start + aside), kind.hitbox)};
    plane.kind = &kind;
    plane.player = player;
    plane.lives = kind.lives;
    plane.bombs = tick.rules.bombs.stock;
    plane.weapon = kind.weapon;
    plane.level = std::min(level, static_cast<int>(kind.weapon->levels.size()));
    best_level = std::max(best_level, plane.level);
    tick.state.planes.add(plane);
  }
}

void leave_tally(const Tick& tick) {
  const int next = tick.state.progress.stage + 1;
  if (stage_numbered(tick.rules, next) != nullptr) {
    begin_stage(tick, next);
    return;
  }
  award_ending(tick);
  begin_phase(tick, Phase::ending);
}

}  // namespace

const Stage* stage_numbered(const Rules& rules, int number) {
  const auto index = static_cast<std::size_t>(number - 1);
  if (index >= rules.stages.size() && !rules.endless) return nullptr;
  return &rules.stages[index % rules.stages.size()];
}

void begin_run(const Tick& tick, const RunSetup& setup) {
  const int number = setup.checkpoint / 2 + 1;
  const Stage& stage = *stage_numbered(tick.rules, number);
  const bool at_boss = setup.checkpoint % 2 == 1 && stage.boss != nullptr;
  tick.state.seed = setup.seed;
  add_planes(tick, std::clamp(setup.players, 1, 2), stage.weapon_level + (at_boss ? 1 : 0));
  begin_stage(tick, number);
  if (at_boss) begin_phase(tick, Phase::boss_warning);
  tick.state.supply_rng = stream_for(tick.state, Stream::supplies);
  schedule_supply(tick);
}

void begin_phase(const Tick& tick, Phase phase) {
  StageProgress& progress = tick.state.progress;
  progress.phase = phase;
  progress.phase_ticks = 0;
  if (!tick.rules.endless) {
    const int here = 2 * (progress.stage - 1) + (phase == Phase::boss_warning ? 1 : 0);
    tick.state.counts.checkpoint = std::max(tick.state.counts.checkpoint, here);
  }
  if (phase == Phase::tally) award_tally(tick);
  tick.emit({.kind = Event::Kind::phase_began});
}

void run_stage(const Tick& tick) {
  StageProgress& progress = tick.state.progress;
  const Stage& stage = *stage_numbered(tick.rules, progress.stage);
  const Pacing& pacing = tick.rules.pacing;
  count_up(progress.phase_ticks);
  const int elapsed = progress.phase_ticks;
  switch (progress.phase) {
    case Phase::title:
      if (elapsed >= pacing.title_ticks) begin_phase(tick, Phase::waves);
      break;
    case Phase::waves:
      if (run_waves(tick, stage)) break;
      begin_phase(tick, stage.boss != nullptr ? Phase::boss_warning : Phase::tally);
      break;
    case Phase::boss_warning:
      if (elapsed < pacing.boss_warning_ticks) break;
      summon_boss(tick, *stage.boss);
      begin_phase(tick, Phase::boss);
      break;
    case Phase::boss:
      run_boss_fight(tick);
      break;
    case Phase::boss_dying:
      run_boss_death(tick);
      if (!tick.state.fight) begin_phase(tick, Phase::tally);
      break;
    case Phase::tally:
      if (elapsed >= pacing.tally_ticks) leave_tally(tick);
      break;
    case Phase::ending:
      if (elapsed >= pacing.ending_ticks) tick.state.outcome = Outcome::cleared;
      break;
  }
}

}  // namespace sky::shooter
