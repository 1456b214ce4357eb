// The functions that make and change bodies.
#include <emscripten/bind.h>

#include "../shared/calls.hpp"
#include "values.hpp"

namespace springwater::bindings {
namespace {

/// NaN is no anchor.
Traits read_traits(const Fields& fields) {
  const double anchor = number(fields, "anchor");
  return {number(fields, "kinematic") != 0,
          {number(fields, "dragX"), number(fields, "dragY")},
          number(fields, "wake"),
          number(fields, "upright") != 0,
          std::isnan(anchor) ? std::nullopt : std::optional(anchor),
          number(fields, "bounce"),
          number(fields, "collide") != 0,
          number(fields, "friction"),
          number(fields, "hollow") != 0};
}

Fields facts_of(const Water& water, BodyId id) {
  const auto [fingerprint, tag, density, mass, reach, corners, rock, traits] = water.body_facts(id);
  return make_fields({{"tag", tag},
                      {"density", density},
                      {"mass", mass},
                      {"reach", reach},
                      {"corners", static_cast<double>(corners)},
                      {"rock", rock ? 1 : 0},
                      {"kinematic", traits.kinematic ? 1 : 0},
                      {"dragX", traits.drag.x},
                      {"dragY", traits.drag.y},
                      {"wake", traits.wake},
                      {"upright", traits.upright ? 1 : 0},
                      {"anchor", traits.anchor.value_or(NAN)},
                      {"bounce", traits.bounce},
                      {"collide", traits.collide ? 1 : 0},
                      {"friction", traits.friction},
                      {"hollow", traits.hollow ? 1 : 0},
                      {"contents", water.hollow_facts(id).contents}});
}

BodyId add_body(Water& water, const PartValue& part, const Fields& start) {
  Parts parts;
  BodyId id = 0;
  if (!accepted(parts.add(part))) return id;
  const BodyDef def{parts.all()[0],     read_motion(start),   number(start, "density"),
                    read_traits(start), number(start, "tag"), number(start, "contents")};
  accepted(water.add_body(def, &id));
  return id;
}

/// NaN is the centre of mass.
bool apply_impulse(Water& water, BodyId id, double x, double y, double at_x, double at_y) {
  return accepted(water.apply_impulse(id, {x, y}, std::isnan(at_x) ? std::nullopt : std::optional<Vec2>({at_x, at_y})));
}

/// NaN keeps the angle.
bool move_body(Water& water, BodyId id, double x, double y, double angle) {
  return accepted(water.move_body(id, {x, y}, std::isnan(angle) ? std::nullopt : std::optional(angle)));
}

/// The corners' x and y, in turn.
double coordinate_of(const Water& water, BodyId id, std::size_t index) {
  const Vec2 corner = water.body_corner(id, index / 2);
  return index % 2 == 0 ? corner.x : corner.y;
}

}  // namespace

EMSCRIPTEN_BINDINGS(bodies) {
  using emscripten::function;
  function("addBody(water, part, start)", &add_body);
  function("applyImpulse(water, id, x, y, atX, atY)", &apply_impulse);
  function("moveBody(water, id, x, y, angle)", &move_body);
  function(
      "setTraits(water, id, fields)", +[](Water& water, BodyId id, const Fields& fields) {
        return accepted(water.set_traits(id, read_traits(fields)));
      });
  function(
      "setDensity(water, id, density)",
      +[](Water& water, BodyId id, double density) { return accepted(water.set_density(id, density)); });
  function("densityOf(water, id)", +[](const Water& water, BodyId id) { return water.body_facts(id).density; });
  function("massOf(water, id)", +[](const Water& water, BodyId id) { return water.body_facts(id).mass; });
  function("factsOf(water, id)", &facts_of);
  function("fingerprintOf(water, id)", +[](const Water& water, BodyId id) { return water.body_facts(id).birth; });
  function("coordinateOf(water, id, index)", &coordinate_of);
}

}  // namespace springwater::bindings
