#pragma once

#include "bodies/body.hpp"
#include "bodies/tank.hpp"
#include "curve/profile.hpp"

namespace springwater {

/// What bodies do to the water. The pool passes it on to the surface and the spray.
class Wake {
 public:
  /// As Surface::displace.
  virtual void displace(double index, double reach, double area, double covered) = 0;
  /// A body of `radius` px has crossed the surface, giving the water `speed` px/s, positive down.
  virtual void strike(double x, double speed, double radius) = 0;

 protected:
  Wake() = default;
  Wake(const Wake&) = default;
  Wake& operator=(const Wake&) = default;
  ~Wake() = default;
};

struct Surroundings {
  Profile profile;
  Tank tank{};
  double gravity = 0;  ///< px/s²
  Wake* wake = nullptr;
};

/// Moves a body through `dt` seconds of gravity, lift and drag, and of `push` px/s² from elsewhere.
/// Reports a crossing in `crossing`, unless that already holds one.
void advance(Body& body, const Surroundings& around, double dt, Twist push, Crossing& crossing);

/// Takes stock of a body where it stands, and puts one of the pool's own inside the tank.
void place(Body& body, const Surroundings& around);

}  // namespace springwater
