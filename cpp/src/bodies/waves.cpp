#include "bodies/waves.hpp"

namespace springwater {
namespace {

constexpr double kWaveGain = 0.5;        // share of displaced water that becomes waves
constexpr double kPlunge = 150;          // px/s above which a splash takes over from displacement
constexpr double kWaveReach = 14;        // px
constexpr double kDryGap = 4;            // px of clearance at least, before a body counts as out
constexpr double kFarGaps = 8;           // times that, for a body that is not rising
constexpr double kStruckWater = 0.8;     // px² for each px² of radius: about a quarter disc
constexpr double kGlancingShare = 0.25;  // of a sideways or upward speed, that splashes as a fall does
constexpr double kFarthestExit = 200;    // px; a body found higher than this was put there, and drew no water up

}  // namespace

void make_waves(const Body& body, const Surroundings& around, const Strip& strip, const Immersion& before,
                const Immersion& after, double dt) {
  if (before.area + after.area <= 0) return;
  const double plunge = body.motion.velocity.y / kPlunge;
  const double near = after.nearness(body.shape);
  const double gain = kWaveGain * near / (1 + plunge * plunge);
  const double covered = near * strip.cell * min(dt / kTick, 1);
  for (std::size_t i = 0; i < strip.cells; ++i) {
    if (before.cell_area[i] + after.cell_area[i] <= 0) continue;
    around.medium->displace((strip.index[i] + strip.index[i + 1]) / 2, max(kWaveReach, 2 * strip.cell),
                            gain * (after.cell_area[i] - before.cell_area[i]), covered);
  }
}

Crossing cross_surface(Body& body, const Surroundings& around, const Immersion& after, Vec2 velocity) {
  const double gap = max(kDryGap, body.shape.reach / 4);
  // A trough that drops away under a body is no exit: the body must be rising, or far clear.
  const bool out = after.clearance > (velocity.y < 0 ? gap : kFarGaps * gap);
  if (body.wet ? !out : after.area <= 0) return {};
  body.wet = !body.wet;

  const double radius = (after.high.x - after.low.x) / 2;
  const double offset = after.area > 0 && !body.shape.round ? after.moment.x / after.area : 0;
  const double x = clamp(body.motion.position.x + cap(offset, radius), around.basin().left, around.basin().right);
  // The body shares its momentum with the water under it.
  const double shared = body.mass / (body.mass + kStruckWater * radius * radius);
  if (body.wet) {
    around.medium->strike(x, (max(velocity.y, 0) + std::abs(velocity.x) * kGlancingShare) * shared, radius);
  } else if (after.clearance < body.shape.reach + kFarthestExit) {
    around.medium->strike(x, min(velocity.y, 0) * shared * kGlancingShare, radius);
  }
  return {body.id, body.wet ? Direction::enter : Direction::exit, {x, around.profile.at(x).y}, length(velocity)};
}

}  // namespace springwater
