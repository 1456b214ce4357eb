// What a frame reads, through the buffers of exchange.hpp.
#include <emscripten/bind.h>

#include <algorithm>
#include <array>

#include "../exchange.hpp"
#include "calls.hpp"
#include "springwater/scene.hpp"

namespace springwater::bindings {
namespace {

using namespace exchange;

std::array<Droplet, limits::kDroplets> droplets;
std::array<Bubble, limits::kBubbles> bubbles;
std::array<Parcel, limits::kParcels> parcels;
std::array<BodyRecord, kBatch> bodies;
std::array<CrossingRecord, kBatch> crossings;

AnswerRecord answer;

bool write_outlines(const Scene& water, double left, double top, double right, double bottom, int curve, int steps) {
  Outlines found;
  if (!accepted(water.outlines({{left, top}, {right, bottom}}, {static_cast<Curve>(curve), steps}, found)))
    return false;
  note_list(found.pieces, answer.pieces_at, answer.pieces);
  note_list(found.stations, answer.stations_at, answer.stations);
  note_list(found.levels, answer.levels_at, answer.levels);
  return true;
}

void write_span(const Scene& water, double x, double y, int liquid) {
  const Range span = water.span_at({x, y}, liquid_of(liquid));
  answer.surface = span.min;
  answer.floor = span.max;
}

void write_body(const Scene& water, BodyId id) { bodies[0] = record_of(water.find_body(id)); }

// These return how many they wrote.

std::size_t write_droplets(const Scene& water) { return water.droplets(droplets); }

/// Only the bodies that may have moved: after a restore, all of them, oldest first.
std::size_t write_bodies(const Scene& water, std::size_t first) {
  std::size_t count = 0;
  for (BodyId id = 0; count < bodies.size() && (id = water.moved_body(first + count)) != 0; ++count)
    bodies[count] = record_of(water.find_body(id));
  return count;
}

/// The crossings of the last step, and then its splashes.
std::size_t write_events(const Scene& water, std::size_t first) {
  const std::size_t crossed = water.crossings().size();
  const std::size_t count = batch_of(first, crossed + water.splashes().size());
  for (std::size_t i = 0, event = first; i < count; ++i, ++event)
    crossings[i] = event < crossed ? record_of(water.crossings()[event]) : record_of(water.splashes()[event - crossed]);
  return count;
}

}  // namespace

AnswerRecord& answer_record() { return answer; }

EMSCRIPTEN_BINDINGS(frame) {
  using emscripten::function;
  export_address("dropletsAt", droplets.data());
  export_address("bubblesAt", bubbles.data());
  export_address("parcelsAt", parcels.data());
  export_address("bodiesAt", bodies.data());
  export_address("crossingsAt", crossings.data());
  export_address("answerAt", &answer);
  function("writeOutlines(water, left, top, right, bottom, curve, steps)", &write_outlines);
  function("writeSpan(water, x, y, liquid)", &write_span);
  function(
      "writeBounds(water, withFalls)", +[](const Scene& water, bool with_falls) {
        answer.bounds = with_falls ? water.bounds_with_falls() : water.bounds();
      });
  function("wetAt(water, x, y)", +[](const Scene& water, double x, double y) { return water.wet_at({x, y}); });
  function("writeDroplets(water)", &write_droplets);
  function("writeBubbles(water)", +[](const Scene& water) { return water.bubbles(bubbles); });
  function("writeParcels(water)", +[](const Scene& water) { return water.parcels(parcels); });
  function("writeBodies(water, first)", &write_bodies);
  function("bodyCount(water)", +[](const Scene& water) { return water.body_count(); });
  function(
      "parcelTicks(water, index)", +[](const Scene& water, std::size_t index) { return water.parcel_ticks(index); });
  function("writeBody(water, id)", &write_body);
  function("writeEvents(water, first)", &write_events);
}

}  // namespace springwater::bindings
