#include "sky/scenes/play/particles.hpp"

#include <numbers>

namespace sky {
namespace {

// A particle changes size and fades in steps, each of which is a ready-made picture.
constexpr int life_steps = 8;
constexpr float spin_step_degrees = 45;

}  // namespace

void Particles::emit(const ParticleKind& kind, Point at, const Burst& burst) {
  for (int made = 0; made < burst.count && particles_.size() < most; ++made) {
    const float angle = random(0, 2 * std::numbers::pi_v<float>);
    const float speed = random(burst.slowest, burst.fastest);
    const float degrees = kind.spin_degrees != 0 ? random(0, 360) : 0;
    const Point velocity = burst.drift + Point{std::cos(angle), std::sin(angle)} * speed;
    particles_.push_back({&kind, at, at, velocity, burst.size, degrees, burst.tint, 0});
  }
}

void Particles::tick(Point wind) {
  for (Particle& particle : particles_) {
    const ParticleKind& kind = *particle.kind;
    particle.velocity = particle.velocity * (1 - kind.drag) + Point{0, kind.gravity};
    particle.previous = particle.position;
    particle.position = particle.position + particle.velocity + wind;
    particle.degrees += kind.spin_degrees;
    ++particle.age_ticks;
  }
  std::erase_if(particles_, [](const Particle& particle) {
    return particle.age_ticks >= particle.kind->life_ticks;
  });
}

void Particles::draw(const Canvas& field, float blend) const {
  for (const Particle& particle : particles_) {
    const ParticleKind& kind = *particle.kind;
    const int step = particle.age_ticks * life_steps / kind.life_ticks;
    const float spent = as_float(step) / life_steps;
    const std::size_t frame = static_cast<std::size_t>(step) * kind.frames.size() / life_steps;
    field.sprite(
        kind.frames[frame], mix(particle.previous, particle.position, blend),
        {.size = particle.size * mix(kind.first_size, kind.last_size, spent),
         .degrees = as_float(nearest_int(particle.degrees / spin_step_degrees)) * spin_step_degrees,
         .tint = kind.fades ? particle.tint.faded(2 - 2 * spent) : particle.tint});
  }
}

float Particles::random(float low, float high) {
  return mix(low, high, rng_.between(Fixed(0), Fixed(1)).to_float());
}

}  // namespace sky
