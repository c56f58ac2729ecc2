#pragma once

#include "sky/scenes/flappy/flappy_view.hpp"
#include "sky/scenes/play/controls.hpp"

namespace sky::flappy {

// A party is played from the view's seats.
[[nodiscard]] std::unique_ptr<Controls> make_flappy_controls(Services& services, GameView& view);

}  // namespace sky::flappy
