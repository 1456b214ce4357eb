#pragma once

#include "base/math.hpp"
#include "springwater/body.hpp"
#include "springwater/limits.hpp"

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

/// Sets a motion's velocities, within the limits.
constexpr void set_velocity(Motion& motion, Twist velocity) {
  motion.velocity = {cap(velocity.x, limits::kBodySpeed), cap(velocity.y, limits::kBodySpeed)};
  motion.spin = cap(velocity.spin, limits::kBodySpin);
}

/// The impulse that a change of velocity takes over one step: a body's mass, with the water's drag and lift
/// folded in. A symmetric matrix, in which only heave and spin are coupled.
struct EffectiveMass {
  double x = 0;
  double y = 0;
  double coupling = 0;
  double spin = 0;

  /// The change of velocity that an impulse makes.
  [[nodiscard]] constexpr Twist solve(Twist impulse) const {
    const double share = coupling / y;
    // The lower bound guards against rounding: in exact arithmetic the pivot is positive.
    const double turn = (impulse.spin - share * impulse.y) / max(spin - share * coupling, spin * 1e-9);
    return {impulse.x / x, impulse.y / y - share * turn, turn};
  }
};

constexpr EffectiveMass operator+(EffectiveMass a, EffectiveMass b) {
  return {a.x + b.x, a.y + b.y, a.coupling + b.coupling, a.spin + b.spin};
}
constexpr EffectiveMass operator*(EffectiveMass a, double scale) {
  return {a.x * scale, a.y * scale, a.coupling * scale, a.spin * scale};
}
constexpr Twist operator*(EffectiveMass a, Twist b) {
  return {a.x * b.x, a.y * b.y + a.coupling * b.spin, a.coupling * b.y + a.spin * b.spin};
}

/// px/s, of the part of a body that is at a point of the world.
inline Vec2 velocity_at(const Motion& motion, Vec2 point) {
  const Vec2 arm = point - motion.position;
  return motion.velocity + Vec2{-arm.y, arm.x} * motion.spin;
}

}  // namespace springwater
