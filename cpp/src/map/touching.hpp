// Where two liquids that react touch.
#pragma once

#include "base/few.hpp"
#include "map/strata.hpp"

namespace springwater {

/// A stretch along which two liquids touch: one over the other in a column, or side by side at a face.
struct Touching {
  /// One of the two, and the part of its cell that a crust would take.
  struct Part {
    Cell* cell = nullptr;  ///< the top cell of its liquids
    LiquidId liquid = kWater;
    Bounds crust;
    Vec2 inside;  ///< a point of its gap
    Vec2 beyond;  ///< a point of it that the crust would leave
  };

  std::size_t rule = 0;
  std::array<Part, 2> parts;
  Vec2 place;
  double length = 0;
  double ripeness = 0;  ///< the share of a whole crust that the thinner of the two could make
  double crumbs = 0;    ///< the area of the first, if that is so little, on the bed, that all of it would harden
};

using Touchings = Few<Touching, 16>;

/// Those in the stack under a cell, which must be the top one of its liquids, and those at the sides of that stack.
/// `crust` is how much of each liquid's depth a crust takes.
Touchings find_touchings(const Cave& cave, std::span<const ReactionDef> rules, Cell& top, double crust);

}  // namespace springwater
