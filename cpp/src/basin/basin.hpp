#pragma once

#include "basin/cushion.hpp"
#include "springwater/options.hpp"
#include "springwater/vec2.hpp"

namespace springwater {

/// Whether a point is where float32 can still place it.
constexpr bool in_world(Vec2 point) { return limits::kPosition.holds(point.x) && limits::kPosition.holds(point.y); }

/// Where the water is, and what pulls on it: the one value that surface, bodies and spray share.
struct Basin {
  void place(const Options& options) {
    left = options.x;
    right = options.x + options.width;
    level = options.y;
    depth = options.depth;
    gravity = options.gravity;
    ends = options.ends;
    cushion = Cushion::over(depth);
  }

  [[nodiscard]] bool spans(double x) const { return x >= left && x <= right; }
  /// px, the floor's y.
  [[nodiscard]] double floor_at(double /*x*/) const { return level + depth; }

  double left = 0;     ///< px
  double right = 0;    ///< px
  double level = 0;    ///< px, the y of water at rest
  double depth = 0;    ///< px
  double gravity = 0;  ///< px/s²
  Ends ends = Ends::reflect;
  Cushion cushion;
};

}  // namespace springwater
