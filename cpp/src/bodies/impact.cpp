#include "bodies/impact.hpp"

#include "base/math.hpp"

namespace springwater {
namespace {

constexpr double kStruckWater = 0.8;    // px² for each px² of radius: about a quarter disc
constexpr Range kFoamingSlam{60, 500};  // px/s at which a slam leaves no foam, and foam in full
constexpr double kFoamReach = 2.5;      // radii

}  // namespace

double momentum_share(double mass, double radius, const Environment& environment) {
  return mass / (mass + environment.density * kStruckWater * radius * radius);
}

void add_spray(const Slam& slam, Wake& wake) {
  const double speed = cap(slam.speed, limits::kBodySpeed);
  wake.emissions.push({Emission::Kind::crown, slam.place, {0, speed}, slam.radius});
  wake.disturbances.push(
      {Disturbance::Kind::froth, slam.place, kFoamReach * slam.radius, (speed - kFoamingSlam.min) / kFoamingSlam.max});
}

void add_slam(const Slam& slam, Wake& wake) {
  if (slam.speed == 0) return;
  wake.disturbances.push({Disturbance::Kind::strike, slam.place, slam.radius, slam.speed});
  add_spray(slam, wake);
}

}  // namespace springwater
