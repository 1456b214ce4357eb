// How much of each liquid is in a region. A column that lies wholly in it counts exactly, with its films. Any other
// counts as it is seen.
#include "liquid/gauge.hpp"
#include "map/map_liquid.hpp"
#include "map/slabs.hpp"

namespace springwater {
namespace {

bool is_covered(const Cave& cave, const Cell& top, Gauge& gauge) {
  const double level = max(max(top.level(), min(top.floor_top(), top.ceiling)), top.floor + cave.grain().up);
  return gauge.covers(box_of(cave.to_pixels({top.column + top.edge(kLeft), Cave::bed_of(top)}),
                             cave.to_pixels({top.column + top.edge(kRight), level})));
}

}  // namespace

std::optional<Volumes> MapLiquid::volumes_in(Gauge& gauge, float back) const {
  Volumes exact;
  const auto [low, high] = cave.to_tiles(gauge.box());
  for (int column = cave.column_at(low.x); column <= cave.column_at(high.x); ++column) {
    for (Cell& cell : cave.cells_near(column, {low.y, high.y})) {
      const Volumes own = cell.volumes();
      if (own.areas != Volumes().areas && is_covered(cave, cave.wet(cell) ? cave.surface_of(cell) : cell, gauge))
        exact += own;
    }
  }
  for (const auto& [place, area, makeup] : cave.trapped) {
    if (gauge.holds(cave.to_pixels(place))) exact += makeup.of(area);
  }
  Volumes volumes = exact * tile_area();
  for (const LiquidId liquid : cave.substances.order()) {
    Slabs found;
    if (!found.find(cave, swell_, gauge.box(), back, liquid)) return {};
    for (const Slab& slab : found.list) {
      if (!is_covered(cave, *slab.top, gauge))
        volumes[liquid] += gauge.area_of(std::span(found.stations).subspan(slab.first, slab.count));
    }
  }
  return volumes;
}

}  // namespace springwater
