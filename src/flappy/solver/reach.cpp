#include "sky/flappy/solver/reach.hpp"

#include <algorithm>

namespace sky::flappy {

Reach::Reach(const Rules& rules) : arc_(rules) {
  Cohort& first = cohort(1);
  first.alive = {halves(rules.bird_y), halves(rules.bird_y)};
  first.flapped_at.add(first.alive);
}

void Reach::fly(const Rules& rules, const Pipe& pipe, int last_tick) {
  while (tick_ < last_tick) {
    ++tick_;
    if (tick_ > 1) flap();
    move(opening(rules, pipe, tick_, rules.clearance), rules.ceiling);
  }
}

bool Reach::any_alive() const {
  return std::ranges::any_of(cohorts_, [](const Cohort& each) {
    return each.bumped || each.flapped_at.any_in(each.alive);
  });
}

Reach::Cohort& Reach::cohort(int flap_tick) {
  return cohorts_[static_cast<std::size_t>(flap_tick + Arc::longest_ticks) % cohorts_.size()];
}

void Reach::flap() {
  Heights heights;
  for (int age = flap_interval_ticks; age <= Arc::longest_ticks; ++age) {
    const Cohort& older = cohort(tick_ - age);
    if (older.bumped) heights.add({arc_.fall(age - 1), arc_.fall(age - 1)});
    if (older.alive.empty()) continue;
    heights.add(older.flapped_at, arc_.drop(age), older.alive.shifted(arc_.drop(age)));
  }
  cohort(tick_) = {heights, heights.bounds()};
}

void Reach::move(Range opening, Ceiling ceiling) {
  const bool may_bump = ceiling == Ceiling::stops && opening.holds(0);
  bool bumped = false;
  for (int age = 1; age <= Arc::longest_ticks; ++age) {
    Cohort& birds = cohort(tick_ + 1 - age);
    birds.bumped = birds.bumped && opening.holds(arc_.fall(age - 1));
    if (birds.alive.empty()) continue;
    bumped = bumped || (may_bump && birds.flapped_at.any_in(birds.alive.within(arc_.bumping(age))));
    birds.alive = birds.alive.within(opening.shifted(-arc_.drop(age)));
  }
  cohort(tick_).bumped = bumped;
}

}  // namespace sky::flappy
