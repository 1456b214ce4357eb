// The layers in which a map's liquids lie. Those of one column are always in order, the heaviest lowest, in each cell
// and through each grate that has liquid right under it.
#pragma once

#include "map/cave.hpp"

namespace springwater {

/// The layers of one cell, or of a stack of cells. Each index is a rank: 0 is the heaviest liquid of the map.
struct Strata {
  [[nodiscard]] bool has(std::size_t rank) const { return areas[rank] > 0; }
  /// The heights of a layer. One that is not there has no thickness, and lies where it would.
  [[nodiscard]] Range span(std::size_t rank) const { return {heights[rank], heights[rank + 1]}; }
  [[nodiscard]] double thickness_within(std::size_t rank, Range opening) const {
    return max(min(heights[rank + 1], opening.max) - max(heights[rank], opening.min), 0);
  }
  /// The area of the layers under one.
  [[nodiscard]] double area_under(std::size_t rank) const;
  /// The pressure that the layers over a height make there, as a height of liquid of density 1.
  [[nodiscard]] double weight_over(double height, const Substances& substances) const;

  std::array<double, limits::kLiquids + 1> heights{};
  std::array<double, limits::kLiquids> areas{};
};

/// The area of a liquid in a cell that is too little to be seen.
inline double film_area(const Cave& cave, const Cell& cell) { return kFilm / cave.layout().size * cell.width(); }

/// The layers of one cell.
Strata strata_in(const Cave& cave, const Cell& cell);
/// The layers from a cell down to its bed, as they are seen: a film of one liquid counts as part of the others.
Strata strata_under(const Cave& cave, const Cell& top);
/// All that lies from a cell down to its bed.
Volumes volumes_under(const Cell& top);
/// The liquid that is seen at the top of a cell.
inline LiquidId top_liquid(const Cave& cave, const Cell& cell) {
  return cell.layers ? cave.substances.top_of(cell.volumes(), film_area(cave, cell)) : kWater;
}
/// What that liquid is like in how it flows. It is looked for only if some liquid is thick.
inline const Substance& top_substance(const Cave& cave, const Cell& cell) {
  return cave.substances[cave.substances.any_viscous() ? top_liquid(cave, cell) : kWater];
}
/// Whether the same liquids stand at the same heights on both sides of an opening.
bool lie_alike(const Cave& cave, const Cell& a, const Cell& b, Range opening);

/// A point of a cell's gap at a height, or as near to that as the gap reaches.
Vec2 point_in(const Cave& cave, const Cell& cell, double height);

/// Puts the liquids from a cell down to its bed in order. No cell's area changes.
void restack(const Cave& cave, Cell& top);

}  // namespace springwater
