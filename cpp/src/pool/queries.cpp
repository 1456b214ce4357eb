#include "base/math.hpp"
#include "pool/profile.hpp"
#include "pool/spline.hpp"

namespace springwater {

Vec2 Profile::node(int index) const {
  double shift = nodes->shift[index];
  double y = nodes->y[index] + nodes->swell[index];
  if (back > 0) {
    shift = mix(shift, nodes->last_shift[index], back);
    y = mix(y, nodes->last_y[index], back);
  }
  return {basin->left + index * nodes->spacing + shift, basin->level + y};
}

int Profile::segment_at(double x) const {
  const int last = nodes->count - 2;
  // Nodes seldom stray far, so widen a bracket around the place at rest, then halve it.
  int low = floor_within((x - basin->left) / nodes->spacing, 0, last);
  int high = low + 1;
  for (int reach = 1; low > 0 && node(low).x > x; reach *= 2) {
    high = low;
    low = low > reach ? low - reach : 0;
  }
  for (int reach = 1; high <= last && node(high).x <= x; reach *= 2) {
    low = high;
    high = high + reach > last ? last + 1 : high + reach;
  }
  while (high - low > 1) {
    const int middle = (low + high) / 2;
    (node(middle).x > x ? high : low) = middle;
  }
  return low;
}

double Profile::index_at(double x) const {
  const int segment = segment_at(x);
  const double start = node(segment).x;
  return segment + clamp((x - start) / (node(segment + 1).x - start), 0, 1);
}

SurfacePoint Profile::at(double x) const {
  const int segment = segment_at(x);
  const Vec2 start = node(segment);
  const Vec2 finish = node(segment + 1);
  // Rounding can close a gap in the finest rows.
  const Vec2 across{max(finish.x - start.x, 1e-9), finish.y - start.y};
  const Vec2 before = segment > 0 ? start - node(segment - 1) : across;
  const Vec2 after = segment + 2 < nodes->count ? node(segment + 2) - finish : across;
  const double widest = across.x * kWidestNeighbour;
  const Gaps xs{clamp(before.x, 0, widest), across.x, clamp(after.x, 0, widest)};
  const Gaps ys{before.y, across.y, after.y};

  // Newton's method for x(t) = x, which halves its bracket instead whenever it would leave it.
  const double goal = clamp(x - start.x, 0, across.x);
  double t = goal / across.x;
  double low = 0;
  double high = 1;
  for (int i = 0; i < 30; ++i) {
    const double miss = dot(catmull_rom(t), xs) - goal;
    if (std::abs(miss) <= 1e-7 * across.x) break;
    (miss > 0 ? high : low) = t;
    t -= miss / dot(catmull_rom_rate(t), xs);
    if (t <= low || t >= high) t = (low + high) / 2;
  }
  const Gaps rate = catmull_rom_rate(t);
  const SurfacePoint point{start.y + dot(catmull_rom(t), ys), dot(rate, ys) / dot(rate, xs), segment + t};
  const double drop = point.y - basin->level;
  if (drop <= basin->cushion.knee) return point;
  const double give = basin->cushion.give(drop);
  return {basin->level + basin->cushion.apply(drop), point.slope * give, point.index, give};
}

void Profile::cushion(float* first, const float* last) const {
  const float knee = narrow(basin->level + basin->cushion.knee);
  for (float* point = first; point <= last; point += 2) {
    if (point[1] > knee) point[1] = narrow(basin->level + basin->cushion.apply(point[1] - basin->level));
  }
}

double Profile::hollow(double index, double reach) const {
  const auto height = [&](double px) {
    return interpolate(nodes->y, clamp(index + px / nodes->spacing, 0, nodes->count - 1));
  };
  return height(0) - (height(-reach) + height(reach)) / 2;
}

double Profile::interpolate(const float* values, double index) const {
  const int segment = floor_within(index, 0, nodes->count - 2);
  return values[segment] + dot(catmull_rom(index - segment), gaps_around(values + segment, segment, nodes->count));
}

}  // namespace springwater
