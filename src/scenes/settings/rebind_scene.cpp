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
    const bool pad = slot_.device == Device::pad;
    Rect box = screen().area.inset(16).at_most(430, 350);
    form.plate(box);
    const Rect panel = box;
    box = box.inset(22, 20);
    const Rect emblem = box.cut_top(88, 8).at_most(88, 88);
    form.image(emblem, "ui/badge");
    form.icon(emblem.inset(25), pad ? "gamepad" : "keyboard", white);

    const std::string_view action =
        strings()("action", action_names[static_cast<std::size_t>(slot_.action)]);
    form.label(box.cut_top(44), strings().format("controls.subject", slot_.player + 1, action),
               {30, theme::gold, Align::centre});
    const bool cancelled = form.button(box.cut_bottom(48, 8).at_most(200, 48),
                                       {strings()("controls.cancel"), "close"});
    form.label(box.cut_top(46), strings()(prompt_key()), {24, theme::text, Align::centre});
    show_footnote(form, box);

    const bool beside = std::ranges::any_of(input.pointers, [&](const Pointer& pointer) {
      return pointer.pressed && !panel.contains(screen().to_units(pointer.start));
    });
    // A refused Enter must leave its message up rather than press Cancel.
    const bool just_refused = refused_ && std::ranges::count(input.presses, *refused_) > 0;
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

  void show_footnote(Form& form, Rect box) const {
    const InputMap& input = services().input;
    const Phrase control =
        control_words(strings(), refused_ ? input.label(*refused_) : input.label(Command::pause));
    form.label(box,
               strings().format(refused_ ? "controls.refused" : "controls.cancels",
                                std::string_view(control)),
               {theme::note.size, refused_ ? theme::danger : theme::muted, Align::centre});
  }

  BindingSlot slot_;
  std::optional<Control> refused_;
};

}  // namespace

std::unique_ptr<Scene> make_rebind_scene(Services& services, BindingSlot slot) {
  return std::make_unique<RebindScene>(services, slot);
}

}  // namespace sky
