#pragma once

#include "pool/cushion.hpp"
#include "pool/floor.hpp"
#include "springwater/options.hpp"
#include "springwater/vec2.hpp"

namespace springwater {

/// Whether a point is where float32 can still place it.
constexpr bool in_world(Vec2 point) { return limits::kPosition.holds(point.x) && limits::kPosition.holds(point.y); }

/// Where the water is, and what pulls on it: the one value that surface, bodies and spray share.
struct Basin {
  /// It goes on pointing at the options' floor.
  void place(const Options& options);

  [[nodiscard]] bool spans(double x) const { return x >= left && x <= right; }
  [[nodiscard]] bool walled() const { return ends != Ends::open; }
  /// Whether `x` is past an open end where the ground stops, with no sea beyond.
  [[nodiscard]] bool over_the_edge(double x) const {
    return !walled() && !spans(x) && floor.at(clamp(x, left, right)) <= level;
  }
  /// dy/dx of water at rest.
  [[nodiscard]] double rest_slope() const { return -gravity_x / gravity; }

  double left = 0;       ///< px
  double right = 0;      ///< px
  double level = 0;      ///< px, the y of water at rest
  double depth = 0;      ///< px, of a flat floor
  double gravity = 0;    ///< px/s²
  double gravity_x = 0;  ///< px/s²
  double through = 0;    ///< px/s of current that the water itself runs at, from sea to sea
  double drift = 0;      ///< px/s of current that only carries things
  double density = 1;    ///< of the liquid
  double drag = 1;       ///< of the liquid
  Ends ends = Ends::reflect;
  Floor floor;
  Cushion cushion;
};

}  // namespace springwater
