// The functions that make and change bodies. As in module.cpp, a call that is refused returns false or 0.
#include <emscripten/bind.h>

#include "values.hpp"

namespace springwater::bindings {
namespace {

Fields measure_part(const PartValue& part) {
  Parts parts;
  PartMeasures measures;
  if (accepted(parts.add(part))) accepted(measure(parts.all()[0], measures));
  return make_fields(
      {{"x", measures.centroid.x}, {"y", measures.centroid.y}, {"area", measures.area}, {"reach", measures.reach}});
}

/// NaN is no anchor.
Traits read_traits(const Fields& fields) {
  const double anchor = number(fields, "anchor");
  return {number(fields, "kinematic") != 0,
          {number(fields, "dragX"), number(fields, "dragY")},
          number(fields, "wake"),
          number(fields, "upright") != 0,
          std::isnan(anchor) ? std::nullopt : std::optional(anchor),
          number(fields, "bounce")};
}

Fields facts_of(const Water& water, BodyId id) {
  const auto [birth, tag, density, mass, reach, corners, rock, traits] = water.body_facts(id);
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
                      {"bounce", traits.bounce}});
}

BodyId add_body(Water& water, const PartValue& part, const Fields& start) {
  Parts parts;
  BodyId id = 0;
  if (!accepted(parts.add(part))) return id;
  accepted(water.add_body(
      {parts.all()[0], read_motion(start), number(start, "density"), read_traits(start), number(start, "tag")}, &id));
  return id;
}

BodyId drop_rock(Water& water, double x, double y, double radius) {
  BodyId id = 0;
  accepted(water.drop_rock({x, y}, radius, &id));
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

/// Adds a guest, or with an id reshapes that one. Returns its id.
BodyId shape_guest(Water& water, BodyId id, const PartValues& values) {
  Parts parts;
  for (int i = 0; i < values["length"].as<int>(); ++i) {
    if (!accepted(parts.add(PartValue(values[i])))) return 0;
  }
  return accepted(id != 0 ? water.reshape_guest(id, parts.all()) : water.add_guest(parts.all(), &id)) ? id : 0;
}

/// The corners' x and y, in turn.
double coordinate_of(const Water& water, BodyId id, std::size_t index) {
  const Vec2 corner = water.body_corner(id, index / 2);
  return index % 2 == 0 ? corner.x : corner.y;
}

}  // namespace

EMSCRIPTEN_BINDINGS(bodies) {
  using emscripten::function;
  emscripten::register_type<PartValue>("{ points: Float64Array } | { x: number, y: number, radius: number }");
  emscripten::register_type<PartValues>("({ points: Float64Array } | { x: number, y: number, radius: number })[]");

  function("measure(part)", &measure_part);
  function("addBody(water, part, start)", &add_body);
  function("dropRock(water, x, y, radius)", &drop_rock);
  function("applyImpulse(water, id, x, y, atX, atY)", &apply_impulse);
  function("moveBody(water, id, x, y, angle)", &move_body);
  function(
      "setTraits(water, id, fields)", +[](Water& water, BodyId id, const Fields& fields) {
        return accepted(water.set_traits(id, read_traits(fields)));
      });
  function("factsOf(water, id)", &facts_of);
  function("birthOf(water, id)", +[](const Water& water, BodyId id) { return water.body_facts(id).birth; });
  function("coordinateOf(water, id, index)", &coordinate_of);
  function("removeBody(water, id)", +[](Water& water, BodyId id) { return accepted(water.remove_body(id)); });
  function("shapeGuest(water, id, parts)", &shape_guest);
  function("removeGuest(water, id)", +[](Water& water, BodyId id) { return accepted(water.remove_guest(id)); });
  function("guestId(water, index)", +[](const Water& water, std::size_t index) { return water.guest(index).first; });
  function("guestTag(water, index)", +[](const Water& water, std::size_t index) { return water.guest(index).second; });
}

}  // namespace springwater::bindings
