#include "sky/scenes/flappy/flappy_view.hpp"

#include "sky/flappy/medals.hpp"
#include "sky/flappy/run.hpp"
#include "sky/scenes/flappy/course_view.hpp"
#include "sky/scenes/flappy/effects.hpp"
#include "sky/scenes/flappy/hud.hpp"
#include "sky/scenes/flappy/sprite_names.hpp"

namespace sky::flappy {
namespace {

constexpr int streak_for_a_trail = 3;

const FlappyRun& as_flappy(const Run& run) { return static_cast<const FlappyRun&>(run); }

Verdict judge_party(const Strings& strings, const World& world) {
  const Match& match = world.match();
  std::string tally;
  for (std::size_t player = 0; player < world.birds().size(); ++player) {
    tally += (player == 0 ? "" : " : ") + std::to_string(match.wins[player]);
  }
  Verdict verdict{.title = std::string(strings("party.match_drawn")),
                  .tally = tally,
                  .aim = std::string(strings.format("party.most_pipes", world.score())),
                  // The winner has had no crash to stop them flapping.
                  .input_lock_ticks = 90};
  if (const std::optional<std::size_t> winner = match.leader()) {
    verdict.title = strings.format("party.match_won", *winner + 1);
    verdict.triumph = true;
    verdict.medal = bird_sprite(plumages[*winner], 0);
  }
  return verdict;
}

}  // namespace

std::unique_ptr<GameView> make_flappy_view(const UiContext& context, std::unique_ptr<Run> run) {
  return std::make_unique<FlappyView>(context, std::move(run));
}

void FlappyView::Party::name_seats(const UiContext& context) {
  labels.clear();
  for (const Seat& seat : seats) labels.push_back(seat_label(context, seat));
}

FlappyView::FlappyView(const UiContext& context, std::unique_ptr<Run> run)
    : GameView(context, std::move(run)),
      plumage_(chosen_plumage(context.settings.bird)),
      scenery_(as_float(world().rules().width), as_float(world().rules().height)),
      flock_(world(), plumage_) {
  const Rules& rules = world().rules();
  set_field_size({as_float(rules.width), as_float(rules.height) + scenery_.ground_height()});
  if (world().is_party()) {
    party_.seats = default_seats(context.settings, this->run().setup().players);
  }
  party_.name_seats(context);
  reset_effects();
}

const World& FlappyView::world() const { return as_flappy(run()).world(); }

Verdict FlappyView::judge() {
  judged_ = true;
  const Strings& strings = context().strings;
  if (world().is_party()) return judge_party(strings, world());

  Verdict verdict{.medal = std::string(medal_sprite(medal_for(run().score()))),
                  .aim = std::string(next_medal_words(strings, run().score())),
                  .up_retries = true};
  if (std::optional<Advice> advice = advise(world())) {
    coach_.emplace(world().rules(), *std::move(advice));
    verdict.advice = coach_->words(strings);
    verdict.drawn_on_field = true;
  }
  return verdict;
}

void FlappyView::animate(bool world_moved, const Feedback& feedback) {
  if (world_moved) follow(flock_[0].centre().x);
  const Rules& rules = world().rules();
  const int tick = world().tick();
  flew_ = world_moved && tick > shown_tick_;
  if (tick < shown_tick_) flock_ = Flock(world(), plumage_);  // a new round
  shown_tick_ = tick;
  ticks_since_point_ = std::min(ticks_since_point_ + 1, ticks_per_second);

  const bool scrolling = flew_ || tick == 0;
  const float scrolled = scrolling ? rules.at(rules.scroll, tick).to_float() : 0;
  if (coach_) coach_->tick();
  scenery_.tick(scrolled, world().pipes_passed());

  const Match& match = world().match();
  const int countdown = match.phase == Phase::countdown ? match.ticks_left : party_.opening_ticks;
  if (countdown > 0 && (countdown + 1) % party_beat_ticks == 0) feedback.sound("countdown");
  flock_.tick(world(), flew_, scrolled, countdown > party_beat_ticks / 2 ? 1 : 0);
  animate_ghost(scrolled);
  particles_.tick({-scrolled, 0});
  for (std::size_t player = 0; player < world().birds().size(); ++player) {
    const Bird& bird = world().birds()[player];
    if (flew_ && bird.alive && bird.streak >= streak_for_a_trail && tick % 3 == 0) {
      emit_streak_trail(particles_, flock_[player].centre(), bird.streak);
    }
  }
  if (!world_moved) return;
  if (world().is_party() && flew_ && tick == 1) feedback.sound("go");
  for (const Event& event : as_flappy(run()).events()) show(event, feedback);
}

void FlappyView::animate_ghost(float scrolled) {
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

void FlappyView::show(const Event& event, const Feedback& feedback) {
  const Point at = flock_[event.player].centre();
  switch (event.kind) {
    case Event::Kind::flapped:
      feedback.sound("flap", pan_at(at.x + 80));
      emit_flap(particles_, at, bird_scale(world().rules()));
      break;
    case Event::Kind::scored:
      celebrate_point(event.player, feedback);
      break;
    case Event::Kind::crashed:
      feedback.sound("crash", pan_at(at.x));
      if (at.y < field_size().y * 0.7F) feedback.sound("fall", pan_at(at.x));
      emit_crash(particles_, at, plumage_color(flock_[event.player].plumage()));
      shake(world().is_party() ? 3 : 5);
      feedback.rumble(0.7F, 180);
      break;
    case Event::Kind::round_ended:
      if (const std::optional<std::size_t> winner = world().match().round_winner) {
        feedback.sound(run().over() ? "match-win" : "round-win");
        emit_confetti(particles_, flock_[*winner].centre());
      }
      break;
  }
}

void FlappyView::celebrate_point(std::size_t player, const Feedback& feedback) {
  const Point at = flock_[player].centre();
  const int streak = world().birds()[player].streak;
  const int score = world().pipes_passed();
  ticks_since_point_ = 0;
  if (streak > 0) {
    feedback.sound("streak", pan_at(at.x), streak - 1);
    emit_centre_pass(particles_, at, streak);
  } else {
    feedback.sound("point", pan_at(at.x));
  }
  if (world().is_party()) return;
  if (score > 1 && best_score() == score - 1) {
    feedback.sound("best-passed");
    emit_confetti(particles_, at);
  } else if (medal_for(score) != medal_for(score - 1)) {
    feedback.sound("medal", 0, static_cast<int>(medal_for(score - 1)));
  }
}

void FlappyView::reset_effects() {
  scenery_.jump_to(world().rules().distance(world().tick()).to_double(), world().pipes_passed());
  flock_ = Flock(world(), plumage_);
  ghosts_.reset();
  particles_.clear();
  coach_.reset();
  judged_ = flew_ = false;
  shown_tick_ = world().tick();
}

bool FlappyView::settled() const {
  return particles_.count() == 0 && flock_.settled(world()) && !scenery_.changing() &&
         (!coach_ || coach_->settled());
}

void FlappyView::draw_field(const Frame& frame) const {
  const float coach_openness = coach_ ? coach_->openness(frame.effects_blend) : 0;
  if (coach_openness >= 1) return;
  frame.draw_backdrop(
      [&](Rect visible, Color tint) { draw_scenery(frame.field(), visible, tint, frame); });
  if (coach_openness > 0) return;
  frame.canvas.clipped(frame.window, [&] {
    draw_course(frame.shaken_field(), {0, 0, field_size().x, field_size().y}, frame);
  });
}

void FlappyView::draw_scenery(const Canvas& field, Rect visible, Color tint,
                              const Frame& frame) const {
  if (context().settings.high_contrast) {
    scenery_.draw_plain(field, visible, tint);
  } else {
    scenery_.draw(field, visible, tint, blend_of(frame));
  }
}

void FlappyView::draw_course(const Canvas& field, Rect visible, const Frame& frame) const {
  const Settings& settings = context().settings;
  const std::optional<int> goal = ghost() != nullptr ? score_to_beat() : best_score();
  draw_pipes(field, world(),
             {.blend = flew_ ? frame.world_blend : 1,
              .visible = visible,
              .high_contrast = settings.high_contrast,
              .flagged_pipe = world().is_party() ? std::nullopt : goal});
  if (ghosts_ && !judged_) ghosts_->draw_as_ghosts(field, blend_of(frame), settings);
  particles_.draw(field, blend_of(frame));
  flock_.draw(field, world(), blend_of(frame), settings);
}

// The field widens like curtains, since the paths need more room than it has.
void FlappyView::draw_coach_view(const CoachView& coach, const Frame& frame) const {
  const Canvas& canvas = frame.canvas;
  const FieldLayout& layout = frame.layout;
  const float open = coach.openness(frame.effects_blend);
  if (open <= 0) return;
  const Rect window = layout.field.inset((layout.field.w - layout.area.w) / 2 * open,
                                         (layout.field.h - layout.area.h) / 2 * open);
  const Point pan = coach.pan(layout) * open;
  const Canvas view = canvas.placed(layout.to_screen(pan), layout.scale);
  const Rect visible = layout.to_field(window).moved(pan * -1);
  canvas.clipped(window, [&] {
    draw_scenery(view, visible, white, frame);
    draw_course(view, visible, frame);
    coach.draw(view, layout, plumage_, frame.effects_blend);
  });
}

void FlappyView::draw_hud(const Frame& frame, const std::function<void()>& prompts) const {
  if (coach_) draw_coach_view(*coach_, frame);
  const Hud hud{frame.canvas, frame.layout, context(), world()};
  if (world().is_party()) hud.draw_players(party_.seats, party_.labels);
  if (judged_) return;

  if (world().tick() > 0) hud.draw_score(as_float(ticks_since_point_) + frame.effects_blend);
  const Match& match = world().match();
  if (!world().is_party()) {
    hud.draw_goals(run().setup(), best_so_far(), score_to_beat());
  } else if (match.phase == Phase::countdown && !party_.counting_down) {
    hud.draw_round_countdown(match.ticks_left);
  } else if (match.phase == Phase::result && !party_.counting_down) {
    hud.draw_round_result();
  }
  prompts();
}

}  // namespace sky::flappy
