#include "sky/scenes/play/game_view.hpp"

namespace sky {
namespace {

// It matters where the edge kills.
void draw_field_edge(const Canvas& canvas, Rect field, bool high_contrast) {
  const Color edge = white.faded(high_contrast ? 0.8F : 0.16F);
  const Rect rim = field.inset(-1.5F);
  canvas.fill({rim.x, rim.y, 1.5F, rim.h}, edge);
  canvas.fill({field.right(), rim.y, 1.5F, rim.h}, edge);
  canvas.fill({rim.x, rim.y, rim.w, 1.5F}, edge);
  canvas.fill({rim.x, field.bottom(), rim.w, 1.5F}, edge);
}

}  // namespace

void GameView::race(std::unique_ptr<Run> ghost) {
  ghost_ = std::move(ghost);
  if (ghost_) ghost_->seek(run_->tick());
}

std::optional<int> GameView::score_to_beat() const {
  return ghost_ ? std::optional(ghost_->replay().result.score) : std::nullopt;
}

void GameView::show_best(std::optional<int> score, bool can_be_beaten) {
  best_score_ = score;
  best_can_be_beaten_ = can_be_beaten;
}

std::optional<int> GameView::best_so_far() const {
  return best_can_be_beaten_ && best_score_ ? std::max(*best_score_, run_->score()) : best_score_;
}

void GameView::step(const TickInput& input, const Feedback& feedback) {
  run_->step(input);
  show_tick(true, feedback);
}

bool GameView::step_recorded(const Feedback& feedback) {
  if (!run_->step_recorded()) return false;
  show_tick(true, feedback);
  return true;
}

void GameView::step_effects(const Feedback& feedback) { show_tick(false, feedback); }

void GameView::show_tick(bool world_moved, const Feedback& feedback) {
  if (world_moved && ghost_) ghost_->step_recorded();
  world_moved_ = world_moved;
  shake_pixels_ *= 0.85F;
  animate(world_moved, feedback);
  if (world_moved) feedback.tick_shown(*run_, music());
}

void GameView::seek(int tick) {
  run_->seek(tick);
  if (ghost_) ghost_->seek(run_->tick());
  world_moved_ = false;
  shake_pixels_ = 0;
  reset_effects();
}

void GameView::shake(float pixels) {
  if (context_->settings.shake) shake_pixels_ = std::clamp(pixels, shake_pixels_, 6.0F);
}

Frame GameView::frame_of(const Canvas& canvas, const FieldLayout& layout, Rect window,
                         float blend) const {
  // The strength decays by a fixed share each tick, so it serves as the clock of the shake too.
  const float phase = shake_pixels_ > 0.4F ? std::log(shake_pixels_) : 0;
  const Point shake =
      phase == 0 ? Point{}
                 : Point{std::sin(phase * 13), std::cos(phase * 17)} * (shake_pixels_ * 0.7F);
  return {canvas, layout, window, world_moved_ ? blend : 1, blend, shake};
}

void GameView::draw(const Canvas& canvas, Rect area, float blend, const DrawPrompts& prompts,
                    std::optional<Point> dragged_to) const {
  const FieldLayout placed = layout(area);
  Frame frame = frame_of(canvas, placed, placed.field, blend);
  frame.has_hud = true;
  frame.dragged_to = dragged_to;
  draw_field(frame);
  draw_field_edge(canvas, placed.field, context_->settings.high_contrast);
  draw_hud(frame, [&] {
    if (prompts) prompts(placed);
  });
}

void GameView::draw_preview(const Canvas& canvas, Rect box, float blend) const {
  const Point size = field_size_;
  const float scale = std::max(box.w / size.x, box.h / size.y);
  const float spare = (size.x * scale - box.w) / 2;
  const Rect whole{box.x - spare - std::clamp(camera_x_ * scale, -spare, spare),
                   box.bottom() - size.y * scale, size.x * scale, size.y * scale};
  draw_field(frame_of(canvas, {box, whole, scale}, box, blend));
}

}  // namespace sky
