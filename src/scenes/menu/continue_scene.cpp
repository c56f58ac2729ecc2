#include "sky/scenes/menu/continue_scene.hpp"

#include "sky/modes/mode.hpp"
#include "sky/profile/profile.hpp"
#include "sky/scenes/form_scene.hpp"
#include "sky/scenes/games.hpp"
#include "sky/scenes/loading_scene.hpp"
#include "sky/scenes/play/derived_runs.hpp"
#include "sky/scenes/words.hpp"

namespace sky {
namespace {

std::unique_ptr<Scene> continuing(Services& services, const SuspendedRun& waiting) {
  auto go_on = [&services, waiting](LoadedRun loaded) {
    return Transition::home(continue_run(services, waiting, std::move(loaded)));
  };
  return make_loading_scene(services,
                            {services.profile.waiting_loader(waiting), go_on, "loading.run"});
}

class ContinueScene final : public PageScene {
 public:
  explicit ContinueScene(Services& services) : PageScene(services, "menu.continue") {}

  [[nodiscard]] std::string_view name() const override { return "continue"; }

 private:
  struct Row {
    SuspendedRun run;
    RunStart start;
  };

  void refresh() override {
    rows_.clear();
    for (const SuspendedRun& run : services().profile.suspended()) {
      if (rows_.size() < suspended_runs_kept) {
        rows_.push_back({run, services().profile.start_of(run)});
      }
    }
  }

  Transition lay_out_body(Form& form, Rect body, const SceneInput& /*input*/) override {
    show_footnote(form, body, strings().format("waiting.note", suspended_runs_kept));
    const float height = std::min(84.0F, body.row(0, rows_.size(), space::sm).h);
    const Row* resumed = nullptr;
    const Row* ended = nullptr;
    for (const Row& row : rows_) {
      Rect box = body.cut_top(height, space::sm);
      const Rect end_box = box.cut_right(72, space::sm);
      if (lay_out_run(form, box, row)) resumed = &row;
      if (lay_out_end(form, end_box, row)) ended = &row;
    }
    if (resumed != nullptr) return Transition::push(continuing(services(), resumed->run));
    return ended != nullptr ? end(ended->run) : Transition::stay();
  }

  bool lay_out_run(Form& form, Rect box, const Row& row) const {
    const Phrase title = setup_words(strings(), row.start.setup);
    const bool pressed = form.button(box, {.text = title, .style = ButtonStyle::blank});
    box = box.inset(space::lg, space::xs);
    form.icon(box.cut_right(theme::icon_size, space::md), "play");
    const Phrase played = dotted(strings()("game", find_mode(row.run.mode)->game),
                                 minutes_and_seconds(row.run.ticks));
    Column lines(form);
    const auto top = lines.add(std::min(services().line_height(theme::subheading), box.h / 2));
    lines.text(marks_after(played, strings(), row.start.marks), theme::note);
    lines.place(box);

    Rect heading = lines[top];
    form.line(heading.cut_right(box.w / 4, space::sm), grouped(row.run.score),
              theme::subheading.in(theme::gold).right());
    form.line(heading, title, theme::subheading);
    return pressed;
  }

  // It takes two presses, so that a double-click ends one run and a slip ends none.
  bool lay_out_end(Form& form, Rect box, const Row& row) {
    const bool asked = asked_to_end_ == row.run.id;
    const bool pressed =
        form.button(box, {.text = strings()(asked ? "waiting.confirm" : "waiting.end"),
                          .icon = asked ? "check" : "flag",
                          .style = ButtonStyle::tile,
                          .selected = asked});
    if (pressed) asked_to_end_ = row.run.id;
    return pressed && asked;
  }

  Transition end(const SuspendedRun& waiting) {
    end_waiting_run(services(), waiting);
    // A new scene, so that the focus is not left on the button that ends the next run.
    if (services().profile.suspended().empty()) return Transition::pop();
    return Transition::replace(std::make_unique<ContinueScene>(services()));
  }

  std::vector<Row> rows_;
  std::optional<RunId> asked_to_end_;
};

}  // namespace

void end_waiting_run(Services& services, const SuspendedRun& waiting) {
  auto store = [&services, waiting](std::future<LoadedRun>& result) {
    services.attempt("profile_problem.cannot_read", [&] {
      const LoadedRun loaded = result.get();
      services.profile.resume(waiting, *loaded.run);
      store_run(services, *loaded.run);
      services.records_changed = true;
    });
  };
  services.tasks.load(services.profile.waiting_loader(waiting), std::make_shared<TaskStatus>(),
                      store);
  services.profile.stop_offering(waiting);
}

std::unique_ptr<Scene> make_continue_scene(Services& services) {
  const std::vector<SuspendedRun> runs = services.profile.suspended();
  if (runs.size() > 1) return std::make_unique<ContinueScene>(services);
  return runs.empty() ? nullptr : continuing(services, runs.front());
}

}  // namespace sky
