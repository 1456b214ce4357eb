#include "map/scree.hpp"

namespace springwater {
namespace {

constexpr double kRepose = 0.65;  // the steepest slope on which it stays
constexpr int kFarthest = 64;     // cells that it may roll
constexpr int kHalvings = 24;

double middle_of(const Cell& cell) { return (cell.edge(kLeft) + cell.edge(kRight)) / 2; }

/// The height of a cell's bed, in its middle.
double bed_of(const Cell& cell) { return Cave::bed_and_roof(cell, middle_of(cell)).min; }

/// The top cell of the liquid that is open to one side of a cell, lowest down.
Cell* lowest_beside(const Cave& cave, const Cell& top, Side side) {
  Cell* found = nullptr;
  cave.visit_beside(Cave::bottom_of(top), side, [&](Cell& other) {
    if (found == nullptr) found = &cave.surface_of(other);
  });
  return found;
}

/// By how much the bed rises to a neighbour, for each tile across.
double slope_to(const Cell& cell, const Cell& other) {
  return (bed_of(other) - bed_of(cell)) / ((cell.width() + other.width()) / 2);
}

Cell& roll(const Cave& cave, Cell& start, LiquidId liquid, double area) {
  Cell* cell = &start;
  for (int steps = 0; steps < kFarthest; ++steps) {
    Cell* next = cell;
    double steepest = -kRepose;
    for (const Side side : {kLeft, kRight}) {
      Cell* const other = lowest_beside(cave, *cell, side);
      if (other == nullptr || Cave::bottom_of(*other).grate || volumes_under(*other)[liquid] < area) continue;
      const bool passes = opening(Cave::bottom_of(*cell), Cave::bottom_of(*other), side).min < bed_of(*cell) + area;
      if (!passes || slope_to(*cell, *other) >= steepest) continue;
      steepest = slope_to(*cell, *other);
      next = other;
    }
    if (std::exchange(cell, next) == next) break;
  }
  return *cell;
}

/// The slope of the bed about a cell, rising to the right.
double slope_at(const Cave& cave, const Cell& top) {
  double slope = 0;
  for (const Side side : {kLeft, kRight}) {
    if (const Cell* const other = lowest_beside(cave, top, side))
      slope += outward(side) * cap(slope_to(top, *other), kRepose) / 2;
  }
  return slope;
}

}  // namespace

Scree find_scree(const Cave& cave, Cell& top, LiquidId liquid, double area) {
  const Cell& cell = roll(cave, top, liquid, area);
  const Gap gap = Cave::lowest_of(cell).gap();
  const double bottom = Cave::bed_of(cell);
  const double level = gap.level_of(gap.area_under(bottom) + area);
  // Its top follows the bed, as far as it then stays in the liquid.
  const double tilt = cap(slope_at(cave, cell) * cell.width() / 2, max(cell.level() - level, 0) / 2);
  const auto area_at = [&](double height) {
    const std::array<Section, 2> sections{{{narrow(gap.left()), narrow(bottom - 2), narrow(height - tilt)},
                                           {narrow(gap.right()), narrow(bottom - 2), narrow(height + tilt)}}};
    return gap.overlap(Gap(sections), {bottom, 1e9}).area;
  };
  Range heights{bottom - std::abs(tilt), level + std::abs(tilt)};
  for (int i = 0; i < kHalvings; ++i) {
    const double middle = mix(heights.min, heights.max, 0.5);
    (area_at(middle) < area ? heights.min : heights.max) = middle;
  }
  const Range xs{cell.column + gap.left(), cell.column + gap.right()};
  const double under = bottom - 2 * std::abs(tilt) - cave.grain().up;
  return {{{{xs.min, under}, {xs.max, under}, {xs.max, heights.max + tilt}, {xs.min, heights.max - tilt}}},
          point_in(cave, cell, min(heights.max + std::abs(tilt) + 2 * cave.grain().up, cell.level()))};
}

}  // namespace springwater
