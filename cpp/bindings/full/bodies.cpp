// The functions that make and change bodies.
#include <emscripten/bind.h>

#include <cmath>

#include "../exchange.hpp"
#include "../shared/calls.hpp"
#include "parts.hpp"
#include "springwater/scene.hpp"

namespace springwater::bindings {
namespace {

exchange::FactsRecord facts;
std::array<SurfaceSample, exchange::kSurfaceSamples> surface;

Traits read_traits() {
  const auto& [kinematic, drag, wake, upright, anchor, bounce, collide, friction, hollow] = facts.traits;
  return {
      kinematic != 0, drag,         wake,     upright != 0, std::isnan(anchor) ? std::nullopt : std::optional(anchor),
      bounce,         collide != 0, friction, hollow != 0};
}

/// With `dip` from 0 up, the facts of that dip stand in place of those of its hollow.
void write_facts(const Scene& water, BodyId id, int dip) {
  const auto number = [](auto value) { return static_cast<double>(value); };
  const auto [fingerprint, tag, density, mass, reach, corners, rock, traits] = water.body_facts(id);
  const auto [kinematic, drag, wake, upright, anchor, bounce, collide, friction, hollow] = traits;
  const auto [first_hollow_corner, hollow_corners, capacity, contents, level, jets, liquid] =
      dip < 0 ? water.hollow_facts(id) : water.dip_facts(id, static_cast<std::size_t>(dip));
  facts = {{},
           {number(kinematic), drag, wake, number(upright), anchor.value_or(NAN), bounce, number(collide), friction,
            number(hollow)},
           density,
           tag,
           contents,
           mass,
           reach,
           number(corners),
           number(rock),
           number(first_hollow_corner),
           number(hollow_corners),
           capacity,
           level,
           number(liquid),
           jets};
}

BodyId add_body(Scene& water) {
  const auto* part = reinterpret_cast<const double*>(scratch().data());
  BodyId id = 0;
  accepted(
      water.add_body({read_part(part), facts.motion, facts.density, read_traits(), facts.tag, facts.contents}, &id));
  return id;
}

BodyId drop_colliding_rock(Scene& water, double x, double y, double radius) {
  BodyId id = 0;
  accepted(water.drop_rock({x, y}, radius, &id, true));
  return id;
}

/// NaN is the centre of mass.
bool apply_impulse(Scene& water, BodyId id, double x, double y, double at_x, double at_y) {
  return accepted(water.apply_impulse(id, {x, y}, std::isnan(at_x) ? std::nullopt : std::optional<Vec2>({at_x, at_y})));
}

/// NaN keeps the angle.
bool move_body(Scene& water, BodyId id, double x, double y, double angle) {
  return accepted(water.move_body(id, {x, y}, std::isnan(angle) ? std::nullopt : std::optional(angle)));
}

/// The corners' x and y, in turn.
double coordinate_of(const Scene& water, BodyId id, std::size_t index) {
  const Vec2 corner = water.body_corner(id, index / 2);
  return index % 2 == 0 ? corner.x : corner.y;
}

}  // namespace

EMSCRIPTEN_BINDINGS(bodies) {
  using emscripten::function;
  export_address("factsAt", &facts);
  export_address("hollowSurfaceAt", surface.data());
  function(
      "writeHollowSurface(water, id)",
      +[](const Scene& water, BodyId id) { return accepted(water.hollow_surface(id, surface)); });
  function("addBody(water)", &add_body);
  function("dropCollidingRock(water, x, y, radius)", &drop_colliding_rock);
  function("applyImpulse(water, id, x, y, atX, atY)", &apply_impulse);
  function(
      "setVelocity(water, id, vx, vy, spin)", +[](Scene& water, BodyId id, double vx, double vy, double spin) {
        return accepted(water.set_velocity(id, {vx, vy}, spin));
      });
  function("moveBody(water, id, x, y, angle)", &move_body);
  function(
      "setTraits(water, id)", +[](Scene& water, BodyId id) { return accepted(water.set_traits(id, read_traits())); });
  function(
      "setContents(water, id, area)",
      +[](Scene& water, BodyId id, double area) { return accepted(water.set_contents(id, area)); });
  function(
      "setDensity(water, id, density)",
      +[](Scene& water, BodyId id, double density) { return accepted(water.set_density(id, density)); });
  function("densityOf(water, id)", +[](const Scene& water, BodyId id) { return water.body_facts(id).density; });
  function("massOf(water, id)", +[](const Scene& water, BodyId id) { return water.body_facts(id).mass; });
  function("writeFacts(water, id, dip)", &write_facts);
  function("fingerprintOf(water, id)", +[](const Scene& water, BodyId id) { return water.body_facts(id).birth; });
  function("coordinateOf(water, id, index)", &coordinate_of);
}

}  // namespace springwater::bindings
