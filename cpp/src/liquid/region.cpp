#include "liquid/region.hpp"

#include "base/math.hpp"
#include "liquid/environment.hpp"

namespace springwater {
namespace {

constexpr double kSagitta = 0.15;  // px between a circle and the middle of a chord
constexpr int kMostQuarterCorners = 256;

bool is_circle(const Region& region) { return region.points.size() == 1; }

}  // namespace

Status check(const Region& region) {
  const bool shaped = is_circle(region) ? Range{0, limits::kPosition.max}.holds(region.radius)
                                        : limits::kPolygonPoints.holds(static_cast<double>(region.points.size()));
  // A rectangle's far corner is a position plus a size.
  const bool placed = std::ranges::all_of(region.points, [](Vec2 point) { return in_world(point * 0.25); });
  return shaped && placed ? Status{} : Status{Error::out_of_range, "region"};
}

Bounds bounds_of(const Region& region) {
  Bounds box{region.points[0], region.points[0]};
  for (const Vec2 point : region.points) box = join(box, {point, point});
  return box.grown(is_circle(region) ? region.radius : 0);
}

bool contains(const Region& region, Vec2 point) {
  if (is_circle(region)) return length(point - region.points[0]) < region.radius;
  int winding = 0;
  Vec2 from = region.points.back();
  for (const Vec2 to : region.points) {
    if ((from.x > point.x) != (to.x > point.x) && mix(from.y, to.y, (point.x - from.x) / (to.x - from.x)) <= point.y)
      winding += to.x > from.x ? 1 : -1;
    from = to;
  }
  return winding != 0;
}

bool find_corners(const Region& region, List<Vec2>& corners) {
  corners.clear();
  if (!is_circle(region)) return corners.append_all(region.points);
  const double wanted = std::numbers::pi * std::sqrt(region.radius / (2 * kSagitta));
  const int count = 4 * floor_within(wanted / 4 + 1, 3, kMostQuarterCorners);
  const double radius = region.radius * std::sqrt(kTau / (count * cos_sin(1.0 / count).y));
  if (!corners.reserve(static_cast<std::size_t>(count))) return false;
  // Half a step round, so that its top, bottom and sides are flat.
  for (int i = 0; i < count; ++i) corners.push(region.points[0] + cos_sin((i + 0.5) / count) * radius);
  return true;
}

}  // namespace springwater
