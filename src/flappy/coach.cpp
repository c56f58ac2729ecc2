#include "sky/flappy/coach.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "sky/flappy/solver/route_map.hpp"

namespace sky::flappy {
namespace {

constexpr int no_flap = -1;
constexpr int furthest_shift_ticks = 18;
// A change must hold for this long after the crash with no further flap, or the advice would be
// hiding a second change.
constexpr int unaided_ticks = 8;

// How near a change is to what was flown, in ticks of shift.
constexpr int cost_of_adding_or_dropping = 6;
constexpr int ticks_of_age_per_cost = 12;

// One flap taken away, one put in, or both.
struct Change {
  int dropped = no_flap;
  int added = no_flap;
  int cost = 0;
  int remoteness_ticks = 0;  // from the crash or, for an added flap, from when one was due

  [[nodiscard]] int first_tick() const {
    return dropped == no_flap || added == no_flap ? std::max(dropped, added)
                                                  : std::min(dropped, added);
  }
};

class Coach {
 public:
  explicit Coach(const World& world)
      : course_(world.course()),
        crash_tick_(world.tick()),
        flown_{.first_tick = std::max(0, crash_tick_ - World::trail_ticks + 1)} {
    for (int tick = flown_.first_tick; tick <= crash_tick_; ++tick) {
      flown_.moments.push_back(world.trail(tick));
    }
    map_.chart(course_, {flown_.first_tick + 1, course_.next_pipe(crash_tick_).clear_tick}, 0);
  }

  [[nodiscard]] std::optional<Advice> smallest_change() const {
    for (const Change& change : changes_nearest_first()) {
      Path path = flown_until(change.first_tick() - 1);
      if (!fly_changed(path, change) || !finish(path, crash_tick_ + unaided_ticks)) continue;
      Advice advice = parting_at(change.first_tick(), std::move(path));
      if (change.dropped == no_flap) {
        advice.kind = Advice::Kind::one_flap_more;
      } else if (change.added == no_flap) {
        advice.kind = Advice::Kind::one_flap_fewer;
      } else {
        const bool later = change.added > change.dropped;
        advice.kind = later ? Advice::Kind::flap_later : Advice::Kind::flap_earlier;
        advice.ticks = std::abs(change.added - change.dropped);
      }
      return advice;
    }
    return std::nullopt;
  }

  // Leaves the flown path as late as possible.
  [[nodiscard]] std::optional<Advice> another_line() const {
    const bool too_high =
        halves(flown_.at(crash_tick_).flight.y) < course_.opening_at(crash_tick_, 0).low;
    for (int tick = crash_tick_; tick >= first_changeable_tick(); --tick) {
      Path path = flown_until(tick - 1);
      if (!finish(path, tick)) continue;
      Advice advice = parting_at(tick, std::move(path));
      advice.kind = too_high ? Advice::Kind::fly_lower : Advice::Kind::fly_higher;
      return advice;
    }
    return std::nullopt;
  }

 private:
  // In a window the flap on tick 1 is what starts the run. Further back than the trail shows, a
  // new flap might crowd one that has been forgotten.
  [[nodiscard]] int first_changeable_tick() const {
    return flown_.first_tick == 0 ? 2 : flown_.first_tick + flap_interval_ticks;
  }

  // When a good flier would have flapped again. The last tick that still works teaches nothing.
  [[nodiscard]] int tick_of_missed_flap() const {
    int last = crash_tick_;
    while (last > flown_.first_tick && !flown_.at(last).flapped) --last;
    const std::optional<int> next =
        map_.next_flap(course_.rules(), flown_.at(last).flight, last, last + flap_interval_ticks);
    return std::min(next.value_or(crash_tick_), crash_tick_);
  }

  [[nodiscard]] std::vector<Change> changes_nearest_first() const {
    std::vector<Change> changes;
    const int due = tick_of_missed_flap();
    const auto consider = [&](Change change) {
      if (change.added != no_flap && !has_room_for(change)) return;
      change.remoteness_ticks =
          std::abs((change.dropped == no_flap ? due : crash_tick_) - change.first_tick());
      change.cost += change.remoteness_ticks / ticks_of_age_per_cost;
      changes.push_back(change);
    };
    for (int tick = crash_tick_; tick >= first_changeable_tick(); --tick) {
      if (!flown_.at(tick).flapped) {
        consider({.added = tick, .cost = cost_of_adding_or_dropping});
        continue;
      }
      for (int shift = -furthest_shift_ticks; shift <= furthest_shift_ticks; ++shift) {
        if (shift != 0 && tick + shift != no_flap) consider({tick, tick + shift, std::abs(shift)});
      }
      consider({.dropped = tick, .cost = cost_of_adding_or_dropping});
    }
    std::ranges::stable_sort(changes, {}, [](const Change& change) {
      return std::pair(change.cost, change.remoteness_ticks);
    });
    return changes;
  }

  // Advice never asks for taps faster than a course may.
  [[nodiscard]] bool has_room_for(const Change& change) const {
    if (change.added < first_changeable_tick() || change.added > map_.ticks().high) return false;
    const Range crowded = Range{1 - flap_interval_ticks, flap_interval_ticks - 1}
                              .shifted(change.added)
                              .within({flown_.first_tick, crash_tick_});
    for (int tick = crowded.low; tick <= crowded.high; ++tick) {
      if (tick != change.dropped && flown_.at(tick).flapped) return false;
    }
    return true;
  }

  [[nodiscard]] Path flown_until(int tick) const {
    const auto first = flown_.moments.begin();
    return {flown_.first_tick, {first, first + (tick - flown_.first_tick + 1)}};
  }

  // Adds a tick to `path`, and tells whether the bird lived through it.
  bool extend(Path& path, bool flap) const {
    const Flight flight = after_tick(course_.rules(), path.moments.back().flight, flap);
    path.moments.push_back({flight, flap});
    return course_.opening_at(path.last_tick(), 0).holds(halves(flight.y));
  }

  bool fly_changed(Path& path, const Change& change) const {
    for (int tick = path.last_tick() + 1; tick <= std::max(crash_tick_, change.added); ++tick) {
      const bool kept = tick <= crash_tick_ && tick != change.dropped && flown_.at(tick).flapped;
      if (!extend(path, kept || tick == change.added)) return false;
    }
    return true;
  }

  // Flies on past the pipe, with no flap before `earliest`.
  bool finish(Path& path, int earliest) const {
    for (int tick = path.first_tick; tick <= path.last_tick(); ++tick) {
      if (path.at(tick).flapped) earliest = std::max(earliest, tick + flap_interval_ticks);
    }
    while (path.last_tick() < map_.ticks().high) {
      const std::optional<int> flap =
          map_.next_flap(course_.rules(), path.moments.back().flight, path.last_tick(), earliest);
      if (!flap) return false;
      while (path.last_tick() < std::min(*flap, map_.ticks().high)) {
        extend(path, path.last_tick() + 1 == *flap);
      }
      earliest = *flap + flap_interval_ticks;
    }
    return true;
  }

  [[nodiscard]] Advice parting_at(int tick, Path better) const {
    while (tick < crash_tick_ && better.at(tick).flapped == flown_.at(tick).flapped) ++tick;
    return {.ticks = crash_tick_ + 1 - tick,
            .parting_tick = tick,
            .flown = flown_,
            .better = std::move(better)};
  }

  const Course& course_;
  int crash_tick_;
  Path flown_;
  RouteMap map_;
};

}  // namespace

std::optional<Advice> advise(const World& world) {
  if (world.is_party() || world.outcome() != Outcome::dead) return std::nullopt;
  const Coach coach(world);
  std::optional<Advice> advice = coach.smallest_change();
  return advice ? advice : coach.another_line();
}

}  // namespace sky::flappy
