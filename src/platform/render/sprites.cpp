#include "sky/platform/render/sprites.hpp"

#include <chrono>

#include "sky/platform/assets.hpp"

namespace sky {
namespace {

constexpr std::size_t most_unknown_names = 64;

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

const Picture* Sprites::picture(Sprite& sprite, const Baking& baking, Urgency urgency) {
  const auto found = std::ranges::find(sprite.variants, baking, &Variant::baking);
  if (found != sprite.variants.end()) {
    atlas_->mark_used(found->picture);
    return &found->picture;
  }
  if (urgency == Urgency::soon) ++deferred_;
  const SpriteBaker::Order order{sprite.name, sprite.svg, baking};
  if (urgency == Urgency::now && !std::ranges::contains(needed_, order)) {
    std::erase(orders_, order);
    orders_.insert(orders_.begin() + std::ssize(needed_), order);
    needed_.push_back(order);
    if (!baking.is_quick()) send_orders();  // to bake while the rest of the frame is drawn
  } else if (!std::ranges::contains(orders_, order)) {
    orders_.push_back(order);
  }
  return nullptr;
}

void Sprites::begin_frame() {
  needed_.clear();
  orders_.clear();
  deferred_ = 0;
  // Copying a backdrop into its texture takes milliseconds, so several are spread over frames.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(2);
  while (take_baked() && std::chrono::steady_clock::now() < deadline) {
  }
}

void Sprites::send_orders() { baker_.set_orders(orders_); }

void Sprites::finish(Urgency urgency) {
  baker_.finish(urgency == Urgency::now ? needed_ : orders_);
  while (take_baked()) {
  }
}

void Sprites::forget_dropped() {
  for (auto& [name, sprite] : sprites_) {
    std::erase_if(sprite.variants, [](const Variant& old) { return old.picture.dropped(); });
  }
}

std::size_t Sprites::ordered_bytes() const {
  return 2 * sizeof(Uint32) * SpriteBaker::pixels_in(orders_);  // each is held twice for a moment
}

bool Sprites::take_baked() {
  const std::optional<SpriteBaker::Baked> baked = baker_.take();
  if (!baked) return false;
  std::erase(needed_, baked->order);
  std::erase(orders_, baked->order);
  sprites_.at(baked->order.name)
      .variants.push_back({baked->order.baking, atlas_->add(baked->bitmap, Atlas::Kind::sprite)});
  return true;
}

}  // namespace sky
