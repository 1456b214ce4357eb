#include "liquid/floor.hpp"

#include <algorithm>

#include "base/math.hpp"

namespace springwater {

std::size_t Floor::first_from(double x) const {
  return static_cast<std::size_t>(std::ranges::partition_point(points, [x](Vec2 point) { return point.x < x; }) -
                                  points.begin());
}

double Floor::at(double x) const {
  if (points.empty()) return lowest;
  std::size_t next = first_from(x);
  if (next == points.size()) return points.back().y;
  const Vec2 right = points[next];
  if (right.x > x && next > 0) {
    const Vec2 left = points[next - 1];
    return mix(left.y, right.y, (x - left.x) / (right.x - left.x));
  }
  double top = right.y;
  for (; next < points.size() && points[next].x == x; ++next) top = min(top, points[next].y);
  return top;
}

Vec2 Floor::peak(double from, double to) const {
  Vec2 top{from, at(from)};
  for (std::size_t i = first_from(from); i < points.size() && points[i].x <= to; ++i) {
    if (points[i].y < top.y) top = points[i];
  }
  const double end = at(to);
  return end < top.y ? Vec2{to, end} : top;
}

std::optional<Hit> Floor::cast(Vec2 from, Vec2 to) const {
  const Vec2 way = to - from;
  std::optional<Hit> hit;
  double nearest = 1;
  const double right = max(from.x, to.x);
  for (std::size_t i = std::max<std::size_t>(first_from(min(from.x, to.x)), 1); i < points.size(); ++i) {
    const Vec2 start = points[i - 1];
    if (start.x > right) break;
    const Vec2 along = points[i] - start;
    // Positive for a path that goes from the air into the ground.
    const double facing = cross(along, way);
    if (facing <= 0) continue;
    const double share = cross(along, start - from) / facing;
    const double place = cross(way, start - from) / facing;
    if (share < 0 || share > nearest || place < 0 || place > 1) continue;
    nearest = share;
    hit = Hit{from + way * share, Vec2{along.y, -along.x} * (1 / length(along))};
  }
  return hit;
}

}  // namespace springwater
