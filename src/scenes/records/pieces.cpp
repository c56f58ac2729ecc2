#include "sky/scenes/records/pieces.hpp"

#include "sky/scenes/words.hpp"

namespace sky::records {
namespace {

Phrase run_title(const Strings& strings, const RunRecord& run) {
  const Board& board = run.board;
  return setup_words(
      strings, {.mode = board.mode, .difficulty = board.difficulty, .players = board.players});
}

}  // namespace

std::size_t turned(std::size_t index, int step, std::size_t count) {
  if (step == 0) return index;
  return (index + (step > 0 ? 1 : count - 1)) % count;
}

ModeChooser::ModeChooser(Profile& profile) {
  for (const RunRecord& run : profile.recent_runs()) {
    const Mode* mode = find_mode(run.board.mode);
    if (mode == nullptr || !run.marks.ranked()) continue;
    index_ = static_cast<std::size_t>(mode - all_modes().data());
    return;
  }
}

bool ModeChooser::lay_out(Form& form, Rect box, const Strings& strings) {
  const Phrase name = dotted(strings("game", mode().game), strings("mode", mode().id));
  const int step = form.chooser(box, "", name);
  index_ = turned(index_, step, all_modes().size());
  return step != 0;
}

void Pager::turn(Form& form, Rect box, const Strings& strings, const SceneInput& input,
                 std::size_t items) {
  const std::size_t pages = std::max<std::size_t>(1, (items + page_size_ - 1) / page_size_);
  page_ = std::min(page_, pages - 1);
  if (pages == 1) return;
  const bool back = form.button(box.cut_left(theme::button_height),
                                {strings("records.previous_page"), "left", ButtonStyle::icon});
  const bool on = form.button(box.cut_right(theme::button_height),
                              {strings("records.next_page"), "right", ButtonStyle::icon});
  page_ = turned(page_, int{on} - int{back}, pages);
  if (input.wheel > 0 && page_ > 0) --page_;
  if (input.wheel < 0 && page_ + 1 < pages) ++page_;
  form.label(box, Phrase("{} / {}", page_ + 1, pages), theme::body.in(theme::muted).centred());
}

Rect Pager::cell(Rect area, std::size_t index, bool upright) const {
  const std::size_t columns = upright ? 1 : 2;
  const std::size_t rows = page_size_ / columns;
  return area.column(index / rows, columns, space::sm).row(index % rows, rows, space::sm);
}

void show_nothing_yet(Form& form, Rect area, std::string_view icon, std::string_view advice) {
  Column rows(form);
  const auto picture = rows.add(60);
  rows.text(advice, theme::body.in(theme::muted).centred(), space::lg);
  rows.place(area.inset(space::lg).at_most(620, area.h));
  form.icon(rows[picture], icon, theme::faint);
}

void show_bar(Form& form, Rect box, float share, Color color) {
  form.plate(box, {night, night, rgb(0x2a4577), box.h, 1});
  if (share <= 0) return;
  form.plate({box.x, box.y, std::max(box.h, box.w * share), box.h}, {color, color, {}, box.h});
}

void show_emblem(Form& form, Rect box, std::string_view mode) {
  if (find_mode(mode) != nullptr) form.image(box, game_of(mode).emblem);
}

std::vector<ListedRun> listed(Services& services, const std::vector<RunRecord>& runs) {
  std::vector<ListedRun> list;
  list.reserve(runs.size());
  for (const RunRecord& run : runs) {
    list.push_back({run, services.profile.marks_of(run), run.date(),
                    std::string(run_title(services.strings, run)),
                    std::string(dotted(run.date(), minutes_and_seconds(run.ticks)))});
  }
  return list;
}

}  // namespace sky::records
