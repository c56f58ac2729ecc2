#pragma once

#include <memory>
#include <vector>

#include "sky/platform/render/bitmap.hpp"

namespace sky {

// One texture of the atlas.
struct Page {
  Texture texture;  // null once it has been dropped
  SDL_Point size{};
  bool opaque = false;
  bool holds_small = false;
  std::uint64_t serial = 0;  // unlike its address, never used again
  std::int64_t used_in_frame = 0;

  [[nodiscard]] std::size_t bytes() const;
};

// A bitmap that the renderer holds.
struct Picture {
  std::shared_ptr<Page> page;  // null if nothing is visible
  Rect source;                 // the visible part, in the page
  Rect visible;                // the same, within `size`
  Point size;

  [[nodiscard]] bool dropped() const { return page && !page->texture; }
};

// Gives bitmaps their places in textures. On a GPU, where changing texture is what costs, they
// share pages. The software renderer gains nothing by that, so there each has a page to itself, and
// can be dropped alone.
class Atlas {
 public:
  enum class Kind : std::uint8_t { sprite, lettering };  // which includes plates

  explicit Atlas(SDL_Renderer& renderer);
  Atlas(const Atlas&) = delete;
  Atlas& operator=(const Atlas&) = delete;
  ~Atlas();

  [[nodiscard]] bool on_gpu() const { return on_gpu_; }
  // What bitmaps need here, given what they would need on a GPU.
  [[nodiscard]] Padding padding(Padding for_gpu) const { return on_gpu_ ? for_gpu : Padding::none; }

  void begin_frame(SDL_Point window_pixels);
  [[nodiscard]] Picture add(const Bitmap& bitmap, Kind kind);
  void mark_used(const Picture& picture) const {
    if (picture.page) picture.page->used_in_frame = frame_;
  }
  // Drops idle pages until the rest fit the budget. Returns whether it dropped any.
  bool trim(std::size_t budget_bytes);
  // Once small pictures have outgrown their page, mostly with ones no longer drawn, this drops them
  // all, so that those in use come together again. Returns whether it did.
  bool defragment();
  void clear();

  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  [[nodiscard]] std::uint64_t pages_made() const { return pages_made_; }

 private:
  class Packer;

  bool drop_if(auto unwanted);
  std::shared_ptr<Page> add_page(SDL_Point size, Uint32 format);

  SDL_Renderer* renderer_;
  bool on_gpu_;
  int largest_side_;
  int shared_side_ = 0;
  // Lettering and small sprites are drawn in any order, and stay. Large sprites come and go.
  std::unique_ptr<Packer> small_;
  std::unique_ptr<Packer> large_;
  std::vector<std::shared_ptr<Page>> pages_;
  std::uint64_t pages_made_ = 0;
  std::int64_t frame_ = 0;
  std::int64_t small_begun_in_frame_ = 0;
  bool fragmented_ = false;
  std::size_t bytes_ = 0;
};

}  // namespace sky
