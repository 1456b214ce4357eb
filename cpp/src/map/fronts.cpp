#include "map/fronts.hpp"

#include "liquid/roller.hpp"
#include "map/strata.hpp"
#include "map/surface.hpp"

namespace springwater {
namespace {

constexpr int kLongest = 24;          // cells of a front, to each side
constexpr double kBreaking = 0.3;     // the slope between two levels that may be a bore
constexpr double kLowest = 6;         // px; a lower front is a ripple
constexpr Range kClosing{0.15, 0.5};  // speeds, over √(g height), at which it starts to whiten and is all white
constexpr double kAirPerBubble = 60;  // px² of water that falls through a hole
constexpr double kLeastCover = 12;    // px of water over a hole, under which its air comes up unseen

/// The last level along a surface, for as long as that goes on steeply up (1) or down (-1).
double end_of_slope(const Cave& cave, const Cell& start, Side side, double way) {
  const Cell* cell = &start;
  for (int steps = 0; steps < kLongest; ++steps) {
    const Cell* const next = level_with(cave, *cell, side);
    if (next == nullptr || next->roofed() || next->level() < cell->floor ||
        (next->level() - cell->level()) * way <= kGentleSlope * (cell->width() + next->width()) / 2)
      break;
    cell = next;
  }
  return cell->level();
}

/// In a bore or a jump, the higher water gains on the lower. In a fall or a rapid it does not.
void whiten_bore(const Cave& cave, Cell& high, Cell& low, Side way, double gravity, Sprays& sprays) {
  const double size = cave.layout().size;
  const double height = (high.level() - max(low.level(), high.floor)) * size;
  const double closing = (high.stir().flow - low.stir().flow) * outward(way) * size;
  if (height < kLowest / 2 || closing <= 0 || high.full() || low.full() || !cave.wet(high)) return;
  const double vigour = min((closing / std::sqrt(gravity * height) - kClosing.min) / (kClosing.max - kClosing.min), 1) *
                        top_substance(cave, high).runniness();
  if (vigour <= 0) return;
  for (Cell* cell : {&high, &low})
    cell->motion->foam = narrow(max(cell->motion->foam, vigour * min(height / kLowest, 1)));
  if (height < kLowest || sprays.full()) return;
  Emission spray =
      roller_spray(cave.to_pixels({high.column + mix(high.edge(way), high.edge(opposite(way)), 0.25), high.level()}),
                   height, outward(way), high.stir().flow * size, gravity);
  // Its height is that of one face, a part of the whole front.
  spray.count *= 2 * vigour;
  sprays.push(spray);
}

/// As much air comes up through a hole as water goes down.
void vent_hole(const Cave& cave, const Cell& cell, const Face& face, Sprays& sprays) {
  const double size = cave.layout().size;
  if (!cell.is_stacked() || cell.mean_depth() * size < kLeastCover || sprays.full()) return;
  const double radius = min(cell.width() * size, kLeastCover) / 2;
  const Vec2 place = cave.to_pixels(point_in(cave, cell, face.sill + radius / size));
  sprays.push({Emission::Kind::bubbles, place, {}, 0, radius, min(face.flux * size * size / kAirPerBubble, 1)});
}

}  // namespace

Range front_through(const Cave& cave, const Cell& high, const Cell& low, Side way) {
  return {end_of_slope(cave, low, way, -1), end_of_slope(cave, high, opposite(way), 1)};
}

void whiten_breakers(const Cave& cave, Lake& lake, double gravity, Sprays& sprays) {
  for (const Face& face : lake.faces) {
    Cell& from = *lake.site(face.from).cell;
    if (face.falls() && face.side == kDown && face.flux > 0) vent_hole(cave, from, face, sprays);
    if (face.falls() || face.side == kDown) continue;
    Cell& to = *lake.site(face.to).cell;
    const double drop = from.level() - to.level();
    if (drop > kBreaking * face.run) whiten_bore(cave, from, to, face.side, gravity, sprays);
    if (drop < -kBreaking * face.run) whiten_bore(cave, to, from, opposite(face.side), gravity, sprays);
  }
}

}  // namespace springwater
