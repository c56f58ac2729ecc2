#include "sky/ui/notices.hpp"

#include "sky/ui/sprite_names.hpp"

namespace sky {
namespace {

constexpr int ticks_to_glance = 45;

bool is_failure(const Notice& notice) { return notice.color == theme::danger; }

}  // namespace

void Notices::show(Notice notice) {
  constexpr std::size_t most_waiting = 8;
  if (std::ranges::contains(waiting_, notice)) return;
  // A failure goes ahead of the good news that is still waiting, so that it is never crowded out.
  const auto place = is_failure(notice) && !waiting_.empty()
                         ? std::find_if_not(waiting_.begin() + 1, waiting_.end(), is_failure)
                         : waiting_.end();
  waiting_.insert(place, std::move(notice));
  if (waiting_.size() > most_waiting) waiting_.pop_back();
}

void Notices::tick(bool playing) {
  held_back_ = playing && std::ranges::none_of(waiting_, is_failure);
  // One that has been seen is not worth bringing back on some later screen.
  const bool done = held_back_ ? shown_ticks_ >= ticks_to_glance
                               : !waiting_.empty() && ++shown_ticks_ >= ticks_to_read();
  if (!done) return;
  waiting_.pop_front();
  shown_ticks_ = 0;
}

void Notices::draw(const Canvas& canvas, const UiContext& context) const {
  if (held_back_ || waiting_.empty()) return;
  const Notice& notice = waiting_.front();
  constexpr float icon_width = 30;
  constexpr float widest = 700;
  constexpr float most_detail_lines = 5;
  constexpr float margins = 2 * space::lg + icon_width + space::md;
  const float words_width = std::max(context.text_width(notice.title, theme::body),
                                     context.text_width(notice.detail, theme::note));
  const float width =
      std::min({words_width + margins, context.screen.area.inset(space::md).w, widest});
  const float title_height = context.line_height(theme::body);
  const float height = 2 * space::md + title_height +
                       std::min(context.text_height(notice.detail, theme::note, width - margins),
                                most_detail_lines * context.line_height(theme::note));
  const float slide =
      ease_out(as_float(std::min(shown_ticks_, ticks_to_read() - shown_ticks_)), 10);

  Rect box{context.screen.area.centre().x - width / 2, mix(-height, 10, slide), width, height};
  canvas.plate(box, {theme::panel.top, theme::panel.bottom, notice.color, 14, 2});
  box = box.inset(space::lg, space::md);
  canvas.sprite_in(icon_sprite(notice.icon), box.cut_left(icon_width, space::md),
                   {.tint = notice.color});
  context.draw_text(canvas, box.cut_top(title_height), notice.title, theme::body);
  context.draw_text(canvas, box, notice.detail, theme::note);
}

int Notices::ticks_to_read() const {
  const std::size_t letters = waiting_.front().title.size() + waiting_.front().detail.size();
  return 120 + 2 * static_cast<int>(std::min<std::size_t>(letters, 200));
}

}  // namespace sky
