#include "sky/run/input_log.hpp"

#include <algorithm>

namespace sky {
namespace {

auto first_change_after(const std::vector<InputLog::Change>& changes, int tick) {
  return std::ranges::upper_bound(changes, tick, {}, &InputLog::Change::tick);
}

}  // namespace

void InputLog::append(const TickInput& input) {
  ++ticks_;
  for (std::size_t player = 0; player < max_players; ++player) {
    std::vector<Change>& changes = changes_[player];
    const PlayerInput before = changes.empty() ? PlayerInput{} : changes.back().input;
    if (input[player] != before) changes.push_back({ticks_, input[player]});
  }
}

void InputLog::truncate(int ticks) {
  ticks_ = std::min(ticks_, ticks);
  for (std::vector<Change>& changes : changes_) {
    changes.erase(first_change_after(changes, ticks_), changes.end());
  }
}

TickInput InputLog::at(int tick) const {
  TickInput input{};
  for (std::size_t player = 0; player < max_players; ++player) {
    const auto after = first_change_after(changes_[player], tick);
    if (after != changes_[player].begin()) input[player] = std::prev(after)->input;
  }
  return input;
}

}  // namespace sky
