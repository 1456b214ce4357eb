#include "map/slabs.hpp"

#include "map/boundaries.hpp"

namespace springwater {
namespace {

constexpr float kThinnest = 1e-3F;  // px; less water or air than this is rounding error

Surface::Ys between(const Surface::Ys& a, const Surface::Ys& b, double share) {
  return {mix(a.roof, b.roof, share), mix(a.pond, b.pond, share), mix(a.sheet, b.sheet, share),
          mix(a.bed, b.bed, share)};
}

/// The share of the way from one value to another at which they pass 0, or else 1.
double crossing(double a, double b) { return a * b < 0 ? a / (a - b) : 1; }

bool is_dry(const Station& a, const Station& b) { return max(a.floor - a.top, b.floor - b.top) < kThinnest; }

/// One liquid of a cell that has several.
struct Layer {
  Boundaries boundaries;
  std::size_t rank;
};

/// Adds a station for each spring's edge and each corner of the ground, and where the pond meets the sheet or the roof.
bool add_stations(const Cave& cave, const Cell& cell, const Surface& surface, const Layer* layer,
                  List<Station>& stations) {
  const Gap gap = cell.gap();
  const std::span<const Section> sections = gap.sections();
  if (!stations.reserve(stations.size() + 3 * (sections.size() + Stir::kNodes))) return false;
  const auto add = [&](double x, const Surface::Ys& ys) {
    Range span{ys.top(), ys.bed};
    if (layer != nullptr) {
      const Boundaries::Ys all = layer->boundaries.at(x, ys);
      span = {all[layer->rank + 1], all[layer->rank]};
    }
    stations.push({narrow(cave.x_of(cell.column + x)), narrow(span.min), narrow(span.max),
                   cell.roof == cave.sky() ? -INFINITY : narrow(ys.roof), 0, 0, 0});
  };
  double x = sections[0].x;
  Surface::Ys ys = surface.at(x);
  add(x, ys);
  for (std::size_t next = 1; next < sections.size();) {
    const double to = min((std::floor(x * Stir::kNodes) + 1) / Stir::kNodes, sections[next].x);
    if (to == sections[next].x) ++next;
    const Surface::Ys ahead = surface.at(to);
    const double shore = crossing(ys.pond - ys.sheet, ahead.pond - ahead.sheet);
    const double roof = crossing(ys.pond - ys.roof, ahead.pond - ahead.roof);
    for (const double share : {min(shore, roof), max(shore, roof)}) {
      if (share < 1 && cell.contour) add(mix(x, to, share), between(ys, ahead, share));
    }
    add(to, ahead);
    x = to;
    ys = ahead;
  }
  return true;
}

/// Leaves out a shaped cell's dry ends, and marks what is a free surface. Returns what is left.
std::span<Station> trimmed(std::span<Station> stations, const Cell& cell, bool covered) {
  while (cell.contour && stations.size() > 1 && is_dry(stations[0], stations[1])) stations = stations.subspan(1);
  while (cell.contour && stations.size() > 1 && is_dry(stations.end()[-2], stations.back()))
    stations = stations.first(stations.size() - 1);
  for (std::size_t i = 1; i < stations.size() && !cell.roofed() && !covered; ++i) {
    const Station& a = stations[i - 1];
    const Station& b = stations[i];
    const bool has_air = max(a.top - a.roof, b.top - b.roof) >= kThinnest;
    stations[i - 1].free = !cell.contour || (has_air && !is_dry(a, b)) ? 1 : 0;
  }
  return stations;
}

}  // namespace

bool Slabs::find(const Cave& cave, const LakeSwell& swell, const Bounds& view, double back, LiquidId liquid) {
  const auto [low, high] = cave.to_tiles(view);
  const int columns = cave.layout().columns;
  for (int column = floor_within(low.x, 0, columns); column < floor_within(std::ceil(high.x), 0, columns); ++column) {
    const std::span<Cell> near = cave.cells_near(column, {low.y, high.y});
    for (Cell* cell = near.data(); cell < near.data() + near.size(); ++cell) {
      if (!cave.wet(*cell) || cell->ceiling <= low.y || cell->floor >= high.y) continue;
      cell = &cave.surface_of(*cell);
      if (!add(cave, swell, *cell, back, liquid)) return false;
    }
  }
  return true;
}

bool Slabs::add(const Cave& cave, const LakeSwell& swell, Cell& top, double back, LiquidId liquid) {
  const std::size_t rank = cave.substances.rank_of(liquid);
  const Strata strata = top.layers ? strata_under(cave, top) : Strata{};
  if (top.layers && !strata.has(rank)) return true;
  std::optional<Layer> layer;
  if (std::ranges::count_if(strata.areas, [](double area) { return area > 0; }) > 1)
    layer = Layer{Boundaries(cave, top, strata), rank};
  const bool covered = layer && strata.area_under(cave.substances.count()) > strata.area_under(rank + 1);
  const std::size_t first = stations.size();
  if (!add_stations(cave, top, Surface(cave, swell, top, back), layer ? &*layer : nullptr, stations)) return false;
  const std::span<Station> own = trimmed(std::span(stations).subspan(first), top, covered);
  return own.size() <= 1 ||
         list.append({static_cast<std::size_t>(own.data() - stations.begin()), own.size(),
                      narrow(cave.y_of(min(top.head, cave.sky()))), covered ? 0 : top.stir().foam, &top});
}

}  // namespace springwater
