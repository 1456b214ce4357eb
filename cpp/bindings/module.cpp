// The embind class, and the functions that `createWater` needs besides.
//
// Nothing here throws: an exception that passed through WebAssembly would leave its stack unwound. A call that is
// refused returns false, 0 or null, and web/src/sim/embind.ts turns `refusal()` into an error.
#include <emscripten/bind.h>

#include <new>

#include "values.hpp"

namespace springwater::bindings {
namespace {

Water* create(const Fields& options) {
  Status status;
  std::optional<Water> made = Water::create(read_options(options), &status);
  Water* const water = made ? new (std::nothrow) Water(std::move(*made)) : nullptr;
  accepted(made && water == nullptr ? Status{Error::out_of_memory, "water"} : status);
  return water;
}

bool configure(Water& water, const Fields& options) { return accepted(water.configure(read_options(options))); }

/// Returns whether anything still moves.
bool step(Water& water, double dt) {
  water.step(dt);
  return !water.asleep();
}

bool splash(Water& water, double x, double speed, double radius) { return accepted(water.splash(x, speed, radius)); }

/// A Float32Array of the caller's own.
Floats curve_points(const Water& water, int curve, int steps, double from, double to) {
  constexpr int kSegmentsAtOnce = 32;
  constexpr CurveStyle kFinest{{}, static_cast<int>(limits::kCurveSteps.max)};
  static std::array<float, curve_floats({0, kSegmentsAtOnce}, kFinest)> floats;

  const CurveStyle style{static_cast<Curve>(curve), steps};
  const Segments all = water.segments(from, to);
  Floats result(val::global("Float32Array").new_(curve_floats(all, style)));
  for (int done = 0; done < all.count; done += kSegmentsAtOnce) {
    const Segments some{all.first + done, std::min(all.count - done, kSegmentsAtOnce)};
    if (!accepted(water.curve_points(some, style, floats))) break;
    result.call<void>("set", emscripten::typed_memory_view(curve_floats(some, style), floats.data()), 2 * done * steps);
  }
  return result;
}

MeasuresValue measure_part(const PartValue& part) {
  Parts parts;
  PartMeasures measures;
  if (!accepted(parts.add(part)) || !accepted(measure(parts.all()[0], measures))) return MeasuresValue(val::null());
  MeasuresValue value(val::object());
  value.set("x", measures.centroid.x);
  value.set("y", measures.centroid.y);
  value.set("area", measures.area);
  value.set("reach", measures.reach);
  return value;
}

BoundsValue bounds(const Water& water) {
  const auto [low, high] = water.bounds();
  BoundsValue value(val::object());
  value.set("left", low.x);
  value.set("top", low.y);
  value.set("right", high.x);
  value.set("bottom", high.y);
  return value;
}

BodyId add_body(Water& water, const PartValue& part, const Fields& start) {
  Parts parts;
  BodyId id = 0;
  if (!accepted(parts.add(part))) return id;
  accepted(water.add_body({parts.all()[0], read_motion(start), start["density"].as<double>()}, &id));
  return id;
}

BodyId drop_rock(Water& water, double x, double y, double radius) {
  BodyId id = 0;
  accepted(water.drop_rock({x, y}, radius, &id));
  return id;
}

bool apply_impulse(Water& water, BodyId id, double x, double y, bool at_point, double at_x, double at_y) {
  return accepted(water.apply_impulse(id, {x, y}, at_point ? std::optional<Vec2>({at_x, at_y}) : std::nullopt));
}

/// Adds a guest, or with an id reshapes that one. Returns its id.
BodyId shape_guest(Water& water, BodyId id, const PartValues& values) {
  Parts parts;
  for (int i = 0; i < values["length"].as<int>(); ++i) {
    if (!accepted(parts.add(PartValue(values[i])))) return 0;
  }
  return accepted(id != 0 ? water.reshape_guest(id, parts.all()) : water.add_guest(parts.all(), &id)) ? id : 0;
}

}  // namespace

EMSCRIPTEN_BINDINGS(springwater) {
  using emscripten::function;
  using emscripten::register_type;
  register_type<Fields>("Record<string, number>");
  register_type<PartValue>("{ points: Float64Array } | { x: number, y: number, radius: number }");
  register_type<PartValues>("({ points: Float64Array } | { x: number, y: number, radius: number })[]");
  register_type<MeasuresValue>("{ x: number, y: number, area: number, reach: number } | null");
  register_type<RefusalValue>("{ error: number, subject: string, explanation: string } | null");
  register_type<BoundsValue>("{ left: number, top: number, right: number, bottom: number }");
  register_type<Floats>("Float32Array");

  emscripten::class_<Water>("Water")
      .constructor(&create, emscripten::allow_raw_pointers())
      .function("configure(options)", &configure)
      .function("step(dt)", &step)
      .function("splash(x, speed, radius)", &splash)
      .function("getCurvePoints(curve, steps, from, to)", &curve_points)
      .function("surfaceAt(x)", &Water::surface_at);

  function("refusal", &refusal);
  function(
      "propagationLimit(options)", +[](const Fields& options) { return propagation_limit(read_options(options)); });
  function("measure(part)", &measure_part);
  function("optionsOf(water)", +[](const Water& water) { return write_options(water.options()); });
  function("nodes(water)", +[](const Water& water) { return water.nodes(); });
  function("asleep(water)", +[](const Water& water) { return water.asleep(); });
  function("bounds(water)", &bounds);
  function("reset(water)", +[](Water& water) { water.reset(); });
  function("slopeAt(water, x)", +[](const Water& water, double x) { return water.slope_at(x); });
  function("velocityAt(water, x)", +[](const Water& water, double x) { return water.velocity_at(x); });
  function(
      "holdNode(water, index, x, y)",
      +[](Water& water, int index, double x, double y) { return accepted(water.hold_node(index, {x, y})); });
  function("releaseNode(water, index)", +[](Water& water, int index) { return accepted(water.release_node(index)); });
  function("addBody(water, part, start)", &add_body);
  function("dropRock(water, x, y, radius)", &drop_rock);
  function("applyImpulse(water, id, x, y, atPoint, atX, atY)", &apply_impulse);
  function("removeBody(water, id)", +[](Water& water, BodyId id) { return accepted(water.remove_body(id)); });
  function("shapeGuest(water, id, parts)", &shape_guest);
  function("removeGuest(water, id)", +[](Water& water, BodyId id) { return accepted(water.remove_guest(id)); });
}

}  // namespace springwater::bindings
