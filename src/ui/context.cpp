#include "sky/ui/context.hpp"

#include "sky/platform/render/font.hpp"

namespace sky {

Type UiContext::enlarged(Type style) const {
  style.size = std::round(style.size * as_float(settings.text_percent) / 100);
  return style;
}

float UiContext::text_width(std::string_view line, const Type& style) const {
  // With a unit to spare, so that no rounding wraps it in a box of this width.
  return font.width(line, enlarged(style).size) + 1;
}

float UiContext::line_height(const Type& style) const {
  return enlarged(style).size * Font::line_pitch;
}

float UiContext::text_height(std::string_view words, const Type& style, float width) const {
  return as_float(font.count_lines(words, enlarged(style).size, width)) * line_height(style);
}

void UiContext::draw_text(const Canvas& canvas, Rect box, std::string_view words,
                          const Type& style) const {
  canvas.text_in(words, box, enlarged(style), style.size * theme::least_text_scale);
}

}  // namespace sky
