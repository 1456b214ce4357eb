#pragma once

#include "springwater/limits.hpp"
#include "springwater/vec2.hpp"

namespace springwater {

/// Whether a point is where float32 can still place it.
constexpr bool in_world(Vec2 point) { return limits::kPosition.holds(point.x) && limits::kPosition.holds(point.y); }

/// What holds all over a liquid: its extent, what pulls on it, and what it is like.
struct Environment {
  [[nodiscard]] bool spans(double x) const { return x >= left && x <= right; }
  /// Whether a wall stops what would leave the pool by going between these two x.
  [[nodiscard]] bool walls_in(double from, double to) const { return walled && spans(from) && !spans(to); }
  /// dy/dx of water at rest.
  [[nodiscard]] double rest_slope() const { return -gravity_x / gravity; }

  double left = 0;            ///< px
  double right = 0;           ///< px
  double bottom = 0;          ///< px, the y of the lowest ground
  double resolution = 1;      ///< px; the surface has no finer detail
  double gravity = 0;         ///< px/s²
  double gravity_x = 0;       ///< px/s², rightward
  double density = 1;         ///< relative to water
  double drag = 1;            ///< relative to water
  bool walled = true;         ///< endlessly tall walls stand at `left` and `right`
  bool keeps_volume = false;  ///< what is poured in stays; otherwise it only churns the surface
};

}  // namespace springwater
