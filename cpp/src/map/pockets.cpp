#include "map/pockets.hpp"

#include "map/strata.hpp"

namespace springwater {
namespace {

constexpr double kLip = 0.5;    // tiles by which a wave may dip under an opening before air is sucked in
constexpr double kSlack = 2;    // tiles by which a lake may fall before the water that it holds up follows
constexpr double kEven = 1e-3;  // a difference of heads that is only rounding

// What a search has found out about a cell, in `node`.
constexpr int kUnknown = -1;
constexpr int kKnown = 0;

/// Whether two neighbours are in one gap, with a grate between them.
bool are_stacked(const Cell& a, const Cell& b) { return a.column == b.column && a.edge(kLeft) == b.edge(kLeft); }

/// The heights between which two neighbours meet. A grate is both at once.
Range opening(const Cell& a, const Cell& b) {
  if (are_stacked(a, b)) return {max(a.floor, b.floor), max(a.floor, b.floor)};
  return opening(a, b, a.column + a.edge(kLeft) < b.column + b.edge(kLeft) ? kRight : kLeft);
}

bool share_air(const Cell& a, const Cell& b) {
  if (are_stacked(a, b)) return a.floor < b.floor ? !a.full() && b.area() <= 0 : !b.full() && a.area() <= 0;
  return max(a.level(), b.level()) < opening(a, b).max - Cell::kBrim;
}

bool share_water(const Cell& a, const Cell& b) {
  if (are_stacked(a, b)) return (a.floor < b.floor ? a : b).full();
  return min(a.level(), b.level()) > opening(a, b).min + Cell::kBrim;
}

/// Whether a cell's water stands against the air of another.
bool spills(const Cell& from, const Cell& to) {
  if (are_stacked(from, to)) return to.floor < from.floor && !to.full() && from.area() > 0;
  const auto [sill, lintel] = opening(from, to);
  return min(from.level(), lintel) > max(to.level(), sill) + Cell::kBrim;
}

/// By how much the liquids of a cell press harder at a height than water would, as a height of water.
double overweight(const Cave& cave, const Cell& cell, double height) {
  if (!cell.layers) return 0;
  const Substances& substances = cave.substances;
  // Under its floor, its lowest liquid counts as going on.
  const double under =
      max(cell.floor - height, 0) * substances.mean_of(substances.from_bottom(cell.volumes(), kEven)).density;
  return (strata_in(cave, cell).weight_over(height, substances) + under) / substances[kWater].density -
         max(cell.level() - height, 0);
}

/// The head, in water, at which `other` balances a cell that it shares water with.
double head_across(const Cave& cave, const Cell& cell, const Cell& other) {
  const double sill = opening(cell, other).min;
  return cell.head + overweight(cave, cell, sill) - overweight(cave, other, sill);
}

bool is_balanced(const Cave& cave, const Cell& a, const Cell& b) {
  return std::abs(head_across(cave, a, b) - b.head) <= kEven && lie_alike(cave, a, b, opening(a, b));
}

/// Goes on from the cells in the queue: air has one pressure throughout, and water one head.
void spread(Cave& cave, bool through_water) {
  List<Cell*>& queue = cave.queue();
  for (std::size_t i = 0; i < queue.size(); ++i) {  // NOLINT(*-loop-convert): it grows
    Cell& cell = *queue[i];
    cave.visit_neighbours(cell, [&](Cell& other) {
      if (other.node == kKnown) return;
      if (share_air(cell, other)) {
        other.pressure = cell.pressure;
        other.head = narrow(other.level() + cell.pressure);
      } else if (through_water && share_water(cell, other)) {
        other.head = narrow(head_across(cave, cell, other));
        other.pressure = other.full() ? 0 : narrow(other.head - other.level());
      } else {
        return;
      }
      other.node = kKnown;
      queue.push(&other);
    });
  }
}

void start_from(Cave& cave, Cell& cell) {
  cell.node = kKnown;
  cell.pressure = 0;
  cell.head = narrow(cell.level());
  cave.queue().push(&cell);
}

/// Balances all that is joined to the cells in the queue.
void balance(Cave& cave, bool sealed) {
  spread(cave, false);
  spread(cave, true);
  // A sealed cave takes its zero of pressure from its thinnest air, or with no air from its highest water.
  double thinnest_air = 1e9;
  double highest_water = 1e9;
  for (const Cell* cell : cave.queue()) {
    double& least = cell->full() ? highest_water : thinnest_air;
    least = min(least, cell->head - cell->level());
  }
  const float shift = sealed ? narrow(thinnest_air < 1e9 ? thinnest_air : highest_water) : 0;
  for (Cell* cell : cave.queue()) {
    cell->head -= shift;
    const double over = cell->head - cell->level();
    cell->pressure = narrow(!cell->full() ? over : over < 0 ? over - kSlack : 0);
  }
  cave.queue().clear();
}

/// Brings the pressure of a cell, and of all that are joined to it, to within `most` of 0.
void relieve(Cave& cave, Cell& start, float most) {
  const float sign = start.pressure < 0 ? -1 : 1;
  List<Cell*>& queue = cave.queue();
  const auto release = [&](Cell& cell) {
    if (cell.pressure * sign <= most) return;
    cell.pressure = most > 0 ? most * sign : 0;
    cave.wake(cell);
    queue.push(&cell);
  };
  release(start);
  for (std::size_t i = 0; i < queue.size(); ++i) cave.visit_neighbours(*queue[i], release);  // NOLINT(*-loop-convert)
  queue.clear();
}

void vent(Cave& cave, Cell& start) { relieve(cave, start, 0); }

template <typename Visit>
void visit_cells(Cave& cave, Visit visit) {
  for (int column = 0; column < cave.layout().columns; ++column) {
    for (Cell& cell : cave.cells(column)) visit(cell);
  }
}

}  // namespace

void vent_between(Cave& cave, Cell& a, Cell& b) {
  if (a.pressure == b.pressure) return;
  // Air that reaches an opening under water lets go of what suction holds up. A pocket only bleeds there.
  const bool sucks_air = (a.pressure < 0) != (b.pressure < 0) && min(a.level(), b.level()) <= opening(a, b).max - kLip;
  if (!share_air(a, b) && !sucks_air) return;
  vent(cave, a);
  vent(cave, b);
}

void bleed_pocket(Cave& cave, Cell& cell, const Cell& open) {
  cave.visit_neighbours(cell, [&](const Cell& other) {
    const double lintel = opening(cell, other).max;
    const double enough = max(open.level() - lintel + overweight(cave, open, lintel), 0);
    if (other.pressure < cell.pressure && cell.level() < lintel && enough < cell.pressure - kEven)
      relieve(cave, cell, narrow(enough));
  });
}

bool join_pocket(const Cave& cave, Cell& dug) {
  if (dug.pressure != 0) return false;
  cave.visit_neighbours(dug,
                        [&](const Cell& other) { dug.pressure = dug.pressure == 0 ? other.pressure : dug.pressure; });
  return dug.pressure != 0;
}

void open_pockets(Cave& cave, Cell& dug) {
  cave.visit_neighbours(dug, [&](Cell& other) { vent_between(cave, dug, other); });
  if (!dug.full() && (dug.roof == cave.sky() || cave.at_open_edge(dug))) vent(cave, dug);
}

void balance_pockets(Cave& cave) {
  visit_cells(cave, [&](Cell& cell) {
    if (cell.ceiling == cave.sky() || (cave.at_open_edge(cell) && !cell.full())) start_from(cave, cell);
  });
  balance(cave, false);
  visit_cells(cave, [&](Cell& cell) {
    if (cell.node == kKnown) return;
    start_from(cave, cell);
    balance(cave, true);
  });
  visit_cells(cave, [&](Cell& cell) {
    cell.node = kUnknown;
    if (!cave.layout().flows) return;
    if (cell.area() > 0 && cave.at_open_edge(cell)) cave.wake(cell);
    cave.visit_neighbours(cell, [&](Cell& other) {
      vent_between(cave, cell, other);
      if (spills(cell, other) || (share_water(cell, other) && !is_balanced(cave, cell, other))) cave.wake(cell);
    });
  });
  // From here on, a full cell's head is a height of its own liquid.
  visit_cells(cave, [&](Cell& cell) {
    if (!cell.layers || !cell.full()) return;
    const double density = cave.substances[cell.volumes().most()].density;
    cell.head = narrow(mix(cell.level(), cell.head, cave.substances[kWater].density / density));
  });
}

}  // namespace springwater
