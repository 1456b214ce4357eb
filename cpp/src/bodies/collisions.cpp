#include "bodies/collisions.hpp"

#include "contact/pairs.hpp"
#include "contact/search.hpp"

namespace springwater {
namespace {

constexpr double kPressed = 0.5;   // px of overlap that the contacts undo by themselves
constexpr double kFarthest = 3;    // reaches within which a free place is looked for
constexpr int kLifts = 16;         // passes over the others, each of which may lift it over many
constexpr double kAnywhere = 1e5;  // px, for one that has no past and no room nearer
constexpr double kDeepest = 1;     // px that a step may take a body into another
constexpr double kCreep = 0.02;    // px of a step that are too few to matter
constexpr int kHalvings = 4;       // times that a step is halved, before all of it is taken back

bool make_way(BuiltInBody& body, const BodyList<BuiltInBody>& all, const Liquid& liquid, Cause cause) {
  const Collider start = collider_of(body);
  Collider moved = start;
  const auto hits = [&](BuiltInBody& other, double depth) {
    const double apart = body.shape.reach + other.shape.reach;
    return other.traits.collide && !other.placed && &other != &body &&
           std::abs(other.motion.position.x - moved.position.x) < apart &&
           std::abs(other.motion.position.y - moved.position.y) < apart &&
           penetration(moved, collider_of(other)) > depth;
  };
  BuiltInBody* blocker = nullptr;
  const auto is_free = [&](double depth) {
    // What was in the way of the last try is likely to be in the way of this one.
    if (blocker != nullptr && hits(*blocker, depth)) return false;
    const auto* const found = std::ranges::find_if(all, [&](const auto& other) { return hits(*other, depth); });
    if (found != all.end()) blocker = found->get();
    return found == all.end();
  };
  const auto has_room = [&](Vec2 way) {
    moved.position = start.position + way;
    return is_free(kSlop) && is_clear_of_ground(moved, liquid, kContactSkin);
  };
  const auto fits = [&](Vec2 way) { return has_room(way) && !liquid.cast(start.inner(), moved.inner()); };
  if (is_free(kPressed)) return true;

  std::optional<Vec2> way = search_outward(kPressed, kFarthest * body.shape.reach, max(body.shape.reach / 4, 1), fits);
  const double underside = bounds_of(body.shape, {}, start.turn).high.y;
  for (int lift = 0; lift < kLifts && !way; ++lift) {
    if (lift == 0) moved.position = start.position;
    for (const auto& other : all) {
      if (hits(*other, kSlop))
        moved.position.y = bounds_of(other->shape, other->motion.position, collider_of(*other).turn).low.y - underside;
    }
    if (const Vec2 up = moved.position - start.position; fits(up)) way = up;
  }
  if (!way && cause == Cause::put_there) way = search_outward(body.shape.reach, kAnywhere, kAnywhere, has_room);
  if (!way) return false;
  body.motion.position = start.position + *way;
  place(body, liquid, Cause::new_ground);
  return true;
}

void shorten_step(BuiltInBody& body, double share, const Liquid& liquid) {
  body.motion.position = body.last.position + (body.motion.position - body.last.position) * share;
  body.motion.angle = mix(body.last.angle, body.motion.angle, share);
  if (share > 0 && (!body.confined() || is_clear_of_ground(collider_of(body), liquid, 2 * kContactSkin))) return;
  jam(body);
}

/// Takes from a body the speed that it gained by a fall of `height` px, which has been taken back.
void undo_fall(Body& body, double height, double gravity) {
  const double squared = dot(body.motion.velocity, body.motion.velocity);
  if (height > 0 && squared > 0)
    body.motion.velocity = body.motion.velocity * std::sqrt(max(1 - 2 * gravity * height / squared, 0));
}

void hold_back(std::span<BuiltInBody* const> bodies, ContactSolver& solver, const Liquid& liquid) {
  const auto body_of = [&](const Collider& collider) {
    return bodies[static_cast<std::size_t>(&collider - solver.colliders().begin())];
  };
  // It ends, since all poses were sound before the tick.
  for (int pass = 0, held = 1; held > 0; ++pass) {
    held = 0;
    solver.visit_pairs([&](const Collider& a, const Collider& b) {
      if (a.traits->kinematic || b.traits->kinematic || step_length(*body_of(a)) + step_length(*body_of(b)) < kCreep)
        return;
      const double depth = penetration(collider_of(*body_of(a)), collider_of(*body_of(b)));
      if (depth <= kDeepest || depth <= penetration(a, b)) return;
      const double share = pass < kHalvings ? 0.5 : 0;
      for (BuiltInBody* body : {body_of(a), body_of(b)}) {
        const double reached = body->motion.position.y;
        shorten_step(*body, share, liquid);
        undo_fall(*body, reached - body->motion.position.y, liquid.environment().gravity);
        // What is held back once meets its contact in the next tick. What is jammed must not gather speed.
        if (pass > 0) set_velocity(body->motion, velocity_of(body->motion) * share);
      }
      ++held;
    });
  }
}

}  // namespace

const Collisions kCollisions{collide_bodies, make_way, hold_back};

}  // namespace springwater
