#include "map/strata.hpp"

namespace springwater {
namespace {

/// `level_of(area)` is the height to which that area fills the space, from `heights.min`. All of them fill `standing`.
template <typename LevelOf>
Strata layered(const Substances& substances, const Volumes& volumes, double standing, Range heights, LevelOf level_of) {
  Strata strata;
  strata.heights.fill(heights.max);
  strata.heights[0] = heights.min;
  double over = volumes.total();
  if (over <= 0) return strata;
  const double scale = standing / over;
  double under = 0;
  std::size_t rank = 0;
  for (const LiquidId liquid : substances.order()) {
    const double area = strata.areas[rank] = volumes[liquid] * scale;
    under += area;
    over -= volumes[liquid];
    ++rank;
    if (over * scale > Cell::kBrim) strata.heights[rank] = area > 0 ? level_of(under) : strata.heights[rank - 1];
  }
  return strata;
}

}  // namespace

double Strata::area_under(std::size_t rank) const {
  double area = 0;
  for (std::size_t i = 0; i < rank; ++i) area += areas[i];
  return area;
}

double Strata::weight_over(double height, const Substances& substances) const {
  double weight = 0;
  std::size_t rank = 0;
  for (const LiquidId liquid : substances.order()) {
    weight += substances[liquid].density * max(heights[rank + 1] - max(heights[rank], height), 0);
    ++rank;
  }
  return weight;
}

Strata strata_in(const Cave& cave, const Cell& cell) {
  return layered(cave.substances, present(cell.volumes()), clamp(cell.area(), 0, cell.capacity()),
                 {cell.floor, cell.level()}, [&](double area) { return cell.level_of(area); });
}

Volumes volumes_under(const Cell& top) {
  Volumes volumes;
  for (const Cell* cell = &Cave::bottom_of(top); cell <= &top; ++cell) volumes += cell->volumes();
  return volumes;
}

Strata strata_under(const Cave& cave, const Cell& top) {
  const Cell& bottom = Cave::bottom_of(top);
  double standing = 0;
  for (const Cell* cell = &bottom; cell <= &top; ++cell) standing += clamp(cell->area(), 0, cell->capacity());
  Volumes seen = volumes_under(top);
  const LiquidId most = seen.most();
  for (const LiquidId liquid : cave.substances.order()) {
    if (liquid != most && seen[liquid] < film_area(cave, top)) seen[liquid] = 0;
  }
  return layered(cave.substances, present(seen), standing, {bottom.floor, top.level()}, [&](double area) {
    const Cell* cell = &bottom;
    for (; cell < &top && area > cell->capacity(); ++cell) area -= cell->capacity();
    return cell->level_of(area);
  });
}

bool lie_alike(const Cave& cave, const Cell& a, const Cell& b, Range opening) {
  if (!a.layers) return true;
  const Strata first = strata_in(cave, a);
  const Strata second = strata_in(cave, b);
  for (std::size_t rank = 0; rank < cave.substances.count(); ++rank) {
    const double step = first.thickness_within(rank, opening) - second.thickness_within(rank, opening);
    if (std::abs(step) * cave.layout().size > kFilm / 2) return false;
  }
  return true;
}

Vec2 point_in(const Cave& cave, const Cell& cell, double height) {
  const Gap gap = Cave::lowest_of(cell).gap();
  const double up = min(cave.grain().up, (gap.heights().max - gap.heights().min) / 2);
  height = clamp(height, gap.heights().min + up, gap.heights().max - up);
  const Overlap space = gap.overlap(gap, {height - up / 2, height + up / 2});
  return space.area > 0 ? Vec2{cell.column + space.inside.x, space.inside.y}
                        : Vec2{cell.column + (gap.left() + gap.right()) / 2, height};
}

void restack(const Cave& cave, Cell& top) {
  if (!top.layers || &Cave::bottom_of(top) == &top) return;
  Volumes left = volumes_under(top);
  for (Cell* cell = &top - (&top - &Cave::bottom_of(top)); cell < &top; ++cell) {
    const Volumes own = cave.substances.from_bottom(left, cell->volumes().total());
    cell->layers->makeup = Makeup(own);
    left -= own;
  }
  top.layers->makeup = Makeup(left);
}

}  // namespace springwater
