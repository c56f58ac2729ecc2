#pragma once

#include "sky/scenes/play/game_view.hpp"

namespace sky::shooter {

[[nodiscard]] std::unique_ptr<GameView> make_shooter_view(const UiContext& context,
                                                          std::unique_ptr<Run> run);

}  // namespace sky::shooter
