#include "sky/platform/bakery.hpp"

namespace sky {

Bakery::Bakery()
    : worker_([this] {
        std::unique_lock lock(mutex_);
        while (true) {
          changed_.wait(lock, [this] { return closing_ || !waiting_.empty(); });
          if (closing_) return;
          bake_next(lock);
        }
      }) {}

Bakery::~Bakery() {
  {
    const std::scoped_lock lock(mutex_);
    closing_ = true;
  }
  changed_.notify_all();
  worker_.join();
}

void Bakery::set_orders(std::span<const Order> orders) {
  const std::scoped_lock lock(mutex_);
  waiting_.clear();
  for (const Order& order : orders) {
    const bool known = std::ranges::count(begun_, order) + std::ranges::count(waiting_, order) > 0;
    if (!known) waiting_.push_back(order);
  }
  if (!waiting_.empty()) changed_.notify_all();
}

std::optional<Bakery::Baked> Bakery::take() {
  const std::scoped_lock lock(mutex_);
  if (baked_.empty()) return std::nullopt;
  Baked oldest = std::move(baked_.front());
  baked_.erase(baked_.begin());
  std::erase(begun_, oldest.order);
  return oldest;
}

void Bakery::finish() {
  std::unique_lock lock(mutex_);
  while (!waiting_.empty()) bake_next(lock);
  changed_.wait(lock, [this] { return baked_.size() == begun_.size(); });
}

void Bakery::bake_next(std::unique_lock<std::mutex>& lock) {
  const Order order = waiting_.front();
  waiting_.erase(waiting_.begin());
  begun_.push_back(order);
  lock.unlock();
  Bitmap bitmap = rasterise(order.svg, order.baking);
  lock.lock();
  baked_.push_back({order, std::move(bitmap)});
  changed_.notify_all();
}

}  // namespace sky
