#pragma once

#include <span>

#include "springwater/vec2.hpp"

namespace springwater {

/// A circle, which is one point and a radius, or a polygon. A polygon may run either way, and may cross itself.
struct Region {
  std::span<const Vec2> points;  ///< px
  double radius = 0;             ///< px
};

}  // namespace springwater
