#include "sky/platform/render/sprite_baker.hpp"

namespace sky {
namespace {

// A backdrop and its dimmed copy for the margins need be rasterised only once.
auto differs_only_in_tint_from(const SpriteBaker::Order& order) {
  return [order](SpriteBaker::Order other) {
    other.baking.tint = order.baking.tint;
    return other == order;
  };
}

}  // namespace

std::size_t SpriteBaker::pixels_in(std::span<const Order> orders) {
  std::size_t pixels = 0;
  for (const Order& order : orders) {
    pixels += static_cast<std::size_t>(order.baking.width * order.baking.height);
  }
  return pixels;
}

SpriteBaker::SpriteBaker()
    : worker_([this] {
        std::unique_lock lock(mutex_);
        while (true) {
          changed_.wait(lock, [this] { return closing_ || !waiting_.empty(); });
          if (closing_) return;
          bake_next(lock);
          changed_.notify_all();
        }
      }) {}

SpriteBaker::~SpriteBaker() {
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
  }
  changed_.notify_all();
  worker_.join();
}

void SpriteBaker::set_orders(std::span<const Order> orders) {
  const std::scoped_lock lock(mutex_);
  replace_waiting(orders);
  if (!waiting_.empty()) changed_.notify_all();
}

void SpriteBaker::replace_waiting(std::span<const Order> orders) {
  waiting_.clear();
  for (const Order& order : orders) {
    const auto copies = std::ranges::count(waiting_, order) + std::ranges::count(begun_, order) +
                        std::ranges::count(baked_, order, &Baked::order);
    if (copies == 0) waiting_.push_back(order);
  }
  join_begun_orders();
}

std::optional<SpriteBaker::Baked> SpriteBaker::take() {
  const std::scoped_lock lock(mutex_);
  if (baked_.empty()) return std::nullopt;
  Baked oldest = std::move(baked_.front());
  baked_.erase(baked_.begin());
  return oldest;
}

void SpriteBaker::finish(std::span<const Order> orders) {
  std::unique_lock lock(mutex_);
  replace_waiting(orders);
  // A few small ones are done here sooner than a busy machine would wake the worker.
  constexpr std::size_t worth_sharing_px = 100'000;
  if (pixels_in(waiting_) > worth_sharing_px) changed_.notify_all();
  while (!waiting_.empty()) bake_next(lock);
  changed_.wait(lock, [&] { return std::ranges::find_first_of(begun_, orders) == begun_.end(); });
}

void SpriteBaker::bake_next(std::unique_lock<std::mutex>& lock) {
  const Order first = waiting_.front();
  waiting_.erase(waiting_.begin());
  begun_.push_back(first);
  join_begun_orders();
  lock.unlock();
  const Surface untinted = rasterise_untinted(first.svg, first.baking);
  lock.lock();

  while (true) {
    const auto next = std::ranges::find_if(begun_, differs_only_in_tint_from(first));
    if (next == begun_.end()) break;
    const Order order = *next;
    lock.unlock();
    Bitmap bitmap = Bitmap::trimmed(untinted, order.baking.padding, order.baking.tint);
    lock.lock();
    std::erase(begun_, order);
    baked_.push_back({order, std::move(bitmap)});
  }
}

void SpriteBaker::join_begun_orders() {
  std::erase_if(waiting_, [this](const Order& order) {
    const bool joins = std::ranges::any_of(begun_, differs_only_in_tint_from(order));
    if (joins) begun_.push_back(order);
    return joins;
  });
}

}  // namespace sky
