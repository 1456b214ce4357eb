// The members of Scene for the bodies that the core moves.
#include "scene/arguments.hpp"
#include "vessel/contents.hpp"
#include "vessel/surface.hpp"

namespace springwater {
namespace {

constexpr Range kRockSpin{-3, 3};  // rad/s: enough to see a rock tumble

Status stir(Simulation& simulation, BuiltInBody& body) {
  simulation.bodies.stir(body);
  return changed(simulation);
}

void empty(Simulation& simulation, BuiltInBody& body, bool dips_too) {
  if (simulation.parts.plumbing != nullptr) simulation.parts.plumbing->empty(simulation, body, dips_too);
}

bool can_hold(const Traits& traits, double area) {
  return finite({area}) && (area == 0 || (area > 0 && traits.hollow));
}

HollowFacts facts_of(const Pocket& pocket, double contents, const Makeup& makeup, double filled, Vec2 down) {
  return {pocket.first_wall,         pocket.rim.size(), pocket.capacity, contents, pocket.level_of(filled, down), {},
          makeup.of(contents).most()};
}

}  // namespace

Status measure(const Part& part, PartMeasures& measures) {
  Shape shape;
  if (const Status status = make_shape(part, shape); !status.ok()) return status;
  measures = shape.round ? PartMeasures{part.centre, std::numbers::pi * part.radius * part.radius, part.radius}
                         : PartMeasures{shape.origin, shape.area, shape.reach};
  return {};
}

Status Scene::add_body(const BodyDef& def, BodyId* id) {
  if (!finite(def.motion) || !in_world(def.motion.position)) return refuse("motion");
  if (!limits::kDensity.holds(def.density)) return refuse("density");
  if (!can_hold(def.traits, def.contents)) return refuse("contents");
  if (!finite({def.tag})) return refuse("tag");
  if (const Status status = check(def.traits); !status.ok()) return status;
  BuiltInBody body;
  if (const Status status = make_body(def, body); !status.ok()) return status;
  return changed(*simulation_, simulation_->bodies.add(std::move(body), *simulation_->liquid, id));
}

Status Scene::drop_rock(Vec2 place, double radius, BodyId* id, bool collide) {
  if (!in_world(place)) return refuse("motion");
  if (!limits::kBodySize.holds(radius)) return refuse("radius");
  const Liquid& liquid = *simulation_->liquid;
  // A rock that is refused draws no number.
  Random spins = simulation_->rock_spins;
  const BodyDef def{{{}, {}, radius}, {place, 0, {}, spins.within(kRockSpin)}, kRockDensity, {.collide = collide}};
  BuiltInBody rock;
  Status status = make_rock(def, {.stray = !liquid.environment().spans(place.x)}, rock);
  if (status.ok()) status = simulation_->bodies.add(std::move(rock), liquid, id);
  if (status.ok()) simulation_->rock_spins = spins;
  return changed(*simulation_, status);
}

Status Scene::remove_body(BodyId id) {
  BuiltInBody* const body = simulation_->bodies.built_in().find(id);
  if (body == nullptr) return kNoSuchBody;
  empty(*simulation_, *body, true);
  if (body->wetting.submerged > 0) simulation_->liquid->reoccupy();
  return changed(*simulation_, simulation_->bodies.remove(id, *simulation_->liquid));
}

BodyId Scene::moved_body(std::size_t index) const {
  const std::span<BuiltInBody* const> moved = simulation_->bodies.moved();
  return index < moved.size() ? moved[index]->id : 0;
}

std::size_t Scene::body_count() const { return simulation_->bodies.built_in().size(); }
std::span<const Crossing> Scene::crossings() const { return simulation_->bodies.crossings(); }
BodyState Scene::find_body(BodyId id) const { return body(simulation_->bodies.built_in().index_of(id)); }

BodyState Scene::body(std::size_t index) const {
  if (index >= body_count()) return {};
  const BuiltInBody& body = simulation_->bodies.built_in()[index];
  const double back = simulation_->back();
  Motion motion = body.motion;
  motion.position = motion.position + (body.last.position - motion.position) * back;
  motion.angle = mix(motion.angle, body.last.angle, back);
  return {body.id, motion, body.wetting.submerged, body.rock.value_or(Rock{}).opacity};
}

Status Scene::apply_impulse(BodyId id, Vec2 impulse, std::optional<Vec2> point) {
  if (!finite({impulse.x, impulse.y}) || (point && !in_world(*point))) return refuse("impulse");
  BuiltInBody* const body = simulation_->bodies.built_in().find(id);
  if (body == nullptr) return kNoSuchBody;
  if (body->traits.kinematic || body->support.walled_in) return {};
  springwater::apply_impulse(*body, *simulation_->liquid, impulse, point ? *point - body->motion.position : Vec2{});
  return stir(*simulation_, *body);
}

Status Scene::set_velocity(BodyId id, Vec2 velocity, double spin) {
  if (!finite({velocity.x, velocity.y, spin})) return refuse("velocity");
  BuiltInBody* const body = simulation_->bodies.built_in().find(id);
  if (body == nullptr) return kNoSuchBody;
  if (body->traits.kinematic || body->support.walled_in) return {};
  springwater::set_velocity(body->motion, {velocity.x, velocity.y, spin});
  return stir(*simulation_, *body);
}

Status Scene::move_body(BodyId id, Vec2 position, std::optional<double> angle) {
  if (!in_world(position) || !finite({angle.value_or(0)})) return refuse("position");
  BuiltInBody* const body = simulation_->bodies.built_in().find(id);
  if (body == nullptr) return kNoSuchBody;
  const double turned = usable_angle(angle.value_or(body->goal ? body->goal->angle : body->motion.angle));
  const bool there = length(position - body->motion.position) == 0 && turned == body->motion.angle;
  // A hero who stands still lets the pool sleep.
  if (there && !body->goal) return {};
  simulation_->bodies.stir(*body);
  if (body->traits.kinematic) {
    body->goal = Goal{position, turned};
  } else {
    body->motion.position = position;
    body->motion.angle = turned;
    place(*body, *simulation_->liquid, Cause::put_there);
  }
  return stir(*simulation_, *body);
}

Status Scene::set_traits(BodyId id, const Traits& traits) {
  BuiltInBody* const body = simulation_->bodies.built_in().find(id);
  if (body == nullptr) return kNoSuchBody;
  if (const Status status = check(traits); !status.ok()) return status;
  simulation_->bodies.stir(*body);
  if (!traits.hollow) empty(*simulation_, *body, false);
  if (!set_hollow(*body, traits.hollow)) return {Error::out_of_memory, "body"};
  simulation_->bodies.list_hollows();
  const bool turns_solid = (traits.collide && !body->traits.collide) || traits.kinematic != body->traits.kinematic;
  body->traits = traits;
  if (turns_solid) place(*body, *simulation_->liquid, Cause::put_there);
  if (!traits.kinematic) body->goal.reset();
  return stir(*simulation_, *body);
}

Status Scene::set_density(BodyId id, double density) {
  BuiltInBody* const body = simulation_->bodies.built_in().find(id);
  if (body == nullptr) return kNoSuchBody;
  if (!limits::kDensity.holds(density)) return refuse("density");
  if (density == body->density) return {};
  body->density = density;
  weigh(*body);
  if (body->wetting.submerged > 0) simulation_->liquid->reoccupy();
  return stir(*simulation_, *body);
}

Status Scene::set_contents(BodyId id, double area) {
  BuiltInBody* const body = simulation_->bodies.built_in().find(id);
  if (body == nullptr) return kNoSuchBody;
  if (!can_hold(body->traits, area)) return refuse("contents");
  fill(*body, area);
  return stir(*simulation_, *body);
}

HollowFacts Scene::hollow_facts(BodyId id) const {
  const BuiltInBody* const body = simulation_->bodies.built_in().find(id);
  if (body == nullptr || !body->hollow) return {};
  const Motion pose = find_body(id).motion;
  const Vec2 down = down_in(pose.angle, simulation_->liquid->environment());
  HollowFacts facts = facts_of(*body->hollow, body->contents, body->makeup, body->filled(), down);
  for (std::size_t i = 0; i < facts.jets.size(); ++i) {
    const Pouring& pouring = body->hollow->pourings[i];
    facts.jets[i] = {pose.position + rotate(pouring.place, cos_sin(pose.angle / kTau)), pouring.thickness,
                     -1.0 * runoff_stream(id, pouring.rightward)};
  }
  return facts;
}

Status Scene::hollow_surface(BodyId id, std::span<SurfaceSample> out) const {
  const BuiltInBody* const body = simulation_->bodies.built_in().find(id);
  if (body == nullptr || !body->hollow) return kNoSuchBody;
  if (out.size() < 2) return refuse("out");
  trace_contents(*body, find_body(id).motion, simulation_->back(), simulation_->liquid->environment(), out);
  return {};
}

HollowFacts Scene::dip_facts(BodyId id, std::size_t index) const {
  const BuiltInBody* const body = simulation_->bodies.built_in().find(id);
  if (body == nullptr) return {};
  for (const Dip& dip : body->dips) {
    if (dip.contents > 0 && index-- == 0)
      return facts_of(dip, dip.contents, dip.makeup, dip.contents,
                      down_in(find_body(id).motion.angle, simulation_->liquid->environment()));
  }
  return {};
}

BodyFacts Scene::body_facts(BodyId id) const {
  const BuiltInBody* const body = simulation_->bodies.built_in().find(id);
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
          body->rock.has_value(),
          body->traits};
}

Vec2 Scene::body_corner(BodyId id, std::size_t index) const {
  const BuiltInBody* const body = simulation_->bodies.built_in().find(id);
  return body != nullptr && index < body->shape.edges.size() ? body->shape.edges[index].from : Vec2{};
}

}  // namespace springwater
