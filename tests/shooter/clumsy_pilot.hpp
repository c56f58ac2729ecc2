#pragma once

#include <cstdint>
#include <vector>

#include "sky/shooter/pilot/pilot.hpp"

namespace sky::shooter {

// A model of one person: the pilot, but it sees the field late and its hand wanders. It knows what
// it meant to do since, and so learns of its own errors late too.
class ClumsyPilot {
 public:
  struct Skill {
    int lag_ticks = 15;
    int wobble = 4;  // the most that the stick is off, of PlayerInput::full_stick
  };

  ClumsyPilot(const World& start, std::uint32_t seed, Skill skill)
      : skill_(skill), rng_(seed), past_(static_cast<std::size_t>(skill.lag_ticks), {start, {}}) {}

  TickInput fly(const World& world) {
    constexpr std::size_t wobble_ticks = 10;
    Plane believed = world.planes()[0];
    for (const Moment& moment : past_) believed.position = believed.position - moment.slip;
    Moment& oldest = past_[tick_ % past_.size()];
    TickInput input = pilot_.fly_late(oldest.world, {&believed, 1}, skill_.lag_ticks);

    if (tick_++ % wobble_ticks == 0) {
      for (int& error : errors_) error = rng_.between(-skill_.wobble, skill_.wobble);
    }
    input[0].stick_x = static_cast<std::int8_t>(input[0].stick_x + errors_[0]);
    input[0].stick_y = static_cast<std::int8_t>(input[0].stick_y + errors_[1]);
    oldest.world = world;
    oldest.slip = Vec{errors_[0], errors_[1]} * believed.kind->speed / PlayerInput::full_stick;
    return input;
  }

 private:
  struct Moment {
    World world;
    Vec slip;
  };

  Skill skill_;
  Rng rng_;
  std::vector<Moment> past_;
  std::size_t tick_ = 0;
  std::array<int, 2> errors_{};
  Pilot pilot_;
};

}  // namespace sky::shooter
