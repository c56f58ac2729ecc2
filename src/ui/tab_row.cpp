#include "sky/ui/tab_row.hpp"

namespace sky {

void TabRow::lay_out(Form& form, Rect box, std::span<const ButtonSpec> tabs,
                     const SceneInput& input) {
  const std::size_t first = form.next_widget();
  const auto has_focus = [&] {
    return form.focus() >= first && form.focus() < first + tabs.size();
  };
  if (arrow_pressed_ && has_focus()) {
    if (had_focus_) open_ = form.focus() - first;
    form.set_focus(first + open_);
  }
  for (std::size_t index = 0; index < tabs.size(); ++index) {
    ButtonSpec tab = tabs[index];
    tab.selected = index == open_;
    if (form.button(box.column(index, tabs.size(), space::sm), tab)) open_ = index;
  }
  had_focus_ = has_focus();
  arrow_pressed_ = input.has(Command::left) || input.has(Command::right) ||
                   input.has(Command::up) || input.has(Command::down);
}

}  // namespace sky
