#pragma once

#include <algorithm>
#include <functional>
#include <span>

#include "base/math.hpp"
#include "springwater/limits.hpp"

namespace springwater {

/// Copies particles as they were `back` ticks ago. Returns how many fitted.
template <typename Item, typename Shown, typename Part = std::identity>
std::size_t look_back(std::span<const Item> particles, float back, std::span<Shown> out, Part part = {}) {
  const float ago = back * narrow(kTick);
  const std::size_t count = std::min(out.size(), particles.size());
  for (std::size_t i = 0; i < count; ++i) {
    const auto& particle = std::invoke(part, particles[i]);
    if constexpr (std::is_same_v<decltype(particle), const Shown&>) {
      out[i] = particle;
    } else {
      out[i].radius = particle.radius;
    }
    out[i].x = particle.x - particle.vx * ago;
    out[i].y = particle.y - particle.vy * ago;
  }
  return count;
}

/// Writes one fact about each particle. Returns how many fitted.
template <typename Item, typename Fact, typename Read>
std::size_t describe(std::span<const Item> particles, std::span<Fact> out, Read read) {
  const std::size_t count = std::min(out.size(), particles.size());
  std::ranges::transform(particles.first(count), out.begin(), read);
  return count;
}

}  // namespace springwater
