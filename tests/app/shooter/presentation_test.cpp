#include "app/playing.hpp"
#include "sky/platform/audio/audio_catalog.hpp"
#include "sky/scenes/shooter/reactions.hpp"
#include "sky/shooter/run.hpp"

namespace sky::testing {
namespace {

// A name that does not exist is drawn as nothing and played as silence, so only a test can tell.
TEST(ShooterNames, AWholeCampaignUsesOnlySpritesSoundsMusicAndWordsThatExist) {
  Player player(launch_into({.mode = "shooter-campaign", .seed = 7, .difficulty = Difficulty::easy},
                            {.autopilot = true}));
  PlayScene& game = player.game();
  const auto& run = dynamic_cast<shooter::ShooterRun&>(game.run());
  std::set<std::string_view> sounds;
  std::set<std::string_view> tracks;
  // Tiny, since the names are all that matter here.
  const Canvas canvas = player.arcade().display().begin_frame().placed({}, 0.05F);
  while (player.scene() == "shooter") {
    player.tick();
    for (const shooter::Event& event : run.events()) {
      sounds.insert(shooter::reaction_to(event, run.world()).sound);
    }
    tracks.insert(shooter::music_of(run.world()));
    if (run.tick() % 31 != 0) continue;
    game.draw(canvas, 1);
    SDL_RenderFlush(&player.arcade().display().window().renderer());
  }
  ASSERT_EQ(run.outcome(), Outcome::cleared);
  for (const shooter::Look& look : run.world().rules().looks) {
    canvas.prefetch(look.sprite);
  }

  const std::set<std::string, std::less<>> none;
  EXPECT_EQ(player.arcade().display().sprites().unknown_names(), none);
  EXPECT_EQ(player.services().strings.missing(), none);
  sounds.erase("");
  tracks.erase("");
  EXPECT_GE(sounds.size(), 15U);
  for (const std::string_view sound : sounds) EXPECT_TRUE(find_sound_effect(sound)) << sound;
  EXPECT_EQ(tracks.size(), 7U);
  for (const std::string_view track : tracks) EXPECT_FALSE(find_music_file(track).empty()) << track;
}

TEST(ShooterNames, TheClassicModesMusicAndEveryEventsSoundExist) {
  const shooter::World world(shipped_rules(), classic_shooter);
  EXPECT_FALSE(find_music_file(shooter::music_of(world)).empty());
  for (int kind = 0; kind <= static_cast<int>(shooter::Event::Kind::phase_began); ++kind) {
    for (int loot = 0; loot <= static_cast<int>(shooter::Loot::Kind::weapon); ++loot) {
      const shooter::Event event{.kind = static_cast<shooter::Event::Kind>(kind),
                                 .weapon = world.planes()[0].weapon,
                                 .loot = {static_cast<shooter::Loot::Kind>(loot)}};
      const std::string_view sound = shooter::reaction_to(event, world).sound;
      EXPECT_TRUE(sound.empty() || find_sound_effect(sound)) << sound;
    }
  }
}

// Shakes as hard as it can, and draws one dot to show by how much.
class ShakingView final : public GameView {
 public:
  explicit ShakingView(const UiContext& context) : GameView(context, new_run(classic_shooter)) {
    set_field_size({800, 600});
    shake(1000);
  }
  [[nodiscard]] std::string_view music() const override { return ""; }
  Verdict judge() override { return {}; }
  [[nodiscard]] bool settled() const override { return true; }

 private:
  void animate(bool /*world_moved*/, const Feedback& /*feedback*/) override {}
  void reset_effects() override {}
  void draw_field(const Frame& frame) const override {
    frame.canvas.fill(frame.window, rgb(0x000000));
    frame.shaken_field().fill({400, 300, 1, 1}, white);
  }
  void draw_hud(const Frame& /*frame*/, const std::function<void()>& /*prompts*/) const override {}
};

std::vector<double> shake_of_each_tick(Player& player) {
  player.arcade().stack().apply(Transition::push(std::make_unique<PlayScene>(
      player.services(), std::make_unique<ShakingView>(player.services()))));
  player.arcade().stack().skip_fade();
  std::vector<double> distances;
  for (int tick = 0; tick < 20; ++tick, player.tick()) {
    const Surface picture = player.picture();
    const auto* pixels = static_cast<const std::uint32_t*>(picture->pixels);
    constexpr std::ptrdiff_t row = 800;
    const auto dot = std::find_if(pixels + row * 200, pixels + row * 400,
                                  [](std::uint32_t pixel) { return (pixel & 0xffU) == 0xff; });
    const auto [y, x] = std::div(static_cast<int>(dot - pixels), 800);
    distances.push_back(std::hypot(x - 400, y - 300));
  }
  return distances;
}

TEST(Shake, IsAtMostSixPixelsDiesAwayAndCanBeSwitchedOff) {
  Player player(launch_into(classic_shooter));
  const std::vector<double> shaken = shake_of_each_tick(player);
  EXPECT_GE(std::ranges::max(shaken), 3);
  EXPECT_LE(std::ranges::max(shaken), 6);
  EXPECT_EQ(shaken.back(), 0);
  player.services().settings.shake = false;
  EXPECT_EQ(std::ranges::max(shake_of_each_tick(player)), 0);
}

}  // namespace
}  // namespace sky::testing
