// The members of Water for bodies other than rocks, and for guests. Only the full build has them.
#include "arguments.hpp"
#include "bodies/hold.hpp"
#include "builds/full.hpp"
#include "plumbing.hpp"

namespace springwater {
namespace {

constexpr double kLongestEngineStep = 1e6;  // s; the squares of longer ones could overflow
constexpr double kNotedShare = 1e-3;        // of its area, that a guest gains or loses under water in a step

Status stir(Simulation& simulation, OwnBody& body) {
  body.repose.calm_ticks = 0;
  return changed(simulation);
}

bool can_hold(const Traits& traits, double area) {
  return finite({area}) && (area == 0 || (area > 0 && traits.hollow));
}

}  // namespace

Status measure(const Part& part, PartMeasures& measures) {
  Shape shape;
  if (const Status status = make_shape(part, shape); !status.ok()) return status;
  measures = shape.round ? PartMeasures{part.centre, std::numbers::pi * part.radius * part.radius, part.radius}
                         : PartMeasures{shape.origin, shape.area, shape.reach};
  return {};
}

Status Water::add_body(const BodyDef& def, BodyId* id) {
  if (!finite(def.motion) || !in_world(def.motion.position)) return refuse("motion");
  if (!limits::kDensity.holds(def.density)) return refuse("density");
  if (!can_hold(def.traits, def.contents)) return refuse("contents");
  if (!finite({def.tag})) return refuse("tag");
  if (const Status status = check(def.traits); !status.ok()) return status;
  return changed(*simulation_, fleet_of(*simulation_).add(def, Role::lasting, *simulation_->liquid, id));
}

Status Water::apply_impulse(BodyId id, Vec2 impulse, std::optional<Vec2> point) {
  if (!finite({impulse.x, impulse.y}) || (point && !in_world(*point))) return refuse("impulse");
  OwnBody* const body = fleet_of(*simulation_).own().find(id);
  if (body == nullptr) return kNoSuchBody;
  if (body->traits.kinematic) return {};
  springwater::apply_impulse(*body, impulse, point ? *point - body->motion.position : Vec2{});
  return stir(*simulation_, *body);
}

Status Water::move_body(BodyId id, Vec2 position, std::optional<double> angle) {
  if (!in_world(position) || !finite({angle.value_or(0)})) return refuse("position");
  OwnBody* const body = fleet_of(*simulation_).own().find(id);
  if (body == nullptr) return kNoSuchBody;
  const double turned = usable_angle(angle.value_or(body->goal ? body->goal->angle : body->motion.angle));
  const bool there = length(position - body->motion.position) == 0 && turned == body->motion.angle;
  // A hero who stands still lets the pool sleep.
  if (there && !body->goal) return {};
  if (body->traits.kinematic) {
    body->goal = Goal{position, turned};
  } else {
    body->motion.position = position;
    body->motion.angle = turned;
    place(*body, *simulation_->liquid);
  }
  return stir(*simulation_, *body);
}

Status Water::set_traits(BodyId id, const Traits& traits) {
  OwnBody* const body = fleet_of(*simulation_).own().find(id);
  if (body == nullptr) return kNoSuchBody;
  if (const Status status = check(traits); !status.ok()) return status;
  if (!traits.hollow) kPlumbing.empty(*simulation_, id);
  if (!set_hollow(*body, traits.hollow)) return {Error::out_of_memory, "body"};
  body->traits = traits;
  if (!traits.kinematic) body->goal.reset();
  return stir(*simulation_, *body);
}

Status Water::set_density(BodyId id, double density) {
  OwnBody* const body = fleet_of(*simulation_).own().find(id);
  if (body == nullptr) return kNoSuchBody;
  if (!limits::kDensity.holds(density)) return refuse("density");
  if (density == body->density) return {};
  body->density = density;
  weigh(*body);
  if (body->wetting.submerged > 0) simulation_->liquid->reoccupy();
  return stir(*simulation_, *body);
}

Status Water::set_contents(BodyId id, double area) {
  OwnBody* const body = fleet_of(*simulation_).own().find(id);
  if (body == nullptr) return kNoSuchBody;
  if (!can_hold(body->traits, area)) return refuse("contents");
  fill(*body, area);
  return stir(*simulation_, *body);
}

HollowFacts Water::hollow_facts(BodyId id) const {
  const OwnBody* const body = fleet_of(*simulation_).own().find(id);
  if (body == nullptr || !body->hollow) return {};
  const Hollow& hollow = *body->hollow;
  const Vec2 down = down_in(find_body(id).motion.angle, simulation_->liquid->environment());
  return {hollow.first_wall, hollow.rim.size(), hollow.capacity, body->contents, hollow.level_of(body->filled(), down)};
}

BodyFacts Water::body_facts(BodyId id) const {
  const OwnBody* const body = fleet_of(*simulation_).own().find(id);
  if (body == nullptr) return {};
  const Shape& shape = body->shape;
  // A circle reads as it was given, not as the polygon that stands for it.
  const double radius = shape.radius > 0 ? shape.radius : circle_radius(shape);
  return {body->fingerprint,
          body->tag,
          body->density,
          shape.radius > 0 ? body->density * (std::numbers::pi * radius * radius) : body->mass,
          shape.round ? radius : shape.reach,
          shape.round ? 0 : shape.edges.size(),
          body->role != Role::lasting,
          body->traits};
}

Vec2 Water::body_corner(BodyId id, std::size_t index) const {
  const OwnBody* const body = fleet_of(*simulation_).own().find(id);
  return body != nullptr && index < body->shape.edges.size() ? body->shape.edges[index].from : Vec2{};
}

Status Water::add_guest(std::span<const Part> parts, BodyId* id) {
  Guest guest;
  if (const Status status = make_compound(parts, guest.shape); !status.ok()) return status;
  return fleet_of(*simulation_).add(std::move(guest), id);
}

Status Water::reshape_guest(BodyId id, std::span<const Part> parts) {
  Guest* const guest = fleet_of(*simulation_).guests().find(id);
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
  Guest* const guest = fleet_of(*simulation_).guests().find(id);
  if (guest == nullptr) return kNoSuchBody;
  if (!finite(state.motion) || !finite({state.mass, state.gravity, dt}) || !(state.inertia > 0)) return refuse("state");
  if (!finite({state.tag}) || std::abs(state.motion.angle) > Archive::kLargest) return refuse("state");
  if (const Status status = check(Traits{.drag = state.drag, .wake = state.wake}); !status.ok()) return status;
  if (!in_world(state.motion.position)) return {};
  if (dt == 0 && guest->mass == 0 && !state.kinematic) locate(*guest, state);
  if (dt <= 1e-9) return {};
  const double before = guest->wetting.submerged;
  Wake wake;
  response = respond(*guest, state, *simulation_->liquid, min(dt, kLongestEngineStep), wake);
  if (std::abs(response.submerged - before) > kNotedShare) simulation_->liquid->reoccupy();
  simulation_->apply(wake);
  return changed(*simulation_);
}

Status Water::remove_guest(BodyId id) {
  const Guest* const guest = fleet_of(*simulation_).guests().find(id);
  if (guest != nullptr && guest->wetting.submerged > 0) simulation_->liquid->reoccupy();
  return changed(*simulation_, fleet_of(*simulation_).remove_guest(id));
}

std::pair<BodyId, double> Water::guest(std::size_t index) const {
  const Roster<Guest>& guests = fleet_of(*simulation_).guests();
  return index < guests.size() ? std::pair{guests[index].id, guests[index].tag} : std::pair<BodyId, double>{};
}

}  // namespace springwater
