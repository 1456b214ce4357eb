// Archimedes' rise. The depths count what bodies take up as if it were water, and each body keeps the book of its own.
#include "map/map_liquid.hpp"

namespace springwater {
namespace {

// A level that rose wherever a wave covered a body would feed that wave. So what a body takes up is averaged first,
// and the change is spread over all the surface around it. These are shares of the way, each tick.
constexpr double kAveraging = 3 * kTick;
constexpr double kEasing = 1.5 * kTick;
constexpr double kLeaving = 8 * kTick;   // for a body that is out of the water: it must be done before a lake runs dry
constexpr int kSpread = 64;              // cells to each side
constexpr double kBalanced = 1;          // px² by which what a body has booked may differ from what it takes up
constexpr double kBalancedShare = 2e-3;  // share of that by which it may differ besides, since contacts tremble

/// Takes an area of one liquid from the nearest cells that are joined to one. Returns what they did not have.
double withdraw(Cave& cave, Cell& start, LiquidId liquid, double area) {
  List<Cell*>& queue = cave.queue();
  const auto reach = [&](Cell& cell) {
    if (std::exchange(cell.node, 0) < 0) queue.push(&cell);
  };
  reach(start);
  for (std::size_t i = 0; i < queue.size() && area > 0; ++i) {
    Cell& cell = *queue[i];
    if (const double taken = min(cell.volumes()[liquid], area); taken > Cell::kBrim) {
      cell.add(Volumes::only(liquid, -taken));
      cave.wake(cell);
      area -= taken;
    }
    cave.visit_neighbours(cell, reach);
  }
  for (Cell* cell : queue) cell->node = -1;
  queue.clear();
  return area;
}

}  // namespace

void MapLiquid::occupy(Vec2 place, double reach, double area, Occupied& booked) {
  const Spread spread{.width = kSpread, .liquid = booked.liquid, .stays_in_layer = true};
  // A body that leans on a bank has its middle over dry ground.
  const auto is_wet = [&](Vec2 point) {
    return environment_.spans(point.x) && glance_at(point).wet() && !cast(place, point);
  };
  std::optional<Vec2> wet;
  for (const double side : {0.0, -0.5, 0.5, -0.9, 0.9}) {
    if (const Vec2 point{place.x + side * reach, place.y}; area > 0 && !wet && is_wet(point)) wet = point;
  }
  if (!wet) {
    booked.wanted = 0;
    // A sunken hollow passes traces of a liquid that it is not in, which must not keep the lake awake.
    if (cave.substances.several() && std::abs(booked.area) <= kBalanced) return;
    const double asked = -booked.area * kLeaving;
    const double moved = change_depth(booked.place, asked, spread);
    booked.area += moved;
    // Among other liquids, too little of its own may be left there.
    if ((cave.substances.several() ? moved / asked < 0.5 : moved == 0) || std::abs(booked.area) <= kBalanced)
      vacate(booked);
    return;
  }
  // A crust that forms on its liquid then lies over the place.
  if (const std::optional<Spans> layers = layers_at(*wet, 0))
    wet->y = clamp(wet->y, (*layers)[booked.liquid].min, (*layers)[booked.liquid].max - kFilm);
  // It may have leapt or been put into other water.
  if (length(*wet - booked.place) > 2 * reach + cave.layout().size || cast(*wet, booked.place)) vacate(booked);
  booked.place = *wet;
  booked.wanted = mix(booked.wanted, area, kAveraging);
  if (std::abs(booked.wanted - booked.area) <= kBalanced + kBalancedShare * booked.wanted) return;
  const double change = (booked.wanted - booked.area) * kEasing;
  booked.area += change_depth(*wet, change > 0 ? room_at(*wet, change) : change, spread);
}

double MapLiquid::enclose(Vec2 place, double area, Occupied& booked) {
  if (!cave.layout().flows) return area;
  if (booked.area == 0) booked.place = place;
  booked.area += area;
  must_tick_ = true;
  return area;
}

void MapLiquid::vacate(Occupied& booked) {
  booked.wanted = 0;
  if (booked.area == 0) return;
  const double owed =
      booked.area + change_depth(booked.place, -booked.area, {.width = kSpread, .liquid = booked.liquid});
  booked.area = 0;
  Cell& cell = cave.nearest_cell(cave.to_tiles(booked.place));
  // Among other liquids, its own may have spread far. If it has run off, the cell owes the rest until more comes.
  const double missing = cell.layers ? withdraw(cave, cell, booked.liquid, owed / tile_area()) : owed / tile_area();
  cell.add(Volumes::only(booked.liquid, -missing));
}

}  // namespace springwater
