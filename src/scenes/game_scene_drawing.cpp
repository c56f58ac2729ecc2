#include "sky/scenes/game_scene.hpp"
#include "sky/scenes/words.hpp"
#include "sky/ui/theme.hpp"

namespace sky {
namespace {

constexpr Color margin_tint = rgb(0x7c86a0);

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

void GameScene::draw(const Canvas& canvas, float blend) const {
  const Rect area = services_->screen.area;
  draw_game(canvas, area, counting_down() ? 1 : blend);
  if (!on_top_) return;

  const Rect button = layout(area).pause_button();
  canvas.plate(button, theme::glass);
  canvas.sprite_in("ui/icon/pause", button.inset(13));
  if (counting_down()) {
    const int beat = (countdown_ticks_ - 1) / countdown_beat_ticks + 1;
    const float age = as_float(beat * countdown_beat_ticks - countdown_ticks_);
    const Point at{area.centre().x, area.h * 0.36F - 16 * (1 - ease_out(age, 8))};
    // On a dial, since a bare number looks like Flappy Bird's score.
    canvas.plate(Rect::around(at, 112, 112),
                 {night.faded(0.6F), night.faded(0.6F), theme::gold, 56, 4});
    canvas.text(Phrase("{}", beat), at, {76, theme::gold, Align::centre});
  }
}

void GameScene::draw_layers(const Canvas& canvas, const FieldLayout& layout, Rect window,
                            Blend blend, const auto& draw_between) const {
  // The strength decays by a fixed share each tick, so it serves as the clock of the shake too.
  const float phase = shake_pixels_ > 0.4F ? std::log(shake_pixels_) : 0;
  const Point shake =
      phase == 0 ? Point{}
                 : Point{std::sin(phase * 13), std::cos(phase * 17)} * (shake_pixels_ * 0.7F);
  const Canvas field = canvas.placed({layout.field.x, layout.field.y}, layout.scale);
  canvas.clipped(window, [&] {
    draw_backdrop(field, layout.to_field(window), white, blend);
    draw_field(field.placed(shake), blend);
  });
  draw_between();
  canvas.clipped(window, [&] { draw_over_hud(field.placed(shake), blend); });
}

void GameScene::draw_game(const Canvas& canvas, Rect area, float blend) const {
  const FieldLayout placed = layout(area);
  const Canvas field = canvas.placed({placed.field.x, placed.field.y}, placed.scale);
  for (const Rect& margin : placed.margins()) {
    if (margin.w < 0.01F || margin.h < 0.01F) continue;
    canvas.clipped(margin, [&] {
      draw_backdrop(field, placed.to_field(margin), margin_tint, blend_for(blend));
    });
  }
  draw_layers(canvas, placed, placed.field, blend_for(blend), [&] {
    draw_field_edge(canvas, placed.field, services_->settings.high_contrast);
    draw_hud(canvas, placed, blend_for(blend));
    draw_status(canvas, placed);
  });
}

void GameScene::draw_preview(const Canvas& canvas, Rect box, float blend) const {
  const Point size = field_size();
  const float scale = std::max(box.w / size.x, box.h / size.y);
  const float spare = (size.x * scale - box.w) / 2;
  const Rect whole{box.x - spare - std::clamp(camera_x_ * scale, -spare, spare),
                   box.bottom() - size.y * scale, size.x * scale, size.y * scale};
  draw_layers(canvas, {box, whole, scale}, box, blend_for(blend), [] {});
}

void GameScene::draw_status(const Canvas& canvas, const FieldLayout& layout) const {
  if (!on_top_) return;
  const Phrase marks = marks_words(services_->strings, run_->marks());
  const float size = services_->text_size(16);
  float top = layout.area.y + 66;
  for (std::string_view rest = marks; !rest.empty(); top += size + 14) {
    const std::string_view mark = rest.substr(0, rest.find(dot));
    rest.remove_prefix(std::min(rest.size(), mark.size() + dot.size()));
    const float width = canvas.text_width(mark, size) + 20;
    const Rect tag{layout.area.right() - 10 - width, top, width, size + 10};
    canvas.plate(tag, theme::glass);
    canvas.text(mark, tag.centre(), {size, theme::muted, Align::centre});
  }
}

}  // namespace sky
