// Water that is added to a map or taken from it.
#include "base/few.hpp"
#include "map/map_liquid.hpp"
#include "map/strata.hpp"
#include "map/surface.hpp"

namespace springwater {
namespace {

constexpr double kHeapWidth = 0.75;    // tiles to each side, for each root of the area that is poured
constexpr double kSteepestHeap = 1.5;  // tiles between the levels of neighbours that share it
constexpr int kWidestHeap = 64;        // cells to each side
constexpr int kMostDraws = 8;  // times that water is taken in one call, each from the surface that the last has left
constexpr double kLeastRoom = 1e-4;  // tiles; less is the rounding error of a full cave
constexpr double kSplay = 0.45;      // share of its fall that a stream turns into a run to each side

/// A cell, and how much of what is poured it takes against the others.
struct Share {
  Cell* cell;
  double weight;
};

using Heap = Few<Share, 2 * kWidestHeap + 3>;

/// The cells that water spreads over at once: those under a band of 2 `width` + 1 tiles, whose middle is at `across`.
Heap find_heap(const Cave& cave, Cell& middle, double across, int width) {
  const auto weight_of = [&](const Cell& cell) {
    const double covered = min(cell.column + cell.edge(kRight), across + width + 0.5) -
                           max(cell.column + cell.edge(kLeft), across - width - 0.5);
    return max(covered, 0);
  };
  Heap heap;
  heap.push({&middle, weight_of(middle)});
  for (const Side side : {kLeft, kRight}) {
    const std::size_t most = heap.size() + kWidestHeap + 1;
    for (Cell* cell = &middle; heap.size() < most;) {
      Cell* const next = level_with(cave, *cell, side);
      if (next == nullptr || weight_of(*next) == 0 || cave.bottomless(*next) ||
          std::abs(next->level() - cell->level()) > kSteepestHeap)
        break;
      heap.push({next, weight_of(*next)});
      cell = next;
    }
  }
  return heap;
}

/// The cells of a heap in which a liquid is seen.
Heap with_liquid(const Cave& cave, const Heap& heap, LiquidId liquid) {
  Heap kept;
  for (const Share& share : heap) {
    if (strata_under(cave, *share.cell).has(cave.substances.rank_of(liquid))) kept.push(share);
  }
  return kept;
}

/// The nearest cell within a tile of a place in the ground, straight up, down or to a side.
Cell* open_cell_near(const Cave& cave, Vec2 place) {
  for (int halvings = 10; halvings >= 0; --halvings) {
    for (const Vec2 way : {Vec2{0, 1}, {-1, 0}, {1, 0}, {0, -1}}) {
      if (Cell* const cell = cave.cell_at(place + way * (1.0 / (1 << halvings)))) return cell;
    }
  }
  return nullptr;
}

/// The depth of the water that stands in a cell, down to its bed or to `lowest`.
double depth_over(const Cell& cell, double lowest) {
  return max(cell.contour ? cell.mean_depth() : cell.level() - max(Cave::bed_of(cell), lowest), 0);
}

int heap_width(double tiles) { return floor_within(kHeapWidth * std::sqrt(tiles), 0, kWidestHeap); }

}  // namespace

double MapLiquid::change_cell(Cell& top, double area, const Spread& spread) {
  area = max(area, -top.area_over(spread.intake));
  Volumes change = Volumes::only(spread.liquid.value_or(kWater), area);
  if (area < 0 && top.layers) {
    // It is drawn from the layers at the intake first.
    double under_intake = 0;
    for (const Cell* cell = &Cave::bottom_of(top); cell <= &top; ++cell)
      under_intake += cell->area_under(spread.intake);
    const Volumes spare = cave.substances.slice(volumes_under(top), {under_intake, 1e300});
    change = spread.liquid ? Volumes::only(*spread.liquid, max(area, -spare[*spread.liquid]))
                           : cave.substances.slice(spare, {0, -area}) * -1;
  }
  if (spread.splays && area > 0) {
    cave.bring(top, change);
  } else if (change.total() != 0) {
    top.add(change);
    cave.wake(top);
  }
  restack(cave, top);
  return change.total();
}

double MapLiquid::change_depth(Vec2 place, double area, const Spread& spread) {
  if (!cave.layout().flows || !environment_.spans(place.x)) return 0;
  const double across = min(cave.to_tiles(place).x, cave.layout().columns);
  double left = area / tile_area();
  for (int draw = 0; draw < kMostDraws && left != 0; ++draw) {
    Cell* const middle = surface_near(place);
    if (middle == nullptr) break;
    Heap heap = find_heap(cave, *middle, across, spread.width);
    if (spread.stays_in_layer && middle->layers) heap = with_liquid(cave, heap, spread.liquid.value_or(kWater));
    double weights = 0;
    for (const Share& share : heap) weights += share.weight;
    for (const auto& [cell, weight] : heap) {
      left -= change_cell(*cell, cell == heap.end()[-1].cell ? left : left * weight / max(weights, weight), spread);
      weights -= weight;
    }
  }
  return area - left * tile_area();
}

double MapLiquid::pour(Vec2 place, double area, double spread, LiquidId liquid) {
  if (area > 0 && cave.layout().flows && environment_.spans(place.x) && column_before(place, 0, Detail::floor).buried) {
    // It is from a body that is walled in.
    const Vec2 buried = cave.to_tiles(place);
    if (Cell* const cell = open_cell_near(cave, buried)) {
      cave.bring(*cell, Volumes::only(liquid, area / tile_area()));
      return area;
    }
    if (cave.trapped.reserve(cave.trapped.size() + 1)) {
      cave.trap(buried, Volumes::only(liquid, area / tile_area()));
      return area;
    }
  }
  return change_depth(
      place, area,
      {.width = heap_width(std::abs(area) * spread / tile_area()), .splays = spread > 1, .liquid = liquid});
}

void MapLiquid::drain(Vec2 place, double intake, double area, std::optional<LiquidId> liquid) {
  if (column_before(place, 0, Detail::floor).buried) return;
  change_depth(place, -area,
               {.width = heap_width(area * kStreamSpread / tile_area()),
                .intake = cave.to_tiles(Vec2{place.x, intake}).y,
                .liquid = liquid});
}

double MapLiquid::room_at(Vec2 place, double area) {
  if (column_before(place, 0, Detail::floor).buried) return 0;
  Cell* const cell = cave.layout().flows && environment_.spans(place.x) ? surface_near(place) : nullptr;
  if (cell == nullptr) return area;
  const double wanted = max(area / tile_area(), kLeastRoom);
  const double room = cave.room_around(*cell, wanted);
  return room == wanted ? area : room < kLeastRoom ? 0 : room * tile_area();
}

void MapLiquid::impinge(Vec2 place, Vec2 velocity, double area) {
  Cell* const middle = surface_near(place);
  if (middle == nullptr || !cave.layout().flows) return;
  const double size = cave.layout().size;
  const double across = cave.to_tiles(place).x;
  const double half = area / (2 * tile_area());
  const int width = heap_width(8 * half) + 1;
  for (const Side side : {kLeft, kRight}) {
    Cell* cell = middle;
    for (int i = 0; i <= width; ++i) {
      Cell* const next = level_with(cave, *cell, side);
      if (next == nullptr || !Cave::meets(*cell, *next, side)) break;
      // The water runs away from the very place where it lands, wherever that is in its tile.
      const double away = cell->column + cell->edge(side) - across;
      const double run = (velocity.x + cap(2 * away, 1) * kSplay * max(velocity.y, 0)) / size;
      // Each face takes its share of the momentum, mixed into all the water that stands there.
      const double share = half * clamp(width + 0.5 - std::abs(away), 0, 1);
      const double standing = (depth_over(*cell, 0) + depth_over(*next, cell->floor)) / 2;
      Stir& own = cave.wake(*cell);
      Stir& other = cave.wake(*next);
      float& speed = keeps_speed(*cell, *next, side) ? own.speed[side] : other.speed[opposite(side)];
      if (share > 0) speed = narrow(mix(speed, run, share / (half + width * standing)));
      cell = next;
    }
  }
}

}  // namespace springwater
