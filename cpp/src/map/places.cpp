// What is at a point or in a view.
#include "map/boundaries.hpp"
#include "map/map_liquid.hpp"
#include "map/surface.hpp"

namespace springwater {
namespace {

constexpr double kAbyss = 600;         // px under the map, where what has left it is gone
constexpr double kOnTheGround = 1e-3;  // px inside the ground within which a point still counts as in the gap
constexpr double kGlance = 0.5;        // tiles from a level, beyond which its slope does not matter to a particle

/// px by which a cell's ripples stand off its level, at most.
double ripple_height(const Cell& cell) {
  double most = 0;
  for (const float dip : cell.stir().dip) most = max(most, std::abs(dip));
  return most;
}

}  // namespace

Cell* MapLiquid::surface_near(Vec2 point) const {
  const Vec2 place = cave.to_tiles(point);
  if (cave.layout().open_edges && (place.y < 0 || !environment_.spans(point.x))) return nullptr;
  Cell& cell = cave.surface_of(cave.nearest_cell(place));
  return cave.bottomless(cell) ? nullptr : &cell;
}

Column MapLiquid::column_before(Vec2 point, double back, Detail detail) const {
  const auto [across, height] = cave.to_tiles(point);
  const MapLayout& layout = cave.layout();
  const double abyss = environment_.bottom + kAbyss;
  if (layout.open_edges && (height < 0 || !environment_.spans(point.x))) return {abyss, abyss, true};
  const Vec2 place{clamp(across, 0, layout.columns), height};
  Cell* const holder = cave.cell_at(place, kOnTheGround / layout.size);
  if (holder == nullptr) {
    const double y = min(point.y, environment_.bottom);
    return {.surface = y, .floor = y, .buried = true};
  }
  Cell& cell = cave.surface_of(*holder);
  if (cave.bottomless(cell)) return {abyss, abyss, true};
  const double x = place.x - cell.column;
  const auto [bed, roof] = Cave::bed_and_roof(cell, x);
  const double floor = cave.y_of(bed);
  if (detail == Detail::floor || !cave.wet(cell)) return {floor, floor};
  const LiquidId liquid = cell.layers ? top_liquid(cave, cell) : kWater;
  const auto flooded = [&] {
    return Column{cave.y_of(roof), floor, false, true, false, max(cell.head - roof, 0) * layout.size, liquid};
  };
  if (cell.roofed()) return flooded();
  const double rough = cave.y_of(cell.level()) +
                       cell.stir().dip[static_cast<std::size_t>(floor_within(x * Stir::kNodes, 0, Stir::kNodes - 1))];
  const auto is_far = [&](double y) { return std::abs(y - rough) > kGlance * layout.size + swell_.height(); };
  // On shaped ground, the water may be a sheet, or may meet a slanting roof.
  const bool is_pond = !cell.contour || (cell.level() > cell.floor_top() && is_far(cave.y_of(roof)));
  if (detail == Detail::glance && is_pond && is_far(point.y))
    return roof < cell.level() ? flooded() : Column{.surface = rough, .floor = floor, .liquid = liquid};
  const Surface::Ys ys = Surface(cave, swell_, cell, back).at(x);
  return cell.contour && ys.pond < ys.roof ? flooded() : Column{.surface = ys.top(), .floor = floor, .liquid = liquid};
}

std::optional<Spans> MapLiquid::layers_at(Vec2 point, float back) const {
  const Vec2 place = cave.to_tiles(point);
  Cell* const holder = cave.substances.several() ? cave.cell_at(place, kOnTheGround / cave.layout().size) : nullptr;
  if (holder == nullptr || !cave.wet(cave.surface_of(*holder))) return {};
  Cell& top = cave.surface_of(*holder);
  const double x = place.x - top.column;
  const Strata strata = strata_under(cave, top);
  const Boundaries::Ys ys = Boundaries(cave, top, strata).at(x, Surface(cave, swell_, top, back).at(x));
  Spans spans{};
  for (const LiquidId liquid : cave.substances.order())
    spans[liquid] = {ys[cave.substances.rank_of(liquid) + 1], ys[cave.substances.rank_of(liquid)]};
  return spans;
}

bool MapLiquid::sinks_at(Vec2 point, LiquidId liquid) const {
  const Vec2 place = cave.to_tiles(point);
  Cell* const holder = cave.cell_at(place);
  if (holder == nullptr) return false;
  const Cell& top = cave.surface_of(*holder);
  const std::size_t rank = cave.substances.rank_of(liquid);
  return cave.wet(top) && cave.substances.rank_of(top_liquid(cave, top)) > rank &&
         place.y > strata_under(cave, top).heights[rank + 1];
}

Column MapLiquid::shown_at(Vec2 point, float back) const {
  const MapLayout& layout = cave.layout();
  const Vec2 place = cave.to_tiles(point);
  const bool outside = !(place.x >= 0 && place.x < layout.columns && place.y > 0);
  if (outside) return {.bottomless = layout.open_edges, .buried = !layout.open_edges};
  return solid_at(point) ? Column{.buried = true} : column_before(point, back);
}

bool MapLiquid::solid_at(Vec2 point) const {
  // A tile holds its top edge and not its bottom one, and so does all ground.
  constexpr double kUnder = 1e-9;
  const Vec2 place = cave.to_tiles(point) - Vec2{0, kUnder};
  const bool inside = place.x >= 0 && place.x < cave.layout().columns && place.y > 0 && place.y < cave.layout().rows;
  return inside && cave.cell_at(place) == nullptr;
}

double MapLiquid::agitation(double from, double to) const {
  double slumped = 0;
  for (const Cell* cell : cave.awake())
    slumped += Range{from, to}.holds(cave.x_of(cell->column + 0.5)) ? max(cell->stir().breaking, 0) : 0;
  const double size = cave.layout().size;
  return environment_.liquid.density * environment_.gravity * slumped * size * size * size / kTick;
}

bool MapLiquid::stirs(const Bounds& box) const {
  const auto [low, high] = cave.to_tiles(box);
  const int columns = cave.layout().columns;
  for (int column = floor_within(low.x, 0, columns); column <= floor_within(high.x, -1, columns - 1); ++column) {
    for (Cell& cell : cave.cells_near(column, {low.y, high.y})) {
      if (cell.area() <= 0 || cell.floor >= high.y || cell.ceiling <= low.y) continue;
      const double swell = swell_.moving() && !cell.full() ? swell_.exposure(cave, cell) * swell_.height() : 0;
      const double crest = (cell.contour ? max(cell.level(), cell.floor_top()) : cell.level()) +
                           (ripple_height(cell) + swell) / cave.layout().size;
      if ((cell.awake() || swell > 0) && crest >= low.y) return true;
    }
  }
  return false;
}

Bounds MapLiquid::bounds() const {
  // Water that stands over the map is never at rest, unless walls hold it all across.
  double level = max(cave.layout().rows, cave.nearest_cell({0, cave.sky()}).level());
  for (const Cell* cell : cave.awake()) level = max(level, cell->level());
  return {{environment_.left, cave.y_of(level) - swell_.height()}, {environment_.right, environment_.bottom}};
}

void MapLiquid::take(const Disturbance& disturbance) {
  Cell* const cell = environment_.spans(disturbance.place.x) ? surface_near(disturbance.place) : nullptr;
  if (cell != nullptr) ripples_.take(cave, *cell, cave.to_tiles(disturbance.place).x, disturbance);
}

}  // namespace springwater
