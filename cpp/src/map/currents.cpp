// How a map's water moves at a point. Its vertical speed follows from continuity: what enters a cell through its sides
// between two heights must leave through one of them.
#include "map/map_liquid.hpp"

namespace springwater {
namespace {

constexpr int kWidestShaft = 8;  // tiles

/// The area a second that enters a cell through its sides, between two heights.
double side_inflow(const Cave& cave, Cell& cell, Range heights) {
  double inflow = 0;
  for (const Side side : {kLeft, kRight}) {
    cave.visit_beside(cell, side, [&](const Cell& other) {
      const auto [sill, lintel] = opening(cell, other, side);
      const double wet = min(min(cell.level(), lintel), heights.max) - max(sill, heights.min);
      inflow -= max(wet, 0) * speed_between(cell, other, side) * outward(side);
    });
  }
  return inflow;
}

/// The area a second that goes down through a cell at a height: as reckoned from its floor, and from its top.
Vec2 downflow(const Cave& cave, Cell& cell, double height) {
  const double through_floor = cell.grate ? cell.stir().speed[kDown] * cell.width_at(cell.floor) : 0;
  const double through_top =
      (cell.full() && cell.under_grate() ? cell.above().stir().speed[kDown] : -cell.stir().rise / kTick) *
      cell.width_at(cell.level());
  return {through_floor - side_inflow(cave, cell, {-1, height}), through_top + side_inflow(cave, cell, {height, 1e9})};
}

/// Tiles a second, downward. The cells of a shaft move as one.
double sinking_speed(const Cave& cave, Cell& cell, double height) {
  Cell* first = &cell;
  double across = cell.width();
  for (const Side side : {kLeft, kRight}) {
    for (Cell* at = &cell; across <= kWidestShaft && (at = cave.open_beside(*at, side, height)) != nullptr;) {
      across += at->width();
      if (side == kLeft) first = at;
    }
  }
  const bool alone = across > kWidestShaft || height >= cell.level();
  Vec2 sum;
  for (Cell* at = alone ? &cell : first; at != nullptr; at = alone ? nullptr : cave.open_beside(*at, kRight, height))
    sum = sum + downflow(cave, *at, height);
  // The two reckonings differ by what a drain takes or a stream brings, and both of those draw water down.
  return max(sum.x, sum.y) / (alone ? cell.width() : across);
}

}  // namespace

Cell* MapLiquid::water_near(Vec2 point) const {
  Cell* cell = cave.cell_at(cave.to_tiles(point));
  if (cell != nullptr && !cave.wet(*cell)) cell = &cave.surface_of(*cell);
  return cell != nullptr && cave.wet(*cell) ? cell : nullptr;
}

double MapLiquid::drift_at(Vec2 point) const {
  const Cell* const cell = water_near(point);
  return cell != nullptr ? cap(cell->stir().flow * cave.layout().size, limits::kBodySpeed) : 0;
}

Current MapLiquid::current_at(Vec2 point, double reach) const {
  Cell* const cell = water_near(point);
  if (cell == nullptr) return {};
  const double height = cave.to_tiles(point).y;
  const auto in_px = [&](double speed) { return cap(speed * cave.layout().size, limits::kBodySpeed); };
  Current current{.velocity = {in_px(cell->stir().flow), 0},
                  .sinking = cell->flowing() ? in_px(sinking_speed(cave, *cell, height)) : 0};
  const double exposure = cell->roofed() ? 0 : swell_.exposure(cave, cave.surface_of(*cell));
  if (exposure == 0) return current;
  const double distance = point.x - environment_.left;
  current.velocity.y = exposure * (swell_.at(distance, 0) - swell_.at(distance, 1)) / kTick;
  if (reach > 0)
    current.swell_slope = exposure * (swell_.at(distance + reach, 0) - swell_.at(distance - reach, 0)) / (2 * reach);
  return current;
}

}  // namespace springwater
