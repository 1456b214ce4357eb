// Finding cells, and waking them.
#include "map/cave.hpp"

#include <algorithm>

namespace springwater {
namespace {

/// It never falls along a column's list.
double reach_of(const Cell& cell) { return cell.contour ? cell.contour->reach : cell.roof; }

/// The first cell of the first gap that reaches up to a height.
Cell* first_reaching(std::span<Cell> cells, double height) {
  return std::partition_point(cells.data(), cells.data() + cells.size(),
                              [=](const Cell& cell) { return reach_of(cell) < height; });
}

bool covers(const Cell& cell, double x, Side side) {
  if (!cell.contour) return true;
  const Range edges{cell.edge(kLeft), cell.edge(kRight)};
  return edges.holds(x) && (side == kRight ? x < edges.max || x == 1 : x > edges.min);
}

/// The cell at a height, in the gap of which `cell` is the lowest.
Cell& climb(Cell& cell, double height) {
  Cell* at = &cell;
  while (at->under_grate() && at->ceiling <= height) at = &at->above();
  return *at;
}

}  // namespace

std::span<Cell> Cave::cells_near(int column, Range heights) const {
  const std::span<Cell> all = cells(column);
  Cell* const first = first_reaching(all, min(heights.min, sky_));
  Cell* end = first;
  while (end < all.data() + all.size() && (end->is_stacked() || end->floor <= heights.max)) ++end;
  return {first, end};
}

Cave::Stretch Cave::cluster(int column, Range heights) const {
  const std::span<Cell> all = cells(column);
  auto first = static_cast<std::size_t>(first_reaching(all, heights.min) - all.data());
  std::size_t end = first;
  while (first > 0 && first < all.size() && reach_of(all[first - 1]) >= all[first].floor) --first;
  while (end < all.size() && all[end].floor <= max(heights.max, end > first ? reach_of(all[end - 1]) : heights.max))
    ++end;
  return {column, first, end};
}

Cell* Cave::cell_at(Vec2 place, double slack, Side side) const {
  if (!(place.x >= 0 && place.x <= layout_.columns)) return nullptr;
  const int column = column_at(side == kRight ? place.x : std::ceil(place.x) - 1);
  const double x = place.x - column;
  const double height = min(place.y, sky_ - 1);
  const std::span<Cell> all = cells(column);
  for (Cell* cell = first_reaching(all, height - slack); cell < all.data() + all.size(); ++cell) {
    if (cell->is_stacked()) continue;
    if (cell->floor > height + slack) break;
    if (!covers(*cell, x, side)) continue;
    const auto [floor, roof] = cell->contour ? cell->gap().at(x) : Range{cell->floor, cell->roof};
    if (height >= floor - slack && height < roof + slack) return &climb(*cell, clamp(height, floor, roof));
  }
  return nullptr;
}

Cell& Cave::nearest_cell(Vec2 place) const {
  place.x = clamp(place.x, 0, layout_.columns);
  if (Cell* const cell = cell_at(place)) return *cell;
  const int column = column_at(place.x);
  const double x = place.x - column;
  const std::span<Cell> all = cells(column);
  Cell* nearest = &all.back();
  double least = 1e300;
  const auto consider = [&](Cell& cell) {
    if (cell.is_stacked() || !covers(cell, x, kRight)) return;
    const auto [floor, roof] = cell.gap().at(x);
    const double distance = max(floor - place.y, place.y - roof);
    if (distance >= least) return;
    least = distance;
    nearest = &climb(cell, clamp(place.y, floor, roof));
  };
  Cell* const middle = first_reaching(all, place.y);
  for (Cell* cell = middle; cell < all.data() + all.size() && (cell->is_stacked() || cell->floor - place.y < least);)
    consider(*cell++);
  for (Cell* cell = middle; cell > all.data() && place.y - reach_of(cell[-1]) < least;) consider(*--cell);
  return *nearest;
}

Cell& Cave::surface_of(Cell& cell) const {
  Cell* top = &cell;
  while (top->under_grate() && top->full() && wet(top->above())) top = &top->above();
  while (top->below() != nullptr && !wet(*top)) top = top->below();
  return *top;
}

const Cell& Cave::lowest_of(const Cell& cell) {
  const Cell* lowest = &cell;
  while (lowest->is_stacked()) --lowest;
  return *lowest;
}

Range Cave::bed_and_roof(const Cell& cell, double x) {
  if (!cell.contour) return {bed_of(cell), cell.roof};
  const auto [floor, roof] = cell.gap().at(x);
  return {clamp(bed_of(cell), floor, roof), roof};
}

Volumes Cave::skim(Cell& cell, double area) const {
  const Volumes taken = cell.layers ? substances.from_top(cell.volumes(), area) : Volumes::only(kWater, area);
  cell.add(taken * -1);
  return taken;
}

Volumes Cave::tap(Cell& cell, double area) const {
  const Volumes taken = cell.layers ? substances.from_bottom(cell.volumes(), area) : Volumes::only(kWater, area);
  cell.add(taken * -1);
  return taken;
}

void Cave::bring(Cell& cell, const Volumes& volumes) {
  const double area = volumes.total();
  if (cell.layers) cell.layers->makeup.add(volumes);
  Stir& stir = wake(cell);
  const float before = stir.arriving;
  if (cell.awake()) stir.arriving += narrow(area);
  // What a float cannot hold goes in at once.
  cell.add(area - (double{stir.arriving} - before));
}

void Cave::put_to_sleep(Cell& cell) {
  if (cell.awake()) stirs_.give_back(std::exchange(cell.motion, nullptr));
  cell.calm_ticks = Cell::kCalmTicks;
  if (cell.layers) cell.layers->slips = {};
}

double Cave::room_around(Cell& start, double wanted) {
  const auto reach = [&](Cell& cell) {
    if (std::exchange(cell.node, 0) < 0) queue_.push(&cell);
  };
  double room = 0;
  reach(start);
  for (std::size_t i = 0; i < queue_.size() && room < wanted; ++i) {
    Cell& cell = *queue_[i];
    // An overfull cell counts against the room: its water is on its way.
    room =
        cell.roof == sky_ || at_open_edge(cell) ? wanted : room + cell.capacity() - cell.area() - cell.stir().arriving;
    visit_neighbours(cell, reach);
  }
  for (Cell* cell : queue_) cell->node = -1;
  queue_.clear();
  return clamp(room, 0, wanted);
}

void Cave::trap(Vec2 place, const Volumes& volumes) {
  if (trapped.empty() || length(trapped.back().place - place) > 0) trapped.push({place, 0});
  trapped.back().area += volumes.total();
  trapped.back().makeup.add(volumes);
}

double Cave::area() const {
  double sum = stowed;
  for (const Trapped& each : trapped) sum += each.area;
  for (const List<Cell>& column : columns_) {
    for (const Cell& cell : column) sum += cell.area() + cell.stir().arriving;
  }
  return sum;
}

}  // namespace springwater
