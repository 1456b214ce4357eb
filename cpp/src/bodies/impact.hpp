// What happens where a body crosses the surface.
#pragma once

#include "liquid/disturbance.hpp"
#include "liquid/environment.hpp"

namespace springwater {

struct Slam {
  Vec2 place;         ///< px, on the surface
  double radius = 0;  ///< px, half the body's width
  double speed = 0;   ///< px/s that the water is given, downward; 0 for no slam
};

/// The share of its speed that a body of `mass` px² has left once it has set the water under it moving.
double momentum_share(double mass, double radius, const Environment& environment);

/// Its crown and its foam.
void add_spray(const Slam& slam, Wake& wake);
/// Those, and its crater.
void add_slam(const Slam& slam, Wake& wake);

}  // namespace springwater
