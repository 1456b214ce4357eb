// When a body has come to rest, and when a rock is spent.
#include <algorithm>

#include "bodies/own_body.hpp"
#include "bodies/rock.hpp"

namespace springwater {
namespace {

constexpr double kCalmSpeed = 0.1;    // px/s
constexpr double kSunkCalmSpeed = 1;  // px/s; a body as dense as the water would drift on for many minutes
constexpr double kSunk = 1 - 1e-6;    // share of the area
constexpr double kOutOfSight = 100;   // px beyond an open end, where a body no longer keeps the pool awake
constexpr double kNudge = 0.05;       // rad/s

void count_calm(OwnBody& body, const Environment& environment) {
  int& calm_ticks = body.repose.calm_ticks;
  const double x = body.motion.position.x;
  if (max(environment.left - x, x - environment.right) > body.shape.reach + kOutOfSight && !body.traits.anchor) {
    calm_ticks = Repose::kCalmTicks;
    return;
  }
  const double moved = length(body.motion.position - body.last.position) +
                       std::abs(body.motion.angle - body.last.angle) * body.shape.reach;
  const double bar = body.wetting.submerged > kSunk ? kSunkCalmSpeed : kCalmSpeed;
  const bool calm = moved < bar * kTick && (body.wetting.submerged > 0 || body.repose.grounded);
  calm_ticks = calm ? std::min(calm_ticks + 1, Repose::kCalmTicks) : 0;
  if (body.at_rest() && body.repose.tippy) {
    // Exact symmetry could balance a post on its end. Real water would not.
    body.motion.spin += kNudge;
    calm_ticks = 0;
  }
}

/// Whether a rock has gone as far as it will.
bool is_spent(const OwnBody& rock, const Liquid& liquid) {
  const Vec2 at = rock.motion.position;
  if (rock.role == Role::stray_rock) return at.y > liquid.column_at(at).floor;
  const bool afloat = rock.wetting.submerged > 0 && floats_rocks(liquid.environment(), rock.density);
  return rock.repose.grounded || afloat || !liquid.environment().spans(at.x);
}

}  // namespace

void watch_repose(OwnBody& body, const Liquid& liquid) {
  if (body.role == Role::lasting) return count_calm(body, liquid.environment());
  body.repose.calm_ticks = 0;
  if (body.opacity < 1 || is_spent(body, liquid)) body.opacity -= kRockFade;
}

}  // namespace springwater
