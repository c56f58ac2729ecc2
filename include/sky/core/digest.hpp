#pragma once

#include <concepts>
#include <cstdint>
#include <string_view>

#include "sky/core/geometry.hpp"
#include "sky/core/rng.hpp"

namespace sky {

// A running checksum of game state. Stored replays hold these, so what a world adds to one is part
// of the replay format: add what the player could see, not how it is kept.
class Digest {
 public:
  template <class... Values>
  constexpr void add(const Values&... values) {
    (mix(values), ...);
  }
  [[nodiscard]] constexpr std::uint64_t value() const { return value_; }

 private:
  constexpr void mix(std::integral auto number) {
    value_ = scramble(value_ + static_cast<std::uint64_t>(number)) + 1;
  }
  constexpr void mix(Fixed number) { mix(number.raw()); }
  constexpr void mix(Vec v) { add(v.x, v.y); }
  constexpr void mix(const Aabb& box) { add(box.x, box.y, box.w, box.h); }
  constexpr void mix(const Rng& rng) { mix(rng.state()); }
  constexpr void mix(std::string_view text) {
    mix(text.size());
    for (const char letter : text) mix(static_cast<unsigned char>(letter));
  }

  std::uint64_t value_ = 1;
};

}  // namespace sky
