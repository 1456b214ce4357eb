#pragma once

#include "map/lake_swell.hpp"

namespace springwater {

/// The water that one gap holds between a floor and the next air or ground above it.
struct Slab {
  std::size_t first;  ///< its leftmost station
  std::size_t count;
  float head;  ///< px, the y to which its pressure would raise it
  float foam;  ///< 0 to 1
  const Cell* top;
};

/// The slabs of one liquid in a view, by columns from the left. Their stations have no head or foam yet.
struct Slabs {
  /// `back` is the share of a tick by which the caller's time is behind. False when memory has run out.
  [[nodiscard]] bool find(const Cave& cave, const LakeSwell& swell, const Bounds& view, double back, LiquidId liquid);
  [[nodiscard]] const Station& end(const Slab& slab, Side side) const {
    return stations[slab.first + (side == kLeft ? 0 : slab.count - 1)];
  }

  List<Slab> list;
  List<Station> stations;

 private:
  [[nodiscard]] bool add(const Cave& cave, const LakeSwell& swell, Cell& top, double back, LiquidId liquid);
};

}  // namespace springwater
