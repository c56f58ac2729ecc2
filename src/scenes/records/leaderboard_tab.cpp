#include <array>
#include <tuple>

#include "sky/scenes/records/pieces.hpp"
#include "sky/scenes/records/run_dialog.hpp"
#include "sky/scenes/records/tab.hpp"
#include "sky/scenes/words.hpp"
#include "sky/ui/sprite_names.hpp"

namespace sky::records {
namespace {

struct PodiumStep {
  std::size_t column;
  float drop;  // as a share of the podium's height
  std::string_view medal;
  Color color;
  Color shade;
};

constexpr std::array<PodiumStep, 3> podium_steps{
    {{1, 0, medal_sprites[3], rgb(0xffe04d), rgb(0xe9970f)},
     {0, 0.09F, medal_sprites[2], rgb(0xdbe6f7), rgb(0x8a9cbd)},
     {2, 0.16F, medal_sprites[1], rgb(0xf5a868), rgb(0xb5622c)}}};

class LeaderboardTab final : public Tab {
 public:
  explicit LeaderboardTab(Services& services) : Tab(services), modes_(services.profile) {
    list_boards();
  }

  void refresh() override {
    std::vector<RunRecord> best = profile().top_ten(boards_[shown_]);
    // As at game over, a score of nothing takes no place.
    std::erase_if(best, [](const RunRecord& run) { return run.score == 0; });
    runs_ = listed(services(), best);
  }

  Transition lay_out(Form& form, Rect area, const SceneInput& /*input*/) override {
    const std::size_t rows = board_size - podium_steps.size();
    const float list_height = rows * (theme::touch_size + space::xs) - space::xs;
    Rect top = upright() ? area.cut_top(area.h - list_height - space::sm, space::sm)
                         : area.cut_left(area.w * 0.5F, space::md);
    if (modes_.lay_out(form, top.cut_top(theme::touch_size, space::sm), strings())) {
      list_boards();
      refresh();
    }
    lay_out_board_choice(form, top.cut_top(theme::touch_size, space::sm));

    const ListedRun* chosen = nullptr;
    for (std::size_t place = 0; place < board_size; ++place) {
      const bool pressed = place < podium_steps.size()
                               ? lay_out_step(form, top, place)
                               : lay_out_row(form,
                                             area.row(place - podium_steps.size(), rows,
                                                      upright() ? space::xs : space::sm),
                                             place);
      if (pressed) chosen = &runs_[place];
    }
    return chosen != nullptr ? Transition::push(make_run_dialog(services(), chosen->run))
                             : Transition::stay();
  }

 private:
  // Ordinary boards first, then dailies and earlier rules, each of those newest first.
  void list_boards() {
    const Mode& mode = modes_.mode();
    boards_ = profile().boards_with_scores(mode.id);
    const Board usual = profile().board_for({.mode = std::string(mode.id)});
    current_rules_ = usual.rules;
    // Even under earlier rules: after a retune, an empty board would look like lost scores.
    const Board latest = boards_.empty() ? usual : boards_.front();
    for (const Difficulty difficulty : mode.difficulties) {
      Board board = usual;
      board.difficulty = difficulty;
      if (!std::ranges::contains(boards_, board)) boards_.push_back(board);
    }
    std::ranges::stable_sort(boards_, {}, [this](const Board& board) {
      const bool earlier = board.rules != current_rules_;
      if (earlier || !board.daily.empty()) return std::tuple(earlier ? 2 : 1, 0, 0, Difficulty{});
      return std::tuple(0, -board.speed_percent, board.players, board.difficulty);
    });
    shown_ = static_cast<std::size_t>(std::ranges::find(boards_, latest) - boards_.begin());
  }

  void lay_out_board_choice(Form& form, Rect box) {
    const Phrase words = board_words(boards_[shown_]);
    if (boards_.size() == 1) {
      form.plate(box, theme::well);
      form.label(box.inset(space::sm, space::xs), words, theme::body.in(theme::muted).centred());
    } else if (const int step = form.chooser(box, "", words)) {
      shown_ = turned(shown_, step, boards_.size());
      refresh();
    }
  }

  [[nodiscard]] Phrase board_words(const Board& board) const {
    Phrase words("{}", strings()("difficulty", name_of(board.difficulty)));
    if (board.players > 1) words = dotted(words, strings().format("common.players", board.players));
    return dotted(words, marks_words(strings(), {.speed_percent = board.speed_percent,
                                                 .daily = board.daily,
                                                 .old_rules = board.rules != current_rules_}));
  }

  // A button for a place that is taken, or else a hollow.
  bool lay_out_place(Form& form, Rect box, std::size_t place) const {
    if (place >= runs_.size()) {
      form.plate(box, theme::well);
      return false;
    }
    return form.button(
        box, {.text = name_words(strings(), runs_[place].run.name), .style = ButtonStyle::blank});
  }

  bool lay_out_step(Form& form, Rect podium, std::size_t place) const {
    const PodiumStep& step = podium_steps[place];
    Rect box = podium.column(step.column, podium_steps.size(), space::xs);
    box.cut_top(podium.h * step.drop);
    const bool pressed = lay_out_place(form, box, place);

    const bool roomy = podium.h > 260;
    Rect inside = box.inset(space::xs);
    if (roomy) {
      show_plinth(form, inside.cut_bottom(68 - podium.h * step.drop * 0.6F, space::sm), place);
    }
    const Type name_style = (roomy ? theme::note : theme::caption).in(theme::text).centred();
    const Rect date = inside.cut_bottom(services().line_height(theme::caption));
    const Rect name = inside.cut_bottom(services().line_height(name_style), space::xs);
    const Type score_style = (roomy ? theme::heading : theme::subheading).in(step.color).centred();
    const Rect score = inside.cut_bottom(services().line_height(score_style));
    const Rect medal = inside.inset(2).at_most(box.w * (0.74F - step.drop / 2), box.w);
    if (place >= runs_.size()) {
      form.image(medal, no_medal_sprite);
      form.label(name, strings()("records.open_place"), theme::note.in(theme::faint).centred());
      return false;
    }
    const ListedRun& entry = runs_[place];
    if (place == 0) form.image(inside.at_most(box.w, box.w), "ui/burst");
    form.image(medal, step.medal);
    form.line(score, grouped(entry.run.score), score_style);
    form.line(name, name_words(strings(), entry.run.name), name_style);
    form.label(date, entry.date, theme::caption.centred());
    return pressed;
  }

  void show_plinth(Form& form, Rect box, std::size_t place) const {
    const PodiumStep& step = podium_steps[place];
    const bool taken = place < runs_.size();
    form.plate(box, taken ? Plate{step.color, step.shade, white.faded(0.6F), 8}
                          : Plate{theme::dim, rgb(0x101d3e), {}, 8});
    form.label(box, Phrase("{}", place + 1),
               theme::subheading.in(taken ? night : theme::faint).centred());
  }

  bool lay_out_row(Form& form, Rect box, std::size_t place) const {
    const bool pressed = lay_out_place(form, box, place);
    const bool taken = place < runs_.size();
    Rect inside = box.inset(space::md, space::xs);
    form.label(inside.cut_left(32, space::sm), Phrase("{}", place + 1),
               theme::body.in(taken ? theme::accent : theme::faint).centred());
    if (!taken) return false;
    const ListedRun& entry = runs_[place];
    form.line(inside.cut_right(96, space::xs), grouped(entry.run.score),
              theme::subheading.in(theme::gold).right());
    form.line(inside.cut_right(84, space::xs), entry.date, theme::caption.right());
    form.line(inside, name_words(strings(), entry.run.name), theme::body);
    return pressed;
  }

  ModeChooser modes_;
  std::vector<Board> boards_;
  std::size_t shown_ = 0;
  std::uint64_t current_rules_ = 0;
  std::vector<ListedRun> runs_;
};

}  // namespace

std::unique_ptr<Tab> make_leaderboard_tab(Services& services) {
  return std::make_unique<LeaderboardTab>(services);
}

}  // namespace sky::records
