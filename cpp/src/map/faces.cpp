#include "map/faces.hpp"

namespace springwater {
namespace {

/// Calls `visit(stretch)` for each part of `whole` that no opening covers. `each_opening(note)` lists those, in any
/// order.
template <typename EachOpening, typename Visit>
void visit_uncovered(Range whole, double until, EachOpening each_opening, Visit visit) {
  for (double at = whole.min; at < min(whole.max, until);) {
    Range next{whole.max, whole.max};
    each_opening([&](Range open) {
      if (open.max > at && open.min < min(open.max, next.min)) next = open;
    });
    if (next.min > at) visit(Range{at, next.min});
    at = next.max;
  }
}

/// `side` is that of the open space on which the wall stands.
void add_wall(double x, Range heights, Side side, FaceSink& sink) {
  const Vec2 bottom{x, heights.min};
  const Vec2 top{x, heights.max};
  sink.add(side == kRight ? bottom : top, side == kRight ? top : bottom, true);
}

void add_walls(const Cave& cave, const Cell& cell, Side side, Range heights, FaceSink& sink) {
  const double x = cell.column + cell.edge(side);
  if (x == 0 || x == cave.layout().columns) return;
  // Those that lie wholly under the box are left out with the openings there.
  const auto each_opening = [&](auto note) {
    cave.visit_beside(cell, side, [&](const Cell& other) { note(opening(cell, other, side)); });
  };
  const Range whole{max(cell.sill(side), std::floor(heights.min) - 1), cell.lintel(side)};
  visit_uncovered(whole, heights.max, each_opening, [&](Range wall) { add_wall(x, wall, side, sink); });
}

void add_floor_and_roof(const Cave& cave, const Cell& bottom, FaceSink& sink) {
  const Gap gap = bottom.gap();
  const std::span<const Section> all = gap.sections();
  const double left = bottom.column;
  for (std::size_t i = 1; i < all.size() && !bottom.grate; ++i)
    sink.add({left + all[i - 1].x, all[i - 1].floor}, {left + all[i].x, all[i].floor}, i == 1);
  for (std::size_t i = 1; i < all.size() && bottom.roof < cave.sky(); ++i)
    sink.add({left + all[i].x, all[i].roof}, {left + all[i - 1].x, all[i - 1].roof}, i == 1);
}

}  // namespace

void find_faces(const Cave& cave, const Bounds& box, FaceSink& sink) {
  const int columns = cave.layout().columns;
  const Range heights{box.low.y, box.high.y};
  for (int column = floor_within(std::ceil(box.low.x) - 1, 0, columns);
       column <= floor_within(box.high.x, -1, columns - 1); ++column) {
    for (const Cell& cell : cave.cells_near(column, heights)) {
      if (cell.roof < heights.min) continue;
      if (!cell.is_stacked()) add_floor_and_roof(cave, cell, sink);
      for (const Side side : {kLeft, kRight}) add_walls(cave, cell, side, heights, sink);
    }
  }
}

void find_outer_faces(const Cave& cave, const Bounds& box, FaceSink& sink) {
  const int columns = cave.layout().columns;
  for (const Side side : {kLeft, kRight}) {
    const double x = side == kLeft ? 0 : columns;
    if (x < box.low.x || x > box.high.x) continue;
    const Range whole{max(std::floor(box.low.y) - 1, 0), min(std::ceil(box.high.y) + 1, cave.sky())};
    const auto each_opening = [&](auto note) {
      for (const Cell& cell : cave.cells_near(cave.column_at(x), whole)) {
        if (cave.is_brink(cell, side)) note({cell.sill(side), cell.lintel(side)});
      }
    };
    visit_uncovered(whole, whole.max, each_opening, [&](Range wall) { add_wall(x, wall, opposite(side), sink); });
  }
  const int last = box.low.y <= 0 ? floor_within(box.high.x, -1, columns - 1) : -1;
  for (int column = floor_within(box.low.x, 0, columns); column <= last; ++column) {
    const auto each_hole = [&](auto note) {
      for (const Cell& cell : cave.cells_near(column, {0, 0})) {
        if (cell.grate && !cell.is_stacked()) note({cell.edge(kLeft), cell.edge(kRight)});
      }
    };
    visit_uncovered({0, 1}, 1, each_hole,
                    [&](Range xs) { sink.add({column + xs.max, 0}, {column + xs.min, 0}, true); });
  }
}

}  // namespace springwater
