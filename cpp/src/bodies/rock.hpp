// What a dropped rock does in either build.
#pragma once

#include "liquid/environment.hpp"
#include "springwater/water.hpp"

namespace springwater {

inline constexpr double kRockFade = kTick / 0.7;  ///< opacity lost in a tick, once it has gone as far as it will

/// In a dense enough liquid, a rock goes no farther than the surface.
constexpr bool floats_rocks(const Environment& environment, double density = kRockDensity) {
  return environment.density > 0.95 * density;
}

}  // namespace springwater
