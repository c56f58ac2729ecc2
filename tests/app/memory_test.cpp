#include <malloc.h>

#include "support/environment.hpp"
#include "support/one_device.hpp"

// Present only under AddressSanitizer, whose heap the C library knows nothing of.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" [[gnu::weak]] std::size_t __sanitizer_get_current_allocated_bytes();

namespace sky::testing {
namespace {

std::size_t heap_in_use_kib() {
  if (__sanitizer_get_current_allocated_bytes != nullptr) {
    return __sanitizer_get_current_allocated_bytes() / 1024;
  }
  const auto heap = mallinfo2();
  return (heap.uordblks + heap.hblkhd) / 1024;
}

// Plays each mode in turn from the menu, pressing the keys that the pilot would.
class LongSitting {
 public:
  void play_every_mode(int ticks_each) {
    for (const Mode& mode : all_modes()) {
      const bool second_of_its_name = mode.id == "flappy-classic";
      player_.choose_key(Phrase("mode.{}", mode.id), second_of_its_name ? 1 : 0);
      ASSERT_EQ(game_.game().run().setup().mode, mode.id);
      player_.fire();
      for (int tick = 0; tick < ticks_each && game_.scene() == mode.game; ++tick) play_tick();
      hold({});
      if (game_.scene() == mode.game) end_run();
      game_.tick(45);
      player_.choose_key("common.menu");
    }
  }

  // Pictures are kept up to a budget, and which ones are there is chance.
  std::size_t kib_without_pictures() {
    game_.services().profile.wait_until_written();
    game_.arcade().display().sprites().finish(Sprites::Urgency::soon);
    game_.arcade().display().graphics().forget_pictures();
    return heap_in_use_kib();
  }
  [[nodiscard]] int ticks_played() const { return ticks_; }
  [[nodiscard]] std::size_t peak_kib() const { return peak_kib_; }

 private:
  void play_tick() {
    hold(game_.game().run().pilot_input()[0]);
    game_.tick();
    if (++ticks_ % 60 != 0) return;
    draw_complete(game_.arcade());
    game_.arcade().present();
    // Simulated time outruns the writer, whose buffers for the run before are not growth.
    game_.services().profile.wait_until_written();
    peak_kib_ = std::max(peak_kib_, heap_in_use_kib());
  }

  void hold(PlayerInput wanted) {
    if (wanted.stick_x != 0) wanted.set(wanted.stick_x < 0 ? Button::left : Button::right);
    if (wanted.stick_y != 0) wanted.set(wanted.stick_y < 0 ? Button::up : Button::down);
    const Bindings keys;
    for (unsigned action = 0; action < static_cast<unsigned>(Action::pause); ++action) {
      const auto button = static_cast<Button>(1U << action);
      if (wanted.holds(button) == held_.holds(button)) continue;
      const auto key = static_cast<SDL_Scancode>(keys.code({0, static_cast<Action>(action)}));
      game_.send(key_event(key, wanted.holds(button)));
    }
    held_ = wanted;
  }

  // A bird soon falls; a plane is left to be continued.
  void end_run() {
    if (!game_.tick_until("game-over", 120)) player_.pause();
  }

  ArcadeHarness game_{{.window = WindowSize{480, 360}}};
  OneDevice player_{game_, Device::keyboard};
  PlayerInput held_;
  int ticks_ = 0;
  std::size_t peak_kib_ = 0;
};

// SKY_MEMORY_MINUTES=120 gives the full two hours.
TEST(Memory, StaysFlatOverALongSitting) {
  constexpr int rounds = 6;
  const int minutes = number_from_environment("SKY_MEMORY_MINUTES", 3);
  const int ticks_a_round = minutes * 60 * ticks_per_second / rounds;
  const int ticks_each = ticks_a_round / static_cast<int>(all_modes().size()) + 1;
  LongSitting sitting;
  std::vector<std::size_t> kib;
  for (int round = 0; round < rounds; ++round) {
    while (sitting.ticks_played() < (round + 1) * ticks_a_round) {
      ASSERT_NO_FATAL_FAILURE(sitting.play_every_mode(ticks_each));
    }
    kib.push_back(sitting.kib_without_pictures());
    RecordProperty("kib_after_round_" + std::to_string(round + 1), static_cast<int>(kib.back()));
  }
  RecordProperty("peak_kib", static_cast<int>(sitting.peak_kib()));

  // The first two rounds fill the font's and the database's caches.
  EXPECT_LE(kib.back(), kib[1] + 512) << ::testing::PrintToString(kib);
  EXPECT_LE(sitting.peak_kib(), kib[1] + 12UZ * 1024);
}

}  // namespace
}  // namespace sky::testing
