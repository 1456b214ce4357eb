#include "bodies/wake.hpp"

#include <utility>

#include "bodies/plough.hpp"

namespace springwater {
namespace {

constexpr double kWaveGain = 0.5;  // share of displaced water that becomes waves
constexpr double kPlunge = 150;    // px/s above which a splash takes over from displacement
constexpr double kSkim = 110;      // px/s sideways, above which a hull's own waves do
constexpr double kMostGain = 1.5;  // the most that `wake` scales displacement, or a body would bob for ever

constexpr double kSheddingTime = 0.3;  // s in which most of the air or water that it has carried across is let go
constexpr double kBriskFroude = 0.6;   // speed over √(g size), from which a body drags the surface along with it
constexpr double kTug = 1;             // share of its speed beyond that, that the surface takes
constexpr double kTrailDrops = 0.3;    // for each px of way and root px of waterline

/// Bubbles from a body that has plunged in, and drips from one that has leapt out.
void shed_entrained(Body& body, double dt, Wake& wake) {
  double& entrained = body.wetting.entrained;
  if (entrained == 0 || (body.wetting.wet && body.wetting.submerged < 0.5)) return;
  const double count = entrained < 1 ? entrained : entrained * min(dt / kSheddingTime, 1);
  entrained -= count;
  const auto [position, angle, velocity, spin] = body.motion;
  if (body.wetting.wet) {
    wake.emissions.push({Emission::Kind::bubbles, position, velocity * 0.3, 0, body.shape.reach, count});
  } else {
    wake.emissions.push({Emission::Kind::fan, position, velocity * 0.5, 0.3 * std::sqrt(std::sqrt(body.shape.area)),
                         0.4, count, velocity.x * 0.3});
  }
}

/// A body that goes briskly down through the surface pulls a dimple, and one that comes up brings water with it.
void drag_surface(const Body& body, const Liquid& liquid, const Immersion& under, double dt, Wake& wake) {
  const auto [position, angle, velocity, spin] = body.motion;
  const double waterline = under.waterline[0];
  const double brisk = kBriskFroude * std::sqrt(liquid.environment().gravity * std::sqrt(body.shape.area));
  const double excess = body.traits.wake * (std::abs(velocity.y) - brisk);
  if (waterline < 1 || excess <= 0) return;
  const double x = position.x + cap(under.waterline[1] / waterline, body.shape.reach);
  const Vec2 place{x, liquid.column_at({x, position.y}).surface};
  // One that has just plunged in has its crater.
  if (velocity.y > 0 && body.wetting.entrained == 0)
    wake.disturbances.push({Disturbance::Kind::drip, place, waterline, kTug * excess * min(dt / kTick, 1)});
  if (velocity.y > 0) return;
  const double root = std::sqrt(waterline);
  for (const double side : {-0.4, 0.4}) {
    wake.emissions.push({Emission::Kind::fan,
                         {x + side * waterline, place.y},
                         velocity * 0.65,
                         0.33 * root,
                         0.12,
                         kTrailDrops * excess * min(dt, kTick) * root});
  }
}

/// The water that it has pushed aside.
void displace(const Body& body, const Sweep& sweep, double dt, Wake& wake) {
  const Strip& strip = sweep.strip;
  const Immersion& before = sweep.before;
  const Immersion& after = sweep.after;
  const double plunge = body.motion.velocity.y / kPlunge;
  const double skim = body.motion.velocity.x / kSkim;
  const double near = after.nearness(body.shape);
  const double gain = kWaveGain * min(body.traits.wake, kMostGain) * near / (1 + plunge * plunge + skim * skim);
  const double cover = near * strip.cell * min(dt / kTick, 1);
  for (std::size_t i = 0; i < strip.cells; ++i) {
    if (before.cell_area[i] + after.cell_area[i] <= 0) continue;
    wake.disturbances.push({Disturbance::Kind::heap, strip.middle_of(i), max(kWaveReach, 2 * strip.cell),
                            gain * (after.cell_area[i] - before.cell_area[i]), cover});
  }
}

}  // namespace

void add_wake(Body& body, const Liquid& liquid, Sweep& sweep, Wake& wake) {
  if (sweep.dt == 0 && sweep.slam.share == 0) return;
  add_slam(std::exchange(sweep.slam, {}), sweep.bath.environment, wake);
  const double dt = std::exchange(sweep.dt, 0);
  if (dt > 0) shed_entrained(body, dt, wake);
  if (dt > 0 && sweep.before.area + sweep.after.area > 0) {
    displace(body, sweep, dt, wake);
    plough(body, liquid, sweep, dt, wake);
    drag_surface(body, liquid, sweep.after, dt, wake);
  }
  if (wake.disturbances.empty()) return;
  wake.origin = Vec2{body.inner().x, liquid.column_at(body.inner()).surface - kFilm};
}

double wading_loss(const Body& body, const Liquid& liquid) {
  const double share = body.wetting.submerged;
  if (share <= 0 || share >= 1 - 1e-6) return 0;
  // Form drag on its wet height, times its speed along the surface. Going in or out is a splash.
  const double size = std::sqrt(body.shape.area);
  const double speed = std::abs(body.motion.velocity.x - liquid.current_at(body.motion.position, size).velocity.x);
  return liquid.environment().density_of(body.wetting.makeup, 1) * body.traits.wake * kFormDrag * share * size * speed *
         speed * speed;
}

}  // namespace springwater
