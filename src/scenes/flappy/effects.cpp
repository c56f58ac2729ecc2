#include "sky/scenes/flappy/effects.hpp"

#include <array>

#include "sky/ui/theme.hpp"

namespace sky::flappy {
namespace {

using Frames = std::array<std::string_view, 1>;
constexpr Frames puff_frames{"flappy/fx/puff"};
constexpr Frames feather_frames{"flappy/fx/feather"};
constexpr Frames sparkle_frames{"flappy/fx/sparkle"};
constexpr Frames ring_frames{"flappy/fx/ring"};
constexpr Frames confetti_frames{"ui/confetti"};

constexpr ParticleKind puff{puff_frames, 20, 0.5F, 1.1F, 0.1F};
constexpr ParticleKind feather{feather_frames, 64, 1.3F, 1.3F, 0.08F, 0.09F, 7};
constexpr ParticleKind sparkle{sparkle_frames, 28, 1.2F, 0.4F, 0.09F};
constexpr ParticleKind ring{ring_frames, 16, 0.7F, 1.8F};
constexpr ParticleKind confetti{confetti_frames, 72, 1, 1, 0.05F, 0.09F, 11};

// A streak burns hotter as it grows.
Color streak_color(int streak) {
  constexpr std::array<Color, 4> heat{white, theme::gold, rgb(0xfb923c), rgb(0xf0abfc)};
  return heat[std::min(static_cast<std::size_t>(streak / 2), heat.size() - 1)];
}

}  // namespace

void emit_flap(Particles& particles, Point bird, float size) {
  particles.emit(puff, bird + Point{-14, 14} * size, {3, 0.3F, 1.1F, {0.6F, 1}, size});
}

void emit_crash(Particles& particles, Point bird, Color plumage) {
  particles.emit(ring, bird);
  particles.emit(puff, bird, {5, 1.5F, 3});
  particles.emit(feather, bird, {11, 1.5F, 6, {0, -1.5F}, 1, plumage});
  particles.emit(feather, bird, {5, 1, 5, {0, -1.5F}});
}

void emit_centre_pass(Particles& particles, Point bird, int streak) {
  const Color color = streak_color(streak);
  particles.emit(ring, bird, {.drift = {2, 0}, .tint = color});
  particles.emit(sparkle, bird, {std::min(3 + 2 * streak, 16), 2, 5, {2, 0}, 1, color});
}

void emit_streak_trail(Particles& particles, Point bird, int streak) {
  particles.emit(sparkle, bird + Point{-16, 2}, {1, 0, 0.7F, {}, 1, streak_color(streak)});
}

void emit_confetti(Particles& particles, Point at) {
  for (const Color color : {theme::gold, theme::accent, theme::danger, theme::good}) {
    particles.emit(confetti, at, {9, 1.5F, 6.5F, {2.5F, -2.5F}, 1, color});
  }
}

}  // namespace sky::flappy
