#pragma once

#include <algorithm>
#include <span>

#include "base/math.hpp"
#include "springwater/limits.hpp"

namespace springwater {

/// Copies particles as they were `back` ticks ago. Returns how many fitted.
template <typename Particle, typename Shown>
std::size_t look_back(std::span<const Particle> particles, float back, std::span<Shown> out) {
  const float ago = back * narrow(kTick);
  const std::size_t count = std::min(out.size(), particles.size());
  for (std::size_t i = 0; i < count; ++i) {
    const Particle& particle = particles[i];
    if constexpr (std::is_same_v<Particle, Shown>) {
      out[i] = particle;
    } else {
      out[i].radius = particle.radius;
    }
    out[i].x = particle.x - particle.vx * ago;
    out[i].y = particle.y - particle.vy * ago;
  }
  return count;
}

}  // namespace springwater
