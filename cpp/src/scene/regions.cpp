// How much water is in a region. The water is cut into narrow upright slices, and each is measured at its middle.
#include "base/sort.hpp"
#include "liquid/region.hpp"
#include "scene/arguments.hpp"
#include "vessel/container.hpp"
#include "vessel/contents.hpp"

namespace springwater {
namespace {

constexpr double kSlices = 128;  // across the region, at least
constexpr int kTrailPoints = 4;  // along a tick's worth of a stream
constexpr int kHollowSlices = 32;

class Gauge {
 public:
  /// `container` may be null.
  Gauge(const Region& region, const Container* container)
      : region_(region), container_(container), box_(bounds_of(region)) {}

  /// False when memory has run out.
  [[nodiscard]] bool reserve() { return crossings_.reserve(region_.points.size()); }

  /// px of an upright line that are in the region.
  [[nodiscard]] double length_within(double x, Range ys) {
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
  [[nodiscard]] double held_within(double x, Range ys) {
    if (container_ == nullptr) return length_within(x, ys);
    const double top = max(ys.min, box_.low.y);
    const double step = max(min(ys.max, box_.high.y) - top, 0) / kHollowSlices;
    double sum = 0;
    for (int i = 0; i < kHollowSlices; ++i) {
      if (container_->contains({x, top + (i + 0.5) * step}))
        sum += length_within(x, {top + i * step, top + (i + 1) * step});
    }
    return sum;
  }

  [[nodiscard]] double area_between(const Station& left, const Station& right) {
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

 private:
  Region region_;
  const Container* container_;
  Bounds box_;
  List<std::pair<double, int>> crossings_;
};

double falling_in(const Region& region, const Streams& streams, const Liquid& liquid) {
  double area = 0;
  for (const Falling& falling : streams.in_flight()) {
    const auto& [x, y, vx, vy, whole, stream] = falling.parcel;
    for (int i = 0; i < kTrailPoints; ++i) {
      const double ticks = 1 - falling.ticks * (i + 0.5) / kTrailPoints;
      const Vec2 point = Vec2{x, y} + Vec2{vx, vy} * (ticks * kTick);
      if (contains(region, liquid.cast({x, y}, point) ? Vec2{x, y} : point)) area += whole / kTrailPoints;
    }
  }
  return area;
}

/// The share of the water in a hollow or a dip that is in a region, and not counted with the liquid around it already.
double share_in(const Region& region, const Body& body, const Pocket& pocket, double filled, const Liquid& liquid) {
  const Vec2 down = down_in(body.motion.angle, liquid.environment());
  const Vec2 across{down.y, -down.x};
  const Vec2 turn = cos_sin(body.motion.angle / kTau);
  Bounds box{{1e300, pocket.level_of(filled, down)}, {-1e300, -1e300}};
  for (const Edge& edge : pocket.rim)
    box = {{min(box.low.x, dot(edge.from, across)), box.low.y},
           {max(box.high.x, dot(edge.from, across)), max(box.high.y, dot(edge.from, down))}};
  double held = 0;
  double counted = 0;
  for (int row = 0; row < kHollowSlices; ++row) {
    for (int column = 0; column < kHollowSlices; ++column) {
      const Vec2 own = across * mix(box.low.x, box.high.x, (column + 0.5) / kHollowSlices) +
                       down * mix(box.low.y, box.high.y, (row + 0.5) / kHollowSlices);
      if (!pocket.contains(own)) continue;
      ++held;
      const Vec2 point = body.motion.position + rotate(own, turn);
      if (!contains(region, point)) continue;
      const Column around = liquid.shown_at(point, 0);
      if (around.buried || around.bottomless || point.y < around.surface || point.y >= around.floor) ++counted;
    }
  }
  return held > 0 ? counted / held : 0;
}

double held_in(const Region& region, const Simulation& simulation) {
  double area = 0;
  for (const auto& body : simulation.bodies.built_in()) {
    const Vec2 at = body->motion.position;
    if (!bounds_of(region).grown(body->shape.reach).contains(at)) continue;
    if (body->contents > 0)
      area += body->contents * share_in(region, *body, *body->hollow, body->filled(), *simulation.liquid);
    for (const Dip& dip : body->dips) {
      if (dip.contents > 0) area += dip.contents * share_in(region, *body, dip, dip.contents, *simulation.liquid);
    }
  }
  return area;
}

}  // namespace

Status Scene::volume_in(const Region& region, double& area) const {
  if (const Status status = check(region); !status.ok()) return status;
  Outlines found;
  if (const Status status = outlines(bounds_of(region), {}, found); !status.ok()) return status;
  Gauge gauge(region, simulation_->liquid->container());
  if (!gauge.reserve()) return {Error::out_of_memory, "region"};
  area = falling_in(region, simulation_->streams, *simulation_->liquid) + held_in(region, *simulation_);
  for (const auto& [first, count, lake] : found.pieces) {
    for (std::size_t i = first + 1; i < first + count; ++i)
      area += gauge.area_between(found.stations[i - 1], found.stations[i]);
  }
  return {};
}

}  // namespace springwater
