// The embind class of a pool, and the calls that only a pool has.
#include "water.hpp"

#include <emscripten/bind.h>

#include "../exchange.hpp"
#include "../shared/calls.hpp"
#include "base/list.hpp"

namespace springwater::bindings {
namespace {

using exchange::kChunkPoints;
using exchange::kFieldNames;

alignas(64) std::array<float, 2UL * (kChunkPoints + 1)> points;

Water* create() {
  Status status;
  std::optional<Water> made = make_water(pool_parts(), read_options(), &status);
  return hand_over(std::move(made), status);
}

/// Writes the chunk of the curve that starts `skip` segments into the range. Returns the whole range's segments.
int write_curve(const Water& water, int curve, int steps, double from, double to, int skip) {
  const Segments all = water.segments(from, to);
  const Segments chunk{all.first + skip, std::min(all.count - skip, kChunkPoints / std::max(steps, 1))};
  return water.curve_points(chunk, {static_cast<Curve>(curve), steps}, points).ok() ? all.count : 0;
}

double sample(const Water& water, std::size_t field, double x) {
  constexpr std::array kInFieldOrder{&Water::surface_at, &Water::slope_at, &Water::velocity_at, &Water::swell_at,
                                     &Water::floor_at,   &Water::depth_at, &Water::flow_at,     &Water::foam_at};
  static_assert(kInFieldOrder.size() == kFieldNames.size());
  return (water.*kInFieldOrder[field % kInFieldOrder.size()])(x);
}

/// Writes a field at evenly spaced places, as points.
void write_samples(const Water& water, std::size_t field, double from, double spacing, std::size_t count) {
  for (std::size_t i = 0; i < std::min(count, points.size()); ++i, from += spacing) {
    points[i] = static_cast<float>(sample(water, field, from));
  }
}

bool configure(Water& water) { return accepted(water.configure(read_options())); }

/// It is never refused, but answers as a map's does.
bool reset(Water& water) {
  water.reset();
  return true;
}

bool splash(Water& water, double x, double speed, double radius) { return accepted(water.splash(x, speed, radius)); }

bool throw_spray(Water& water, double x, double speed, double radius) {
  return accepted(water.throw_spray(x, speed, radius));
}

/// The scratch memory holds the heights, and then the speeds.
bool set_surface(Water& water, std::size_t heights, std::size_t speeds) {
  const auto* values = reinterpret_cast<const double*>(scratch().data());
  return accepted(water.set_surface({values, heights}, {values + heights, speeds}));
}

/// The scratch memory holds the points, and then the number of them in each ring.
bool contain(Water& water, std::size_t count, std::size_t rings, double pivot_x, double pivot_y) {
  const auto* corners = reinterpret_cast<const Vec2*>(scratch().data());
  List<std::uint32_t> counts;
  if (!counts.reserve(rings)) return accepted({Error::out_of_memory, "vessel"});
  for (const double each : std::span(reinterpret_cast<const double*>(corners + count), rings))
    counts.push(static_cast<std::uint32_t>(each));
  return accepted(water.contain({{corners, count}, counts, {pivot_x, pivot_y}}));
}

}  // namespace

EMSCRIPTEN_BINDINGS(pool) {
  using emscripten::function;
  export_address("pointsAt", points.data());

  emscripten::class_<Water, emscripten::base<Scene>>("Water")
      .constructor(&create, emscripten::allow_raw_pointers())
      .function("configure", &configure)
      .function("splash(x, speed, radius)", &splash)
      .function("getCurvePoints(curve, steps, from, to, skip)", &write_curve)
      .function("contain(points, rings, pivotX, pivotY)", &contain)
      .function(
          "turn(angle)", +[](Water& water, double angle) { return accepted(water.turn(angle)); })
      .function("angle", &Water::angle)
      .function("restLevel", &Water::rest_level)
      .function("surfaceAt(x)", &Water::surface_at);

  function("propagationLimit", +[] { return propagation_limit(read_options()); });
  function("sample(water, field, x)", &sample);
  function("writeSamples(water, field, from, spacing, count)", &write_samples);
  function("nodes(water)", +[](const Water& water) { return water.nodes(); });
  function("reset(water)", &reset);
  function(
      "holdNode(water, index, x, y)",
      +[](Water& water, int index, double x, double y) { return accepted(water.hold_node(index, {x, y})); });
  function("releaseNode(water, index)", +[](Water& water, int index) { return accepted(water.release_node(index)); });
  function("setSurface(water, heights, speeds)", &set_surface);
  function("slosh(water, speed)", +[](Water& water, double speed) { return accepted(water.slosh(speed)); });
  function("throwSpray(water, x, speed, radius)", &throw_spray);
}

}  // namespace springwater::bindings
