#include "sky/scenes/play/particles.hpp"

namespace sky {

void Particles::emit(const ParticleKind& kind, Point at, const Burst& burst) {
  for (int made = 0; made < burst.count && particles_.size() < most; ++made) {
    const float heading = random(0, 360);
    const float speed = random(burst.slowest, burst.fastest);
    const float degrees = kind.spin_degrees != 0 ? random(0, 360) : 0;
    const Point velocity = burst.drift + turn_of(heading) * speed;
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
  const Canvas gliding = field.gliding();
  for (const Particle& particle : particles_) {
    const ParticleKind& kind = *particle.kind;
    const float age = std::max(0.0F, as_float(particle.age_ticks - 1) + blend);
    const float spent = age / as_float(kind.life_ticks);
    const auto frame = static_cast<std::size_t>(spent * as_float(kind.frames.size()));
    gliding.sprite(kind.frames[frame], mix(particle.previous, particle.position, blend),
                   {.size = particle.size * mix(kind.first_size, kind.last_size, spent),
                    .degrees = particle.degrees - kind.spin_degrees * (1 - blend),
                    .tint = kind.fades ? particle.tint.faded(2 - 2 * spent) : particle.tint,
                    .additive = kind.glows});
  }
}

float Particles::random(float low, float high) {
  return mix(low, high, rng_.between(Fixed(0), Fixed(1)).to_float());
}

}  // namespace sky
