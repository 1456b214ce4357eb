#include "liquid/gauge.hpp"

#include "base/sort.hpp"
#include "vessel/container.hpp"

namespace springwater {
namespace {

constexpr double kSlices = 128;  // across the region, at least
constexpr int kVesselSlices = 32;
constexpr double kRounding = 1e-6;  // px

}  // namespace

/// px of an upright line that are in the region.
double Gauge::length_within(double x, Range ys) {
  const auto overlap = [&](double from, double to) { return max(min(to, ys.max) - max(from, ys.min), 0); };
  if (region_.points.size() == 1) {
    const Vec2 centre = region_.points[0];
    const double half = std::sqrt(max(region_.radius * region_.radius - (x - centre.x) * (x - centre.x), 0));
    return overlap(centre.y - half, centre.y + half);
  }
  crossings_.clear();
  Vec2 from = region_.points.back();
  for (const Vec2 to : region_.points) {
    if ((from.x > x) != (to.x > x))
      crossings_.push({mix(from.y, to.y, (x - from.x) / (to.x - from.x)), to.x > from.x ? 1 : -1});
    from = to;
  }
  sort_by(crossings_, [](const auto& crossing) { return crossing; });
  double sum = 0;
  int winding = 0;
  for (std::size_t i = 1; i < crossings_.size(); ++i) {
    winding += crossings_[i - 1].second;
    if (winding != 0) sum += overlap(crossings_[i - 1].first, crossings_[i].first);
  }
  return sum;
}

/// The same for what is in the vessel too.
double Gauge::held_within(double x, Range ys) {
  if (container_ == nullptr) return length_within(x, ys);
  const double top = max(ys.min, box_.low.y);
  const double step = max(min(ys.max, box_.high.y) - top, 0) / kVesselSlices;
  double sum = 0;
  for (int i = 0; i < kVesselSlices; ++i) {
    if (container_->contains({x, top + (i + 0.5) * step}))
      sum += length_within(x, {top + i * step, top + (i + 1) * step});
  }
  return sum;
}

double Gauge::area_between(const Station& left, const Station& right) {
  const Range xs{max(left.x, box_.low.x), min(right.x, box_.high.x)};
  if (xs.min >= xs.max) return 0;
  const double width = xs.max - xs.min;
  const int slices = floor_within(kSlices * width / (box_.high.x - box_.low.x) + 1, 1, kSlices);
  double sum = 0;
  for (int i = 0; i < slices; ++i) {
    const double x = xs.min + width * (i + 0.5) / slices;
    const double share = (x - left.x) / (right.x - left.x);
    sum += held_within(x, {mix(left.top, right.top, share), mix(left.floor, right.floor, share)});
  }
  return sum * width / slices;
}

double Gauge::area_of(std::span<const Station> stations) {
  double area = 0;
  for (std::size_t i = 1; i < stations.size(); ++i) area += area_between(stations[i - 1], stations[i]);
  return area;
}

bool Gauge::covers(const Bounds& box) {
  const Bounds inner = box.grown(-kRounding);
  if (!box_.contains(inner.low) || !box_.contains(inner.high)) return false;
  const auto is_covered = [&](double x) {
    return length_within(x, {inner.low.y, inner.high.y}) >= inner.high.y - inner.low.y - kRounding;
  };
  // Between its corners a polygon's edges are straight.
  return is_covered(inner.low.x) && is_covered(inner.high.x) && is_covered(mix(box.low.x, box.high.x, 0.5)) &&
         std::ranges::all_of(region_.points, [&](Vec2 corner) {
           return corner.x <= inner.low.x || corner.x >= inner.high.x || is_covered(corner.x);
         });
}

}  // namespace springwater
