#include "sky/shooter/pilot/pilot.hpp"

#include <limits>

#include "sky/shooter/pilot/forecast.hpp"
#include "sky/shooter/steering.hpp"
#include "sky/shooter/systems.hpp"

namespace sky::shooter {
namespace {

constexpr int thinking_ticks = 4;

// Keeps the cheapest of the moves offered to it.
class MoveChooser {
 public:
  MoveChooser(const World& seen, const Plane& plane, int lag_ticks, Vec goal, Vec velocity)
      : rules_(seen.rules()),
        kind_(*plane.kind),
        forecast_(seen, plane, lag_ticks),
        start_(plane.position),
        goal_(goal),
        velocity_(velocity) {}

  void offer(Move move) {
    const Vec end = inside_field(rules_, kind_, start_ + move.velocity * move.ticks);
    if (move.ticks > 0) move.velocity = (end - start_) / move.ticks;
    const int effort = effort_of(move, end);
    if (effort >= best_cost_) return;
    const int danger = forecast_.danger(move, best_cost_ - effort);
    if (effort + danger >= best_cost_) return;
    best_cost_ = effort + danger;
    best_danger_ = danger;
    best_ = move;
  }

  [[nodiscard]] const Move& best() const { return best_; }
  [[nodiscard]] int best_danger() const { return best_danger_; }

 private:
  // Ending far from the goal costs, and so do a jerk of the stick and being pinned to an edge.
  [[nodiscard]] int effort_of(const Move& move, Vec end) const {
    constexpr Fixed edge = 50;
    const Vec jerk = move.velocity - velocity_;
    const Fixed to_edge = std::min({end.x, rules_.field.x - end.x, rules_.field.y - end.y, edge});
    return (abs(end.x - goal_.x) * 8 + abs(end.y - goal_.y) * 7 + (edge - to_edge) * 5 +
            (abs(jerk.x) + abs(jerk.y)) * 24)
        .floor();
  }

  const Rules& rules_;
  const PlaneKind& kind_;
  Forecast forecast_;
  Vec start_;
  Vec goal_;
  Vec velocity_;
  Move best_;
  int best_cost_ = std::numeric_limits<int>::max();
  int best_danger_ = 0;
};

void offer_dodges(MoveChooser& chooser, Fixed speed) {
  constexpr int directions = 16;
  for (int index = 0; index < directions; ++index) {
    const Vec full = direction(Fixed(360) * index / directions) * speed;
    chooser.offer({full / 2, thinking_ticks});
    chooser.offer({full / 2, 3 * thinking_ticks});
    chooser.offer({full / 2, 7 * thinking_ticks});
    chooser.offer({full, 2 * thinking_ticks});
    chooser.offer({full, 5 * thinking_ticks});
    chooser.offer({full, 8 * thinking_ticks});
  }
}

std::int8_t stick_for(Fixed velocity, Fixed speed) {
  return static_cast<std::int8_t>((velocity * PlayerInput::full_stick / speed).round());
}

}  // namespace

void Pilot::think(Intent& intent, const World& seen, const Plane& plane, int lag_ticks) {
  constexpr int gliding_ticks = 12;  // it slows down over the last of the way
  constexpr int near_enough = 5;
  const Fixed speed = plane.kind->speed;
  const Vec goal =
      inside_field(seen.rules(), *plane.kind, choose_goal(seen, plane, lag_ticks, intent.prey));
  const Vec velocity =
      Vec{intent.stick.stick_x, intent.stick.stick_y} * speed / PlayerInput::full_stick;

  MoveChooser chooser(seen, plane, lag_ticks, goal, velocity);
  const Vec way = goal - plane.position;
  const Fixed distance = length(way);
  if (distance > near_enough) {
    const int ticks = std::max((distance / speed).ceil(), gliding_ticks);
    chooser.offer({way / ticks, ticks});
    chooser.offer({way / (2 * ticks), 2 * ticks});
  }
  chooser.offer({});
  if (chooser.best_danger() > 0) {
    chooser.offer({velocity, thinking_ticks});
    chooser.offer({velocity, 4 * thinking_ticks});
    offer_dodges(chooser, speed);
  }
  intent.stick.stick_x = stick_for(chooser.best().velocity.x, speed);
  intent.stick.stick_y = stick_for(chooser.best().velocity.y, speed);
  intent.cornered = chooser.best_danger() > 2 * Forecast::fatal;
  intent.ticks_to_think = thinking_ticks;
}

TickInput Pilot::fly_late(const World& seen, std::span<const Plane> planes, int lag_ticks) {
  TickInput input{};
  for (std::size_t player = 0; player < planes.size(); ++player) {
    Plane plane = seen.planes()[player];
    plane.position = planes[player].position;
    if (!plane.alive()) continue;
    Intent& intent = intents_[player];
    if (--intent.ticks_to_think <= 0) think(intent, seen, plane, lag_ticks);

    // A quick pilot bombs once hit; a slow one has to see it coming.
    const bool quick = lag_ticks < seen.rules().bombs.rescue_ticks;
    const bool in_need =
        quick ? plane.doom_ticks > 0 : intent.cornered && planes[player].safety_ticks == 0;
    input[player] = intent.stick;
    input[player].set(Button::fire, !seen.enemies().empty());
    input[player].set(Button::bomb,
                      in_need && plane.bombs > 0 && !planes[player].held.holds(Button::bomb));
  }
  return input;
}

}  // namespace sky::shooter
