#include "sky/platform/render/canvas.hpp"
#include "sky/platform/render/graphics.hpp"

namespace sky {
namespace {

constexpr float baseline_below_centre = 0.37F;

std::string_view without_line_end(std::string_view line) {
  return line.substr(0, line.find_last_not_of(" \n") + 1);
}

int lines_that_fit(float height, float size) {
  return std::max(1, static_cast<int>(height / (size * Font::line_pitch) + 0.15F));
}

float share_before_anchor(Align align) { return as_float(static_cast<int>(align)) / 2; }

}  // namespace

Canvas Canvas::noting_cuts_in(std::vector<std::string>& cut) const {
  Canvas noting = *this;
  noting.cut_ = &cut;
  return noting;
}

float Canvas::text_width(std::string_view line, float size) const {
  return graphics_->font.width(line, size);
}

void Canvas::text(std::string_view line, Point anchor, const TextStyle& style) const {
  if (style.color.a == 0) return;
  if (cut_ != nullptr && text_width(line, style.size) * scale_ > graphics_->batch.clip().w) {
    cut_->emplace_back(line);
  }
  if (style.align != Align::left) {
    anchor.x -= text_width(line, style.size) * share_before_anchor(style.align);
  }
  // Offsets are rounded from a whole pixel, so moving text keeps its spacing.
  const Point pen = rounded(to_pixels({anchor.x, anchor.y + style.size * baseline_below_centre}));
  const float size_px = style.size * scale_;
  if (style.outline.a > 0) {
    const Color outline = style.outline.faded(as_float(style.color.a) / 255);
    const int whole_px = nearest_int(size_px);
    glyphs(line, pen, size_px, std::max(whole_px / 13, whole_px < 16 ? 1 : 2), outline);
  }
  glyphs(line, pen, size_px, 0, style.color);
}

void Canvas::text_in(std::string_view words, Rect box, TextStyle style, float smallest_size) const {
  if (smallest_size <= 0) smallest_size = style.size * 0.75F;
  style.size = std::max(smallest_size, std::min(style.size, box.h));
  int needed = graphics_->font.count_lines(words, style.size, box.w);
  while (needed > lines_that_fit(box.h, style.size) && style.size > smallest_size) {
    style.size = std::max(smallest_size, style.size - 1);
    needed = graphics_->font.count_lines(words, style.size, box.w);
  }

  const int shown = std::min(needed, lines_that_fit(box.h, style.size));
  if (cut_ != nullptr && needed > shown) cut_->emplace_back(words);
  const float pitch = style.size * Font::line_pitch;
  Point anchor{box.x + box.w * share_before_anchor(style.align),
               box.centre().y - pitch * as_float(shown - 1) / 2};
  for (int line = 1; line <= shown; ++line, anchor.y += pitch) {
    constexpr std::string_view ellipsis = "…";
    const float mark = line == shown && needed > shown ? text_width(ellipsis, style.size) : 0;
    const std::string_view whole = graphics_->font.first_line(words, style.size, box.w - mark);
    const std::string_view part = without_line_end(whole);
    words.remove_prefix(whole.size());
    const float width = text_width(part, style.size);
    const float left = anchor.x - (width + mark) * share_before_anchor(style.align);
    const TextStyle from_left{style.size, style.color, Align::left, style.outline};
    text(part, {left, anchor.y}, from_left);
    if (mark > 0) text(ellipsis, {left + width, anchor.y}, from_left);
  }
}

void Canvas::glyphs(std::string_view line, Point pen, float size_px, int outline_px,
                    Color color) const {
  const bool on_gpu = graphics_->atlas.on_gpu();
  const Color baked = on_gpu ? white : color;
  const Color applied = on_gpu ? color : Color{255, 255, 255, color.a};
  const int whole_px = std::max(1, nearest_int(size_px));
  for (float offset = 0; !line.empty();) {
    const char32_t character = take_character(line);
    if (character != U' ') {
      const auto& [picture, corner] =
          graphics_->glyphs.glyph(character, whole_px, outline_px, baked);
      copy(picture, pen + corner + rounded({offset, 0}), graphics_->batch.clip(), applied);
    }
    offset += graphics_->font.advance(character) * size_px;
  }
}

}  // namespace sky
