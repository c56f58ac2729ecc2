#include "sky/flappy/course.hpp"

#include <algorithm>

namespace sky::flappy {
namespace {

constexpr int draws_per_pipe = 12;
constexpr int closest_spacing_ticks = 20;

// Works out when a pipe that enters the field on `enter_tick` meets the bird.
void schedule(const Rules& rules, int enter_tick, Pipe& pipe) {
  pipe.enter_tick = enter_tick;
  pipe.position = rules.distance(enter_tick - 1) + rules.width;
  int tick = enter_tick;
  while (pipe.x(rules, tick) >= rules.bird_x + rules.bird_size) ++tick;
  pipe.arrive_tick = tick;
  while (pipe.x(rules, tick) * 2 + rules.pipe_width > 2 * rules.bird_x + rules.bird_size) ++tick;
  pipe.middle_tick = tick;
  while (pipe.x(rules, tick) + rules.pipe_width > rules.bird_x) ++tick;
  pipe.clear_tick = tick;
}

// The first tick from `tick` on that leaves a bird's length between `last` and a new pipe.
int tick_with_room(const Rules& rules, const Pipe& last, int tick) {
  while (last.x(rules, tick - 1) + rules.pipe_width + rules.bird_size > rules.width) ++tick;
  return tick;
}

}  // namespace

Course::Course(const Rules& rules, std::uint32_t seed, int round)
    : rules_(&rules), rng_(seed, static_cast<std::uint32_t>(round)), reach_(rules) {
  last_.top = rules.bird_y + (rules.bird_size - rules.gap.start.round()) / 2;
  lay_ahead_of(0);
}

void Course::lay_ahead_of(int tick) {
  while (last_.clear_tick <= tick + sight_ticks || last_.enter_tick <= tick) lay_pipe();
}

std::span<const Pipe> Course::in_field(int tick) const {
  const Fixed gone = rules_->distance(tick) - rules_->pipe_width;
  const std::span<const Pipe> all = pipes();
  return {std::ranges::upper_bound(all, gone, {}, &Pipe::position),
          std::ranges::upper_bound(all, tick, {}, &Pipe::enter_tick)};
}

const Pipe& Course::next_pipe(int tick) const {
  const std::span<const Pipe> all = pipes();
  return *std::ranges::upper_bound(all.begin(), all.end() - 1, tick, {}, &Pipe::clear_tick);
}

Range Course::opening_at(int tick, int clearance) const {
  return opening(*rules_, next_pipe(tick), tick, clearance);
}

void Course::lay_pipe() {
  Pipe pipe = draft_pipe();
  reach_.fly(*rules_, pipe, pipe.arrive_tick - 1);
  bool admitted = false;
  for (int draw = 0; draw < draws_per_pipe && !admitted; ++draw) {
    pipe.top = draw_top(pipe, draw == 0);
    admitted = admit(pipe);
  }
  if (!admitted) {
    pipe.top = last_.top;
    admitted = admit(pipe);
  }
  if (!admitted) {
    // Only edited rules come to this. An open gate keeps even their course passable.
    pipe.top = pipe.sway = 0;
    pipe.gap = rules_->height;
    reach_.fly(*rules_, pipe, pipe.clear_tick - 1);
  }

  if (count_ == pipes_.size()) {
    std::shift_left(pipes_.begin(), pipes_.end(), 1);
    --count_;
  }
  pipes_[count_++] = last_ = pipe;
}

void Course::choose_pattern(int pipe_number) {
  // Each candidate in turn takes the place with its share of the weight so far.
  const Pattern* previous = pattern_;
  int total_weight = 0;
  for (const Pattern& candidate : rules_->patterns) {
    if (candidate.from_pipe > pipe_number || &candidate == previous) continue;
    total_weight += candidate.weight;
    if (rng_.between(1, total_weight) <= candidate.weight) pattern_ = &candidate;
  }
  pattern_pipes_left_ = rng_.between(pattern_->pipes.low, pattern_->pipes.high);
  stairs_direction_ = 2 * last_.top < rules_->gap_top.low + rules_->gap_top.high ? 1 : -1;
}

Pipe Course::draft_pipe() {
  const Rules& rules = *rules_;
  Pipe pipe{.number = last_.number + 1};
  const bool opens_pattern = pattern_pipes_left_ == 0;
  if (opens_pattern) choose_pattern(pipe.number);
  --pattern_pipes_left_;

  // The way into a pattern is an ordinary one.
  const int pattern_percent = opens_pattern ? 100 : pattern_->spacing_percent;
  const int usual = rng_.between(rules.spacing_ticks.low, rules.spacing_ticks.high);
  const Fixed percent = rules.at(rules.spacing_percent, last_.enter_tick) * pattern_percent / 100;
  const int spacing = std::max((percent * usual / 100).round(), closest_spacing_ticks);
  schedule(rules, pipe.number == 1 ? 1 : tick_with_room(rules, last_, last_.enter_tick + spacing),
           pipe);

  pipe.gap = rules.at(rules.gap, pipe.enter_tick).round() + pattern_->widen;
  pipe.sway = pattern_->sway;
  pipe.sway_ticks = pattern_->sway_ticks;
  pipe.sway_phase_ticks = rng_.between(0, pipe.sway_ticks - 1);
  return pipe;
}

int Course::draw_top(const Pipe& pipe, bool keep_to_stairs) {
  const int highest = rules_->gap_top.low + pipe.sway;
  const int lowest = std::max(highest, rules_->gap_top.high - pipe.sway - pattern_->widen);
  const auto stepped = [&](int direction) {
    return std::clamp(last_.top + direction * pattern_->step, highest, lowest);
  };
  if (pattern_->stairs && keep_to_stairs) return stepped(stairs_direction_);
  return rng_.between(stepped(-1), stepped(1));
}

bool Course::admit(const Pipe& pipe) {
  Reach through = reach_;
  through.fly(*rules_, pipe, pipe.clear_tick - 1);
  if (!through.any_alive()) return false;
  reach_ = through;
  return true;
}

}  // namespace sky::flappy
