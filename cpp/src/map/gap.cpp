#include "map/gap.hpp"

#include "base/few.hpp"

namespace springwater {
namespace {

/// The mean of max(value, 0), as a value runs straight from `a` to `b`.
double mean_above_zero(double a, double b) {
  if (a >= 0 && b >= 0) return (a + b) / 2;
  const double most = max(a, b);
  return most <= 0 ? 0 : most * most / (2 * std::abs(a - b));
}

/// The share of that run in which it is not negative.
double share_above_zero(double a, double b) {
  if (a >= 0 && b >= 0) return 1;
  return max(a, b) <= 0 ? 0 : max(a, b) / std::abs(a - b);
}

using Convex = Few<Vec2, 12>;

/// Keeps the part of a convex polygon at which `depth(point)`, a linear function, is positive.
template <typename Depth>
void clip(Convex& polygon, Depth depth) {
  if (polygon.empty()) return;
  Convex kept;
  Vec2 from = polygon.end()[-1];
  for (const Vec2 to : polygon) {
    const double before = depth(from);
    const double after = depth(to);
    if ((before > 0) != (after > 0) && !kept.full()) kept.push(from + (to - from) * (before / (before - after)));
    if (after > 0 && !kept.full()) kept.push(to);
    from = to;
  }
  polygon = kept;
}

/// The overlap of two trapezoids that stand between the same two x. Each is given by its heights at those.
Overlap overlap_of(Range xs, std::array<Range, 2> first, std::array<Range, 2> second, Range heights) {
  Convex polygon;
  for (const Vec2 corner :
       {Vec2{xs.min, first[0].min}, {xs.max, first[1].min}, {xs.max, first[1].max}, {xs.min, first[0].max}})
    polygon.push(corner);
  const auto share = [&](Vec2 point) { return (point.x - xs.min) / (xs.max - xs.min); };
  clip(polygon, [&](Vec2 point) { return point.y - mix(second[0].min, second[1].min, share(point)); });
  clip(polygon, [&](Vec2 point) { return mix(second[0].max, second[1].max, share(point)) - point.y; });
  clip(polygon, [&](Vec2 point) { return point.y - heights.min; });
  clip(polygon, [&](Vec2 point) { return heights.max - point.y; });
  Overlap overlap;
  if (polygon.empty()) return overlap;
  const Vec2 origin = *polygon.begin();
  Bounds box{origin, origin};
  Vec2 from = origin;
  for (const Vec2 to : polygon) {
    overlap.area += cross(from - origin, to - origin) / 2;
    overlap.inside = overlap.inside + to * (1 / static_cast<double>(polygon.size()));
    box = join(box, {to, to});
    from = to;
  }
  overlap.width = box.high.x - box.low.x;
  return overlap;
}

}  // namespace

Range Gap::heights() const {
  Range range{1e9, -1e9};
  for (const Section& section : sections()) range = {min(range.min, section.floor), max(range.max, section.roof)};
  return range;
}

Range Gap::clear_heights() const {
  Range range{-1e9, 1e9};
  for (const Section& section : sections()) range = {max(range.min, section.floor), min(range.max, section.roof)};
  return range;
}

bool Gap::is_plain() const {
  const std::span<const Section> all = sections();
  return all.size() == 2 && all[0].x == 0 && all[1] == Section{1, all[0].floor, all[0].roof};
}

Range Gap::at(double x) const {
  const std::span<const Section> all = sections();
  std::size_t next = 1;
  while (next + 1 < all.size() && all[next].x < x) ++next;
  return heights_between(all[next - 1], all[next], clamp(x, left(), right()));
}

double Gap::area_under(double height) const {
  const std::span<const Section> all = sections();
  double area = 0;
  for (std::size_t i = 1; i < all.size(); ++i) {
    const Section& a = all[i - 1];
    const Section& b = all[i];
    area += (double{b.x} - a.x) *
            (mean_above_zero(height - a.floor, height - b.floor) - mean_above_zero(height - a.roof, height - b.roof));
  }
  return area;
}

double Gap::width_at(double height) const {
  const std::span<const Section> all = sections();
  double width = 0;
  for (std::size_t i = 1; i < all.size(); ++i) {
    const Section& a = all[i - 1];
    const Section& b = all[i];
    width += (double{b.x} - a.x) * (share_above_zero(height - a.floor, height - b.floor) -
                                    share_above_zero(height - a.roof, height - b.roof));
  }
  return width;
}

double Gap::level_of(double area) const {
  Range bracket = heights();
  Range areas{0, area_under(bracket.max)};
  if (area <= 0 || area >= areas.max) return area <= 0 ? bracket.min : bracket.max;
  for (const Section& section : sections()) {
    for (const double height : {section.floor, section.roof}) {
      if (height <= bracket.min || height >= bracket.max) continue;
      const double under = area_under(height);
      (under <= area ? bracket.min : bracket.max) = height;
      (under <= area ? areas.min : areas.max) = under;
    }
  }
  // Between the heights of two corners the area is a t² + b t, for t from 0 to 1.
  const double whole = areas.max - areas.min;
  const double b = max(4 * (area_under(mix(bracket.min, bracket.max, 0.5)) - areas.min) - whole, 0);
  const double rest = area - areas.min;
  const double t = rest > 0 ? 2 * rest / (b + std::sqrt(max(b * b + 4 * (whole - b) * rest, 0))) : 0;
  return mix(bracket.min, bracket.max, min(t, 1));
}

Overlap Gap::overlap(const Gap& other, Range heights) const {
  const std::span<const Section> own = sections();
  const std::span<const Section> others = other.sections();
  Overlap sum;
  double largest = 0;
  for (std::size_t i = 1, j = 1; i < own.size() && j < others.size(); ++(own[i].x < others[j].x ? i : j)) {
    const Range xs{max(own[i - 1].x, others[j - 1].x), min(own[i].x, others[j].x)};
    if (xs.max <= xs.min) continue;
    const auto ends = [&](const Section& left, const Section& right) {
      return std::array{heights_between(left, right, xs.min), heights_between(left, right, xs.max)};
    };
    const Overlap piece = overlap_of(xs, ends(own[i - 1], own[i]), ends(others[j - 1], others[j]), heights);
    if (piece.area <= 0) continue;
    sum.area += piece.area;
    sum.width += piece.width;
    if (piece.area > largest) sum.inside = piece.inside;
    largest = max(largest, piece.area);
  }
  return sum;
}

}  // namespace springwater
