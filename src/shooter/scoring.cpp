#include "sky/shooter/systems.hpp"

namespace sky::shooter {
namespace {

void extend_chain(const Tick& tick, Vec position) {
  const Scoring& scoring = tick.rules.scoring;
  if (scoring.chain_ticks == 0) return;
  State& state = tick.state;
  Chain& chain = state.chain;
  count_up(chain.kills);
  chain.ticks_left = scoring.chain_ticks + 1;  // this tick is still to be counted off
  state.counts.best_chain = std::max(state.counts.best_chain, chain.kills);
  state.progress.tally.best_chain = std::max(state.progress.tally.best_chain, chain.kills);

  const int multiplier =
      std::min(1 + chain.kills / scoring.kills_per_multiplier, scoring.top_multiplier);
  if (multiplier == chain.multiplier) return;
  chain.multiplier = multiplier;
  tick.emit({.kind = Event::Kind::multiplier_rose, .position = position});
}

int award_flat(const Tick& tick, int points) {
  count_up(tick.state.score, points);
  return points;
}

}  // namespace

int award(const Tick& tick, int points) {
  return award_flat(tick, points * tick.state.chain.multiplier);
}

int award_kill(const Tick& tick, const Enemy& enemy) {
  if (enemy.role == Role::part) {
    count_up(tick.state.counts.parts);
  } else {
    count_up(tick.state.counts.kills);
    count_up(tick.state.progress.tally.kills);
  }
  extend_chain(tick, enemy.position);
  return award(tick, enemy.kind->points);
}

void award_graze(const Tick& tick, const Plane& plane, Vec position) {
  count_up(tick.state.counts.grazes);
  count_up(tick.state.progress.tally.grazes);
  tick.emit({.kind = Event::Kind::grazed,
             .position = position,
             .points = award(tick, tick.rules.scoring.graze_points),
             .player = plane.player});
}

void award_tally(const Tick& tick) {
  const Scoring& scoring = tick.rules.scoring;
  Tally& tally = tick.state.progress.tally;
  const int enemies = std::max({tally.enemies, tally.kills, 1});
  tally.kill_percent = static_cast<int>(std::int64_t{100} * tally.kills / enemies);
  tally.kill_points = award_flat(tick, tally.kill_percent * scoring.kill_share_points);
  if (tally.lives_lost > 0) return;
  tally.flawless_points = award_flat(tick, scoring.flawless_points);
  count_up(tick.state.counts.flawless_stages);
}

void award_ending(const Tick& tick) {
  int lives = 0;
  for (const Plane& plane : tick.state.planes) lives += plane.lives;
  tick.state.progress.tally.life_points = award_flat(tick, lives * tick.rules.scoring.life_points);
}

void run_chain(const Tick& tick) {
  Chain& chain = tick.state.chain;
  if (chain.ticks_left > 0 && --chain.ticks_left == 0) chain = {};
}

}  // namespace sky::shooter
