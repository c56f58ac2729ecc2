#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "sky/core/rng.hpp"
#include "sky/platform/render/canvas.hpp"

namespace sky {

// Distances are field pixels, times are ticks.
struct ParticleKind {
  std::span<const std::string_view> frames;  // shown in turn over its life
  int life_ticks = 30;
  float first_size = 1;
  float last_size = 1;
  float drag = 0;  // the share of its speed lost in each tick
  float gravity = 0;
  float spin_degrees = 0;
  bool fades = true;
  bool glows = false;
};

struct Burst {
  int count = 1;
  float slowest = 0;
  float fastest = 0;
  Point drift;
  float size = 1;
  Color tint = white;
};

// Effects that no rule depends on. They have a generator of their own, so they never change a run.
class Particles {
 public:
  static constexpr std::size_t most = 12'000;

  Particles() { particles_.reserve(most); }

  // `kind` must outlive its particles.
  void emit(const ParticleKind& kind, Point at, const Burst& burst = {});
  // `wind` moves them all, for a world that scrolls.
  void tick(Point wind = {});
  void draw(const Canvas& field, float blend) const;
  void clear() { particles_.clear(); }

  [[nodiscard]] std::size_t count() const { return particles_.size(); }
  [[nodiscard]] float random(float low, float high);

 private:
  struct Particle {
    const ParticleKind* kind;
    Point position;
    Point previous;
    Point velocity;
    float size;
    float degrees;
    Color tint;
    int age_ticks;
  };

  std::vector<Particle> particles_;
  Rng rng_{1};
};

}  // namespace sky
