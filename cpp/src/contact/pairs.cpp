// The axis of least overlap is a face's normal. The other body's most opposed edge, cut to that face, gives the points.
#include "contact/pairs.hpp"

namespace springwater {
namespace {

struct Polygon {
  explicit Polygon(const Collider& body) : count(body.shape->hull.size()) {
    for (std::size_t i = 0; i < count; ++i) {
      corners[i] = body.position + rotate(body.shape->hull[i].corner, body.turn);
      normals[i] = rotate(body.shape->hull[i].normal, body.turn);
    }
  }

  [[nodiscard]] Vec2 end_of(std::size_t edge) const { return corners[(edge + 1) % count]; }

  std::size_t count;
  std::array<Vec2, Shape::kMostHullFaces> corners;
  std::array<Vec2, Shape::kMostHullFaces> normals;
};

struct Axis {
  std::size_t face = 0;
  double gap = -1e300;
};

/// The face of `polygon` that `points` are farthest outside.
Axis widest_gap(const Polygon& polygon, std::span<const Vec2> points) {
  Axis widest;
  for (std::size_t face = 0; face < polygon.count; ++face) {
    double gap = 1e300;
    for (const Vec2 point : points) gap = min(gap, dot(point - polygon.corners[face], polygon.normals[face]));
    if (gap > widest.gap) widest = {face, gap};
  }
  return widest;
}

/// `sign` is 1 if the first body is the incident one.
void clip(const Polygon& reference, std::size_t face, const Polygon& incident, double sign, double margin,
          Manifold& manifold) {
  const Vec2 normal = reference.normals[face];
  std::size_t edge = 0;
  for (std::size_t i = 1; i < incident.count; ++i) {
    if (dot(incident.normals[i], normal) < dot(incident.normals[edge], normal)) edge = i;
  }
  const Vec2 origin = reference.corners[face];
  const Vec2 tangent{-normal.y, normal.x};
  const double width = dot(reference.end_of(face) - origin, tangent);
  // The incident edge runs against the tangent.
  const Vec2 start = incident.end_of(edge);
  const Vec2 along = incident.corners[edge] - start;
  const Range ends{dot(start - origin, tangent), dot(start + along - origin, tangent)};
  for (const std::uint32_t end : {0U, 1U}) {
    const double wanted = clamp(end == 0 ? ends.min : ends.max, 0, width);
    const Vec2 point = start + along * clamp((wanted - ends.min) / max(ends.max - ends.min, 1e-12), 0, 1);
    const double gap = dot(point - origin, normal);
    const auto feature = static_cast<std::uint32_t>(((face * Shape::kMostHullFaces + edge) * 2 + end) * 2);
    if (gap <= margin) manifold.push({point - normal * (gap / 2), normal * sign, gap, feature + (sign > 0 ? 1 : 0)});
  }
}

void collide_polygons(const Polygon& a, const Polygon& b, double margin, Manifold& manifold) {
  const Axis of_a = widest_gap(a, {b.corners.data(), b.count});
  if (of_a.gap > margin) return;
  const Axis of_b = widest_gap(b, {a.corners.data(), a.count});
  if (of_b.gap > margin) return;
  // Without the slop, two like faces would swap parts from tick to tick, and lose their warm starts.
  if (of_b.gap > of_a.gap + kSlop) return clip(b, of_b.face, a, 1, margin, manifold);
  clip(a, of_a.face, b, -1, margin, manifold);
}

/// `sign` is 1 if the first body is the disc.
void collide_disc(const Collider& disc, const Collider& other, double sign, double margin, Manifold& manifold) {
  const Vec2 centre = disc.position;
  Vec2 normal{0, -1};
  Vec2 away = centre - other.position;
  double distance = 0;
  if (!other.shape->round) {
    const Polygon polygon(other);
    const auto [face, gap] = widest_gap(polygon, {&centre, 1});
    const Vec2 along = polygon.end_of(face) - polygon.corners[face];
    away = centre - polygon.corners[face];
    away = gap > 0 ? away - along * clamp(dot(away, along) / dot(along, along), 0, 1) : Vec2{};
    normal = polygon.normals[face];
    distance = gap;
  }
  if (length(away) > 0) {
    distance = length(away);
    normal = away * (1 / distance);
  }
  const double radius = disc.shape->reach;
  const double gap = distance - radius - (other.shape->round ? other.shape->reach : 0);
  if (gap <= margin) manifold.push({centre - normal * (radius + gap / 2), normal * sign, gap, 0});
}

}  // namespace

void collide_bodies(const Collider& a, const Collider& b, double margin, Manifold& manifold) {
  if (a.shape->round) return collide_disc(a, b, 1, margin, manifold);
  if (b.shape->round) return collide_disc(b, a, -1, margin, manifold);
  collide_polygons(Polygon(a), Polygon(b), margin, manifold);
}

}  // namespace springwater
