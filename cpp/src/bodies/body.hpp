#pragma once

#include "base/math.hpp"
#include "bodies/shape.hpp"

namespace springwater {

/// One value for each way a body can move: velocities, accelerations or impulses.
struct Twist {
  double x = 0;
  double y = 0;
  double spin = 0;
};

constexpr Twist operator+(Twist a, Twist b) { return {a.x + b.x, a.y + b.y, a.spin + b.spin}; }
constexpr Twist operator*(Twist a, double scale) { return {a.x * scale, a.y * scale, a.spin * scale}; }
constexpr Twist operator-(Twist a, Twist b) { return a + b * -1; }
constexpr double dot(Twist a, Twist b) { return a.x * b.x + a.y * b.y + a.spin * b.spin; }
constexpr Twist velocity_of(const Motion& motion) { return {motion.velocity.x, motion.velocity.y, motion.spin}; }

/// A body's resistance to an impulse over one step: its mass, with the water's drag and lift
/// folded in. A symmetric matrix, in which only heave and spin are coupled.
struct Resistance {
  double x;
  double y;
  double coupling;
  double spin;

  [[nodiscard]] Twist solve(Twist impulse) const;
};

constexpr Resistance operator+(Resistance a, Resistance b) {
  return {a.x + b.x, a.y + b.y, a.coupling + b.coupling, a.spin + b.spin};
}
constexpr Resistance operator*(Resistance a, double scale) {
  return {a.x * scale, a.y * scale, a.coupling * scale, a.spin * scale};
}
constexpr Twist operator*(Resistance a, Twist b) {
  return {a.x * b.x, a.y * b.y + a.coupling * b.spin, a.coupling * b.y + a.spin * b.spin};
}

enum class Kind : std::uint8_t { free, rock, stray_rock, guest };

struct Body {
  BodyId id = 0;
  Kind kind = Kind::free;
  std::uint32_t birth = 0;
  double tag = 0;
  double density = 0;
  Traits traits;
  Shape shape;
  Motion motion;
  double mass = 0;     ///< px² of water
  double inertia = 0;  ///< px⁴ of water

  double submerged = 0;
  double added_mass = 0;  ///< px² of water that its heave carried along in its last step
  double air = 0;         ///< bubbles that it has taken down, and has yet to let go
  double run = 0;         ///< px that it has sped along since it last shed a wave
  int calm_ticks = 0;
  bool wet = false;       ///< lags `submerged`, so that bobbing makes no events
  bool grounded = false;  ///< touched the floor in its last step
  bool tippy = false;     ///< floats in a balance that any nudge would upset

  // Bodies of the pool's own.
  Motion last;  ///< a tick ago
  double opacity = 1;
  bool bound = false;     ///< kinematic, and on its way to the goal
  Vec2 goal;              ///< px
  double goal_angle = 0;  ///< rad

  // Guests.
  bool expecting = false;
  bool unsettled = false;     ///< changed since its last step, so its balance may be gone
  Twist expected;             ///< velocity after the engine's step, if only gravity and water act
  Twist last_push;            ///< velocity a second that other things added in the step before
  double load = 0;            ///< the most that other things have pressed on it of late, in its own weights
  Vec2 kick;                  ///< px/s from a blast, for its next step
  double last_dt = 0;         ///< s
  double resting_share = -1;  ///< `submerged` on falling asleep
};

inline constexpr int kCalmTicks = 30;  ///< in a row, after which a body counts as at rest

void transfer(Archive& archive, Body& body);
Status check(const Traits& traits);

/// Sets a motion's velocities, within the limits.
void set_velocity(Motion& motion, Twist velocity);

}  // namespace springwater
