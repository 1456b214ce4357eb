#include "bodies/repose.hpp"

#include <algorithm>

namespace springwater {
namespace {

constexpr double kCalmSpeed = 0.1;          // px/s
constexpr double kSunkCalmSpeed = 1;        // px/s; a body as dense as the water would drift on for many minutes
constexpr double kTremble = 0.4;            // px
constexpr double kSunk = 1 - 1e-6;          // share of the area
constexpr double kOutOfSight = 100;         // px beyond an open end, where a body no longer keeps the pool awake
constexpr double kFallenOutOfSight = 2000;  // px under the lowest ground, where the same holds
constexpr double kNudge = 0.05;             // rad/s

}  // namespace

void count_calm(BuiltInBody& body, const Environment& environment) {
  int& calm_ticks = body.repose.calm_ticks;
  const double x = body.motion.position.x;
  const double beyond = max(environment.left - x, x - environment.right);
  const bool fallen = body.motion.position.y - body.shape.reach > environment.bottom + kFallenOutOfSight;
  if (fallen || (beyond > body.shape.reach + kOutOfSight && !body.traits.anchor)) {
    calm_ticks = Repose::kCalmTicks;
    return;
  }
  const auto moved_from = [&](Vec2 position, double angle) {
    return length(body.motion.position - position) + std::abs(body.motion.angle - angle) * body.shape.reach;
  };
  if (calm_ticks == 0) {
    body.repose.spot = body.last.position;
    body.repose.spot_angle = body.last.angle;
  }
  // One that floats between two layers has a level to find, and a thick liquid lets it creep there.
  const Bath& bath = body.sweep.bath;
  const bool drifts = body.wetting.submerged > kSunk && bath.boundaries[0] <= 0;
  const double runniness = body.wetting.submerged > 0 ? bath.environment.liquid.runniness() : 1;
  const double bar = (drifts ? kSunkCalmSpeed : kCalmSpeed) * runniness;
  const bool slow = moved_from(body.last.position, body.last.angle) < bar * kTick;
  // Contacts are solved only nearly, so a body that is jammed or crushed trembles on its spot.
  const bool held = body.support.touching && moved_from(body.repose.spot, body.repose.spot_angle) < kTremble;
  const bool calm = held || (slow && (body.wetting.submerged > 0 || body.support.touching));
  calm_ticks = calm ? std::min(calm_ticks + 1, Repose::kCalmTicks) : 0;
  if (body.at_rest() && body.repose.tippy) {
    // Exact symmetry could balance a post on its end. Real water would not.
    body.motion.spin += kNudge;
    calm_ticks = 0;
  }
}

}  // namespace springwater
