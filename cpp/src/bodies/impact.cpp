#include "bodies/impact.hpp"

#include "base/math.hpp"

namespace springwater {
namespace {

constexpr double kStruckWater = 0.8;     // the area of water that is set moving, over radius²: about a quarter disc
constexpr double kGlancingShare = 0.25;  // the share of a sideways or upward speed that counts as a fall
constexpr Range kFoamingFroude{0.4, 4};  // speeds, over √(g radius), that leave no foam, and foam in full
constexpr double kFoamReach = 1.3;       // the foam's reach, as a multiple of the distance to a sheet

constexpr double kSheetSpeed = 0.68;     // the speed of a sheet's tip, as a share of the body's
constexpr double kSmallBody = 1. / 490;  // s²; times gravity, the radius (2 cm) at which surface tension halves that
constexpr double kBluntGain = 1.1;       // a flat bottom squeezes the water out faster
constexpr Range kLean{0.25, 0.7};        // px outward for each px up: from a slender body, and from a flat one
constexpr double kSheetGirth = 0.55;     // a sheet's radius at its root, px, over the fourth root of the struck area
constexpr double kCarriedOn = 0.3;       // share of the body's sideways speed that its sheets keep
constexpr double kRim = 0.7;             // radii from a small body's side to the rim of its crater
constexpr double kWidestRim = 5;         // the widest rim, in sheet radii: a hull's sheets leave from its own sides
constexpr double kFlat = 0.45;   // the bluntness from which the water piles up beside a body, and its sheets fan out
constexpr double kPileUp = 0.6;  // the pile's greatest speed, as a share of the sheets'
constexpr double kPlungingShare = 0.6;  // a body that keeps less of its speed stays in its crater, and raises no jet

/// The speed at which the body meets the surface, px/s downward.
double closing_speed(const Slam& slam) {
  const auto [x, y] = slam.velocity;
  return cap(slam.strength * (y < 0 ? y * kGlancingShare : y + std::abs(x) * kGlancingShare), limits::kBodySpeed);
}

/// The area of water, px², that at the closing speed holds the energy that the blow took from the body.
double struck_area(const Slam& slam) { return kStruckWater * slam.radius * slam.radius * slam.share; }

double girth_of(const Slam& slam) { return kSheetGirth * std::sqrt(std::sqrt(struck_area(slam))); }

}  // namespace

double momentum_share(double mass, double radius, const Environment& environment) {
  return mass / (mass + environment.liquid.density * kStruckWater * radius * radius);
}

void add_spray(const Slam& slam, const Environment& environment, Wake& wake) {
  const double speed = closing_speed(slam) * std::sqrt(std::sqrt(slam.share));
  if (speed <= 0) return;
  const double bluntness = slam.radius / (slam.radius + 2 * slam.height);
  const double up = kSheetSpeed * speed * (1 + kBluntGain * bluntness) * slam.radius /
                    (slam.radius + kSmallBody * environment.gravity);
  const double girth = girth_of(slam);
  const double edge = slam.radius + min(kRim * slam.radius, kWidestRim * girth) * (1 - bluntness);
  for (const double side : {-1, 1}) {
    const Vec2 root{slam.place.x + side * edge, slam.place.y};
    const Vec2 tip{side * up * mix(kLean.min, kLean.max, bluntness) + kCarriedOn * slam.velocity.x, -up};
    wake.emissions.push({Emission::Kind::sheet, root, tip, girth});
    if (bluntness < kFlat) continue;
    wake.emissions.push({Emission::Kind::sheet, root, {1.5 * tip.x, 0.8 * tip.y}, girth});
    wake.disturbances.push({Disturbance::Kind::push, root, 3 * girth, -up * min(std::sqrt(slam.share), kPileUp)});
  }
  const double froude = speed / std::sqrt(environment.gravity * min(slam.radius, slam.height));
  wake.disturbances.push(
      {Disturbance::Kind::froth, slam.place, kFoamReach * edge, (froude - kFoamingFroude.min) / kFoamingFroude.max});
}

void add_slam(const Slam& slam, const Environment& environment, Wake& wake) {
  const double speed = closing_speed(slam);
  if (slam.share == 0 || speed == 0) return;
  wake.disturbances.push({Disturbance::Kind::strike, slam.place, slam.radius, speed * slam.share});
  add_spray(slam, environment, wake);
  if (speed > std::sqrt(environment.gravity * slam.radius) && slam.share > kPlungingShare)
    wake.emissions.push({Emission::Kind::jet, slam.place, {}, girth_of(slam)});
  wake.report = {slam.place, 2 * slam.radius, environment.liquid.density * struck_area(slam) * speed * speed / 2,
                 slam.body};
}

}  // namespace springwater
