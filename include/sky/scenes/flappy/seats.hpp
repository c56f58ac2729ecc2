#pragma once

#include <string>
#include <vector>

#include "sky/platform/input/scene_input.hpp"
#include "sky/ui/context.hpp"

namespace sky::flappy {

// What one player of a party flaps with.
struct Seat {
  std::vector<Control> controls;  // prompts name the first
  bool strip = false;             // their own column of the touchscreen

  [[nodiscard]] bool has(const Control& control) const;
};
using Seats = std::vector<Seat>;

// A key, a pad and a strip each, for a party that did not come through the lobby.
[[nodiscard]] Seats default_seats(const Settings& settings, int players);
[[nodiscard]] std::string seat_label(const UiContext& context, const Seat& seat);
[[nodiscard]] std::string_view seat_icon(const Seat& seat);

// Whether someone playing alone flaps with this key or pad button.
[[nodiscard]] bool is_flap_control(const Settings& settings, const Control& control);
[[nodiscard]] bool is_pause_control(const Settings& settings, const Control& control);

}  // namespace sky::flappy
