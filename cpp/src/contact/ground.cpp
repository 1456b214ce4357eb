// Each corner of the body is tried against each face of the ground, and each corner of the ground against each face of
// the body. A corner meets only the faces that it points at, so a thin wall is never met from behind.
#include "contact/ground.hpp"

#include <algorithm>

namespace springwater {
namespace {

constexpr double kSkin = 2;            // px within which a corner counts as at a face already
constexpr double kOverhang = 0.02;     // px by which a face counts as longer, so that no corner slips between two
constexpr double kClearance = 0.15;    // px along its bisector by which a corner counts as farther in
constexpr double kDeepestTip = 0.35;   // px in the ground, at which `depenetration` leaves the sharpest corner
constexpr double kSquare = 0.9;        // a square corner that lies flat on a face points along it by 1
constexpr double kAbyss = 1e7;         // px, of the drop past an edge of the ground
constexpr double kLeastBearing = 0.5;  // the upward part of a normal with which a ledge still bears a body
constexpr double kThroughLedge = 1;    // px under a ledge's top, at which a body is passing through it
constexpr std::size_t kMostPoints = 64;

/// Keeps, however many corners a body has, only the nearest contact in each of its sectors for each way of facing.
class Sectors {
 public:
  Sectors(const Collider& body, Manifold& manifold) : body_(&body), manifold_(&manifold) {}

  void add(Vec2 place, Vec2 normal, double gap) {
    if (gap > body_->margin || (only_from_above && normal.y > -kLeastBearing)) return;
    const double across = cross(normal, place - body_->position) / body_->shape->reach;
    const ContactPoint point{place, normal, gap, sector_of(normal.x) * kSectors + sector_of(across)};
    ContactPoint* rival = std::ranges::find(*manifold_, point.feature, &ContactPoint::feature);
    if (rival == manifold_->end() && !manifold_->full()) return manifold_->push(point);
    if (rival == manifold_->end()) rival = std::ranges::max_element(*manifold_, {}, &ContactPoint::gap);
    if (gap < rival->gap) *rival = point;
  }

  bool only_from_above = false;

 private:
  static constexpr int kSectors = 25;  // odd, so that level ground and a ball's middle are not on a boundary

  /// The sector of a number from -1 to 1.
  static std::uint32_t sector_of(double value) {
    return static_cast<std::uint32_t>(floor_within((value + 1) * kSectors / 2, 0, kSectors - 1));
  }

  const Collider* body_;
  Manifold* manifold_;
};

/// A corner, or with a radius a disc.
struct Corner {
  Vec2 place;
  Vec2 outward;  // none for a disc
  Vec2 way;      // px that it goes in the tick, against the other side
  double radius = 0;
};

/// None for a corner that is not convex.
std::optional<Vec2> outward_of(Vec2 before, Vec2 corner, Vec2 after) {
  if (cross(corner - before, after - corner) <= 0) return {};
  return normal_of(corner - before) + normal_of(after - corner);
}

/// The gap to a face, if the corner is over it: now, or when it gets there in this tick.
std::optional<double> gap_to(const Corner& corner, Vec2 start, Vec2 along, Vec2 normal) {
  const double gap = dot(corner.place - start, normal) - corner.radius;
  // One that is farther behind a face rests on the next, and must not be pushed off it.
  if (gap < -kDeepestTip - corner.radius / 2 || dot(corner.outward, normal) > 0) return {};
  const double closing = -dot(corner.way, normal);
  const Vec2 arrival = corner.place + corner.way * (gap > kSkin && closing > gap ? gap / closing : 0);
  // A body that just fits a hole must not hang on its edges, so each corner counts as a little farther in.
  const double inset = kClearance / max(length(corner.outward), 1);
  const double place = cross(normal, arrival - corner.outward * inset - start);
  // It may have sunk past the bottom of a notch.
  const double overhang = gap < 0 && std::abs(cross(normal, corner.outward)) < kSquare ? kDeepestTip : kOverhang;
  if (place < -overhang || place > cross(normal, along) + overhang) return {};
  return gap;
}

void meet_faces(const Corner& corner, std::span<const Vec2> ground, double margin, Sectors& sectors) {
  for (std::size_t i = 1; i < ground.size(); ++i) {
    const Vec2 start = ground[i - 1];
    const Vec2 end = ground[i];
    const double range = margin + corner.radius + kSkin;
    if (max(start.x, end.x) < corner.place.x - range || min(start.x, end.x) > corner.place.x + range) continue;
    const Vec2 normal = normal_of(end - start);
    if (const auto gap = gap_to(corner, start, end - start, normal))
      sectors.add(corner.place - normal * corner.radius, normal, *gap);
  }
}

void meet_walls(const Corner& corner, const Environment& environment, Sectors& sectors) {
  const Vec2 rim{corner.radius, 0};
  if (corner.outward.x <= 0) sectors.add(corner.place - rim, {1, 0}, corner.place.x - rim.x - environment.left);
  if (corner.outward.x >= 0) sectors.add(corner.place + rim, {-1, 0}, environment.right - corner.place.x - rim.x);
}

/// A disc against a convex corner of the ground, from the side that it will come from.
void meet_peak(const Corner& disc, const Vec2* peak, Sectors& sectors) {
  Vec2 away = disc.place - *peak;
  const double closing = -dot(away, disc.way);
  const double room = closing * closing - dot(disc.way, disc.way) * (dot(away, away) - disc.radius * disc.radius);
  if (length(away) > disc.radius + kSkin && closing > 0 && room > 0)
    away = away + disc.way * min((closing - std::sqrt(room)) / dot(disc.way, disc.way), 1);
  // Otherwise it is over one of the two faces.
  if (dot(away, *peak - peak[-1]) < 0 || dot(away, peak[1] - *peak) > 0 || length(away) == 0) return;
  const Vec2 normal = away * (1 / length(away));
  sectors.add(disc.place - normal * disc.radius, normal, dot(disc.place - *peak, normal) - disc.radius);
}

void meet_peak(const Collider& body, const Corner& peak, Sectors& sectors) {
  for (const Edge& edge : body.shape->edges) {
    const Vec2 start = body.position + rotate(edge.from, body.turn);
    const Vec2 along = rotate(edge.to - edge.from, body.turn);
    const Vec2 normal = normal_of(along);
    if (const auto gap = gap_to(peak, start, along, normal)) sectors.add(peak.place, normal * -1, *gap);
  }
}

void meet_peaks(const Collider& body, std::span<const Vec2> ground, double dt, Sectors& sectors) {
  for (std::size_t i = 1; i + 1 < ground.size(); ++i) {
    const Vec2* const peak = &ground[i];
    const Vec2 arm = *peak - body.position;
    if (length(arm) > body.shape->reach + body.margin) continue;
    const std::optional<Vec2> outward = outward_of(peak[-1], *peak, peak[1]);
    if (!outward) continue;
    if (body.shape->round) {
      meet_peak({body.position, {}, velocity_at(body.velocity, {}) * dt, body.shape->reach}, peak, sectors);
    } else {
      meet_peak(body, {*peak, *outward, velocity_at(body.velocity, arm) * -dt}, sectors);
    }
  }
}

/// Calls `meet(corner)` for each convex corner of a body, or for its disc.
template <typename Meet>
void visit_corners(const Collider& body, double dt, Meet meet) {
  if (body.shape->round) return meet({body.position, {}, velocity_at(body.velocity, {}) * dt, body.shape->reach});
  const List<Edge>& edges = body.shape->edges;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const std::optional<Vec2> outward = outward_of(edges[i].from, edges[i].to, edges[(i + 1) % edges.size()].to);
    const Vec2 arm = rotate(edges[i].to, body.turn);
    if (outward) meet({body.position + arm, rotate(*outward, body.turn), velocity_at(body.velocity, arm) * dt});
  }
}

/// Whether a body is part of the way through a ledge, having come from under it or from the side.
bool is_passing(const Collider& body, Vec2 start, Vec2 end) {
  const double y = start.y + kThroughLedge - body.position.y;
  Range cut{1e300, -1e300};
  for (const Edge& edge : body.shape->edges) {
    const Vec2 from = rotate(edge.from, body.turn);
    const Vec2 to = rotate(edge.to, body.turn);
    if ((from.y > y) == (to.y > y)) continue;
    const double x = body.position.x + mix(from.x, to.x, (y - from.y) / (to.y - from.y));
    cut = {min(cut.min, x), max(cut.max, x)};
  }
  return cut.min < end.x - kThroughLedge && cut.max > start.x + kThroughLedge;
}

/// One-way platforms bear only what is over them.
void meet_ledges(const Collider& body, std::span<const Ground::Face> ledges, double dt, Sectors& sectors) {
  sectors.only_from_above = true;
  for (const auto& [start, end, unset] : ledges) {
    if (is_passing(body, start, end)) continue;
    const std::array line{start + Vec2{0, 1}, start, end, end + Vec2{0, 1}};
    visit_corners(body, dt, [&](const Corner& corner) {
      meet_faces(corner, std::span(line).subspan(1, 2), body.margin, sectors);
    });
    meet_peaks(body, line, dt, sectors);
  }
}

}  // namespace

GroundLine ground_near(const Liquid& liquid, Vec2 centre, double reach) {
  const Environment& environment = liquid.environment();
  const Floor& floor = liquid.floor();
  const auto stops_at = [&](double x) { return !environment.spans(x) && liquid.column_at({x, centre.y}).bottomless; };
  const bool left_edge = stops_at(min(centre.x - reach, environment.right));
  const bool right_edge = stops_at(max(centre.x + reach, environment.left));
  const double from = left_edge ? environment.left : centre.x - reach;
  const double to = right_edge ? environment.right : centre.x + reach;

  GroundLine line;
  const auto add = [&](Vec2 point) {
    if (line.empty() || length(point - line.end()[-1]) > 1e-9) line.push(point);
  };
  if (from > to) return line;
  if (left_edge) add({from, kAbyss});
  add({from, floor.at(from)});
  const std::size_t first = floor.first_from(std::nextafter(from, to));
  const std::size_t end = std::max(floor.first_from(to), first);
  const std::size_t stride = (end - first) / kMostPoints + 1;
  for (std::size_t i = first; i < end; i += stride) add(floor.points[i]);
  add({to, floor.at(to)});
  if (right_edge) add({to, kAbyss});
  return line;
}

bool is_near_ground(const Collider& body, const Liquid& liquid) {
  const auto [x, y] = body.position;
  const double range = body.shape->reach + body.margin;
  return liquid.ground() != nullptr || liquid.floor().peak(x - range, x + range).y < y + range;
}

void collide_ground(const Collider& body, const Liquid& liquid, double dt, Manifold& manifold) {
  const Environment& environment = liquid.environment();
  const double range = body.shape->reach + body.margin;
  const Vec2 centre = body.position;
  const bool near_walls =
      environment.walled && min(centre.x - environment.left, environment.right - centre.x) < range && !body.wedged;
  const bool near_ground = is_near_ground(body, liquid);
  if (!near_walls && !near_ground) return;

  Ground::Faces faces;
  const Ground* const ground = liquid.ground();
  if (ground != nullptr) ground->find_faces(centre, range + kSkin, faces);
  const GroundLine line = near_ground && ground == nullptr ? ground_near(liquid, centre, range + kSkin) : GroundLine{};
  Sectors sectors(body, manifold);
  visit_corners(body, dt, [&](const Corner& corner) {
    meet_faces(corner, line, body.margin, sectors);
    for (const Ground::Face& face : faces) meet_faces(corner, std::span(face).first(2), body.margin, sectors);
    if (near_walls) meet_walls(corner, environment, sectors);
  });
  meet_peaks(body, line, dt, sectors);
  for (const Ground::Face& face : faces) meet_peaks(body, face, dt, sectors);
  if (ground == nullptr) return;
  faces.clear();
  ground->find_ledges(centre, range + kSkin, faces);
  meet_ledges(body, {faces.begin(), faces.size()}, dt, sectors);
}

}  // namespace springwater
