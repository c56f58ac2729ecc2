#include "sky/platform/input/bindings.hpp"

#include <gtest/gtest.h>

#include "sky/platform/input/control_names.hpp"
#include "sky/settings/settings.hpp"

namespace sky {
namespace {

std::string binding_fault(std::string_view action, const std::vector<std::string>& controls) {
  return Bindings::fault_in(action, controls);
}

TEST(Bindings, TheDefaultsHaveNoConflictNoShiftAndNothingToStore) {
  const Bindings bindings;
  for (std::size_t player = 0; player < bound_players; ++player) {
    for (std::size_t action = 0; action < action_names.size(); ++action) {
      EXPECT_FALSE(bindings.conflict({player, static_cast<Action>(action), Device::keyboard}));
      EXPECT_FALSE(bindings.conflict({player, static_cast<Action>(action), Device::pad}));
    }
    EXPECT_EQ(bindings.actions_of(player, {Device::keyboard, SDL_SCANCODE_LSHIFT}), 0U);
    EXPECT_EQ(bindings.actions_of(player, {Device::keyboard, SDL_SCANCODE_RSHIFT}), 0U);
  }
  Settings settings;
  bindings.store(settings);
  EXPECT_TRUE(settings.bindings.empty());
}

TEST(Bindings, WhateverCanBeBoundSurvivesStoring) {
  int bound = 0;
  for (const Device device : {Device::keyboard, Device::pad}) {
    const BindingSlot slot{1, Action::bomb, device};
    for (int code = 0; code < SDL_NUM_SCANCODES; ++code) {
      Bindings bindings;
      if (!bindings.bind(slot, code)) continue;
      Settings settings;
      bindings.store(settings);
      EXPECT_EQ(Bindings(settings).code(slot), code);
      ++bound;
    }
  }
  EXPECT_GT(bound, 200);
}

TEST(Bindings, PlayersShareKeysButNotPads) {
  Bindings bindings;
  ASSERT_TRUE(bindings.bind({1, Action::bomb}, SDL_SCANCODE_W));
  EXPECT_EQ(bindings.conflict({1, Action::bomb}), (BindingSlot{0, Action::up}));
  EXPECT_EQ(bindings.conflict({0, Action::up}), (BindingSlot{1, Action::bomb}));
  ASSERT_TRUE(bindings.bind({1, Action::bomb, Device::pad}, SDL_CONTROLLER_BUTTON_A));
  EXPECT_EQ(bindings.conflict({1, Action::bomb, Device::pad}),
            (BindingSlot{1, Action::fire, Device::pad}));
  EXPECT_FALSE(bindings.conflict({0, Action::fire, Device::pad}));
}

TEST(Bindings, NothingThatMenusNeedCanBeTakenAway) {
  Bindings bindings;
  EXPECT_FALSE(bindings.bind({0, Action::fire}, SDL_SCANCODE_ESCAPE));
  EXPECT_FALSE(bindings.bind({0, Action::fire}, SDL_SCANCODE_F11));
  EXPECT_FALSE(bindings.bind({0, Action::pause}, SDL_SCANCODE_RETURN));
  EXPECT_FALSE(bindings.bind({0, Action::fire, Device::pad}, SDL_CONTROLLER_BUTTON_START));
  EXPECT_FALSE(bindings.bind({0, Action::pause, Device::pad}, SDL_CONTROLLER_BUTTON_A));
  EXPECT_EQ(bindings.code({0, Action::fire}), SDL_SCANCODE_SPACE);
}

TEST(Bindings, NamesMatchInAnyCaseAndMistakesAreNamed) {
  EXPECT_EQ(binding_fault("Player2_Fire", {"right ctrl", "PAD:RT"}), "");
  EXPECT_EQ(binding_fault("player1_fire", {"enter"}), "");
  EXPECT_EQ(binding_fault("player3_fire", {"J"}), "is not an action such as player1_fire");
  EXPECT_EQ(binding_fault("player1_fire", {"Spcae"}), "'Spcae' is not a key or pad button");
  EXPECT_EQ(binding_fault("player1_fire", {"J", "K"}), "takes one key and one pad button");
  EXPECT_EQ(binding_fault("player1_fire", {"Escape"}), "'Escape' is needed for something else");
}

}  // namespace
}  // namespace sky
