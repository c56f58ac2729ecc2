#include <array>

#include "sky/platform/input/input_map.hpp"
#include "sky/scenes/form_scene.hpp"
#include "sky/scenes/settings/settings_scene.hpp"
#include "sky/ui/control_words.hpp"
#include "sky/ui/tab_row.hpp"

namespace sky {
namespace {

struct ActionRow {
  Action action;
  std::string_view icon;
};
constexpr std::array<ActionRow, action_names.size()> action_rows{{
    {Action::up, "up"},
    {Action::down, "down"},
    {Action::left, "left"},
    {Action::right, "right"},
    {Action::fire, "target"},
    {Action::bomb, "bomb"},
    {Action::slow, "slow"},
    {Action::pause, "pause"},
}};
constexpr std::array<Device, 2> bound_devices{Device::keyboard, Device::pad};

class ControlsScene final : public PageScene {
 public:
  explicit ControlsScene(Services& services) : PageScene(services, "settings.bindings") {}

  [[nodiscard]] std::string_view name() const override { return "controls"; }

 private:
  void refresh() override { bindings_ = Bindings(services().settings); }

  Transition lay_out_body(Form& form, Rect body, const SceneInput& input) override {
    const Phrase first = strings().format("controls.player", 1);
    const Phrase second = strings().format("controls.player", 2);
    tabs_.lay_out(form, body.cut_top(theme::button_height, space::md),
                  std::array{ButtonSpec{first, "player"}, ButtonSpec{second, "players"}}, input);
    if (age_ticks() == 0) form.set_focus(form.next_widget());

    const bool upright = screen().upright();
    Rect status = body.cut_bottom(upright ? 124 : 64, space::md);
    const Rect reset = upright ? status.cut_bottom(theme::button_height, space::sm)
                               : status.cut_right(210, space::md);
    chosen_.reset();
    clash_.reset();
    const std::size_t tables = upright ? 1 : 2;
    const std::size_t rows = action_rows.size() / tables;
    for (std::size_t table = 0; table < tables; ++table) {
      lay_out_table(form, body.column(table, tables, space::md),
                    std::span(action_rows).subspan(table * rows, rows));
    }
    show_status(form, status);
    if (form.button(reset, {strings()("controls.reset"), "restart"})) {
      services().settings.bindings.clear();
      refresh();
    }
    return chosen_ ? Transition::push(make_rebind_scene(services(), *chosen_)) : Transition::stay();
  }

  void lay_out_table(Form& form, Rect table, std::span<const ActionRow> rows) {
    form.plate(table, theme::well);
    table = table.inset(space::md, space::sm);
    const float names_width = table.w * 0.4F;
    Rect heading = table.cut_top(26, space::xs);
    heading.cut_left(names_width, space::sm);
    form.icon(heading.column(0, 2, space::sm), "keyboard", theme::muted);
    form.icon(heading.column(1, 2, space::sm), "gamepad", theme::muted);

    for (std::size_t index = 0; index < rows.size(); ++index) {
      Rect cells = table.row(index, rows.size(), space::sm).at_most(table.w, 58);
      Rect title = cells.cut_left(names_width, space::sm);
      form.icon(title.cut_left(theme::icon_size, space::md), rows[index].icon, theme::accent);
      form.label(title, action_words(rows[index].action), theme::body);
      for (std::size_t column = 0; column < bound_devices.size(); ++column) {
        lay_out_cell(form, cells.column(column, bound_devices.size(), space::sm),
                     {tabs_.open(), rows[index].action, bound_devices[column]});
      }
    }
  }

  void lay_out_cell(Form& form, Rect box, const BindingSlot& slot) {
    const std::size_t widget = form.next_widget();
    const Phrase label = slot_words(slot);
    if (form.button(box, {.text = label, .style = ButtonStyle::blank})) chosen_ = slot;
    const bool clashes = bindings_.conflict(slot).has_value();
    form.label(box.inset(space::xs, 2), label,
               theme::body.in(clashes ? theme::text : theme::gold).centred());
    if (!clashes) return;
    if (!clash_ || form.focus() == widget) clash_ = slot;
    // A mark as well as a colour.
    const Rect mark = Rect::around({box.right() - 6, box.y + 6}, 20, 20);
    form.plate(mark, {theme::danger, theme::danger, night, 10});
    form.icon(mark.inset(space::xs), "close", night);
  }

  void show_status(Form& form, Rect box) const {
    const std::optional<BindingSlot> other = clash_ ? bindings_.conflict(*clash_) : std::nullopt;
    const Color ink = other ? theme::danger : theme::muted;
    form.icon(box.cut_left(theme::icon_size, space::md), "info", ink);
    if (!other) {
      form.label(box, strings()(tabs_.open() == 0 ? "controls.first_help" : "controls.second_help"),
                 theme::note);
      return;
    }
    form.label(box,
               strings().format("controls.conflict", std::string_view(slot_words(*other)),
                                other->player + 1, action_words(other->action)),
               theme::note.in(ink));
  }

  [[nodiscard]] std::string_view action_words(Action action) const {
    return strings()("action", action_names[static_cast<std::size_t>(action)]);
  }
  [[nodiscard]] Phrase slot_words(const BindingSlot& slot) const {
    return control_words(strings(), services().input.label({slot.device, bindings_.code(slot)}));
  }

  Bindings bindings_;
  TabRow tabs_;
  // Both are found anew in each tick.
  std::optional<BindingSlot> chosen_;
  std::optional<BindingSlot> clash_;
};

}  // namespace

std::unique_ptr<Scene> make_controls_scene(Services& services) {
  return std::make_unique<ControlsScene>(services);
}

}  // namespace sky
