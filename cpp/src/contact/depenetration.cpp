// Contacts keep a body out of the ground. This gets it out when it was put there, or the ground was put into it.
#include <algorithm>

#include "contact/ground.hpp"
#include "contact/search.hpp"

namespace springwater {
namespace {

constexpr double kShallow = 0.25;       // px of lift that is not worth a look to the sides
constexpr int kSideSteps = 16;          // each way, at each of three finenesses
constexpr double kFarthest = 3;         // reaches to a side
constexpr double kExtraSearch = 32;     // px besides those, in any direction
constexpr double kSearchedDetail = 6;   // or this many times the liquid's resolution, which is a tile and a half
constexpr double kSearchRings = 24;     // at least, over that distance
constexpr double kBuried = 0.4;         // px in the ground, which no body that rests on it reaches
constexpr double kGraze = 1e-6;         // px by which a body may lean into a cliff without standing on it
constexpr double kSharpestMitre = 0.5;  // its length squared; a sharper corner would lose a long tip with its skin

/// The x of a body's two sides, from its centre.
Range span_of(const Collider& body) {
  if (body.shape->round) return {-body.shape->reach, body.shape->reach};
  Range span{0, 0};
  for (const Edge& edge : body.shape->edges) {
    const double x = rotate(edge.from, body.turn).x;
    span = {min(span.min, x), max(span.max, x)};
  }
  return span;
}

/// px by which a disc must rise to clear one face of the ground.
double lift_over(Vec2 centre, double radius, Vec2 start, Vec2 end) {
  const auto over = [&](Vec2 point) {
    const double room = (radius - kGraze) * (radius - kGraze) - (point.x - centre.x) * (point.x - centre.x);
    return room > 0 ? centre.y + std::sqrt(room) - point.y : 0;
  };
  const Vec2 along = end - start;
  const double x = centre.x - normal_of(along).x * radius;
  const double share = along.x > 0 ? clamp((x - start.x) / along.x, 0, 1) : 0;
  return max(over(start + along * share), over(end));
}

/// The same for an edge that faces down, and so runs from right to left. The gap is least at an end of edge or face.
double lift_over(const Edge& edge, Vec2 start, Vec2 end) {
  const double from = max(start.x, edge.to.x + kGraze);
  const double to = min(end.x, edge.from.x - kGraze);
  if (from > to) return 0;
  const auto y_on = [](Vec2 a, Vec2 b, double x) {
    return b.x > a.x ? mix(a.y, b.y, (x - a.x) / (b.x - a.x)) : min(a.y, b.y);
  };
  return max(y_on(edge.to, edge.from, from) - y_on(start, end, from),
             y_on(edge.to, edge.from, to) - y_on(start, end, to));
}

/// The end of an edge, from the body's centre, once `skin` px have been taken off every face.
Vec2 inset_corner(const Collider& body, std::size_t edge, double skin) {
  const List<Edge>& edges = body.shape->edges;
  const auto [from, to] = edges[edge];
  const Vec2 mitre = normal_of(to - from) + normal_of(edges[(edge + 1) % edges.size()].to - to);
  return rotate(to - mitre * (2 * skin / max(dot(mitre, mitre), kSharpestMitre)), body.turn);
}

/// px by which a body, less its skin, must rise to clear the ground, if it is moved `aside` px first.
double lift_of(const Collider& body, double skin, const GroundLine& ground, double aside) {
  const Vec2 centre = body.position + Vec2{aside, 0};
  const Shape& shape = *body.shape;
  double lift = 0;
  if (shape.round) {
    for (const Vec2* end = ground.begin() + 1; end < ground.end(); ++end)
      lift = max(lift, lift_over(centre, max(shape.reach - skin, shape.reach / 2), end[-1], *end));
    return lift;
  }
  Edge edge{{}, centre + inset_corner(body, shape.edges.size() - 1, skin)};
  for (std::size_t i = 0; i < shape.edges.size(); ++i) {
    edge = {edge.to, centre + inset_corner(body, i, skin)};
    for (const Vec2* end = ground.begin() + 1; end < ground.end() && end[-1].x < edge.from.x; ++end)
      lift = max(lift, lift_over(edge, end[-1], *end));
  }
  return lift;
}

/// The x by which a body may move between the walls.
Range room_between_walls(const Collider& body, const Environment& environment, double skin) {
  if (!environment.walled) return {-1e300, 1e300};
  const Range span = span_of(body);
  const Range room{environment.left - body.position.x - span.min - skin,
                   environment.right - body.position.x - span.max + skin};
  return room.min > room.max ? Range{(room.min + room.max) / 2, (room.min + room.max) / 2} : room;
}

/// Whether a body's outline, less its skin, is clear of ground that has roofs, once it has been moved `way` px.
bool is_outline_clear(const Collider& body, const Ground& ground, double skin, Vec2 way) {
  const Shape& shape = *body.shape;
  // The polygon that stands for a disc has its area, and so its corners stand out.
  const double inset = max(skin, kSlop) + (shape.round ? max(length(shape.edges[0].to) - shape.reach, 0) : 0);
  Vec2 corner = body.position + way + inset_corner(body, shape.edges.size() - 1, inset);
  for (std::size_t i = 0; i < shape.edges.size(); ++i) {
    const Vec2 next = body.position + way + inset_corner(body, i, inset);
    if (ground.blocks(std::exchange(corner, next), next)) return false;
  }
  return true;
}

/// Whether a block of ground lies wholly inside a body, where its outline would not find it.
bool is_impaled(const Collider& body, const Ground& ground, Vec2 way) {
  const Vec2 centre = body.position + way;
  Ground::Faces faces;
  ground.find_faces(centre, body.shape->reach, faces);
  return std::ranges::any_of(faces, [&](const Ground::Face& face) {
    const Vec2 within = (face[0] + face[1]) * 0.5 - normal_of(face[1] - face[0]) * kBuried;
    return encloses(body.shape->edges, rotate(within - centre, {body.turn.x, -body.turn.y}));
  });
}

/// The moves along one axis that bring a body's box up against a face near it. They find the slots that it only just
/// fits, which a search by steps would miss.
Few<double, 32> alignments(const Ground::Faces& faces, const Bounds& box, double Vec2::* axis) {
  Few<double, 32> moves;
  moves.push(0);
  for (const Ground::Face& face : faces) {
    if (face[0].*axis != face[1].*axis) continue;
    const double move = face[0].*axis - (normal_of(face[1] - face[0]).*axis > 0 ? box.low : box.high).*axis;
    if (std::ranges::count(moves, move) > 0) continue;
    double* const longest = std::ranges::max_element(moves, {}, [](double each) { return std::abs(each); });
    if (!moves.full()) {
      moves.push(move);
    } else if (std::abs(move) < std::abs(*longest)) {
      *longest = move;
    }
  }
  return moves;
}

/// The shortest way out of ground that has roofs, if the body fits anywhere near.
std::optional<Vec2> way_out(const Collider& body, const Liquid& liquid, double skin, Range room, Cause cause) {
  const Ground& ground = *liquid.ground();
  const auto is_clear = [&](Vec2 way) {
    // A step that the contacts have checked cannot have gone round a block.
    const bool stepped_there = cause == Cause::own_step && length(way) < kShallow;
    return is_outline_clear(body, ground, skin, way) && (stepped_there || !is_impaled(body, ground, way));
  };
  const Vec2 inside{clamp(0, room.min, room.max), 0};
  if (is_clear(inside)) return inside;

  const Shape& shape = *body.shape;
  const Bounds box = bounds_of(shape, body.position, body.turn);
  const Bounds footprint = box.grown(-min(kBuried, min(box.high.x - box.low.x, box.high.y - box.low.y) / 2));
  const Vec2 from = body.inner();
  const auto fits = [&](Vec2 way) {
    return room.holds(way.x) && (cause == Cause::put_there || ground.leads_out(from, from + way, footprint)) &&
           is_clear(way);
  };
  const double farthest = kFarthest * shape.reach +
                          max(kExtraSearch, kSearchedDetail * liquid.environment().resolution) +
                          ground.built_width() / 2;
  std::optional<Vec2> best =
      search_outward(kSlop, farthest, max(farthest / kSearchRings, 1), [&](Vec2 way) { return fits(inside + way); });
  if (best) best = inside + *best;
  if (best && length(*best) < kShallow) return best;

  Ground::Faces faces;
  ground.find_faces(body.position, shape.reach + (best ? length(*best) : farthest), faces);
  const Few<double, 32> downs = alignments(faces, box, &Vec2::y);
  for (const double across : alignments(faces, box, &Vec2::x)) {
    for (const double down : downs) {
      const Vec2 way{across, down};
      if (length(way) < (best ? length(*best) : farthest) && fits(way)) best = way;
    }
  }
  return best;
}

}  // namespace

bool is_clear_of_ground(const Collider& body, const Liquid& liquid, double skin) {
  if (!room_between_walls(body, liquid.environment(), skin).holds(0)) return false;
  if (const Ground* const ground = liquid.ground())
    return is_outline_clear(body, *ground, skin, {}) && !is_impaled(body, *ground, {});
  return lift_of(body, skin, ground_near(liquid, body.position, body.shape->reach + 1), 0) < kSlop;
}

bool is_wedged(const Collider& body, const Environment& environment) {
  const double width = environment.right - environment.left;
  if (!environment.walled || 2 * body.shape->reach < width) return false;
  const Range span = span_of(body);
  return span.max - span.min >= width;
}

std::optional<Vec2> depenetration(const Collider& body, const Liquid& liquid, Vec2 origin, double skin, Cause cause) {
  const Range room = room_between_walls(body, liquid.environment(), skin);
  if (liquid.ground() != nullptr) return way_out(body, liquid, skin, room, cause);
  const double inside = clamp(0, room.min, room.max);
  const Vec2 centre = body.position + Vec2{inside, 0};
  const double reach = body.shape->reach;
  Vec2 best{inside, -lift_of(body, skin, ground_near(liquid, centre, reach + 1), inside)};
  if (-best.y < kShallow) return best;

  const double range = min(-best.y, kFarthest * reach);
  const GroundLine ground = ground_near(liquid, centre, reach + 2 * range);
  const auto cost = [&](Vec2 way) { return length(way - Vec2{inside, 0}); };
  // Close by first: in a wedge, the way out is narrower than a coarse step.
  for (const int fineness : {kSideSteps * kSideSteps, kSideSteps, 1, kSideSteps, kSideSteps * kSideSteps}) {
    const double middle = best.x;
    for (int step = -kSideSteps; step <= kSideSteps; ++step) {
      const double aside = clamp(middle + range * step / (kSideSteps * fineness), room.min, room.max);
      if (std::abs(aside - inside) >= cost(best)) continue;
      const Vec2 way{aside, -lift_of(body, skin, ground, aside)};
      // The far side of a thin wall may be the nearer.
      if (cost(way) < cost(best) && !liquid.cast(origin, body.position + way)) best = way;
    }
  }
  return best;
}

}  // namespace springwater
