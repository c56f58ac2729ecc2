#pragma once

#include "sky/platform/input/input_map.hpp"
#include "sky/platform/render/font.hpp"
#include "sky/ui/context.hpp"

namespace sky::testing {

// A UiContext in English, with all that it refers to.
struct UiFixture {
  Settings settings;
  InputMap input_map;
  Audio audio;
  Font font;
  UiContext context{settings, input_map, audio, font, Strings("en")};
};

}  // namespace sky::testing
