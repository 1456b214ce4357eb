#include "bodies/blast.hpp"

namespace springwater {
namespace {

constexpr double kReach = 4;            // radii
constexpr double kPlume = 0.9;          // share of a blast's speed that the surface takes, at best
constexpr double kSurfaceBlast = 0.25;  // radii of depth above which it digs a crater, and raises no plume
constexpr double kSoftestPlume = 100;   // px/s, that throws any drops
constexpr double kPlumeDrops = 0.02;    // for each px/s of the plume and root px of its width
constexpr double kPlumeSpread = 0.3;    // rad each side
constexpr double kBubbles = 1;          // for each px of radius

/// px/s.
Vec2 kick_for(const Body& body, const Blast& blast) {
  const Vec2 away = body.motion.position - blast.position;
  const double distance = length(away) / blast.radius;
  if (distance > kReach || body.traits.kinematic) return {};
  const double heft = body.mass > 0 ? max(body.mass / body.shape.area, 1) : 1;
  const double fading = (1 - distance / kReach) / (1 + distance * distance);
  return (distance > 0 ? away * (1 / length(away)) : Vec2{0, -1}) * (blast.speed * fading / std::sqrt(heft));
}

void throw_bodies(const Blast& blast, const Fleet& fleet) {
  for (const auto& body : fleet.own()) {
    const Vec2 kick = kick_for(*body, blast);
    if (length(kick) == 0) continue;
    apply_impulse(*body, kick * body->mass, {});
    body->repose.calm_ticks = 0;
  }
  for (const auto& guest : fleet.guests()) {
    const Vec2 kick = guest->kick + kick_for(*guest, blast);
    guest->kick = {cap(kick.x, limits::kBodySpeed), cap(kick.y, limits::kBodySpeed)};
  }
}

void throw_water(const Blast& blast, const Liquid& liquid, Wake& wake) {
  const auto [centre, radius, speed] = blast;
  const Column column = liquid.column_at(centre);
  if (!liquid.environment().spans(centre.x) || !column.wet()) return;

  // Deeper, its dome is wider and lower. In the air it only presses down.
  const Vec2 place{centre.x, column.surface};
  const double depth = (centre.y - place.y) / radius;
  const double fading = 1 / (1 + depth * depth / (depth > 0 ? 2 : 1));
  const double push = kPlume * speed * fading;
  const double width = radius * length({1, depth / 2}) / 2;
  wake.disturbances.push({Disturbance::Kind::push, place, width, depth > kSurfaceBlast ? -push : push});
  add_spray({place, width, push}, wake);
  if (depth > kSurfaceBlast) {
    wake.disturbances.push({Disturbance::Kind::froth, place, 2 * width, fading});
    const double drops = kPlumeDrops * max(push - kSoftestPlume, 0) * std::sqrt(width);
    wake.emissions.push({Emission::Kind::fan, place, {0, -1.5 * push}, kPlumeSpread, drops});
  }
  if (depth > 0)
    wake.emissions.push(
        {Emission::Kind::bubbles, centre, {}, radius * min(depth, 0.7), kBubbles * radius * min(depth, 1)});
}

}  // namespace

void explode(const Blast& blast, const Fleet& fleet, const Liquid& liquid, Wake& wake) {
  const Blast capped{blast.position, blast.radius, min(blast.speed, limits::kSplashSpeed)};
  throw_bodies(capped, fleet);
  throw_water(capped, liquid, wake);
}

}  // namespace springwater
