// The boundaries between a map's liquids as they are seen. Like the surface, each is the cells' heights joined by a
// smooth curve. It follows the ripples by its share of the depth, so that a trough does not cut through a thin layer.
#pragma once

#include "map/strata.hpp"
#include "map/surface.hpp"

namespace springwater {

/// The boundaries across one cell, which must be the top cell of its liquids.
class Boundaries {
 public:
  /// px. The layer of each rank lies between the y of that index and the next.
  using Ys = std::array<double, limits::kLiquids + 1>;

  /// `strata` are those under the cell.
  Boundaries(const Cave& cave, const Cell& top, const Strata& strata);
  /// `x` runs from 0 to 1 across the column, and `surface` is the surface there.
  [[nodiscard]] Ys at(double x, const Surface::Ys& surface) const;

 private:
  /// A boundary at one side of the cell, or in its middle.
  struct Knot {
    double height = 0;
    double level = 0;  // that of the still surface over it
    double share = 0;  // of the surface's ripples
  };

  struct Curve {
    std::array<Knot, 3> knots{};     // at the left, the control point between, and at the right
    std::array<double, 2> sheets{};  // at each side, the thickness of what runs down a slope under it
  };

  [[nodiscard]] Knot knot_at(Side side, std::size_t rank, const Knot& own) const;
  [[nodiscard]] double sheet_at(Side side, std::size_t rank) const;

  const Cave* cave_;
  const Cell* top_;
  const Strata* strata_;
  std::size_t lowest_ = limits::kLiquids;  // the ranks of the layers that are there
  std::size_t highest_ = 0;
  std::array<Curve, limits::kLiquids> curves_{};  // under the layer of each rank
};

}  // namespace springwater
