#include "sky/scenes/flappy/course_view.hpp"
#include "sky/scenes/flappy/flappy_scene.hpp"
#include "sky/scenes/flappy/hud.hpp"
#include "sky/ui/control_words.hpp"

namespace sky::flappy {

void FlappyScene::draw_backdrop(const Canvas& field, Rect visible, Color tint, Blend blend) const {
  if (!coach_ || coach_->openness(blend.effects) < 1) draw_scenery(field, visible, tint, blend);
}

void FlappyScene::draw_field(const Canvas& field, Blend blend) const {
  if (coach_ && coach_->openness(blend.effects) > 0) return;
  draw_course(field, {0, 0, field_size().x, field_size().y}, blend);
}

void FlappyScene::draw_scenery(const Canvas& field, Rect visible, Color tint, Blend blend) const {
  if (services().settings.high_contrast) {
    scenery_.draw_plain(field, visible, tint);
  } else {
    scenery_.draw(field, visible, tint, blend_of(blend));
  }
}

void FlappyScene::draw_course(const Canvas& field, Rect visible, Blend blend) const {
  const Settings& settings = services().settings;
  const std::optional<int> goal = ghost() != nullptr ? score_to_beat() : best_score();
  draw_pipes(field, world(),
             {.blend = flew_ ? blend.world : 1,
              .visible = visible,
              .high_contrast = settings.high_contrast,
              .flagged_pipe = world().is_party() ? std::nullopt : goal});
  if (ghosts_ && !judged_) ghosts_->draw_as_ghosts(field, blend_of(blend), settings);
  particles_.draw(field, blend_of(blend));
  flock_.draw(field, world(), blend_of(blend), settings);
}

// The field widens like curtains, since the paths need more room than it has.
void FlappyScene::draw_coach_view(const CoachView& coach, const Canvas& canvas,
                                  const FieldLayout& layout, Blend blend) const {
  const float open = coach.openness(blend.effects);
  if (open <= 0) return;
  const Rect window = layout.field.inset((layout.field.w - layout.area.w) / 2 * open,
                                         (layout.field.h - layout.area.h) / 2 * open);
  const Point pan = coach.pan(layout) * open;
  const Canvas view = canvas.placed(layout.to_screen(pan), layout.scale);
  const Rect visible = layout.to_field(window).moved(pan * -1);
  canvas.clipped(window, [&] {
    draw_scenery(view, visible, white, blend);
    draw_course(view, visible, blend);
    coach.draw(view, layout, plumage_, blend.effects);
  });
}

void FlappyScene::draw_hud(const Canvas& canvas, const FieldLayout& layout, Blend blend) const {
  if (coach_) draw_coach_view(*coach_, canvas, layout, blend);
  const Hud hud{canvas, layout, services(), world()};
  if (world().is_party()) hud.draw_players(seats_, labels_);
  if (judged_) return;

  if (world().tick() > 0) hud.draw_score(as_float(ticks_since_point_) + blend.effects);
  if (!world().is_party()) {
    hud.draw_goals(run().setup(), best_so_far(), score_to_beat());
    if (in_players_hands()) {
      hud.draw_prompt(control_words(services().strings, labels_[0]), age_ticks_,
                      world().tick() - released_tick_);
    }
  } else if (held_) {
    if (in_players_hands() && !counting_down()) hud.draw_party_prompt();
  } else if (round_countdown_ticks() > 0) {
    if (!counting_down()) hud.draw_round_countdown(round_countdown_ticks());
  } else if (world().match().phase == Phase::result) {
    hud.draw_round_result();
  }
}

}  // namespace sky::flappy
