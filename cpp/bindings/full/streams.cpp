// Water that is added, falls or foams.
#include <emscripten/bind.h>

#include <array>

#include "../exchange.hpp"
#include "../shared/calls.hpp"
#include "springwater/water.hpp"

namespace springwater::bindings {
namespace {

std::array<Bubble, limits::kBubbles> bubbles;
std::array<Parcel, limits::kParcels> parcels;
std::array<exchange::SourceRecord, limits::kSources> sources;

double add_water(Water& water, double x, double area) {
  double moved = 0;
  accepted(water.add_water(x, area, &moved));
  return moved;
}

bool explode(Water& water, double x, double y, double radius, double speed) {
  return accepted(water.explode({{x, y}, radius, speed}));
}

/// Changes a source, or for id 0 adds one. Returns its id.
SourceId put_source(Water& water, SourceId id, double x, double y, double rate, double vx) {
  const SourceDef def{{x, y}, rate, vx};
  return accepted(id != 0 ? water.set_source(id, def) : water.add_source(def, &id)) ? id : 0;
}

/// Returns how many it wrote.
std::size_t write_sources(const Water& water) {
  std::size_t count = 0;
  for (const Source& source : water.sources())
    sources[count++] = {static_cast<double>(source.id), static_cast<double>(source.birth), source.def};
  return count;
}

}  // namespace

EMSCRIPTEN_BINDINGS(streams) {
  using emscripten::function;
  export_address("bubblesAt", bubbles.data());
  export_address("parcelsAt", parcels.data());
  export_address("sourcesAt", sources.data());
  function("addWater(water, x, area)", &add_water);
  function("explode(water, x, y, radius, speed)", &explode);
  function("putSource(water, id, x, y, rate, vx)", &put_source);
  function("removeSource(water, id)", +[](Water& water, SourceId id) { return accepted(water.remove_source(id)); });
  function("writeSources(water)", &write_sources);
  function("writeBubbles(water)", +[](const Water& water) { return water.bubbles(bubbles); });
  function("writeParcels(water)", +[](const Water& water) { return water.parcels(parcels); });
  function(
      "agitation(water, from, to)",
      +[](const Water& water, double from, double to) { return water.agitation(from, to); });
  function("foamy(water)", +[](const Water& water) { return water.foamy(); });
}

}  // namespace springwater::bindings
