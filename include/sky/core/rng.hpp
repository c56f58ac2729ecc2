#pragma once

#include <cstdint>

#include "sky/core/fixed.hpp"

namespace sky {

// The SplitMix64 finaliser: every input bit affects every output bit.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
  return bits ^ (bits >> 31U);
}

// Eight bytes of state keep copies of a world cheap. Draw once per statement: compilers evaluate
// arguments in different orders.
class Rng {
 public:
  // One seed gives unrelated sequences on different streams.
  constexpr explicit Rng(std::uint32_t seed, std::uint32_t stream = 0)
      : state_(scramble(std::uint64_t{stream} << 32U | seed)) {}

  constexpr std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15U); }

  // Both ends are included.
  constexpr int between(int low, int high) { return static_cast<int>(draw(low, high)); }
  constexpr Fixed between(Fixed low, Fixed high) {
    return Fixed::from_raw(draw(low.raw(), high.raw()));
  }
  constexpr bool chance(int percent) { return between(1, 100) <= percent; }

  [[nodiscard]] constexpr std::uint64_t state() const { return state_; }

 private:
  constexpr std::int64_t draw(std::int64_t low, std::int64_t high) {
    return low + static_cast<std::int64_t>(next() % static_cast<std::uint64_t>(high - low + 1));
  }

  std::uint64_t state_;
};

}  // namespace sky
