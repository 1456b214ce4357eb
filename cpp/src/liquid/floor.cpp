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

}  // namespace springwater
