#pragma once

#include <functional>
#include <map>
#include <string>
#include <vector>

#include "sky/platform/assets.hpp"

namespace sky::shooter {

// One file of assets/backdrops, which docs/stages.md describes. Speeds are field pixels per tick.
struct BackdropTheme {
  struct Layer {
    std::vector<std::string> sprites;  // they pass in turn
    float spacing = 0;
    float speed = 0;
  };

  std::string tile;
  float speed = 0;
  bool stars = false;
  std::vector<Layer> layers;  // farthest first

  // A picture to know it by.
  [[nodiscard]] const std::string& landmark() const {
    return layers.empty() ? tile : layers.front().sprites.front();
  }
};

class BackdropThemes {
 public:
  // Each theme takes the name of its file. Throws FileError.
  explicit BackdropThemes(std::span<const Asset> files);

  // Blank if there is none, since a replay may name a theme that has gone.
  [[nodiscard]] const BackdropTheme& named(std::string_view name) const;
  [[nodiscard]] const BackdropTheme& ending() const { return named(ending_); }

 private:
  std::map<std::string, BackdropTheme, std::less<>> themes_;
  std::string ending_;
  BackdropTheme blank_;
};

[[nodiscard]] const BackdropThemes& shipped_themes();

}  // namespace sky::shooter
