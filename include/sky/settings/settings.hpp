#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace sky {

struct WindowPlace {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
  friend bool operator==(const WindowPlace&, const WindowPlace&) = default;
};

// What the player last chose on a game's card.
struct GameChoice {
  std::string mode;
  std::string difficulty;
  friend bool operator==(const GameChoice&, const GameChoice&) = default;
};

// The contents of settings.toml.
struct Settings {
  std::string language;  // empty: follow the system
  std::string player_name;
  std::string bird = "sunny";

  bool mute = false;
  int music_percent = 70;
  int effects_percent = 80;

  bool fullscreen = false;
  bool maximised = false;
  std::optional<WindowPlace> window;  // when it is neither
  int text_percent = 100;             // 100 to 130
  bool show_frame_rate = false;

  int drag_percent = 100;
  bool autofire = false;
  bool rumble = true;

  int speed_percent = 100;  // 50 to 100
  bool high_contrast = false;
  bool shake = true;
  bool flashes = true;

  // Only what differs from the defaults: an action such as "player1_fire", and its controls' names.
  std::map<std::string, std::vector<std::string>, std::less<>> bindings;
  // By game. A game that is absent has never been played.
  std::map<std::string, GameChoice, std::less<>> last_played;

  friend bool operator==(const Settings&, const Settings&) = default;
};

}  // namespace sky
