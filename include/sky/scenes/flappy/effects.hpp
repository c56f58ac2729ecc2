#pragma once

#include "sky/scenes/play/particles.hpp"

// Flappy's particles.
namespace sky::flappy {

void emit_flap(Particles& particles, Point bird, float size);
void emit_crash(Particles& particles, Point bird, Color plumage);
void emit_centre_pass(Particles& particles, Point bird, int streak);
void emit_streak_trail(Particles& particles, Point bird, int streak);
void emit_confetti(Particles& particles, Point at);

}  // namespace sky::flappy
