// The embind class, and the functions that `createWater` needs besides.
//
// Nothing here throws: an exception that passed through WebAssembly would leave its stack unwound. A call that is
// refused returns false, 0 or null, and web/src/sim/embind.ts turns `refusal()` into an error.
#include <emscripten/bind.h>

#include <new>

#include "values.hpp"

namespace springwater::bindings {
namespace {

Water* create(const Fields& options, const Doubles& points) {
  List<Vec2> floor;
  if (!accepted(read_array(points, floor))) return nullptr;
  Status status;
  std::optional<Water> made = Water::create(read_options(options, floor), &status);
  Water* const water = made ? new (std::nothrow) Water(std::move(*made)) : nullptr;
  accepted(made && water == nullptr ? Status{Error::out_of_memory, "water"} : status);
  return water;
}

bool configure(Water& water, const Fields& options, const Doubles& points) {
  List<Vec2> floor;
  return accepted(read_array(points, floor)) && accepted(water.configure(read_options(options, floor)));
}

/// `configure` for the few options that a gauge changes in every frame.
bool refill(Water& water, double y, double depth, double gravity_x, double swell_height) {
  Options options = water.options();
  options.y = y;
  options.depth = depth;
  options.gravity_x = gravity_x;
  options.swell_height = swell_height;
  return accepted(water.configure(options));
}

Doubles floor_of(const Water& water) {
  const std::span<const Vec2> floor = water.options().floor;
  const auto view = emscripten::typed_memory_view(2 * floor.size(), reinterpret_cast<const double*>(floor.data()));
  return Doubles(val(view).call<val>("slice"));
}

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

Fields bounds(const Water& water) {
  const auto [low, high] = water.bounds();
  return make_fields({{"left", low.x}, {"top", low.y}, {"right", high.x}, {"bottom", high.y}});
}

bool set_surface(Water& water, const Doubles& ys, const Doubles& flows) {
  List<double> heights;
  List<double> speeds;
  return accepted(read_array(ys, heights)) && accepted(read_array(flows, speeds)) &&
         accepted(water.set_surface({heights.begin(), heights.size()}, {speeds.begin(), speeds.size()}));
}

double add_water(Water& water, double x, double area) {
  double moved = 0;
  accepted(water.add_water(x, area, &moved));
  return moved;
}

/// Changes a source, or for id 0 adds one. Returns its id.
SourceId put_source(Water& water, SourceId id, const Fields& fields) {
  const SourceDef def{{number(fields, "x"), number(fields, "y")}, number(fields, "rate"), number(fields, "vx")};
  return accepted(id != 0 ? water.set_source(id, def) : water.add_source(def, &id)) ? id : 0;
}

}  // namespace

EMSCRIPTEN_BINDINGS(springwater) {
  using emscripten::function;
  using emscripten::register_type;
  register_type<Fields>("Record<string, number>");
  register_type<RefusalValue>("{ error: number, subject: string, explanation: string } | null");
  register_type<Doubles>("Float64Array");
  register_type<Floats>("Float32Array");

  emscripten::class_<Water>("Water")
      .constructor(&create, emscripten::allow_raw_pointers())
      .function("configure(options, floor)", &configure)
      .function("step(dt)", &step)
      .function("splash(x, speed, radius)", &splash)
      .function("getCurvePoints(curve, steps, from, to)", &curve_points)
      .function("surfaceAt(x)", &Water::surface_at);

  function("refusal", &refusal);
  function(
      "propagationLimit(options)", +[](const Fields& options) { return propagation_limit(read_options(options, {})); });
  function("optionsOf(water)", +[](const Water& water) { return write_options(water.options()); });
  function("nodes(water)", +[](const Water& water) { return water.nodes(); });
  function("asleep(water)", +[](const Water& water) { return water.asleep(); });
  function("bounds(water)", &bounds);
  function("reset(water)", +[](Water& water) { water.reset(); });
  function(
      "holdNode(water, index, x, y)",
      +[](Water& water, int index, double x, double y) { return accepted(water.hold_node(index, {x, y})); });
  function("releaseNode(water, index)", +[](Water& water, int index) { return accepted(water.release_node(index)); });
  function("refill(water, y, depth, gravityX, swellHeight)", &refill);
  function("floorOf(water)", &floor_of);
  function("setSurface(water, ys, flows)", &set_surface);
  function("addWater(water, x, area)", &add_water);
  function("slosh(water, speed)", +[](Water& water, double speed) { return accepted(water.slosh(speed)); });
  function(
      "explode(water, x, y, radius, speed)", +[](Water& water, double x, double y, double radius, double speed) {
        return accepted(water.explode({{x, y}, radius, speed}));
      });
  function(
      "throwSpray(water, x, speed, radius)", +[](Water& water, double x, double speed, double radius) {
        return accepted(water.throw_spray(x, speed, radius));
      });
  function("putSource(water, id, fields)", &put_source);
  function("removeSource(water, id)", +[](Water& water, SourceId id) { return accepted(water.remove_source(id)); });
  function("volume(water)", +[](const Water& water) { return water.volume(); });
  function("foamy(water)", +[](const Water& water) { return water.foamy(); });
  function("checksum(water)", +[](const Water& water) { return water.checksum(); });
}

}  // namespace springwater::bindings
