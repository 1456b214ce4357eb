// The embind class, and the calls that change a pool's surface.
#include <emscripten/bind.h>

#include <new>

#include "../exchange.hpp"
#include "calls.hpp"
#include "frame.hpp"
#include "option_fields.hpp"

namespace springwater::bindings {
namespace {

exchange::OptionsRecord record;

}  // namespace

Options read_options() {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): JavaScript knows memory only by its addresses
  const auto* floor = reinterpret_cast<const Vec2*>(static_cast<std::uintptr_t>(record.floor_at));
  Options options{.floor = {floor, static_cast<std::size_t>(record.floor_points)}};
  const double* value = record.values.data();
  visit_options(options, [&]<typename Field>(const char* /*name*/, Field& field, const auto& /*allowed*/) {
    if constexpr (std::is_enum_v<Field>) {
      field = static_cast<Field>(static_cast<int>(*value++));
    } else {
      field = static_cast<Field>(*value++);
    }
  });
  return options;
}

namespace {

void write_options(const Water& water) {
  const Options& options = water.options();
  record.floor_at = reinterpret_cast<std::uintptr_t>(options.floor.data());
  record.floor_points = options.floor.size();
  double* value = record.values.data();
  visit_options(options, [&](const char* /*name*/, auto field, const auto& /*allowed*/) {
    *value++ = static_cast<double>(field);
  });
}

Water* create() {
  Status status;
  std::optional<Water> made = Water::create(read_options(), &status);
  Water* const water = made ? new (std::nothrow) Water(std::move(*made)) : nullptr;
  accepted(made && water == nullptr ? Status{Error::out_of_memory, "water"} : status);
  return water;
}

bool configure(Water& water) { return accepted(water.configure(read_options())); }

/// Returns whether anything still moves.
bool step(Water& water, double dt) {
  water.step(dt);
  return !water.asleep();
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

BodyId drop_rock(Water& water, double x, double y, double radius) {
  BodyId id = 0;
  accepted(water.drop_rock({x, y}, radius, &id));
  return id;
}

}  // namespace

EMSCRIPTEN_BINDINGS(pool) {
  using emscripten::function;
  export_address("optionsAt", &record);

  emscripten::class_<Water>("Water")
      .constructor(&create, emscripten::allow_raw_pointers())
      .function("configure", &configure)
      .function("step(dt)", &step)
      .function("splash(x, speed, radius)", &splash)
      .function("getCurvePoints(curve, steps, from, to, skip)", &write_curve)
      .function("surfaceAt(x)", &Water::surface_at);

  function("propagationLimit", +[] { return propagation_limit(read_options()); });
  function("writeOptions(water)", &write_options);
  function("nodes(water)", +[](const Water& water) { return water.nodes(); });
  function("asleep(water)", +[](const Water& water) { return water.asleep(); });
  function("volume(water)", +[](const Water& water) { return water.volume(); });
  function("reset(water)", +[](Water& water) { water.reset(); });
  function(
      "holdNode(water, index, x, y)",
      +[](Water& water, int index, double x, double y) { return accepted(water.hold_node(index, {x, y})); });
  function("releaseNode(water, index)", +[](Water& water, int index) { return accepted(water.release_node(index)); });
  function("setSurface(water, heights, speeds)", &set_surface);
  function("slosh(water, speed)", +[](Water& water, double speed) { return accepted(water.slosh(speed)); });
  function("throwSpray(water, x, speed, radius)", &throw_spray);
  function("dropRock(water, x, y, radius)", &drop_rock);
  function("removeBody(water, id)", +[](Water& water, BodyId id) { return accepted(water.remove_body(id)); });
}

}  // namespace springwater::bindings
