#include "sky/ui/layout.hpp"

namespace sky {

Column::Row Column::add(float height, float gap_above) {
  rows_.at(count_) = {.gap_above = gap_above, .box = {.h = height}};
  return count_++;
}

void Column::text(std::string_view words, const Type& style, float gap_above) {
  rows_.at(count_++) = {Phrase("{}", words), style, true, gap_above};
}

void Column::line(std::string_view words, const Type& style, float gap_above) {
  rows_.at(count_++) = {Phrase("{}", words), style, false, gap_above};
}

Rect Column::place(Rect area, Anchor anchor) {
  const Rect used = arrange(area, anchor);
  show_text();
  return used;
}

Rect Column::place_on_panel(Rect area, Anchor anchor) {
  const Rect panel = arrange(area.inset(space::lg), anchor).inset(-space::lg);
  form_->plate(panel);
  show_text();
  return panel;
}

float Column::height(float width) {
  const UiContext& context = form_->context();
  float bottom = 0;
  for (Entry& row : std::span(rows_).first(count_)) {
    if (!std::string_view(row.words).empty()) {
      const Type style = row.style.scaled(text_scale_);
      row.box.h =
          row.wraps ? context.text_height(row.words, style, width) : context.line_height(style);
    }
    if (row.box.h > 0 && bottom > 0) bottom += row.gap_above;
    row.box = {0, bottom, width, row.box.h};
    bottom += row.box.h;
  }
  return bottom;
}

Rect Column::arrange(Rect area, Anchor anchor) {
  constexpr float scale_step = 0.05F;
  float needed = height(area.w);
  while (needed > area.h && text_scale_ > theme::least_text_scale) {
    text_scale_ -= scale_step;
    needed = height(area.w);
  }
  const Rect used = anchor == Anchor::bottom ? area.cut_bottom(needed)
                                             : Rect::around(area.centre(), area.w, needed);
  for (Entry& row : std::span(rows_).first(count_)) row.box = row.box.moved({used.x, used.y});
  return used;
}

void Column::show_text() const {
  for (const Entry& row : std::span(rows_).first(count_)) {
    if (std::string_view(row.words).empty()) continue;
    if (row.wraps) {
      form_->label(row.box, row.words, row.style.scaled(text_scale_));
    } else {
      form_->line(row.box, row.words, row.style.scaled(text_scale_));
    }
  }
}

}  // namespace sky
