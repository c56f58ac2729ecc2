#pragma once

#include <array>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <span>
#include <vector>

#include "sky/core/digest.hpp"
#include "sky/flappy/course.hpp"
#include "sky/flappy/flight.hpp"
#include "sky/flappy/match.hpp"

namespace sky::flappy {

struct Bird {
  Flight flight;
  Fixed previous_y;
  bool alive = true;
  int last_flap_tick = -flap_interval_ticks;
  int streak = 0;        // pipes in a row passed through the centre
  bool centred = false;  // in the pipe that it is passing
};

struct Event {
  enum class Kind : std::uint8_t { flapped, scored, crashed, round_ended };
  Kind kind = Kind::flapped;
  std::size_t player = 0;
};

// Every Flappy mode, alone or as a party match. Ticks here count from the start of the round.
class World {
 public:
  using Event = flappy::Event;
  static constexpr int trail_ticks = 256;

  struct Moment {
    Flight flight;
    bool flapped = false;
  };

  // Throws FileError.
  World(const RulesData& data, const RunSetup& setup);

  void step(const TickInput& input, std::vector<Event>& events);

  // The most pipes passed in one round.
  [[nodiscard]] int score() const { return score_; }
  [[nodiscard]] Outcome outcome() const;
  [[nodiscard]] std::vector<Stat> stats() const;
  // No rules can make a tick much dearer than another.
  [[nodiscard]] static int work() { return 1; }
  void digest(Digest& digest) const;
  void describe(nlohmann::ordered_json& line) const;

  [[nodiscard]] const Rules& rules() const { return *rules_; }
  [[nodiscard]] const Course& course() const { return course_; }
  [[nodiscard]] const Match& match() const { return match_; }
  [[nodiscard]] std::span<const Bird> birds() const { return {birds_.data(), players_}; }
  [[nodiscard]] bool is_party() const { return players_ > 1; }
  [[nodiscard]] int tick() const { return tick_; }
  [[nodiscard]] int pipes_passed() const { return course_.next_pipe(tick_).number - 1; }
  // Whether fire is still down, so that this player cannot flap on the next tick.
  [[nodiscard]] bool holding(std::size_t player) const { return holding_[player]; }
  // The first bird after `tick`, which must be one of the last trail_ticks.
  [[nodiscard]] const Moment& trail(int tick) const { return trail_[trail_slot(tick)]; }

 private:
  using Presses = std::array<bool, max_players>;

  struct Tally {
    int pipes = 0;
    int best_streak = 0;
    int centre_passes = 0;
    int flaps = 0;
    int moving_pipes = 0;
  };

  static std::size_t trail_slot(int tick) { return static_cast<std::size_t>(tick % trail_ticks); }

  Presses read_presses(const TickInput& input);
  void line_up();
  void wait_for_round();
  void move_birds(const Presses& presses, std::vector<Event>& events);
  void pass_pipe(std::vector<Event>& events);
  void resolve_crashes(std::vector<Event>& events);
  void settle_round(std::vector<Event>& events);

  std::shared_ptr<const Rules> rules_;
  std::uint32_t seed_;
  std::size_t players_;
  Course course_;
  Match match_;
  std::array<Bird, max_players> birds_{};
  Presses holding_{};
  std::array<Moment, trail_ticks> trail_{};
  Tally tally_;
  int tick_ = 0;
  int score_ = 0;
  int earlier_pipes_ = 0;  // laid in earlier rounds; keeps ids unique
};

}  // namespace sky::flappy
