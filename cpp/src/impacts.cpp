// What the caller and the bodies do to the water.
#include "simulation.hpp"

namespace springwater {
namespace {

constexpr double kFaintest = 1e-3;        // px² a step: a guest that displaces less lets the pool sleep
constexpr Range kFoamingStrike{60, 500};  // px/s at which a strike leaves no foam, and foam in full
constexpr double kFoamReach = 2.5;        // radii
constexpr double kFanSpread = 0.3;        // rad each side

constexpr double kBlastPlume = 0.9;     // share of a blast's speed that the surface takes, at best
constexpr double kSurfaceBlast = 0.25;  // radii of depth above which it digs a crater, and raises no plume
constexpr double kSoftestPlume = 100;   // px/s, that throws any drops
constexpr double kPlumeDrops = 0.02;    // for each px/s of the plume and root px of its width
constexpr double kBlastBubbles = 1;     // for each px of radius

}  // namespace

void Simulation::splash(double x, double speed, double radius) {
  if (!basin.spans(x) || speed == 0) return;
  surface->splash(latest().index_at(x), cap(speed, limits::kSplashSpeed), radius);
  asleep = false;
}

void Simulation::displace(double index, double reach, double area, double covered) {
  if (asleep && std::abs(area) < kFaintest) return;
  surface->displacement().add(surface->nodes(), index, reach, area, covered);
  asleep = false;
}

void Simulation::strike(double x, double speed, double radius) {
  if (speed == 0) return;
  speed = cap(speed, limits::kBodySpeed);
  while (!craters_.add({x, speed, radius})) dig_craters();
  asleep = false;
  if (options.spray) throw_spray(x, speed, radius);
}

void Simulation::dig_craters() {
  if (!craters_.empty()) craters_.dig(*surface, latest(), options.impact);
}

void Simulation::throw_spray(double x, double speed, double radius) {
  const Profile profile = latest();
  const double y = profile.at(x).y;
  if (!basin.spans(x) || (profile.nodes->flows() && basin.floor.at(x) - y < kFilm)) return;
  effects.spray.burst({x, y}, speed, radius);
  effects.foam.add(profile, x, kFoamReach * radius, (speed - kFoamingStrike.min) / kFoamingStrike.max);
  asleep = asleep && effects.at_rest();
}

void Simulation::froth(double x, double reach, double amount, Vec2 velocity, double drops) {
  if (!options.spray || !basin.spans(x)) return;
  effects.foam.add(latest(), x, reach, amount);
  if (drops > 0) effects.spray.fan({x, latest().at(x).y}, velocity, drops, kFanSpread);
  asleep = asleep && effects.at_rest();
}

void Simulation::aerate(Vec2 place, Vec2 velocity, double spread, double count) {
  if (!options.spray) return;
  effects.bubbles.release(place, velocity, spread, count);
  asleep = asleep && effects.at_rest();
}

void Simulation::explode(const Blast& blast) {
  const auto [centre, radius, given_speed] = blast;
  const double speed = min(given_speed, limits::kSplashSpeed);
  fleet.blast(centre, radius, speed);
  asleep = false;
  const double y = latest().at(centre.x).y;
  if (!basin.spans(centre.x) || basin.floor.at(centre.x) - y < kFilm) return;

  // Deeper, its dome is wider and lower. In the air it only presses down.
  const double depth = (centre.y - y) / radius;
  const double fading = 1 / (1 + depth * depth / (depth > 0 ? 2 : 1));
  const double push = kBlastPlume * speed * fading;
  const double width = radius * length({1, depth / 2}) / 2;
  splash(centre.x, depth > kSurfaceBlast ? -push : push, width);
  if (options.spray) throw_spray(centre.x, push, width);
  if (depth > kSurfaceBlast)
    froth(centre.x, 2 * width, fading, {0, -1.5 * push}, kPlumeDrops * max(push - kSoftestPlume, 0) * std::sqrt(width));
  if (depth > 0) aerate(centre, {}, radius * min(depth, 0.7), kBlastBubbles * radius * min(depth, 1));
}

}  // namespace springwater
