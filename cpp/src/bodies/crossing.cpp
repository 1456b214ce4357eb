// A body going in or coming out.
#include "bodies/integration.hpp"

namespace springwater {
namespace {

constexpr double kDryGap = 4;            // px of clearance at least, before a body counts as out
constexpr double kFarGaps = 8;           // times that, for a body that is not rising
constexpr double kGlancingShare = 0.25;  // of a sideways or upward speed, that splashes as a fall does
constexpr double kFarthestExit = 200;    // px; a body found higher than this was put there, and drew no water up

constexpr double kAirlessPlunge = 150;  // px/s
constexpr double kSpeedPerBubble = 70;  // px/s of plunge, at a radius of 1 px
constexpr double kMostAir = 60;         // bubbles

}  // namespace

void note_crossing(Body& body, const Liquid& liquid, Vec2 velocity, Sweep& sweep) {
  if (sweep.crossing.direction != Direction::none) return;
  const Immersion& after = sweep.after;
  bool& wet = body.wetting.wet;
  const double gap = max(kDryGap, body.shape.reach / 4);
  // A trough that drops away under a body is no exit: the body must be rising, or far clear.
  const bool out = after.clearance > (velocity.y < 0 ? gap : kFarGaps * gap);
  if (wet ? !out : after.area <= 0) return;
  wet = !wet;

  const Environment& environment = liquid.environment();
  const double radius = (after.high.x - after.low.x) / 2;
  const double offset = after.area > 0 && !body.shape.round ? after.moment.x / after.area : 0;
  const double middle = body.motion.position.x + cap(offset, radius);
  const double x = clamp(middle, environment.left, environment.right);
  const Column column = liquid.column_at({x, body.motion.position.y});
  const Vec2 place{x, column.surface};
  sweep.crossing = {body.id, wet ? Direction::enter : Direction::exit, place, length(velocity)};
  if (!column.wet() || !(environment.spans(middle) || environment.walled)) return;

  const double mass = body.traits.kinematic ? max(body.mass, body.shape.area) : body.mass;
  const double shared = body.traits.wake * momentum_share(mass, radius, environment);
  if (wet) {
    body.wetting.trapped_air =
        min(max(velocity.y - kAirlessPlunge, 0) * shared * std::sqrt(radius) / kSpeedPerBubble, kMostAir);
    sweep.slam = {place, radius, (max(velocity.y, 0) + std::abs(velocity.x) * kGlancingShare) * shared};
  } else if (after.clearance < body.shape.reach + kFarthestExit) {
    sweep.slam = {place, radius, min(velocity.y, 0) * shared * kGlancingShare};
  }
}

}  // namespace springwater
