#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "sky/platform/input/scene_input.hpp"

namespace sky {

struct Settings;

// All but `pause` are in the order of Button's bits.
enum class Action : std::uint8_t { left, right, up, down, fire, bomb, slow, pause };
constexpr std::array<std::string_view, 8> action_names{"left", "right", "up",   "down",
                                                       "fire", "bomb",  "slow", "pause"};
constexpr std::size_t bound_players = 2;

// One place where a control can be bound: each action of each player has a key and a pad button.
struct BindingSlot {
  std::size_t player = 0;
  Action action = Action::fire;
  Device device = Device::keyboard;  // or pad
  friend bool operator==(const BindingSlot&, const BindingSlot&) = default;
};

// A set of commands, as in SceneInput::commands.
constexpr unsigned bit_of(Command command) { return 1U << static_cast<unsigned>(command); }
// What a control does in menus whatever the bindings, so that nobody can lock themselves out.
[[nodiscard]] unsigned fixed_commands(const Control& control);

class Bindings {
 public:
  Bindings();
  explicit Bindings(const Settings& settings);

  // A scancode or pad button.
  [[nodiscard]] int code(const BindingSlot& slot) const;
  // Bit n is set if `control` is bound to action n of this player.
  [[nodiscard]] unsigned actions_of(std::size_t player, const Control& control) const;
  // Another slot that the same press would also trigger.
  [[nodiscard]] std::optional<BindingSlot> conflict(const BindingSlot& slot) const;

  // False, changing nothing, if the menus or the window need that control for something else.
  bool bind(const BindingSlot& slot, int code);
  void store(Settings& settings) const;

  // For SettingsVocabulary.
  [[nodiscard]] static std::string fault_in(std::string_view action,
                                            std::span<const std::string> controls);

 private:
  struct Pair {
    int key;
    int button;
    friend bool operator==(const Pair&, const Pair&) = default;
  };

  std::string bind_named(std::string_view action, std::span<const std::string> controls);

  std::array<std::array<Pair, action_names.size()>, bound_players> pairs_;
};

}  // namespace sky
