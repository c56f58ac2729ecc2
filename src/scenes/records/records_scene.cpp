#include "sky/scenes/records/records_scene.hpp"

#include <array>

#include "sky/scenes/form_scene.hpp"
#include "sky/scenes/records/tab.hpp"
#include "sky/ui/tab_row.hpp"

namespace sky {
namespace {

class RecordsScene final : public PageScene {
 public:
  explicit RecordsScene(Services& services)
      : PageScene(services, "records.title"),
        pages_{{{"records.leaderboards", "trophy", records::make_leaderboard_tab(services)},
                {"records.replays", "film", records::make_replay_tab(services)},
                {"records.statistics", "chart", records::make_statistics_tab(services)},
                {"records.achievements", "medal", records::make_achievement_tab(services)}}} {}

  [[nodiscard]] std::string_view name() const override { return "records"; }

 private:
  static constexpr std::size_t page_count = 4;

  struct Page {
    std::string_view key;
    std::string_view icon;
    std::unique_ptr<records::Tab> tab;
  };

  void refresh() override { pages_[tabs_.open()].tab->refresh(); }

  Transition lay_out_body(Form& form, Rect body, const SceneInput& input) override {
    const bool upright = screen().upright();
    std::array<ButtonSpec, page_count> tabs;
    std::ranges::transform(pages_, tabs.begin(), [&](const Page& page) {
      return ButtonSpec{strings()(page.key), page.icon,
                        upright ? ButtonStyle::tile : ButtonStyle::plain};
    });
    const std::size_t before = tabs_.open();
    tabs_.lay_out(form, body.cut_top(upright ? theme::tile_height : theme::touch_size, space::md),
                  tabs, input);
    if (tabs_.open() != before) refresh();
    return pages_[tabs_.open()].tab->lay_out(form, body, input);
  }

  std::array<Page, page_count> pages_;
  TabRow tabs_;
};

}  // namespace

std::unique_ptr<Scene> make_records_scene(Services& services) {
  return std::make_unique<RecordsScene>(services);
}

}  // namespace sky
