#pragma once

#include "sky/platform/audio/audio.hpp"
#include "sky/settings/settings.hpp"
#include "sky/ui/screen.hpp"
#include "sky/ui/strings.hpp"

namespace sky {

class Font;
class InputMap;

// What widgets need of the running program.
struct UiContext {
  // A change is applied after the tick that made it, and saved.
  Settings& settings;
  InputMap& input;
  Audio& audio;
  const Font& font;
  Strings strings;
  Screen screen;

  [[nodiscard]] float text_size(float usual) const {
    return std::round(usual * as_float(settings.text_percent) / 100);
  }
};

}  // namespace sky
