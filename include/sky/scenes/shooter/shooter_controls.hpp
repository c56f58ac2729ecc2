#pragma once

#include "sky/scenes/play/controls.hpp"

namespace sky::shooter {

[[nodiscard]] std::unique_ptr<Controls> make_shooter_controls(Services& services, GameView& view);

}  // namespace sky::shooter
