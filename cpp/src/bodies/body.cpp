#include "bodies/body.hpp"

#include "springwater/limits.hpp"

namespace springwater {

Twist Resistance::solve(Twist impulse) const {
  const double share = coupling / y;
  // The floor guards against rounding: in exact arithmetic the pivot is positive.
  const double turn = (impulse.spin - share * impulse.y) / max(spin - share * coupling, spin * 1e-9);
  return {impulse.x / x, impulse.y / y - share * turn, turn};
}

void set_velocity(Motion& motion, Twist velocity) {
  motion.velocity = {cap(velocity.x, limits::kBodySpeed), cap(velocity.y, limits::kBodySpeed)};
  motion.spin = cap(velocity.spin, limits::kBodySpin);
}

}  // namespace springwater
