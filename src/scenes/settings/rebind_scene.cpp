#include "sky/platform/input/input_map.hpp"
#include "sky/scenes/form_scene.hpp"
#include "sky/scenes/settings/settings_scene.hpp"
#include "sky/ui/control_words.hpp"

namespace sky {
namespace {

class RebindScene final : public FormScene {
 public:
  RebindScene(Services& services, BindingSlot slot) : FormScene(services), slot_(slot) {}

  [[nodiscard]] std::string_view name() const override { return "rebind"; }
  [[nodiscard]] bool is_overlay() const override { return true; }

 private:
  Transition lay_out(Form& form, const SceneInput& input) override {
    for (const Control& control : input.presses) {
      if (ends_waiting(control)) return Transition::pop();
    }
    const std::string_view action =
        strings()("action", action_names[static_cast<std::size_t>(slot_.action)]);
    Column rows(form);
    const auto emblem = rows.add(88);
    rows.line(strings().format("controls.subject", slot_.player + 1, action),
              theme::heading.in(theme::gold), space::md);
    rows.text(strings()(prompt_key()), theme::subheading.centred(), space::sm);
    rows.text(footnote(), theme::note.in(refused_ ? theme::danger : theme::muted).centred(),
              space::lg);
    const auto button = rows.add(theme::button_height, space::lg);
    const Rect panel = rows.place_on_panel(dialog_area(430));
    form.badge(rows[emblem], slot_.device == Device::pad ? "gamepad" : "keyboard");
    const bool cancelled = form.button(rows[button].at_most(200, theme::button_height),
                                       {strings()("controls.cancel"), "close"});

    const bool beside = std::ranges::any_of(input.pointers, [&](const Pointer& pointer) {
      return pointer.pressed && !panel.contains(screen().to_units(pointer.start));
    });
    // A refused Enter must leave its message up rather than press Cancel.
    const bool just_refused = refused_ && std::ranges::contains(input.presses, *refused_);
    return (cancelled && !just_refused) || beside ? Transition::pop() : Transition::stay();
  }

  bool ends_waiting(const Control& control) {
    const unsigned fixed = fixed_commands(control);
    const bool pauses = (fixed & bit_of(Command::pause)) != 0;
    if (control.device != slot_.device) return pauses || (fixed & bit_of(Command::back)) != 0;
    if (pauses && (slot_.action != Action::pause || control.device != Device::pad)) return true;

    Bindings bindings(services().settings);
    const bool bound = bindings.bind(slot_, control.code);
    services().audio.play(bound ? "menu-select" : "menu-deny");
    if (bound) {
      bindings.store(services().settings);
    } else {
      refused_ = control;
    }
    return bound;
  }

  [[nodiscard]] std::string_view prompt_key() const {
    if (slot_.device == Device::keyboard) return "controls.press_key";
    return services().input.has_pad() ? "controls.press_button" : "controls.connect_pad";
  }

  [[nodiscard]] Phrase footnote() const {
    const InputMap& input = services().input;
    const Phrase control =
        control_words(strings(), refused_ ? input.label(*refused_) : input.label(Command::pause));
    return strings().format(refused_ ? "controls.refused" : "controls.cancels",
                            std::string_view(control));
  }

  BindingSlot slot_;
  std::optional<Control> refused_;
};

}  // namespace

std::unique_ptr<Scene> make_rebind_scene(Services& services, BindingSlot slot) {
  return std::make_unique<RebindScene>(services, slot);
}

}  // namespace sky
