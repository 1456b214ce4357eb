// What happens where a body crosses the surface, after Wagner (1932): the water under the wetted beam is set moving at
// once. That takes momentum from the body, and the energy that is lost with it leaves in a sheet from each edge.
#pragma once

#include "liquid/disturbance.hpp"
#include "liquid/environment.hpp"

namespace springwater {

struct Slam {
  Vec2 place;           ///< px, on the surface
  double radius = 0;    ///< px, half the wetted beam
  double height = 0;    ///< px, the body's height
  Vec2 velocity;        ///< px/s, the body's velocity before the slam
  double share = 0;     ///< the share of that velocity that body and water keep after it; 0 for no slam
  double strength = 1;  ///< a factor on all that it does
  BodyId body = 0;
};

/// The share of its speed that a body of `mass` px² has left once it has set the water under it moving.
double momentum_share(double mass, double radius, const Environment& environment);

/// Adds a slam's sheets and foam.
void add_spray(const Slam& slam, const Environment& environment, Wake& wake);
/// Adds a slam's sheets, foam and crater, the jet that rises as the crater closes, and its splash event.
void add_slam(const Slam& slam, const Environment& environment, Wake& wake);

/// The energy that a push of `speed` px/s and `radius` px gives deep water, in `mass` px²/s².
constexpr double energy_of_push(double speed, double radius, const Environment& environment) {
  return environment.liquid.density * speed * speed * radius * radius / 2;
}

}  // namespace springwater
