#include "sky/ui/notices.hpp"

#include "sky/ui/sprite_names.hpp"

namespace sky {
namespace {

constexpr int ticks_to_glance = 45;

bool is_failure(const Notice& notice) { return notice.color == theme::danger; }

}  // namespace

void Notices::show(Notice notice) {
  constexpr std::size_t most_waiting = 8;
  if (std::ranges::count(waiting_, notice) > 0) return;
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
  const float title_size = context.text_size(22);
  const float detail_size = context.text_size(17);
  constexpr float margins = 76;
  const float detail_width = canvas.text_width(notice.detail, detail_size) + 1;
  const float width =
      std::min({std::max(canvas.text_width(notice.title, title_size) + 1, detail_width) + margins,
                context.screen.area.w - 24, 700.0F});
  const float detail_lines =
      notice.detail.empty()
          ? 0
          : std::min(5.0F, std::ceil(detail_width / (width - margins) * 1.3F - 0.3F));
  const float height = 24 + title_size * 1.2F + detail_lines * detail_size * 1.2F;
  const float slide =
      ease_out(as_float(std::min(shown_ticks_, ticks_to_read() - shown_ticks_)), 10);

  Rect box{context.screen.area.centre().x - width / 2, mix(-height, 10, slide), width, height};
  canvas.plate(box, {theme::panel.top, theme::panel.bottom, notice.color, 14, 2});
  box = box.inset(16, 11);
  canvas.sprite_in(icon_sprite(notice.icon), box.cut_left(30, 14), {.tint = notice.color});
  canvas.text_in(notice.title, box.cut_top(title_size * 1.2F), {title_size, theme::text}, 14);
  canvas.text_in(notice.detail, box, {detail_size, theme::muted});
}

int Notices::ticks_to_read() const {
  const std::size_t letters = waiting_.front().title.size() + waiting_.front().detail.size();
  return 120 + 2 * static_cast<int>(std::min<std::size_t>(letters, 200));
}

}  // namespace sky
