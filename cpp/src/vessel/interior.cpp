#include "vessel/interior.hpp"

namespace springwater {
namespace {

constexpr double kRounding = 1e-11;  // share of the capacity
constexpr int kMostSteps = 60;

}  // namespace

// A fan of triangles from a point on the level, so that the cut itself adds nothing.
Filling Interior::under(double level, Vec2 down) const {
  const Vec2 origin = down * level;
  Filling filling{.level = level, .waterline = {1e300, -1e300}};
  Vec2 moment;
  for (const Edge& edge : rim) {
    Vec2 a = edge.from - origin;
    Vec2 b = edge.to - origin;
    const double a_depth = dot(a, down);
    const double b_depth = dot(b, down);
    if (a_depth <= 0 && b_depth <= 0) continue;
    if (a_depth <= 0 || b_depth <= 0) {
      const Vec2 crossing = a + (b - a) * (a_depth / (a_depth - b_depth));
      const double x = dot(crossing, across(down));
      (a_depth <= 0 ? a : b) = crossing;
      filling.width += a_depth <= 0 ? -x : x;
      filling.waterline = {min(filling.waterline.min, x), max(filling.waterline.max, x)};
    }
    const double triangle = cross(b, a) / 2;
    filling.area += triangle;
    moment = moment + (a + b) * (triangle / 3);
  }
  if (filling.area <= kRounding * capacity) return {.level = level, .centroid = origin};
  if (filling.waterline.min > filling.waterline.max) filling.waterline = {};
  filling.centroid = origin + moment * (1 / filling.area);
  filling.area = min(filling.area, capacity);
  return filling;
}

Range Interior::levels(Vec2 down) const {
  Range range{1e300, -1e300};
  for (const Edge& edge : rim) range = {min(range.min, dot(edge.from, down)), max(range.max, dot(edge.from, down))};
  return range;
}

// Newton's method, which halves its bracket instead whenever it would leave it.
const Filling& Interior::filling(double area, Vec2 down) const {
  if (const std::array question{area, down.x, down.y}; std::exchange(asked_, question) == question) return answer_;
  Range bracket = levels(down);
  double level = mix(bracket.max, bracket.min, clamp(area / capacity, 0, 1));
  for (int step = 0; step < kMostSteps; ++step) {
    answer_ = under(level, down);
    const double excess = answer_.area - clamp(area, 0, capacity);
    if (std::abs(excess) <= kRounding * capacity) break;
    (excess > 0 ? bracket.min : bracket.max) = level;
    level += excess / max(answer_.width, 1e-300);
    if (!(level > bracket.min && level < bracket.max)) level = (bracket.min + bracket.max) / 2;
  }
  return answer_;
}

}  // namespace springwater
