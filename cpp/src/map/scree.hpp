// A little liquid that hardens on the bed of another is loose rock. It rolls down anything steep, and heaps up in a
// mound.
#pragma once

#include "map/strata.hpp"

namespace springwater {

/// Where some loose rock comes to lie.
struct Scree {
  std::array<Vec2, 4> corners;  ///< it fills what is open of this polygon
  Vec2 inside;                  ///< a point of the gap that it lies in, and that is left open if any is
};

/// For `area` of rock that forms under a cell. It stays where `liquid` covers it.
Scree find_scree(const Cave& cave, Cell& top, LiquidId liquid, double area);

}  // namespace springwater
