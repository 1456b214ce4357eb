// What happens where a body crosses the surface, after Wagner (1932): the water under the wetted beam is set moving at
// once. That takes momentum from the body, and the energy that is lost with it leaves in a sheet from each edge.
#pragma once

#include "liquid/disturbance.hpp"
#include "liquid/environment.hpp"

namespace springwater {

struct Slam {
  Vec2 place;           ///< px, on the surface
  double radius = 0;    ///< px, half the wetted beam
  double height = 0;    ///< px, of the body
  Vec2 velocity;        ///< px/s, before it
  double share = 0;     ///< of that speed that body and water have between them after it; 0 for no slam
  double strength = 1;  ///< a factor on all that it does
  BodyId body = 0;
};

/// The share of its speed that a body of `mass` px² has left once it has set the water under it moving.
double momentum_share(double mass, double radius, const Environment& environment);

/// Its sheets and its foam.
void add_spray(const Slam& slam, const Environment& environment, Wake& wake);
/// Those, its crater, the jet in which that closes, and its report.
void add_slam(const Slam& slam, const Environment& environment, Wake& wake);

/// `mass` px²/s², that a push of `speed` px/s and `radius` px gives deep water.
constexpr double energy_of_push(double speed, double radius, const Environment& environment) {
  return environment.density * speed * speed * radius * radius / 2;
}

}  // namespace springwater
