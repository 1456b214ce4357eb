// The members of Water that have to do with bodies.
#include "arguments.hpp"
#include "bodies/guest.hpp"

namespace springwater {
namespace {

constexpr Status kNoSuchBody{Error::no_such_body, "body"};
constexpr double kLongestEngineStep = 1e6;  // s; the squares of longer ones could overflow
constexpr Range kRockSpin{-3, 3};           // rad/s: enough to see a rock tumble

bool all_finite(const Motion& m) {
  return finite({m.position.x, m.position.y, m.angle, m.velocity.x, m.velocity.y, m.spin});
}

/// An angle of many turns has no precision left to turn by.
double usable(double angle) { return std::abs(angle) > 1e6 ? kTau * (angle / kTau - std::floor(angle / kTau)) : angle; }

Status add(Simulation& simulation, const BodyDef& def, Kind kind, BodyId* id) {
  if (!all_finite(def.motion) || !in_world(def.motion.position)) return refuse("motion");
  if (!limits::kDensity.holds(def.density)) return refuse("density");
  if (!finite({def.tag})) return refuse("tag");
  if (const Status status = check(def.traits); !status.ok()) return status;
  Body body;
  if (const Status status = make_shape(def.shape, body.shape); !status.ok()) return status;
  body.kind = kind;
  body.birth = Hash()
                   .add_value(def.motion)
                   .add_value(std::array{def.density, def.tag, body.shape.area, body.shape.reach})
                   .value();
  body.tag = def.tag;
  body.density = def.density;
  body.traits = def.traits;
  body.motion = def.motion;
  body.motion.angle = usable(def.motion.angle);
  set_velocity(body.motion, velocity_of(def.motion));
  body.mass = def.density * body.shape.area;
  body.inertia = body.mass * body.shape.gyration;
  place(body, simulation.surroundings());
  body.wet = body.submerged > 0;
  return waking(simulation, simulation.fleet.add(std::move(body), id));
}

/// A body as it was `back` ticks ago.
BodyState state_of(const Body& body, double back) {
  Motion motion = body.motion;
  motion.position = motion.position + (body.last.position - motion.position) * back;
  motion.angle = mix(motion.angle, body.last.angle, back);
  return {body.id, motion, body.submerged, body.opacity};
}

}  // namespace

Status measure(const Part& part, PartMeasures& measures) {
  Shape shape;
  if (const Status status = make_shape(part, shape); !status.ok()) return status;
  measures = shape.round ? PartMeasures{part.centre, std::numbers::pi * part.radius * part.radius, part.radius}
                         : PartMeasures{shape.origin, shape.area, shape.reach};
  return {};
}

Status Water::add_body(const BodyDef& def, BodyId* id) { return add(*simulation_, def, Kind::free, id); }

Status Water::drop_rock(Vec2 place, double radius, BodyId* id) {
  Random spins = simulation_->rock_spins;
  const BodyDef rock{{{}, {}, radius}, {place, 0, {}, spins.within(kRockSpin)}, kRockDensity};
  const Status status = add(*simulation_, rock, simulation_->basin.spans(place.x) ? Kind::rock : Kind::stray_rock, id);
  if (status.ok()) simulation_->rock_spins = spins;
  return status;
}

Status Water::apply_impulse(BodyId id, Vec2 impulse, std::optional<Vec2> point) {
  if (!finite({impulse.x, impulse.y}) || (point && !in_world(*point))) return refuse("impulse");
  Body* const body = simulation_->fleet.find(id, false);
  if (body == nullptr) return kNoSuchBody;
  if (body->traits.kinematic) return {};
  springwater::apply_impulse(*body, impulse, point);
  simulation_->asleep = false;
  return {};
}

Status Water::move_body(BodyId id, Vec2 position, std::optional<double> angle) {
  if (!in_world(position) || !finite({angle.value_or(0)})) return refuse("position");
  Body* const body = simulation_->fleet.find(id, false);
  if (body == nullptr) return kNoSuchBody;
  const double turned = usable(angle.value_or(body->bound ? body->goal_angle : body->motion.angle));
  const bool there = length(position - body->motion.position) == 0 && turned == body->motion.angle;
  // A hero who stands still lets the pool sleep.
  if (there && !body->bound) return {};
  if (body->traits.kinematic) {
    body->bound = true;
    body->goal = position;
    body->goal_angle = turned;
  } else {
    body->motion.position = position;
    body->motion.angle = turned;
    place(*body, simulation_->surroundings());
  }
  body->calm_ticks = 0;
  return waking(*simulation_, {});
}

Status Water::set_traits(BodyId id, const Traits& traits) {
  Body* const body = simulation_->fleet.find(id, false);
  const Status status = body != nullptr ? check(traits) : kNoSuchBody;
  if (!status.ok()) return status;
  body->traits = traits;
  body->bound = body->bound && traits.kinematic;
  body->calm_ticks = 0;
  return waking(*simulation_, {});
}

BodyFacts Water::body_facts(BodyId id) const {
  const Body* const body = simulation_->fleet.find(id, false);
  if (body == nullptr) return {};
  const Shape& shape = body->shape;
  return {body->birth,
          body->tag,
          body->density,
          body->mass,
          shape.round ? circle_radius(shape) : shape.reach,
          shape.round ? 0 : shape.edges.size(),
          body->kind != Kind::free,
          body->traits};
}

Vec2 Water::body_corner(BodyId id, std::size_t index) const {
  const Body* const body = simulation_->fleet.find(id, false);
  return body != nullptr && index < body->shape.edges.size() ? body->shape.edges[index].from : Vec2{};
}

Status Water::remove_body(BodyId id) { return simulation_->fleet.remove(id, false); }
std::size_t Water::body_count() const { return simulation_->fleet.bodies().size(); }
std::span<const Crossing> Water::crossings() const { return simulation_->fleet.crossings(); }

BodyState Water::body(std::size_t index) const {
  return index < body_count() ? state_of(*simulation_->fleet.bodies()[index], simulation_->back()) : BodyState{};
}

BodyState Water::find_body(BodyId id) const {
  const Body* const body = simulation_->fleet.find(id, false);
  return body != nullptr ? state_of(*body, simulation_->back()) : BodyState{};
}

Status Water::add_guest(std::span<const Part> parts, BodyId* id) {
  Body guest;
  guest.kind = Kind::guest;
  if (const Status status = make_compound(parts, guest.shape); !status.ok()) return status;
  return simulation_->fleet.add(std::move(guest), id);
}

Status Water::reshape_guest(BodyId id, std::span<const Part> parts) {
  Body* const guest = simulation_->fleet.find(id, true);
  if (guest == nullptr) return kNoSuchBody;
  Shape shape;
  const Status status = make_compound(parts, shape);
  if (!status.ok() || same_outline(shape, guest->shape)) return status;
  guest->shape = std::move(shape);
  guest->unsettled = true;
  return {};
}

Status Water::float_guest(BodyId id, const GuestState& state, double dt, GuestResponse& response) {
  response = {};
  Body* const guest = simulation_->fleet.find(id, true);
  if (guest == nullptr) return kNoSuchBody;
  if (!all_finite(state.motion) || !finite({state.mass, state.gravity, dt}) || !(state.inertia > 0))
    return refuse("state");
  if (!finite({state.tag}) || std::abs(state.motion.angle) > Archive::kLargest) return refuse("state");
  if (const Status status = check(Traits{.drag = state.drag, .wake = state.wake}); !status.ok()) return status;
  if (dt > 1e-9 && in_world(state.motion.position))
    response = respond(*guest, state, simulation_->surroundings(), min(dt, kLongestEngineStep));
  return {};
}

Status Water::remove_guest(BodyId id) { return simulation_->fleet.remove(id, true); }

std::pair<BodyId, double> Water::guest(std::size_t index) const {
  const Bodies& guests = simulation_->fleet.guests();
  return index < guests.size() ? std::pair{guests[index]->id, guests[index]->tag} : std::pair<BodyId, double>{};
}

}  // namespace springwater
