#include "sky/flappy/solver/heights.hpp"

#include <algorithm>

#include "sky/flappy/flight.hpp"

namespace sky::flappy {
namespace {

constexpr int word_bits = 64;
constexpr std::uint64_t all_bits = ~std::uint64_t{0};

constexpr std::size_t word_of(int height) {
  return static_cast<std::size_t>(height + word_bits) / word_bits;
}
constexpr unsigned bit_of(int height) { return static_cast<unsigned>(height) % word_bits; }

// Calls `visit(first height of a word, its bits that lie in the range)` across a non-empty range.
template <class Visit>
void for_each_word(Range range, Visit visit) {
  int first = range.low - static_cast<int>(bit_of(range.low));
  std::uint64_t mask = all_bits << bit_of(range.low);
  for (; first + word_bits <= range.high; first += word_bits) {
    visit(first, mask);
    mask = all_bits;
  }
  visit(first, mask & all_bits >> (word_bits - 1 - bit_of(range.high)));
}

}  // namespace

void Heights::add(Range range) {
  const Range added = range.within(everywhere);
  if (added.empty()) return;
  for_each_word(added, [this](int first, std::uint64_t mask) { words_[word_of(first)] |= mask; });
  extend_bounds(added);
}

void Heights::add(const Heights& source, int shift, Range window) {
  const Range added = source.bounds_.shifted(shift).within(window).within(everywhere);
  if (added.empty()) return;
  for_each_word(added, [&](int first, std::uint64_t mask) {
    words_[word_of(first)] |= source.word_from(first - shift) & mask;
  });
  extend_bounds(added);
}

bool Heights::holds(int height) const {
  return bounds_.holds(height) && (word_from(height) & 1U) != 0;
}

bool Heights::any_in(Range range) const {
  const Range searched = range.within(bounds_);
  if (searched.empty()) return false;
  std::uint64_t found = 0;
  for_each_word(searched,
                [&](int first, std::uint64_t mask) { found |= words_[word_of(first)] & mask; });
  return found != 0;
}

std::uint64_t Heights::word_from(int height) const {
  const std::size_t word = word_of(height);
  // Two shifts, because one shift by 64 is undefined.
  return words_[word] >> bit_of(height) | words_[word + 1] << 1U
                                                           << (word_bits - 1 - bit_of(height));
}

void Heights::extend_bounds(Range range) {
  bounds_ = bounds_.empty()
                ? range
                : Range{std::min(bounds_.low, range.low), std::max(bounds_.high, range.high)};
}

Arc::Arc(const Rules& rules) {
  Flight flight;
  Flight falling;
  for (std::size_t ticks = 1; ticks < drops_.size(); ++ticks) {
    flight = in_open_air(rules, flight, ticks == 1);
    drops_[ticks] = halves(flight.y);
    falling = in_open_air(rules, falling, false);
    falls_[ticks] = halves(falling.y);
    rise_ = std::max(rise_, -drops_[ticks]);
  }
}

}  // namespace sky::flappy
