#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "sky/core/tick_input.hpp"

namespace sky {

// Every input of a run, kept as the ticks on which something changed. Ticks count from 1.
class InputLog {
 public:
  struct Change {
    int tick = 0;
    PlayerInput input;
    friend bool operator==(const Change&, const Change&) = default;
  };

  void append(const TickInput& input);
  void truncate(int ticks);
  // Makes room for this many changes, so that recording them never allocates.
  void reserve(std::size_t player, std::size_t changes) { changes_[player].reserve(changes); }

  [[nodiscard]] TickInput at(int tick) const;
  [[nodiscard]] int ticks() const { return ticks_; }
  [[nodiscard]] std::span<const Change> changes(std::size_t player) const {
    return changes_[player];
  }
  friend bool operator==(const InputLog&, const InputLog&) = default;

 private:
  std::array<std::vector<Change>, max_players> changes_;
  int ticks_ = 0;
};

}  // namespace sky
