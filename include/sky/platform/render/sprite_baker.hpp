#pragma once

#include <array>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <span>
#include <thread>
#include <vector>

#include "sky/platform/render/bitmap.hpp"

namespace sky {

// Rasterises sprites on a second thread, so that a large one never holds up a frame.
class SpriteBaker {
 public:
  struct Order {
    std::string_view name;
    std::string_view svg;
    Baking baking;
    friend bool operator==(const Order& a, const Order& b) {
      return a.svg.data() == b.svg.data() && a.baking == b.baking;
    }
  };
  struct Baked {
    Order order;
    Bitmap bitmap;
  };

  [[nodiscard]] static std::size_t pixels_in(std::span<const Order> orders);

  SpriteBaker();
  SpriteBaker(const SpriteBaker&) = delete;
  SpriteBaker& operator=(const SpriteBaker&) = delete;
  ~SpriteBaker();

  // Replaces the waiting orders. The first is baked first.
  void set_orders(std::span<const Order> orders);
  std::optional<Baked> take();
  // Sets the orders, and joins in on the calling thread until those are baked.
  void finish(std::span<const Order> orders);

 private:
  // These need the lock held.
  void replace_waiting(std::span<const Order> orders);
  void bake_next(std::unique_lock<std::mutex>& lock);
  void join_begun_orders();

  // Surfaces share their formats, which SDL makes and frees under a spin lock that ThreadSanitizer
  // cannot see. Holding on to those that both threads use leaves it nothing to suppress.
  using Format = Owned<SDL_PixelFormat, SDL_FreeFormat>;
  std::array<Format, 4> formats_{Format(SDL_AllocFormat(SDL_PIXELFORMAT_RGBA32)),
                                 Format(SDL_AllocFormat(SDL_PIXELFORMAT_BGR888)),
                                 Format(SDL_AllocFormat(SDL_PIXELFORMAT_ARGB8888)),
                                 Format(SDL_AllocFormat(SDL_PIXELFORMAT_RGB888))};
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<Order> waiting_;
  std::vector<Order> begun_;
  std::vector<Baked> baked_;
  bool closing_ = false;
  std::thread worker_;
};

}  // namespace sky
