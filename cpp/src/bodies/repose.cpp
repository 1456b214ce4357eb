// When a body has come to rest, and when a rock is spent.
#include <algorithm>

#include "bodies/own_body.hpp"
#include "bodies/rock.hpp"

namespace springwater {
namespace {

constexpr double kCalmSpeed = 0.1;          // px/s
constexpr double kSunkCalmSpeed = 1;        // px/s; a body as dense as the water would drift on for many minutes
constexpr double kTremble = 0.4;            // px
constexpr double kSunk = 1 - 1e-6;          // share of the area
constexpr double kOutOfSight = 100;         // px beyond an open end, where a body no longer keeps the pool awake
constexpr double kFallenOutOfSight = 2000;  // px under the lowest ground, likewise
constexpr double kLodgedSpeed = 30;         // px/s, of a rock that has come down on other things
constexpr double kNudge = 0.05;             // rad/s

void count_calm(OwnBody& body, const Environment& environment) {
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
  const double bar = body.wetting.submerged > kSunk ? kSunkCalmSpeed : kCalmSpeed;
  const bool slow = moved_from(body.last.position, body.last.angle) < bar * kTick;
  // Contacts are solved only nearly, so a body that is jammed or crushed trembles on its spot.
  const bool held = body.repose.touching && moved_from(body.repose.spot, body.repose.spot_angle) < kTremble;
  const bool calm = held || (slow && (body.wetting.submerged > 0 || body.repose.touching));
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
  const bool lodged = rock.repose.touching && length(rock.motion.velocity) < kLodgedSpeed;
  const bool fallen = at.y - rock.shape.reach > liquid.environment().bottom;
  return rock.repose.grounded || lodged || afloat || fallen || !liquid.environment().spans(at.x);
}

}  // namespace

void watch_repose(OwnBody& body, const Liquid& liquid) {
  if (body.role == Role::lasting) return count_calm(body, liquid.environment());
  body.repose.calm_ticks = 0;
  if (body.opacity < 1 || is_spent(body, liquid)) body.opacity -= kRockFade;
}

}  // namespace springwater
