#include "sky/scenes/records/pieces.hpp"
#include "sky/scenes/records/tab.hpp"

namespace sky::records {
namespace {

constexpr std::size_t charted_runs = 24;

// The least round number, of which half is also whole, that `score` does not pass.
long long top_of_scale(int score) {
  for (long long power = 1;; power *= 10) {
    for (const int multiple : {10, 12, 14, 16, 20, 30, 40, 50, 60, 80}) {
      if (multiple * power >= score) return multiple * power;
    }
  }
}

class StatisticsTab final : public Tab {
 public:
  explicit StatisticsTab(Services& services) : Tab(services), modes_(services.profile) {}

  void refresh() override {
    const Mode& mode = modes_.mode();
    scores_.clear();
    for (const RunRecord& run : profile().latest_ranked_runs(mode.id, charted_runs)) {
      scores_.insert(scores_.begin(), run.score);
    }

    const Total score = profile().total(mode.id, "score");
    const std::int64_t runs = profile().total(mode.id, "runs").sum;
    const std::int64_t average = runs > 0 ? (score.sum + runs / 2) / runs : 0;
    figures_ = {{"best", "trophy", grouped(score.most)},
                {"average", "chart", grouped(average)},
                {"runs", "play", grouped(runs)},
                {"time", "calendar", time_words(profile().total(mode.id, "ticks").sum)}};
    for (const Statistic& statistic : game_of(mode.id).statistics) {
      const std::int64_t amount = profile().total(mode.id, statistic.stat).*statistic.measure;
      figures_.push_back({statistic.stat, statistic.icon, grouped(amount)});
    }
  }

  Transition lay_out(Form& form, Rect area, const SceneInput& /*input*/) override {
    if (modes_.lay_out(form, area.cut_top(theme::touch_size, space::sm), strings())) refresh();
    const std::size_t columns = upright() ? 2 : 4;
    const std::size_t rows = (figures_.size() + columns - 1) / columns;
    const Grid grid{area.cut_bottom(as_float(rows) * (62 + space::sm) - space::sm, space::sm),
                    columns, rows};
    for (std::size_t index = 0; index < figures_.size(); ++index) {
      show_figure(form, grid[index], figures_[index]);
    }

    form.plate(area, theme::well);
    if (scores_.empty()) {
      show_nothing_yet(form, area, "chart", strings()("records.no_scores"));
    } else {
      show_chart(form, area.inset(space::md, space::sm));
    }
    return Transition::stay();
  }

 private:
  struct Figure {
    std::string_view key;
    std::string_view icon;
    Phrase value;
  };

  [[nodiscard]] Phrase time_words(std::int64_t ticks) const {
    const std::int64_t minutes = ticks / ticks_per_second / 60;
    if (minutes < 60) return minutes_and_seconds(ticks);
    return strings().format("records.hours", minutes / 60, minutes % 60);
  }

  void show_figure(Form& form, Rect box, const Figure& figure) const {
    form.plate(box, theme::well);
    Rect inside = box.inset(space::md, space::xs);
    form.icon(inside.cut_left(26, space::md), figure.icon, theme::accent);
    form.line(inside.cut_bottom(services().line_height(theme::caption)),
              strings()("statistic", figure.key), theme::caption);
    form.line(inside, figure.value, theme::subheading);
  }

  void show_chart(Form& form, Rect area) const {
    const int best = std::ranges::max(scores_);
    const long long top = top_of_scale(best);
    form.label(area.cut_top(26, 22), strings()("records.latest_scores"),
               theme::note.in(theme::text));

    area.cut_bottom(space::sm);
    const Rect scale =
        area.cut_left(services().text_width(grouped(top), theme::caption) + space::xs, space::sm);
    for (const int halves : {0, 1, 2}) {
      const float y = area.bottom() - area.h * as_float(halves) / 2;
      form.fill({area.x, y, area.w, 1}, rgb(halves == 0 ? 0x4a6aa8 : 0x1e3563));
      form.label({scale.x, y - 11, scale.w, 22}, grouped(top * halves / 2), theme::caption.right());
    }

    constexpr Plate usual_bar{rgb(0x6fd3ff), rgb(0x2456c4), {}, 4};
    constexpr Plate best_bar{theme::bright_gold, rgb(0xe98a12), {}, 4};
    const std::size_t places = std::max(scores_.size(), charted_runs / 2);
    Rect figure;  // above the latest of the best
    for (std::size_t index = 0; index < scores_.size(); ++index) {
      Rect column =
          area.inset(space::xs, 0).column(index, places, area.w / as_float(places) * 0.28F);
      const float height = std::max(3.0F, area.h * as_float(scores_[index]) / as_float(top));
      form.plate(column.cut_bottom(height), scores_[index] == best ? best_bar : usual_bar);
      if (scores_[index] == best) {
        figure = Rect::around({column.centre().x, column.bottom() - 13}, 84, 24);
      }
    }
    figure.x = std::min(figure.x, area.right() + 12 - figure.w);
    form.label(figure, grouped(best), theme::note.in(theme::gold).centred().outlined());
  }

  ModeChooser modes_;
  std::vector<int> scores_;  // oldest first
  std::vector<Figure> figures_;
};

}  // namespace

std::unique_ptr<Tab> make_statistics_tab(Services& services) {
  return std::make_unique<StatisticsTab>(services);
}

}  // namespace sky::records
