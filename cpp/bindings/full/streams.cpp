// Sources, blasts, and what is measured of the water: its noise, and its volume in a region.
#include <emscripten/bind.h>

#include <array>
#include <cmath>

#include "../exchange.hpp"
#include "../shared/calls.hpp"
#include "springwater/scene.hpp"

namespace springwater::bindings {
namespace {

std::array<exchange::SourceRecord, limits::kSources> sources;

bool explode(Scene& water, double x, double y, double radius, double speed) {
  return accepted(water.explode({{x, y}, radius, speed}));
}

/// Changes a source, or for id 0 adds one. Returns its id.
SourceId put_source(Scene& water, SourceId id, double x, double y, double rate, double vx, bool on_floor, double vy,
                    double level, int liquid) {
  const SourceDef def{{x, y},
                      rate,
                      vx,
                      on_floor,
                      vy,
                      std::isnan(level) ? std::nullopt : std::optional(level),
                      exchange::liquid_of(liquid)};
  return accepted(id != 0 ? water.set_source(id, def) : water.add_source(def, &id)) ? id : 0;
}

double volume_in(const Scene& water, double radius, std::size_t points, int liquid) {
  double area = 0;
  accepted(water.volume_in(read_region(radius, points), area, exchange::liquid_of(liquid)));
  return area;
}

/// Returns how many it wrote.
std::size_t write_sources(const Scene& water) {
  std::size_t count = 0;
  for (const auto& [id, birth, def, upkeep] : water.sources())
    sources[count++] = {static_cast<double>(id),
                        static_cast<double>(birth),
                        def.position,
                        def.rate,
                        def.vx,
                        def.on_floor ? 1.0 : 0.0,
                        def.vy,
                        def.level.value_or(NAN),
                        def.liquid ? *def.liquid : -1.0};
  return count;
}

}  // namespace

EMSCRIPTEN_BINDINGS(streams) {
  using emscripten::function;
  export_address("sourcesAt", sources.data());
  function("explode(water, x, y, radius, speed)", &explode);
  function("putSource(water, id, x, y, rate, vx, onFloor, vy, level, liquid)", &put_source);
  function("removeSource(water, id)", +[](Scene& water, SourceId id) { return accepted(water.remove_source(id)); });
  function("volumeIn(water, radius, points, liquid)", &volume_in);
  function("writeSources(water)", &write_sources);
  function(
      "agitation(water, from, to)",
      +[](const Scene& water, double from, double to) { return water.agitation(from, to); });
}

}  // namespace springwater::bindings
