#include "sky/flappy/world.hpp"

#include <algorithm>
#include <utility>

namespace sky::flappy {

World::World(const RulesData& data, const RunSetup& setup)
    : rules_(std::make_shared<const Rules>(load_rules(data, setup))),
      seed_(setup.seed),
      players_(std::clamp<std::size_t>(static_cast<std::size_t>(setup.players), 1, max_players)),
      course_(*rules_, seed_, 1) {
  line_up();
}

void World::step(const TickInput& input, std::vector<Event>& events) {
  const Presses presses = read_presses(input);
  if (match_.phase == Phase::over) return;
  if (match_.phase != Phase::flying) {
    wait_for_round();
    return;
  }
  ++tick_;
  course_.lay_ahead_of(tick_);
  move_birds(presses, events);
  pass_pipe(events);  // before crashes, so a pipe left behind on the fatal tick still counts
  resolve_crashes(events);
  settle_round(events);
}

Outcome World::outcome() const {
  if (match_.phase != Phase::over) return Outcome::running;
  return match_.leader() ? Outcome::cleared : Outcome::dead;
}

World::Presses World::read_presses(const TickInput& input) {
  Presses presses{};
  for (std::size_t player = 0; player < players_; ++player) {
    const bool held = input[player].holds(Button::fire);
    presses[player] = !std::exchange(holding_[player], held) && held;
  }
  return presses;
}

void World::line_up() {
  tick_ = 0;
  birds_.fill({.flight = {.y = rules_->bird_y}, .previous_y = rules_->bird_y});
  trail_[0] = {.flight = birds_[0].flight};
}

void World::wait_for_round() {
  const int round = match_.round;
  match_.wait(rules_->party.value_or(PartyRules{}));
  if (match_.round == round) return;
  earlier_pipes_ += course_.pipes().back().number;
  course_ = Course(*rules_, seed_, match_.round);
  line_up();
}

void World::move_birds(const Presses& presses, std::vector<Event>& events) {
  // A later round opens as the first does in a window: with a flap.
  const bool launch = tick_ == 1 && match_.round > 1;
  for (std::size_t player = 0; player < players_; ++player) {
    Bird& bird = birds_[player];
    bird.previous_y = bird.flight.y;
    if (!bird.alive) continue;
    const bool flaps = presses[player] || launch;
    bird.flight = after_tick(*rules_, bird.flight, flaps);
    if (!flaps) continue;
    bird.last_flap_tick = tick_;
    ++tally_.flaps;
    events.push_back({Event::Kind::flapped, player});
  }
  trail_[trail_slot(tick_)] = {birds_[0].flight, birds_[0].last_flap_tick == tick_};
}

void World::pass_pipe(std::vector<Event>& events) {
  const Pipe& pipe = course_.next_pipe(tick_ - 1);
  const bool cleared = tick_ == pipe.clear_tick;
  for (std::size_t player = 0; player < players_; ++player) {
    Bird& bird = birds_[player];
    if (!bird.alive) continue;
    if (tick_ == pipe.middle_tick) {
      const Fixed off_centre = hitbox(*rules_, bird.flight).centre().y - pipe.gap_centre(tick_);
      bird.centred = abs(off_centre) <= rules_->centre_band;
    }
    if (!cleared) continue;
    bird.streak = bird.centred ? bird.streak + 1 : 0;
    tally_.centre_passes += bird.centred ? 1 : 0;
    tally_.best_streak = std::max(tally_.best_streak, bird.streak);
    events.push_back({Event::Kind::scored, player});
  }
  if (!cleared) return;
  score_ = std::max(score_, pipe.number);
  ++tally_.pipes;
  tally_.moving_pipes += pipe.moves() ? 1 : 0;
}

void World::resolve_crashes(std::vector<Event>& events) {
  const Pipe& pipe = course_.next_pipe(tick_);
  for (std::size_t player = 0; player < players_; ++player) {
    Bird& bird = birds_[player];
    const Aabb box = hitbox(*rules_, bird.flight);
    const bool outside = box.y < 0 || box.bottom() > rules_->height;
    if (!bird.alive || !(outside || pipe.hits(*rules_, tick_, box))) continue;
    bird.alive = false;
    events.push_back({Event::Kind::crashed, player});
  }
}

void World::settle_round(std::vector<Event>& events) {
  const std::span<const Bird> all = birds();
  const auto flying = std::ranges::count_if(all, &Bird::alive);
  if (!is_party() || !rules_->party) {
    if (flying == 0) match_.phase = Phase::over;
    return;
  }
  if (flying > 1) return;
  std::optional<std::size_t> winner;
  if (flying == 1) winner = std::ranges::find_if(all, &Bird::alive) - all.begin();
  match_.end_round(*rules_->party, winner);
  events.push_back({Event::Kind::round_ended});
}

}  // namespace sky::flappy
