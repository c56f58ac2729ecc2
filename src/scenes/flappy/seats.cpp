#include "sky/scenes/flappy/seats.hpp"

#include <algorithm>

#include "sky/platform/input/input_map.hpp"
#include "sky/ui/control_words.hpp"

namespace sky::flappy {
namespace {

bool is_bound_to(const Settings& settings, const Control& control, Action action) {
  const Bindings bindings(settings);
  unsigned actions = bindings.actions_of(0, control);
  if (control.device == Device::keyboard || action == Action::pause) {
    actions |= bindings.actions_of(1, control);
  }
  return control.device != Device::mouse && (actions >> static_cast<unsigned>(action) & 1U) != 0;
}

}  // namespace

bool Seat::has(const Control& control) const { return std::ranges::contains(controls, control); }

Seats default_seats(const Settings& settings, int players) {
  const Bindings bindings(settings);
  const auto key = [&](std::size_t player, Action action) {
    return Control{Device::keyboard, bindings.code({player, action, Device::keyboard})};
  };
  Seats seats{{{key(0, Action::fire), key(0, Action::up)}},
              {{key(1, Action::up), key(1, Action::fire)}},
              {{key(0, Action::left)}},
              {{key(1, Action::right)}}};
  seats.resize(static_cast<std::size_t>(players));
  for (int pad = 0; Seat& seat : seats) {
    seat.controls.push_back({Device::pad, bindings.code({0, Action::fire, Device::pad}), pad++});
    seat.strip = true;
  }
  return seats;
}

std::string seat_label(const UiContext& context, const Seat& seat) {
  if (seat.controls.empty()) return std::string(context.strings("party.touch"));
  const Control& control = seat.controls.front();
  if (control.device == Device::mouse && control.code <= SDL_BUTTON_RIGHT) {
    return std::string(context.strings(Phrase("party.mouse_{}", control.code)));
  }
  return std::string(control_words(context.strings, context.input.label(control)));
}

std::string_view seat_icon(const Seat& seat) {
  if (seat.controls.empty()) return "ui/tap-hand";
  const Device device = seat.controls.front().device;
  if (device == Device::mouse) return "ui/mouse";
  return device == Device::pad ? "ui/icon/gamepad" : "ui/icon/keyboard";
}

bool is_flap_control(const Settings& settings, const Control& control) {
  return is_bound_to(settings, control, Action::fire) || is_bound_to(settings, control, Action::up);
}

bool is_pause_control(const Settings& settings, const Control& control) {
  return is_bound_to(settings, control, Action::pause);
}

}  // namespace sky::flappy
