#include "sky/scenes/records/pieces.hpp"
#include "sky/scenes/records/run_dialog.hpp"
#include "sky/scenes/records/tab.hpp"
#include "sky/scenes/words.hpp"

namespace sky::records {
namespace {

class ReplayTab final : public Tab {
 public:
  explicit ReplayTab(Services& services) : Tab(services) {}

  void refresh() override {
    runs_ = listed(services(), pinned_ ? profile().pinned_runs() : profile().recent_runs());
  }

  Transition lay_out(Form& form, Rect area, const SceneInput& input) override {
    Rect bar = area.cut_top(theme::touch_size, space::sm);
    const Rect pager_box = bar.cut_right(Pager::width, space::sm);
    lay_out_filter(form, bar.cut_left(std::min(bar.w, 300.0F)));
    const auto page = pager_.lay_out<ListedRun>(form, pager_box, strings(), input, runs_);
    if (page.empty()) {
      form.plate(area, theme::well);
      show_nothing_yet(form, area, pinned_ ? "pin" : "film",
                       strings()(pinned_ ? "records.no_pinned" : "records.no_recent"));
      return Transition::stay();
    }

    Transition transition;
    for (std::size_t index = 0; index < runs_per_page; ++index) {
      const Rect box = pager_.cell(area, index, upright());
      if (index >= page.size()) {
        form.plate(box, theme::well);
      } else if (lay_out_run(form, box, page[index])) {
        transition = Transition::push(make_run_dialog(services(), page[index].run));
      }
    }
    return transition;
  }

 private:
  static constexpr std::size_t runs_per_page = 10;

  void lay_out_filter(Form& form, Rect box) {
    for (const bool pinned : {false, true}) {
      const ButtonSpec spec{.text = strings()(pinned ? "records.pinned" : "records.recent"),
                            .icon = pinned ? "pin" : "rewind",
                            .selected = pinned == pinned_};
      if (!form.button(box.column(pinned, 2, space::sm), spec)) continue;
      pinned_ = pinned;
      pager_.to_first_page();
      refresh();
    }
  }

  bool lay_out_run(Form& form, Rect box, const ListedRun& entry) const {
    const bool pressed = form.button(box, {.text = entry.title, .style = ButtonStyle::blank});
    Rect inside = box.inset(space::md, space::xs);
    show_emblem(form, inside.cut_left(48, space::sm), entry.run.board.mode);
    inside = inside.at_most(inside.w, 54);
    Rect upper = inside.cut_top(inside.h * 0.58F);
    const bool ranked = entry.marks.ranked();
    form.label(upper.cut_right(100, space::xs), grouped(entry.run.score),
               theme::subheading.in(ranked ? theme::gold : theme::muted).right());
    form.label(upper, entry.title, (box.h < 60 ? theme::note : theme::body).in(theme::text));
    const Rect pin = inside.cut_right(space::lg, space::xs);
    if (entry.run.pinned) form.icon(pin, "pin", theme::good);
    form.label(inside, marks_after(entry.details, strings(), entry.marks), theme::caption);
    return pressed;
  }

  bool pinned_ = false;
  Pager pager_{runs_per_page};
  std::vector<ListedRun> runs_;
};

}  // namespace

std::unique_ptr<Tab> make_replay_tab(Services& services) {
  return std::make_unique<ReplayTab>(services);
}

}  // namespace sky::records
