#pragma once

#include <map>

#include "sky/ui/focus.hpp"
#include "support/arcade_harness.hpp"

namespace sky::testing {

constexpr std::array<std::string_view, 4> device_names{"keyboard", "mouse", "touch", "pad"};

// A player who has a single device, and finds their way about with that alone.
class OneDevice {
 public:
  OneDevice(ArcadeHarness& game, Device device) : game_(&game), device_(device) {
    if (device != Device::pad) return;
    game.services().input.start_pads();
    pad_.emplace();
    game.tick();
  }

  [[nodiscard]] Device device() const { return device_; }
  [[nodiscard]] bool points() const { return device_ == Device::mouse || device_ == Device::touch; }

  // Activates the widget with this name, or the `nth` of several.
  void choose(const std::string& name, int nth = 0) {
    if (!points()) move_focus_to(name, nth);
    point_or_press(box_of(name, nth).centre(), SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A);
  }
  void choose_key(std::string_view translation_key, int nth = 0) {
    choose(std::string(game_->services().strings(translation_key)), nth);
  }
  // Moves a slider all the way down.
  void turn_down(std::string_view translation_key) {
    const std::string name(game_->services().strings(translation_key));
    const Rect box = box_of(name, 0);
    if (!points()) move_focus_to(name, 0);
    for (int step = 0; step < 20; ++step) {
      point_or_press({box.x + box.w * 0.42F, box.centre().y}, SDL_SCANCODE_LEFT,
                     SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    }
  }
  void fire() {
    point_or_press(game_->services().screen.area.centre(), SDL_SCANCODE_SPACE,
                   SDL_CONTROLLER_BUTTON_A);
  }
  void pause() {
    const Rect button = game_->game().view().layout(game_->services().screen.area).pause_button();
    point_or_press(button.centre(), SDL_SCANCODE_P, SDL_CONTROLLER_BUTTON_START);
  }
  // `at` is in screen units.
  void point_or_press(Point at, SDL_Scancode key, SDL_GameControllerButton button) {
    if (device_ == Device::keyboard) game_->press(key);
    if (device_ == Device::mouse) game_->click(at);
    if (device_ == Device::touch) game_->tap(at);
    if (!pad_) return;
    for (const bool down : {true, false}) {
      pad_->set(button, down);
      game_->tick();
    }
  }

 private:
  struct Arrow {
    Point direction;
    SDL_Scancode key;
    SDL_GameControllerButton button;
  };
  static constexpr std::array<Arrow, 4> arrows{{
      {{0, 1}, SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
      {{0, -1}, SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
      {{1, 0}, SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
      {{-1, 0}, SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
  }};
  // Where an arrow really led from a widget: scenes may keep it, or redirect it.
  using Learnt = std::map<std::pair<std::size_t, std::size_t>, std::size_t>;

  [[nodiscard]] std::size_t widget_named(const std::string& name, int nth) const {
    const Form& form = game_->form();
    for (std::size_t widget = 0; widget < form.widget_boxes().size(); ++widget) {
      if (form.widget_name(widget) == name && nth-- == 0) return widget;
    }
    throw std::runtime_error("no '" + name + "' in " + std::string(game_->scene()));
  }
  [[nodiscard]] Rect box_of(const std::string& name, int nth) const {
    return game_->form().widget_boxes()[widget_named(name, nth)];
  }

  void move_focus_to(const std::string& name, int nth) {
    Learnt learnt;
    if (game_->scene() == "game-over") learnt[{0, 1}] = 0;  // up would flap a new bird into the air
    for (int presses = 0; presses < 100; ++presses) {
      const std::size_t from = game_->form().focus();
      const std::size_t goal = widget_named(name, nth);
      if (from == goal) return;
      const std::optional<std::size_t> arrow = first_arrow(from, goal, learnt);
      if (!arrow) break;
      point_or_press({}, arrows[*arrow].key, arrows[*arrow].button);
      learnt[{from, *arrow}] = game_->form().focus();
    }
    throw std::runtime_error("arrows never reach '" + name + "' in " + std::string(game_->scene()));
  }

  // Of a shortest way. Sideways it keeps to its row, as a player would, to leave sliders alone.
  [[nodiscard]] std::optional<std::size_t> first_arrow(std::size_t from, std::size_t goal,
                                                       const Learnt& learnt) const {
    const std::span<const Rect> boxes = game_->form().widget_boxes();
    std::map<std::size_t, std::size_t> begins_with;
    std::vector<std::size_t> reached{from};
    for (std::size_t next = 0; next < reached.size(); ++next) {
      const std::size_t here = reached[next];
      for (std::size_t arrow = 0; arrow < arrows.size(); ++arrow) {
        const auto known = learnt.find({here, arrow});
        const std::size_t there =
            known != learnt.end() ? known->second : neighbour(boxes, here, arrows[arrow].direction);
        if (there >= boxes.size()) continue;  // learnt on another tab
        const bool in_row =
            boxes[there].y < boxes[here].bottom() && boxes[here].y < boxes[there].bottom();
        if (there == from || (arrows[arrow].direction.y == 0 && !in_row)) continue;
        const std::size_t first = here == from ? arrow : begins_with[here];
        if (there == goal) return first;
        if (begins_with.emplace(there, first).second) reached.push_back(there);
      }
    }
    return std::nullopt;
  }

  ArcadeHarness* game_;
  Device device_;
  std::optional<VirtualPad> pad_;
};

}  // namespace sky::testing
