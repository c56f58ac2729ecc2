#include "sky/scenes/settings/settings_scene.hpp"

#include <algorithm>
#include <array>

#include "sky/platform/input/input_map.hpp"
#include "sky/scenes/form_scene.hpp"
#include "sky/settings/settings_file.hpp"
#include "sky/ui/tab_row.hpp"

namespace sky {
namespace {

// A row without a `flag` is a percentage, the language, or the way to the bindings.
struct SettingRow {
  std::string_view key;
  std::string_view icon;
  bool Settings::* flag = nullptr;
};

constexpr std::array<SettingRow, 6> general_rows{{
    {"language", "globe"},
    {"music_percent", "music"},
    {"effects_percent", "sound"},
    {"mute", "mute", &Settings::mute},
    {"fullscreen", "fullscreen", &Settings::fullscreen},
    {"show_frame_rate", "chart", &Settings::show_frame_rate},
}};
constexpr std::array<SettingRow, 4> control_rows{{
    {"bindings", "keyboard"},
    {"drag_percent", "takeover"},
    {"autofire", "target", &Settings::autofire},
    {"rumble", "gamepad", &Settings::rumble},
}};
constexpr std::array<SettingRow, 5> assist_rows{{
    {"speed_percent", "slow"},
    {"text_percent", "edit"},
    {"high_contrast", "eye", &Settings::high_contrast},
    {"shake", "bomb", &Settings::shake},
    {"flashes", "bolt", &Settings::flashes},
}};
constexpr SettingRow reset_row{"reset", "restart"};

struct SettingsTab {
  std::string_view key;
  std::string_view icon;
  std::span<const SettingRow> rows;
};
constexpr std::array<SettingsTab, 3> settings_tabs{{
    {"general", "settings", general_rows},
    {"controls", "gamepad", control_rows},
    {"assists", "eye", assist_rows},
}};

// Who the player is, where the window stands and what they last played are not preferences.
Settings with_default_preferences(const Settings& settings) {
  return {.language = settings.language,
          .player_name = settings.player_name,
          .bird = settings.bird,
          .maximised = settings.maximised,
          .window = settings.window,
          .last_played = settings.last_played};
}

class SettingsScene final : public PageScene {
 public:
  explicit SettingsScene(Services& services) : PageScene(services, "settings.title") {}

  [[nodiscard]] std::string_view name() const override { return "settings"; }

 private:
  Transition lay_out_body(Form& form, Rect body, const SceneInput& input) override {
    const bool upright = screen().upright();
    lay_out_tabs(form, body.cut_top(upright ? theme::tile_height : theme::button_height, space::md),
                 input);
    const Rect help = upright ? body.cut_bottom(body.h * 0.22F, space::md)
                              : body.cut_right(body.w * 0.3F, space::md);

    const std::span<const SettingRow> rows = settings_tabs[tabs_.open()].rows;
    const auto place = [&](std::size_t row) {
      return body.row(row, general_rows.size() + 1, space::sm);
    };
    if (age_ticks() == 0) form.set_focus(form.next_widget());
    const SettingRow* explained = nullptr;
    Transition transition;
    for (std::size_t index = 0; index < rows.size(); ++index) {
      const std::size_t widget = form.next_widget();
      if (Transition next = lay_out_row(form, place(index), rows[index])) {
        transition = std::move(next);
      }
      if (form.focus() == widget) explained = &rows[index];
    }
    if (lay_out_reset(form, place(general_rows.size()))) explained = &reset_row;
    explain(form, help, explained);
    return transition;
  }

  void lay_out_tabs(Form& form, Rect box, const SceneInput& input) {
    std::array<ButtonSpec, settings_tabs.size()> specs;
    std::ranges::transform(settings_tabs, specs.begin(), [this](const SettingsTab& tab) {
      return ButtonSpec{strings()("settings", tab.key), tab.icon,
                        screen().upright() ? ButtonStyle::tile : ButtonStyle::plain};
    });
    tabs_.lay_out(form, box, specs, input);
  }

  Transition lay_out_row(Form& form, Rect box, const SettingRow& row) {
    Settings& settings = services().settings;
    const std::string_view text = strings()("settings", row.key);
    const auto percent = std::ranges::find(percent_settings, row.key, &PercentSetting::key);
    if (row.flag != nullptr) {
      if (form.toggle(box, text, settings.*row.flag)) demonstrate(row);
    } else if (percent != percent_settings.end()) {
      const int step = percent->high - percent->low > 50 ? 10 : 5;
      form.slider(box, text, settings.*percent->value, percent->low, percent->high, step);
    } else if (row.key == "language") {
      step_language(form.chooser(box, text, strings()("language.name")));
    } else {
      const bool pressed = form.button(box, {.text = text, .style = ButtonStyle::row});
      form.icon(box.inset(space::md, 0).cut_right(18), "right", theme::gold);
      if (pressed) return Transition::push(make_controls_scene(services()));
    }
    return Transition::stay();
  }

  void demonstrate(const SettingRow& row) {
    if (row.flag != &Settings::rumble) return;
    services().input.apply(services().settings);
    services().input.rumble(0.6F, 200);
  }

  void step_language(int step) {
    if (step != 0) services().settings.language = language_after(strings().language(), step);
  }

  // It takes two presses in a row. Returns whether it has the focus.
  bool lay_out_reset(Form& form, Rect box) {
    const std::size_t widget = form.next_widget();
    const ButtonSpec spec{strings()(reset_armed_ ? "settings.reset_confirm" : "settings.reset"),
                          reset_row.icon, reset_armed_ ? ButtonStyle::primary : ButtonStyle::plain};
    if (form.button(box, spec)) {
      if (reset_armed_) services().settings = with_default_preferences(services().settings);
      reset_armed_ = !reset_armed_;
    }
    const bool focused = form.focus() == widget;
    reset_armed_ = reset_armed_ && focused;
    return focused;
  }

  // About `row`, or else about the open tab.
  void explain(Form& form, Rect box, const SettingRow* row) const {
    const SettingsTab& tab = settings_tabs[tabs_.open()];
    const SettingRow subject = row != nullptr ? *row : SettingRow{tab.key, tab.icon};
    const bool upright = screen().upright();
    form.plate(box, theme::well);
    box = upright ? box.inset(space::md, space::sm) : box.inset(space::lg).at_most(box.w, 310);
    form.badge(upright ? box.cut_left(84, space::md) : box.cut_top(120, space::md), subject.icon);
    const Align align = upright ? Align::left : Align::centre;
    form.label(box.cut_top(services().line_height(theme::subheading), space::xs),
               strings()("settings", subject.key),
               theme::subheading.in(theme::gold).aligned(align));
    form.label(box, strings()("settings_help", subject.key), theme::note.aligned(align));
  }

  TabRow tabs_;
  bool reset_armed_ = false;
};

}  // namespace

std::unique_ptr<Scene> make_settings_scene(Services& services) {
  return std::make_unique<SettingsScene>(services);
}

}  // namespace sky
