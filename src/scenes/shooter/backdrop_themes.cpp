#include "sky/scenes/shooter/backdrop_themes.hpp"

#include "sky/core/tick_input.hpp"

namespace sky::shooter {
namespace {

std::string read_scenery(const TomlValue& name) {
  std::string sprite = "shooter/backdrop/" + name.text();
  const std::string file = "sprites/" + sprite + ".svg";
  if (!find_asset(file)) name.fail("the game has no assets/" + file);
  return sprite;
}

float read_scroll_speed(const TomlValue& table) {
  return static_cast<float>(table["speed"].integer(0, 600)) / ticks_per_second;
}

BackdropTheme read_theme(const TomlValue& table) {
  BackdropTheme theme{.tile = read_scenery(table["tile"]), .speed = read_scroll_speed(table)};
  if (const auto stars = table.find("stars")) theme.stars = stars->boolean();
  for (const TomlValue& entry : table["layers"].items(0, 8)) {
    BackdropTheme::Layer& layer = theme.layers.emplace_back();
    for (const TomlValue& name : entry["sprites"].items(1, 16)) {
      layer.sprites.push_back(read_scenery(name));
    }
    layer.spacing = static_cast<float>(entry["spacing"].integer(100, 10'000));
    layer.speed = read_scroll_speed(entry);
  }
  return theme;
}

}  // namespace

BackdropThemes::BackdropThemes(std::span<const Asset> files) {
  for (const auto& [path, content] : files) {
    const TomlFile file(std::string(path), content);
    const std::size_t start = path.rfind('/') + 1;
    const std::string name(path.substr(start, path.rfind('.') - start));
    themes_[name] = read_theme(file.root());
    if (const auto ending = file.root().find("ending"); ending && ending->boolean()) {
      if (!ending_.empty()) ending->fail("'" + ending_ + "' is already the ending's theme");
      ending_ = name;
    }
    file.reject_unread_keys();
  }
}

const BackdropTheme& BackdropThemes::named(std::string_view name) const {
  const auto found = themes_.find(name);
  return found != themes_.end() ? found->second : blank_;
}

const BackdropThemes& shipped_themes() {
  static const BackdropThemes themes(assets_starting_with("backdrops/"));
  return themes;
}

}  // namespace sky::shooter
