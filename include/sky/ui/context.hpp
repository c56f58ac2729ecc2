#pragma once

#include "sky/platform/audio/audio.hpp"
#include "sky/settings/settings.hpp"
#include "sky/ui/screen.hpp"
#include "sky/ui/strings.hpp"
#include "sky/ui/theme.hpp"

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

  // These all follow the player's text size.
  [[nodiscard]] Type enlarged(Type style) const;
  [[nodiscard]] float text_width(std::string_view line, const Type& style) const;
  [[nodiscard]] float line_height(const Type& style) const;
  [[nodiscard]] float text_height(std::string_view words, const Type& style, float width) const;
  // For what is not in a form. It wraps or shrinks to fit.
  void draw_text(const Canvas& canvas, Rect box, std::string_view words, const Type& style) const;
};

}  // namespace sky
