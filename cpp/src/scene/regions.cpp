// How much water is in a region. It may stand, fall, or lie in a body.
#include "liquid/gauge.hpp"
#include "scene/arguments.hpp"
#include "vessel/contents.hpp"

namespace springwater {
namespace {

constexpr int kTrailPoints = 4;  // along a tick's worth of a stream
constexpr int kHollowSlices = 32;

Volumes falling_in(const Region& region, const Streams& streams, const Liquid& liquid) {
  Volumes volumes;
  for (const Falling& falling : streams.in_flight()) {
    const auto& [x, y, vx, vy, whole, stream] = falling.parcel;
    for (int i = 0; i < kTrailPoints; ++i) {
      const double ticks = 1 - falling.ticks * (i + 0.5) / kTrailPoints;
      const Vec2 point = Vec2{x, y} + Vec2{vx, vy} * (ticks * kTick);
      if (contains(region, liquid.cast({x, y}, point) ? Vec2{x, y} : point))
        volumes[falling.liquid] += whole / kTrailPoints;
    }
  }
  return volumes;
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

Volumes held_in(const Region& region, const Simulation& simulation) {
  Volumes volumes;
  for (const auto& body : simulation.bodies.built_in()) {
    const Vec2 at = body->motion.position;
    if (!bounds_of(region).grown(body->shape.reach).contains(at)) continue;
    if (body->contents > 0)
      volumes +=
          body->makeup.of(body->contents) * share_in(region, *body, *body->hollow, body->filled(), *simulation.liquid);
    for (const Dip& dip : body->dips) {
      if (dip.contents > 0)
        volumes += dip.makeup.of(dip.contents) * share_in(region, *body, dip, dip.contents, *simulation.liquid);
    }
  }
  return volumes;
}

}  // namespace

Status Scene::volume_in(const Region& region, double& area, std::optional<LiquidId> liquid) const {
  if (const Status status = check(region); !status.ok()) return status;
  if (liquid.value_or(kWater) >= liquid_count()) return refuse("liquid");
  Gauge gauge(region, simulation_->liquid->container());
  if (!gauge.reserve()) return {Error::out_of_memory, "region"};
  Volumes volumes = falling_in(region, simulation_->streams, *simulation_->liquid);
  volumes += held_in(region, *simulation_);
  if (const std::optional<Volumes> standing = simulation_->liquid->volumes_in(gauge, simulation_->back())) {
    volumes += *standing;
  } else {
    Outlines found;
    if (const Status status = outlines(gauge.box(), {}, found); !status.ok()) return status;
    for (const Outline& piece : found.pieces)
      volumes.areas[piece.liquid] += gauge.area_of(found.stations.subspan(piece.first, piece.count));
  }
  area = max(liquid ? volumes[*liquid] : volumes.total(), 0);
  return {};
}

}  // namespace springwater
