// The top of the water as it is seen. It is the higher of a pond and a sheet. The pond is the cells' levels, joined by
// a smooth curve, with the ripples and the swell on that. The sheet is water that runs down a slope, and follows it.
#pragma once

#include "map/cave.hpp"
#include "map/lake_swell.hpp"

namespace springwater {

/// Whether a cell is the top of its water, with air over it.
inline bool has_surface(const Cave& cave, Cell& cell) {
  return cave.wet(cell) && !cell.roofed() && &cave.surface_of(cell) == &cell;
}
/// Looks sideways from a cell's surface, and gives the top cell of the water that it meets. Null at a wall.
Cell* level_with(const Cave& cave, const Cell& cell, Side side);
/// The cell that `level_with` gives, if the two share one free surface, or else null.
Cell* along_surface(const Cave& cave, const Cell& cell, Side side);
/// The cell on whose floor a cell's floor goes on, uphill or down. Null at a wall or a cliff.
Cell* along_ground(const Cave& cave, const Cell& cell, Side side);

/// The surface across one cell, which must be the top cell of its water. Each x runs from 0 to 1 across its column.
class Surface {
 public:
  /// The y of each, px, before the roof cuts them off.
  struct Ys {
    [[nodiscard]] double top() const { return max(min(pond, sheet), roof); }

    double roof;
    double pond;
    double sheet;
    double bed;
  };

  /// `back` is the share of a tick by which the caller's time is behind.
  Surface(const Cave& cave, const LakeSwell& swell, Cell& cell, double back);
  [[nodiscard]] Ys at(double x) const;

 private:
  /// How the water meets one side.
  struct Edge {
    double level = 0;
    double sheet = 0;
  };

  [[nodiscard]] double level_of(const Cell& cell) const { return cell.level() - back_ * cell.stir().rise; }
  [[nodiscard]] Edge edge_on_ground(const Cell& next, Side side) const;
  [[nodiscard]] Edge edge_towards(const Cell& other, Side side) const;
  /// Bends one side to meet its neighbour. `other` is what `level_with` gives there.
  void bend(Side side, const Cell* other);

  const Cave* cave_;
  const LakeSwell* swell_;
  const Cell* cell_;
  double back_;
  std::array<double, 3> levels_{};               // px: at its left, the control point between, and at its right
  std::array<double, 2> noses_{};                // px, the extra drop at each edge
  std::array<double, 2> sheets_{};               // px, the sheet's thickness at each edge
  std::array<double, 2> swells_{};               // the share of the swell that each edge has
  std::array<double, Stir::kNodes + 2> dips_{};  // px, the ripples, with a neighbour's node at each end
};

}  // namespace springwater
