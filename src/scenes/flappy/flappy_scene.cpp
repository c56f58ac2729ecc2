#include "sky/scenes/flappy/flappy_scene.hpp"

#include "sky/flappy/medals.hpp"
#include "sky/flappy/run.hpp"
#include "sky/platform/input/input_map.hpp"
#include "sky/profile/profile.hpp"
#include "sky/scenes/flappy/effects.hpp"
#include "sky/scenes/flappy/hud.hpp"

namespace sky {

std::unique_ptr<GameScene> make_flappy_scene(Services& services, std::unique_ptr<Run> run) {
  const int players = run->setup().players;
  flappy::Seats seats;
  if (players > 1) seats = flappy::default_seats(services.settings, players);
  return std::make_unique<flappy::FlappyScene>(services, std::move(run), std::move(seats));
}

namespace flappy {
namespace {

constexpr int streak_for_a_trail = 3;

const FlappyRun& as_flappy(const Run& run) { return static_cast<const FlappyRun&>(run); }

}  // namespace

FlappyScene::FlappyScene(Services& services, std::unique_ptr<Run> run, Seats seats)
    : GameScene(services, std::move(run)),
      seats_(std::move(seats)),
      opening_ticks_(world().rules().party.value_or(PartyRules{}).countdown_ticks),
      plumage_(chosen_plumage(services.settings.bird)),
      best_of_game_(services.profile.best_of_game(name())),
      scenery_(as_float(world().rules().width), as_float(world().rules().height)),
      flock_(world(), plumage_) {
  name_controls();
  reset_effects();
}

void FlappyScene::name_controls() {
  labels_.clear();
  for (const Seat& seat : seats_) labels_.push_back(seat_label(services(), seat));
  if (seats_.empty()) labels_.push_back(services().input.label(0, Action::fire));
}

const World& FlappyScene::world() const { return as_flappy(run()).world(); }

std::unique_ptr<GameScene> FlappyScene::sibling(std::unique_ptr<Run> run) const {
  return std::make_unique<FlappyScene>(services(), std::move(run), seats_);
}

Point FlappyScene::field_size() const {
  const Rules& rules = world().rules();
  return {as_float(rules.width), as_float(rules.height) + scenery_.ground_height()};
}

bool FlappyScene::pressed_flap(const SceneInput& input, std::size_t player) const {
  const Screen& screen = services().screen;
  const auto is_their_control = [&](const Control& control) {
    return seats_.empty() ? is_flap_control(services().settings, control)
                          : seats_[player].has(control);
  };
  const auto is_their_tap = [&](const Pointer& pointer) {
    if (!pointer.pressed || on_pause_button(pointer)) return false;
    if (seats_.empty()) return true;
    // The mouse stands in for a finger only at a default seat.
    const Seat& seat = seats_[player];
    const bool usable = seat.strip && (pointer.device == Device::touch || !seat.controls.empty());
    return usable &&
           strip_of(screen.area, player, seats_.size()).contains(screen.to_units(pointer.start));
  };
  return std::ranges::any_of(input.presses, is_their_control) ||
         std::ranges::any_of(input.pointers, is_their_tap);
}

std::optional<TickInput> FlappyScene::read_controls(const SceneInput& input) {
  if (held_) return release_birds(input);
  const bool starting = run().tick() == 0;
  if (starting) name_controls();
  if (starting && world().is_party() && --opening_ticks_ > 0) return std::nullopt;

  TickInput controls{};
  for (std::size_t player = 0; player < world().birds().size(); ++player) {
    // The world sees a press only after a release, so one that follows at once waits a tick.
    const bool wanted = pressed_flap(input, player) || flap_waiting_[player];
    flap_waiting_[player] = wanted && world().holding(player);
    controls[player].set(Button::fire,
                         (wanted && !flap_waiting_[player]) || (starting && world().is_party()));
  }
  if (starting && !controls[0].holds(Button::fire)) return std::nullopt;
  return controls;
}

bool FlappyScene::wait_for_player() {
  held_ = world().match().phase == Phase::flying;
  if (held_) released_tick_ = world().tick();
  flap_waiting_ = {};
  name_controls();
  return held_ && !world().is_party();  // a party needs the countdown, to start together
}

// Every bird flaps, as at the start of a round, but for one that the pause left just under a pipe.
std::optional<TickInput> FlappyScene::release_birds(const SceneInput& input) {
  const std::span<const Bird> birds = world().birds();
  for (std::size_t player = 0; player < birds.size() && !counting_down(); ++player) {
    if (birds[player].alive && pressed_flap(input, player)) held_ = false;
  }
  if (held_) return std::nullopt;
  TickInput controls{};
  for (std::size_t player = 0; player < birds.size(); ++player) {
    controls[player].set(Button::fire, birds[player].alive && !must_not_flap(world(), player));
  }
  return controls;
}

int FlappyScene::round_countdown_ticks() const {
  if (world().match().phase == Phase::countdown) return world().match().ticks_left;
  return world().is_party() && run().tick() == 0 && in_players_hands() ? opening_ticks_ : 0;
}

void FlappyScene::animate(bool world_moved) {
  const Rules& rules = world().rules();
  const int tick = world().tick();
  flew_ = world_moved && tick > shown_tick_;
  if (tick < shown_tick_) flock_ = Flock(world(), plumage_);  // a new round
  shown_tick_ = tick;
  ++age_ticks_;
  ticks_since_point_ = std::min(ticks_since_point_ + 1, ticks_per_second);

  const bool scrolling = flew_ || tick == 0;
  const float scrolled = scrolling ? rules.at(rules.scroll, tick).to_float() : 0;
  if (coach_) coach_->tick();
  scenery_.tick(scrolled, world().pipes_passed());

  const int countdown = round_countdown_ticks();
  if (countdown > 0 && (countdown + 1) % party_beat_ticks == 0) sound("countdown");
  flock_.tick(world(), flew_, scrolled, countdown > party_beat_ticks / 2 ? 1 : 0);
  animate_ghost(scrolled);
  particles_.tick({-scrolled, 0});
  for (std::size_t player = 0; player < world().birds().size(); ++player) {
    const Bird& bird = world().birds()[player];
    if (flew_ && bird.alive && bird.streak >= streak_for_a_trail && tick % 3 == 0) {
      emit_streak_trail(particles_, flock_[player].centre(), bird.streak);
    }
  }
}

void FlappyScene::animate_ghost(float scrolled) {
  if (ghost() == nullptr) {
    ghosts_.reset();
    return;
  }
  const World& other = as_flappy(*ghost()).world();
  // Only a crash that was seen is left lying; a record that stops in mid-air just vanishes.
  const bool level = other.tick() == world().tick();
  if (!level && (!ghosts_ || other.outcome() == Outcome::running)) {
    ghosts_.reset();
    return;
  }
  if (!ghosts_ || other.tick() < ghost_tick_) ghosts_.emplace(other, plumage_ == 1 ? 0 : 1);
  ghosts_->tick(other, other.tick() > std::exchange(ghost_tick_, other.tick()), scrolled, 0);
}

void FlappyScene::react() {
  if (world().is_party() && flew_ && world().tick() == 1) sound("go");
  for (const Event& event : as_flappy(run()).events()) {
    const Point at = flock_[event.player].centre();
    switch (event.kind) {
      case Event::Kind::flapped:
        sound("flap", at.x + 80);
        emit_flap(particles_, at, bird_scale(world().rules()));
        break;
      case Event::Kind::scored:
        celebrate_point(event.player);
        break;
      case Event::Kind::crashed:
        sound("crash", at.x);
        if (at.y < field_size().y * 0.7F) sound("fall", at.x);
        emit_crash(particles_, at, plumage_color(flock_[event.player].plumage()));
        shake(world().is_party() ? 3 : 5);
        rumble(0.7F, 180);
        break;
      case Event::Kind::round_ended:
        celebrate_round();
        break;
    }
  }
}

void FlappyScene::celebrate_point(std::size_t player) {
  const Point at = flock_[player].centre();
  const int streak = world().birds()[player].streak;
  const int score = world().pipes_passed();
  ticks_since_point_ = 0;
  if (streak > 0) {
    sound("streak", at.x, streak - 1);
    emit_centre_pass(particles_, at, streak);
  } else {
    sound("point", at.x);
  }
  if (world().is_party()) return;
  if (score > 1 && best_score() == score - 1) {
    sound("best-passed");
    emit_confetti(particles_, at);
  } else if (medal_for(score) != medal_for(score - 1)) {
    sound("medal", {}, static_cast<int>(medal_for(score - 1)));
  }
}

void FlappyScene::celebrate_round() {
  const std::optional<std::size_t> winner = world().match().round_winner;
  if (!winner) return;
  sound(run().over() ? "match-win" : "round-win");
  emit_confetti(particles_, flock_[*winner].centre());
}

void FlappyScene::reset_effects() {
  scenery_.jump_to(world().rules().distance(world().tick()).to_double(), world().pipes_passed());
  flock_ = Flock(world(), plumage_);
  ghosts_.reset();
  particles_.clear();
  coach_.reset();
  flap_waiting_ = {};
  held_ = judged_ = flew_ = false;
  released_tick_ = 0;
  shown_tick_ = world().tick();
}

bool FlappyScene::settled() const {
  return particles_.count() == 0 && flock_.settled(world()) && !scenery_.changing() &&
         (!coach_ || coach_->settled());
}

}  // namespace flappy
}  // namespace sky
