#include "sky/scenes/flappy/course_view.hpp"
#include "sky/scenes/flappy/flappy_scene.hpp"
#include "sky/scenes/flappy/hud.hpp"
#include "sky/ui/control_words.hpp"

namespace sky::flappy {

void FlappyScene::draw_backdrop(const Canvas& field, Rect visible, Color tint, Blend blend) const {
  if (services().settings.high_contrast) {
    scenery_.draw_plain(field, visible, tint);
  } else {
    scenery_.draw(field, visible, tint, blend_of(blend));
  }
}

void FlappyScene::draw_field(const Canvas& field, Blend blend) const {
  const Settings& settings = services().settings;
  const float pan = coach_ ? coach_->pan(blend.effects) : 0;
  const Canvas view = field.placed({pan, 0});
  draw_pipes(view, world(),
             {.blend = flew_ ? blend.world : 1,
              .left_edge = -pan,
              .high_contrast = settings.high_contrast,
              .flagged_pipe = world().is_party() ? std::nullopt : best_score()});
  if (ghosts_ && !judged_) ghosts_->draw_as_ghosts(view, blend_of(blend));
  particles_.draw(view, blend_of(blend));
  flock_.draw(view, world(), blend_of(blend), settings);
  if (coach_) coach_->draw(view, plumage_, blend.effects);
}

void FlappyScene::draw_hud(const Canvas& canvas, const FieldLayout& layout, Blend blend) const {
  const Hud hud{canvas, layout, services(), world()};
  if (world().is_party()) hud.draw_players(seats_, labels_);
  if (judged_) return;

  if (world().tick() > 0) hud.draw_score(as_float(ticks_since_point_) + blend.effects);
  if (!world().is_party()) {
    hud.draw_goals(run().setup(), best_score());
    if (in_players_hands()) {
      hud.draw_prompt(control_words(services().strings, labels_[0]), age_ticks_);
    }
  } else if (round_countdown_ticks() > 0) {
    hud.draw_round_countdown(round_countdown_ticks());
  } else if (world().match().phase == Phase::result) {
    hud.draw_round_result();
  }
}

}  // namespace sky::flappy
