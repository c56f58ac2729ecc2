// How hard each difficulty is, for a model player: it knows the course and aims every flap as well
// as can be, but each lands early or late by a normally distributed error.
// Usage: flappy_jitter [RUNS]
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <random>
#include <string>

#include "flappy/flying.hpp"

namespace {

using namespace sky;
using namespace sky::flappy;

constexpr int most_pipes = 500;
constexpr int worst_error_ticks = 9;
constexpr int longest_aim_ticks = 64;
constexpr int foresight_ticks = 400;
constexpr int least_foresight_ticks = 130;
constexpr int halves_per_cell = 4;

constexpr std::size_t index(int value) { return static_cast<std::size_t>(value); }

class JitteryPlayer {
 public:
  JitteryPlayer(const Rules& rules, double jitter_ms, std::uint32_t seed)
      : arc_(rules), cells_(2 * rules.height / halves_per_cell + 1), random_(seed) {
    const double sigma_ticks = jitter_ms * ticks_per_second / 1000;
    const auto below = [&](double ticks) { return std::erf(ticks / sigma_ticks / std::sqrt(2)); };
    for (int error = -worst_error_ticks; error <= worst_error_ticks; ++error) {
      odds_.push_back(static_cast<float>((below(error + 0.5) - below(error - 0.5)) /
                                         (2 * below(worst_error_ticks + 0.5))));
    }
  }

  // Asked just after a flap from `height`: the tick on which the next one lands.
  int next_flap(const World& world, int height) {
    if (world.tick() + least_foresight_ticks > last_tick_) plan(world);
    const auto cell = index(std::clamp(height / halves_per_cell, 0, cells_ - 1));
    follow_arcs(world.tick());
    int best_aim = flap_interval_ticks;
    float best = 0;
    for (int aim = flap_interval_ticks; aim <= longest_aim_ticks; ++aim) {
      const float chance = chance_of_aim(aim)[cell];
      if (chance > best) best_aim = aim;
      best = std::max(best, chance);
    }
    const int error = std::discrete_distribution<int>(odds_.begin(), odds_.end())(random_);
    return world.tick() + std::max(2, best_aim + error - worst_error_ticks);
  }

 private:
  // A chance of surviving the plan, for each height at which the bird may flap.
  using Chances = std::array<float, 2 * tallest_field / halves_per_cell + 4>;

  void plan(const World& world) {
    first_tick_ = world.tick();
    last_tick_ = first_tick_ + foresight_ticks;
    openings_.clear();
    for (int tick = first_tick_; tick <= last_tick_; ++tick) {
      openings_.push_back(world.course().opening_at(tick, 0));
    }
    chances_.assign(openings_.size(), {});
    for (int tick = last_tick_; tick > first_tick_; --tick) {
      follow_arcs(tick);
      Chances& best = chances_[index(tick - first_tick_)];
      for (int aim = flap_interval_ticks; aim <= longest_aim_ticks; ++aim) {
        std::ranges::transform(best, chance_of_aim(aim), best.begin(),
                               [](float a, float b) { return std::max(a, b); });
      }
    }
  }

  // For a flap on `tick`: the chances if the next one lands after each number of ticks.
  void follow_arcs(int tick) {
    Range unharmed{0, (cells_ - 1) * halves_per_cell};
    for (int age = 1; index(age) < after_.size(); ++age) {
      const bool past_the_plan = tick + age > last_tick_;
      if (tick + age - 1 <= last_tick_) {
        const Range opening = openings_[index(tick + age - 1 - first_tick_)];
        unharmed = unharmed.within(opening.shifted(-arc_.drop(age)));
      }
      Chances& after = after_[index(age)];
      after.fill(0);
      const int shift = static_cast<int>(std::lround(arc_.drop(age) / double{halves_per_cell}));
      // Only cells that are unharmed throughout.
      Range cells{(unharmed.low + halves_per_cell - 1) / halves_per_cell,
                  (unharmed.high + 1) / halves_per_cell - 1};
      if (!past_the_plan) cells = cells.within({-shift, cells_ - 1 - shift});
      for (int cell = cells.low; cell <= cells.high; ++cell) {
        after[index(cell)] =
            past_the_plan ? 1 : chances_[index(tick + age - first_tick_)][index(cell + shift)];
      }
    }
  }

  [[nodiscard]] Chances chance_of_aim(int aim) const {
    Chances sum{};
    for (std::size_t error = 0; error < odds_.size(); ++error) {
      const Chances& after = after_[index(aim - worst_error_ticks) + error];
      const float odds = odds_[error];
      for (std::size_t cell = 0; cell < sum.size(); ++cell) sum[cell] += odds * after[cell];
    }
    return sum;
  }

  Arc arc_;
  int cells_;
  std::mt19937 random_;
  std::vector<float> odds_;  // of each error, from the earliest
  int first_tick_ = 0;
  int last_tick_ = 0;
  std::vector<Range> openings_;
  std::vector<Chances> chances_;
  std::array<Chances, longest_aim_ticks + worst_error_ticks + 1> after_{};
};

int jittery_score(const RunSetup& setup, double jitter_ms) {
  World world = world_of(setup);
  JitteryPlayer player(world.rules(), jitter_ms, setup.seed);
  for (int flap_tick = 1; running(world) && world.score() < most_pipes;) {
    const bool flaps = world.tick() + 1 == flap_tick;
    step(world, flaps);
    if (flaps) flap_tick = player.next_flap(world, halves(world.birds()[0].previous_y));
  }
  return world.score();
}

}  // namespace

int main(int argc, char** argv) {
  const auto runs = static_cast<std::uint32_t>(argc > 1 ? std::stoul(argv[1]) : 101);
  for (const Difficulty difficulty : {Difficulty::hard, Difficulty::normal, Difficulty::easy}) {
    for (const double jitter_ms : {50, 33}) {
      std::vector<int> scores;
      for (std::uint32_t seed = 1; seed <= runs; ++seed) {
        scores.push_back(jittery_score(arcade(difficulty, seed), jitter_ms));
      }
      std::ranges::sort(scores);
      fmt::print("{:6} {} ms: median {}, quartiles {} and {}\n", name_of(difficulty), jitter_ms,
                 scores[runs / 2], scores[runs / 4], scores[runs * 3 / 4]);
    }
  }
}
