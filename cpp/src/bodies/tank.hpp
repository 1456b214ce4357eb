#pragma once

#include "bodies/body.hpp"
#include "bodies/immersion.hpp"

namespace springwater {

/// The floor and two endlessly tall walls, which hold the pool's own bodies.
struct Tank {
  double left;   ///< px
  double right;  ///< px
  double floor;  ///< px

  /// Cuts `velocity` to what `dt` seconds leave room for. Returns whether the floor pushed back.
  bool block(const Body& body, const Immersion& bounds, const Resistance& resistance, double dt, Twist& velocity) const;

  /// How far a body must be moved to be inside. One wider than the tank is centred.
  [[nodiscard]] Vec2 way_in(Vec2 position, const Immersion& bounds) const;
};

}  // namespace springwater
