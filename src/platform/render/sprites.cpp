#include "sky/platform/render/sprites.hpp"

#include <SDL_timer.h>

#include <utility>

#include "sky/platform/assets.hpp"

namespace sky {
namespace {

// Small sprites are baked in the frame that first draws them: one always, and more until the frame
// is this old. So the time that text and plates take counts too.
constexpr int small_sprite_pixels = 128 * 128;
constexpr double baking_seconds_per_frame = 0.002;
constexpr std::size_t most_unknown_names = 64;

double seconds_now() {
  return static_cast<double>(SDL_GetPerformanceCounter()) /
         static_cast<double>(SDL_GetPerformanceFrequency());
}

}  // namespace

Sprites::Sprite* Sprites::find(std::string_view name) {
  if (last_found_ != nullptr && last_found_->name == name) return last_found_;
  if (const auto known = sprites_.find(name); known != sprites_.end()) {
    return last_found_ = &known->second;
  }
  if (unknown_.contains(name)) return nullptr;

  constexpr std::string_view folder = "sprites/";
  const std::string path = std::string(folder) + std::string(name) + ".svg";
  const std::span<const Asset> found = assets_starting_with(path);
  if (found.empty()) {
    if (unknown_.size() < most_unknown_names) unknown_.emplace(name);
    return nullptr;
  }
  const std::string_view lasting_name = found[0].path.substr(folder.size(), name.size());
  return &(sprites_[lasting_name] = {lasting_name, found[0].content, svg_size(found[0].content)});
}

Sprites::Found Sprites::picture(Sprite& sprite, const Baking& baking) {
  if (const Variant* ready = variant(sprite, baking)) return {&ready->picture};

  if (baking.width * baking.height <= small_sprite_pixels &&
      (std::exchange(last_baking_frame_, frame_) != frame_ || frame_has_time())) {
    return {&keep(sprite, baking, rasterise(sprite.svg, baking)).picture};
  }

  const SpriteBaker::Order order{sprite.name, sprite.svg, baking};
  if (std::ranges::count(needed_, order) == 0) {
    needed_.push_back(order);
    baker_.set_orders(needed_);  // so that it is baked while the rest of the frame is drawn
  }
  const auto unlikeness = [&](const Variant& other) {
    return std::tuple(other.baking.tint != baking.tint, other.baking.flash != baking.flash,
                      std::abs(other.baking.turn - baking.turn),
                      std::abs(other.baking.width - baking.width));
  };
  const auto nearest = std::ranges::min_element(sprite.variants, {}, unlikeness);
  if (nearest == sprite.variants.end() || nearest->baking.tint != baking.tint) return {};
  nearest->used_in_frame = frame_;
  return {&nearest->picture, as_float(baking.width) / as_float(nearest->baking.width)};
}

void Sprites::prefetch(Sprite& sprite, const Baking& baking) {
  const SpriteBaker::Order order{sprite.name, sprite.svg, baking};
  if (variant(sprite, baking) == nullptr && std::ranges::count(wanted_, order) == 0) {
    wanted_.push_back(order);
  }
}

void Sprites::begin_frame() {
  ++frame_;
  needed_.clear();
  wanted_.clear();
  frame_began_seconds_ = seconds_now();
  while (take_baked() && frame_has_time()) {
  }
}

bool Sprites::frame_has_time() const {
  return seconds_now() - frame_began_seconds_ < baking_seconds_per_frame;
}

void Sprites::end_frame(std::size_t budget_bytes) {
  for (const SpriteBaker::Order& order : needed_) std::erase(wanted_, order);
  wanted_.insert(wanted_.begin(), needed_.begin(), needed_.end());
  // Room is made before the baking, which holds a picture twice over for a moment.
  for (const SpriteBaker::Order& order : wanted_) {
    const int pixels = order.baking.width * order.baking.height;
    budget_bytes -= std::min(budget_bytes, 2 * sizeof(Uint32) * static_cast<std::size_t>(pixels));
  }
  drop_oldest(budget_bytes);
  baker_.set_orders(wanted_);
}

void Sprites::finish() {
  baker_.set_orders(needed_);
  baker_.finish();
  while (take_baked()) {
  }
}

void Sprites::clear() {
  for (auto& [name, sprite] : sprites_) sprite.variants.clear();
  bytes_ = 0;
}

Sprites::Variant* Sprites::variant(Sprite& sprite, const Baking& baking) const {
  const auto found = std::ranges::find(sprite.variants, baking, &Variant::baking);
  if (found == sprite.variants.end()) return nullptr;
  found->used_in_frame = frame_;
  return &*found;
}

Sprites::Variant& Sprites::keep(Sprite& sprite, const Baking& baking, const Bitmap& bitmap) {
  sprite.variants.push_back({baking, Picture(*renderer_, bitmap), frame_});
  bytes_ += sprite.variants.back().picture.bytes();
  return sprite.variants.back();
}

bool Sprites::take_baked() {
  const std::optional<SpriteBaker::Baked> baked = baker_.take();
  if (!baked) return false;
  Sprite& sprite = sprites_.at(baked->order.name);
  if (variant(sprite, baked->order.baking) == nullptr) {
    keep(sprite, baked->order.baking, baked->bitmap);
  }
  return true;
}

// Drops first what has held the most memory idle for longest, such as the last stage's backdrop.
// What this frame used always stays.
void Sprites::drop_oldest(std::size_t budget_bytes) {
  for (auto limit = std::uint64_t{1} << 32U; limit > 0 && bytes_ > budget_bytes; limit /= 2) {
    for (auto& [name, sprite] : sprites_) {
      std::erase_if(sprite.variants, [&](const Variant& old) {
        const bool drop =
            static_cast<std::uint64_t>(frame_ - old.used_in_frame) * old.picture.bytes() >= limit;
        if (drop) bytes_ -= old.picture.bytes();
        return drop;
      });
    }
  }
}

}  // namespace sky
