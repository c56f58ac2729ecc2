#include "sky/platform/input/input_queues.hpp"

#include "sky/platform/input/bindings.hpp"

namespace sky {
namespace {

// More would be played out long after the player had stopped, as when the loop has stalled.
constexpr std::uint8_t most_waiting_presses = 2;
constexpr std::size_t most_waiting_commands = 16;

constexpr unsigned direction_commands =
    bit_of(Command::up) | bit_of(Command::down) | bit_of(Command::left) | bit_of(Command::right);

}  // namespace

void ButtonLatch::press(unsigned buttons) {
  for (unsigned button = 0; button < waiting_presses_.size(); ++button) {
    std::uint8_t& waiting = waiting_presses_[button];
    if ((buttons >> button & 1U) != 0 && waiting < most_waiting_presses) ++waiting;
  }
}

std::uint8_t ButtonLatch::take(unsigned held) {
  for (unsigned button = 0; button < waiting_presses_.size(); ++button) {
    const unsigned bit = 1U << button;
    if (waiting_presses_[button] == 0) {
      shown_ = (shown_ & ~bit) | (held & bit);
      continue;
    }
    // A button that was shown as down must be seen to rise before it is pressed again.
    shown_ ^= bit;
    if ((shown_ & bit) != 0) --waiting_presses_[button];
  }
  return static_cast<std::uint8_t>(shown_);
}

bool ButtonLatch::settled(unsigned held) const { return ButtonLatch(*this).take(held) == shown_; }

CommandQueue::CommandQueue() { waiting_.reserve(most_waiting_commands); }

void CommandQueue::press(const Control& control, unsigned commands) {
  if (commands == 0) return;
  if (waiting_.size() < most_waiting_commands) waiting_.push_back(commands);
  // Any other command may open a new screen, which a direction held since before must not work.
  repeat_.reset();
  if ((commands & ~direction_commands) == 0) repeat_ = {control, commands, repeat_delay_ticks};
}

void CommandQueue::release(const Control& control) {
  if (repeat_ && repeat_->control == control) repeat_.reset();
}

unsigned CommandQueue::take() {
  if (!waiting_.empty()) {
    const unsigned commands = waiting_.front();
    waiting_.erase(waiting_.begin());
    return commands;
  }
  if (!repeat_ || --repeat_->ticks_left > 0) return 0;
  repeat_->ticks_left = repeat_interval_ticks;
  return repeat_->commands;
}

void CommandQueue::clear() {
  waiting_.clear();
  repeat_.reset();
}

}  // namespace sky
