#pragma once

#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "sky/platform/render/atlas.hpp"
#include "sky/platform/render/sprite_baker.hpp"

namespace sky {

// The SVG files of assets/sprites, and the pictures that have been baked of them.
class Sprites {
 public:
  struct Variant {
    Baking baking;
    Picture picture;
  };
  struct Sprite {
    std::string_view name;
    std::string_view svg;
    Point size;
    std::vector<Variant> variants;
  };
  enum class Urgency : std::uint8_t { now, soon };

  explicit Sprites(Atlas& atlas) : atlas_(&atlas) {}

  // Null, and noted, for a name that does not exist: edited rules may hold one.
  Sprite* find(std::string_view name);
  // Null, and ordered, if it has not been baked. An order lasts for one frame.
  const Picture* picture(Sprite& sprite, const Baking& baking, Urgency urgency);

  // Takes in what has been baked.
  void begin_frame();
  // Sets the baker to work on this frame's orders.
  void send_orders();
  // Waits for those of that urgency or more.
  void finish(Urgency urgency);
  void forget_dropped();

  // How often this frame has asked for a missing picture that it will not wait for.
  [[nodiscard]] int deferred() const { return deferred_; }
  [[nodiscard]] bool complete() const { return needed_.empty(); }
  // What this frame's orders will take up while they bake.
  [[nodiscard]] std::size_t ordered_bytes() const;
  [[nodiscard]] const std::set<std::string, std::less<>>& unknown_names() const { return unknown_; }

 private:
  bool take_baked();

  Atlas* atlas_;
  std::unordered_map<std::string_view, Sprite> sprites_;
  std::set<std::string, std::less<>> unknown_;
  std::vector<SpriteBaker::Order> needed_;
  std::vector<SpriteBaker::Order> orders_;  // the needed first
  Sprite* last_found_ = nullptr;
  int deferred_ = 0;
  SpriteBaker baker_;
};

}  // namespace sky
