#include "map/state.hpp"

#include "base/make.hpp"
#include "map/painting.hpp"
#include "scene/arguments.hpp"

namespace springwater {
namespace {

/// Sets `kept` to the options that have a meaning in a map, if they are in range.
Status pick_options(const Options& given, const MapLayout& layout, Options& kept) {
  const auto& [columns, rows, size, origin, open_edges, flows] = layout;
  const Options options{.x = origin.x,
                        .y = origin.y,
                        .width = columns * size,
                        .depth = rows * size,
                        .wave_speed = given.wave_speed,
                        .stiffness = given.stiffness,
                        .damping = given.damping,
                        .viscosity = given.viscosity,
                        .gravity = given.gravity,
                        .swell_height = given.swell_height,
                        .swell_wavelength = given.swell_wavelength,
                        .rain = given.rain,
                        .seed = given.seed,
                        .spray = given.spray,
                        .swell_speed = given.swell_speed,
                        .friction = given.friction,
                        .density = given.density,
                        .drag = given.drag};
  for (const OptionRule& rule : kOptionRules) {
    if (!rule.range.holds(options.*rule.field)) return refuse(rule.name);
  }
  kept = options;
  return {};
}

}  // namespace

std::unique_ptr<MapState> MapState::make() {
  std::unique_ptr<MapState> state = make_nothrow<MapState>();
  if (state) state->map = make_nothrow<MapLiquid>();
  if (!state || !state->map) return nullptr;
  state->simulation.liquid = state->map.get();
  state->simulation.parts = kWholeScene;
  state->simulation.chemistry = &state->reactor;
  return state;
}

Status MapState::configure(const Options& given) {
  const Status status = pick_options(given, map->cave.layout(), simulation.options);
  if (status.ok()) map->configure(simulation.options);
  return status;
}

Status MapState::paint(const MapStart& start, const Options& options) {
  constexpr Status kTooLarge{Error::out_of_memory, "tiles"};
  Options kept;
  if (const Status status = pick_options(options, start.layout, kept); !status.ok()) return status;
  std::unique_ptr<MapLiquid> fresh = make_nothrow<MapLiquid>();
  if (!fresh || !fresh->cave.lay_out(start.layout)) return kTooLarge;
  fresh->roster = start.roster;
  fresh->configure(kept);
  if (!springwater::paint(fresh->cave, start.tiles, {start.corners, start.polygons}) || !fresh->make_room())
    return kTooLarge;
  fresh->start();
  map = std::move(fresh);
  simulation.liquid = map.get();
  simulation.options = kept;
  return {};
}

}  // namespace springwater
