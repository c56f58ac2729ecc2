#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "sky/platform/render/sprite_baker.hpp"

namespace sky {

// The SVG files of assets/sprites, rasterised when first needed and dropped when long unused.
class Sprites {
 public:
  struct Variant {
    Baking baking;
    Picture picture;
    std::int64_t used_in_frame = 0;
  };
  struct Sprite {
    std::string_view name;
    std::string_view svg;
    Point size;
    std::vector<Variant> variants;
  };
  struct Found {
    const Picture* picture = nullptr;  // valid until the next call
    float stretch = 1;                 // not 1 while another size stands in
  };

  explicit Sprites(SDL_Renderer& renderer) : renderer_(&renderer) {}

  // Null, and noted, for a name that does not exist: edited rules may hold one.
  Sprite* find(std::string_view name);
  Found picture(Sprite& sprite, const Baking& baking);
  // Asks for a variant that will be needed soon. Repeat it every frame until then.
  void prefetch(Sprite& sprite, const Baking& baking);

  void begin_frame();
  void end_frame(std::size_t budget_bytes);
  // Whether the last frame had every picture that it drew.
  [[nodiscard]] bool complete() const { return needed_.empty(); }
  // Waits for what the last frame lacked.
  void finish();
  void clear();
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

  [[nodiscard]] const std::set<std::string, std::less<>>& unknown_names() const { return unknown_; }

 private:
  Variant* variant(Sprite& sprite, const Baking& baking) const;
  Variant& keep(Sprite& sprite, const Baking& baking, const Bitmap& bitmap);
  [[nodiscard]] bool frame_has_time() const;
  bool take_baked();
  void drop_oldest(std::size_t budget_bytes);

  SDL_Renderer* renderer_;
  std::unordered_map<std::string_view, Sprite> sprites_;
  std::set<std::string, std::less<>> unknown_;
  std::vector<SpriteBaker::Order> needed_;
  std::vector<SpriteBaker::Order> wanted_;
  Sprite* last_found_ = nullptr;
  std::int64_t frame_ = 0;
  std::int64_t last_baking_frame_ = -1;
  std::size_t bytes_ = 0;
  double frame_began_seconds_ = 0;
  SpriteBaker baker_;
};

}  // namespace sky
