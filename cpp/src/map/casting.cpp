// A path goes from tile to tile while those are all air. From the first that is partly rock, it goes from gap to gap.
#include "map/casting.hpp"

namespace springwater {
namespace {

constexpr double kRounding = 1e-9;  // a point on a floor is in the air over it

/// A path through the tiles, along one axis. All beyond the map counts as one tile on each side.
struct Axis {
  Axis(double from, double to, int tiles)
      : start(from),
        way(to - from),
        tile(floor_within(from, -1, tiles)),
        last(floor_within(to, -1, tiles)),
        step(way > 0 ? 1 : -1) {}

  [[nodiscard]] bool arrived() const { return tile == last; }
  /// The border by which it leaves its tile.
  [[nodiscard]] double border() const { return tile + (step > 0 ? 1 : 0); }
  /// The share of the path at which it does.
  [[nodiscard]] double next() const { return (border() - start) / way; }

  double start;
  double way;
  int tile;
  int last;
  int step;
};

/// Whether water that crosses the border of two cells at this place, from the air, would be put on top of higher
/// water. Two such walls would feed each other across a slit for ever.
bool is_wall_of_water(const Cave& cave, Vec2 place, Side side) {
  Cell* const cell = cave.cell_at(place, 0, side);
  if (cell == nullptr || cave.surface_of(*cell).level() <= place.y) return false;
  const Cell* const behind = cave.cell_at(place, 0, opposite(side));
  return behind == nullptr || behind == cell || behind->level() < place.y;
}

class Path {
 public:
  Path(const Cave& cave, Vec2 start, Vec2 finish, bool walls_of_water)
      : cave_(&cave), start_(start), way_(finish - start), walls_of_water_(walls_of_water) {}

  /// Goes on from `at`, which is at `x` and has the normal of the border that was last crossed.
  [[nodiscard]] std::optional<Impingement> through_gaps(Impingement at, double x) const {
    const Side side = way_.x < 0 ? kLeft : kRight;
    for (bool entered = false;; entered = true) {
      const Vec2 place{x, start_.y + way_.y * at.share};
      if (side == kLeft ? x <= 0 : x >= cave_->layout().columns) return {};
      Cell* cell = cave_->cell_at(place, kRounding, side);
      if (cell == nullptr || (entered && walls_of_water_ && is_wall_of_water(*cave_, place, side))) return at;
      while (cell->below() != nullptr) cell = cell->below();
      if (const std::optional<Impingement> hit = through_gap(*cell, side, at.share))
        return hit->normal.y > 0 && cell->grate ? std::nullopt : hit;
      x = cell->column + cell->edge(side);
      if (way_.x == 0 || (x - start_.x) / way_.x >= 1) return {};
      at = {(x - start_.x) / way_.x, {-outward(side), 0}};
    }
  }

 private:
  /// Where it meets the floor or the roof of a gap, past the share `from`.
  [[nodiscard]] std::optional<Impingement> through_gap(const Cell& cell, Side side, double from) const {
    const Gap gap = cell.gap();
    const std::span<const Section> all = gap.sections();
    const double across = start_.x - cell.column;
    for (std::size_t i = 1; i < all.size() && from < 1; ++i) {
      const Section* const left = &all[side == kRight ? i - 1 : all.size() - 1 - i];
      const double far = left[side == kRight ? 1 : 0].x;
      const double to = way_.x != 0 ? min((far - across) / way_.x, 1) : far >= across ? 1 : -1;
      if (to < from) continue;
      const auto depths = [&](double share) {
        const auto [floor, roof] = heights_between(left[0], left[1], across + way_.x * share);
        const double height = start_.y + way_.y * share;
        return Vec2{floor - height, cell.roof == cave_->sky() ? -1 : height - roof};
      };
      const Vec2 before = depths(from);
      const Vec2 after = depths(to);
      const double run = left[1].x - left[0].x;
      const auto hit = [&](double first, double last, Vec2 normal) {
        return Impingement{mix(from, to, clamp(first / (first - last), 0, 1)), normal * (1 / length(normal))};
      };
      if (after.x > kRounding) return hit(before.x, after.x, {left[0].floor - left[1].floor, run});
      if (after.y > kRounding) return hit(before.y, after.y, {left[1].roof - left[0].roof, -run});
      from = to;
    }
    return {};
  }

  const Cave* cave_;
  Vec2 start_;
  Vec2 way_;
  bool walls_of_water_;
};

}  // namespace

std::optional<Impingement> cast_through(const Cave& cave, Vec2 start, Vec2 finish, bool walls_of_water) {
  const Vec2 way = finish - start;
  if (way.x == 0 && way.y == 0) return {};
  Axis across(start.x, finish.x, cave.layout().columns);
  Axis up(start.y, finish.y, cave.layout().rows);
  Impingement at{0, {0, 1}};
  for (double x = start.x;;) {
    const Cave::Rock rock = cave.spans(across.tile) ? cave.rock(across.tile, up.tile) : Cave::Rock::none;
    if (rock == Cave::Rock::all) return at;
    if (rock == Cave::Rock::some) return Path(cave, start, finish, walls_of_water).through_gaps(at, x);
    if (across.arrived() && up.arrived()) return {};
    if (up.arrived() || (!across.arrived() && across.next() < up.next())) {
      x = across.border();
      at = {across.next(), {-1.0 * across.step, 0}};
      across.tile += across.step;
      if (walls_of_water && cave.spans(across.tile) &&
          is_wall_of_water(cave, {x, start.y + way.y * at.share}, across.step < 0 ? kLeft : kRight))
        return at;
    } else {
      at = {up.next(), {0, -1.0 * up.step}};
      x = clamp(start.x + way.x * at.share, across.tile, across.tile + 1);
      up.tile += up.step;
    }
  }
}

}  // namespace springwater
