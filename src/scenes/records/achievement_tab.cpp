#include "sky/scenes/records/pieces.hpp"
#include "sky/scenes/records/tab.hpp"

namespace sky::records {
namespace {

class AchievementTab final : public Tab {
 public:
  explicit AchievementTab(Services& services) : Tab(services) {}

  void refresh() override {
    entries_.clear();
    for (const Achievement& achievement : all_achievements()) {
      entries_.push_back({&achievement, profile().progress(achievement)});
    }
  }

  Transition lay_out(Form& form, Rect area, const SceneInput& input) override {
    Rect bar = area.cut_top(theme::touch_size, space::sm);
    const auto page = pager_.lay_out<Entry>(form, bar.cut_right(Pager::width, space::lg), strings(),
                                            input, entries_);
    const auto earned = std::ranges::count_if(entries_, &Entry::earned);
    bar = bar.inset(space::xs, 0);
    show_bar(form, bar.cut_bottom(10, 2).moved({0, -2}),
             as_float(earned) / as_float(entries_.size()), theme::gold);
    form.label(bar, strings().format("records.earned", earned, entries_.size()));
    for (std::size_t index = 0; index < page.size(); ++index) {
      show_entry(form, pager_.cell(area, index, upright()), page[index]);
    }
    return Transition::stay();
  }

 private:
  struct Entry {
    const Achievement* achievement;
    int progress;
    [[nodiscard]] bool earned() const { return progress >= achievement->goal; }
  };

  void show_entry(Form& form, Rect box, const Entry& entry) const {
    constexpr Plate earned_plate{rgb(0x263f73), theme::panel.top, rgb(0xc9a227), 12};
    const Achievement& achievement = *entry.achievement;
    const bool earned = entry.earned();
    form.plate(box, earned ? earned_plate : theme::well);

    Rect inside = box.inset(space::md, space::xs);
    form.badge(inside.cut_left(std::min(inside.h - space::sm, 64.0F), space::sm), achievement.icon,
               earned);

    inside = inside.at_most(inside.w, 72);
    Rect upper = inside.cut_top(27);
    show_progress(form, upper.cut_right(96, space::xs), entry);
    form.label(upper, strings()(Phrase("achievements.{}.name", achievement.id)),
               theme::body.in(earned ? theme::gold : theme::text));
    form.label(inside, strings()(Phrase("achievements.{}.hint", achievement.id)), theme::caption);
  }

  static void show_progress(Form& form, Rect box, const Entry& entry) {
    const int goal = entry.achievement->goal;
    if (entry.earned()) {
      form.icon(box.cut_right(theme::icon_size), "check", theme::good);
    } else if (goal > 1) {
      show_bar(form, box.cut_bottom(7, 1), as_float(entry.progress) / as_float(goal),
               theme::accent);
      form.label(box,
                 Phrase("{} / {}", std::string_view(grouped(entry.progress)),
                        std::string_view(grouped(goal))),
                 theme::caption.right());
    }
  }

  Pager pager_{8};
  std::vector<Entry> entries_;
};

}  // namespace

std::unique_ptr<Tab> make_achievement_tab(Services& services) {
  return std::make_unique<AchievementTab>(services);
}

}  // namespace sky::records
