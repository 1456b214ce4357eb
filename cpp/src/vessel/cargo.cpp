#include "vessel/cargo.hpp"

#include <algorithm>

#include "vessel/contents.hpp"

namespace springwater {
namespace {

constexpr double kFeltWidth = 0.6;  // reaches to each side at which cargo feels the surface
constexpr int kMostSteps = 40;
constexpr double kRounding = 1e-9;  // share of the capacity

/// From the frame of one body to that of another.
struct Frame {
  Frame(const Body& from, const Body& to)
      : turn(cos_sin((from.motion.angle - to.motion.angle) / kTau)),
        offset(rotate(from.motion.position - to.motion.position, cos_sin(-to.motion.angle / kTau))) {}

  [[nodiscard]] Vec2 of(Vec2 point) const { return offset + rotate(point, turn); }

  Vec2 turn;
  Vec2 offset;
};

HalfPlane mouth_of(const Hollow& hollow) { return {hollow.lips[0], hollow.outward() * -1}; }

/// Whether the part of a convex outline that is past the line of the mouth is in the hollow, and not beside it.
template <typename CornerAt>
bool dips_into(const Hollow& hollow, std::size_t corners, CornerAt corner_at) {
  const HalfPlane mouth = mouth_of(hollow);
  double area = 0;
  Vec2 moment;
  for (std::size_t i = 0; i < corners; ++i) {
    mouth.clip(corner_at(i), corner_at((i + 1) % corners), [&](Vec2 a, Vec2 b) {
      const double triangle = cross(a - mouth.point, b - mouth.point) / 2;
      area += triangle;
      moment = moment + (a + b + mouth.point) * (triangle / 3);
    });
  }
  return area > 1e-6 && hollow.contains(moment * (1 / area));
}

bool reaches_into(const Body& cargo, const Body& vessel) {
  const Shape& shape = cargo.shape;
  if (length(cargo.motion.position - vessel.motion.position) > shape.reach + vessel.shape.reach) return false;
  const Frame frame(cargo, vessel);
  if (shape.round)
    return dips_into(*vessel.hollow, shape.edges.size(), [&](std::size_t i) { return frame.of(shape.edges[i].from); });
  return std::ranges::any_of(shape.pieces, [&](const Piece& piece) {
    return dips_into(*vessel.hollow, piece.count,
                     [&](std::size_t i) { return frame.of(shape.faces[piece.first + i].corner); });
  });
}

double cargo_under(const BuiltInBody& vessel, double level, Vec2 down) {
  double area = 0;
  for (const BuiltInBody* cargo = vessel.first_cargo; cargo != nullptr; cargo = cargo->next_cargo)
    area += area_under(*cargo, level, down);
  return area;
}

}  // namespace

void find_vessels(std::span<BuiltInBody* const> bodies) {
  for (BuiltInBody* body : bodies) body->vessel = body->first_cargo = nullptr;
  for (BuiltInBody* vessel : bodies) {
    const Hollow* const hollow = vessel->hollow.get();
    if (hollow == nullptr || !vessel->traits.collide) continue;
    for (BuiltInBody* cargo : bodies) {
      if (!cargo->traits.collide || cargo->traits.kinematic || !is_roomier(hollow, cargo->hollow.get())) continue;
      const bool inner = cargo->vessel == nullptr || is_roomier(cargo->vessel->hollow.get(), hollow);
      if (inner && reaches_into(*cargo, *vessel)) cargo->vessel = vessel;
    }
  }
  for (BuiltInBody* body : bodies) {
    if (body->vessel != nullptr) body->next_cargo = std::exchange(body->vessel->first_cargo, body);
  }
}

double area_under(const BuiltInBody& cargo, double level, Vec2 down) {
  const Frame frame(cargo, *cargo.vessel);
  const HalfPlane water{down * level, down};
  double area = 0;
  for (const Edge& edge : cargo.outer().edges) {
    mouth_of(*cargo.vessel->hollow).clip(frame.of(edge.from), frame.of(edge.to), [&](Vec2 from, Vec2 to) {
      water.clip(from, to, [&](Vec2 a, Vec2 b) { area += cross(a - frame.offset, b - frame.offset) / 2; });
    });
  }
  return max(area, 0);
}

double room_under(const BuiltInBody& vessel, double level, Vec2 down) {
  return max(vessel.hollow->under(level, down).area - cargo_under(vessel, level, down), 0);
}

void level_contents(BuiltInBody& vessel, const Environment& environment) {
  vessel.displaced = 0;
  if (vessel.first_cargo == nullptr || vessel.contents <= 0) return;
  const Vec2 down = down_in(vessel.motion.angle, environment);
  const Hollow& hollow = *vessel.hollow;
  const double bare = hollow.level_of(vessel.contents, down);
  Range bracket{hollow.levels(down).min, bare};
  Range lacks{vessel.contents - room_under(vessel, bracket.min, down), cargo_under(vessel, bare, down)};
  double level = lacks.min >= 0 ? bracket.min : bare;
  // Regula falsi. An end that stays has its lack halved, as in the Illinois method, so that both close in.
  for (int step = 0, kept = 0; step < kMostSteps && lacks.min < 0 && lacks.max > 0; ++step) {
    level = mix(bracket.min, bracket.max, lacks.min / (lacks.min - lacks.max));
    const double lack = vessel.contents - room_under(vessel, level, down);
    if (std::abs(lack) <= kRounding * hollow.capacity) break;
    const int side = lack < 0 ? -1 : 1;
    if (std::exchange(kept, side) == side) (lack < 0 ? lacks.max : lacks.min) /= 2;
    (lack < 0 ? bracket.min : bracket.max) = level;
    (lack < 0 ? lacks.min : lacks.max) = lack;
  }
  vessel.displaced = cargo_under(vessel, level, down);
}

void stow(const Body& cargo, const Body& vessel, const Environment& environment, Sweep& sweep) {
  const auto [position, angle, velocity, spin] = vessel.motion;
  const Vec2 turn = cos_sin(angle / kTau);
  const HalfPlane mouth = mouth_of(*vessel.hollow);
  // It rides on the waves that are longer than it is.
  const double x = cargo.motion.position.x;
  const double reach = cargo.shape.reach * kFeltWidth;
  const double left = contents_surface(vessel, environment, x - reach);
  const double right = contents_surface(vessel, environment, x + reach);
  Strip& strip = sweep.strip;
  strip.berth = {{position + rotate(mouth.point, turn), rotate(mouth.inward, turn)},
                 {x, (left + right) / 2},
                 (right - left) / (2 * reach),
                 vessel.contents > 0};
  // The water in a hollow goes along with it.
  strip.current = {.velocity = velocity, .sinking = velocity.y};
  sweep.before.measure(cargo.outer(), cargo.motion.position, cargo.motion.angle, strip);
  if (vessel.contents > 0) sweep.bath.set_mixed(vessel.makeup.of(vessel.contents));
}

}  // namespace springwater
