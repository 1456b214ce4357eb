// The paths of a frame, through the buffers of exchange.hpp.
#include <emscripten/bind.h>

#include <algorithm>
#include <array>

#include "base/archive.hpp"
#include "exchange.hpp"
#include "option_fields.hpp"
#include "values.hpp"

namespace springwater::exchange {
namespace {

alignas(64) std::array<float, 2UL * (kChunkPoints + 1)> points;
std::array<Droplet, limits::kDroplets> droplets;
std::array<Bubble, limits::kBubbles> bubbles;
std::array<Parcel, limits::kParcels> parcels;
std::array<SourceRecord, limits::kSources> sources;
List<std::byte> snapshot;
std::array<BodyRecord, kBatch> bodies;
std::array<CrossingRecord, kBatch> crossings;
std::array<GuestRecord, kBatch> guests;

CrossingRecord record_of(const Crossing& crossing) {
  return {static_cast<double>(crossing.body), static_cast<double>(crossing.direction), crossing.place, crossing.speed};
}

BodyRecord record_of(const BodyState& body) {
  return {static_cast<double>(body.id), body.motion, body.submerged, body.opacity};
}

/// How many of `count` items, from `first` on, fit one batch.
std::size_t batch_of(std::size_t first, std::size_t count) {
  return first < count ? std::min<std::size_t>(count - first, kBatch) : 0;
}

/// Writes the chunk that starts `skip` segments into the range. Returns the whole range's segments.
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

/// Makes room for a snapshot. Returns its address, or 0.
std::uintptr_t reserve_snapshot(std::size_t bytes) {
  if (bytes > snapshot.size()) snapshot.clear();
  const bool room = !snapshot.empty() || snapshot.allocate(bytes + bytes / 4 + 1);
  bindings::accepted(room ? Status{} : Status{Error::out_of_memory, "snapshot"});
  return room ? reinterpret_cast<std::uintptr_t>(snapshot.begin()) : 0;
}

/// Returns the snapshot's size, or 0.
std::size_t save(const Water& water) {
  const std::size_t size = water.save({snapshot.begin(), snapshot.size()});
  if (size <= snapshot.size()) return size;
  return reserve_snapshot(size) != 0 ? water.save({snapshot.begin(), snapshot.size()}) : 0;
}

bool restore(Water& water, std::size_t size) {
  return bindings::accepted(water.restore({snapshot.begin(), std::min(size, snapshot.size())}));
}

/// Equal when the options are, so that they need to be read back only when it changes.
std::uint32_t options_hash(const Water& water) {
  Hash hash;
  visit_options(water.options(), [&](const char* /*name*/, auto field, const auto& /*allowed*/) {
    hash.add_value(static_cast<double>(field));
  });
  return hash.add(std::as_bytes(water.options().floor)).value();
}

// These return how many they wrote.

std::size_t write_droplets(const Water& water) { return water.droplets(droplets); }

std::size_t write_bubbles(const Water& water) { return water.bubbles(bubbles); }
std::size_t write_parcels(const Water& water) { return water.parcels(parcels); }

std::size_t write_sources(const Water& water) {
  std::size_t count = 0;
  for (const auto& [id, birth, def] : water.sources())
    sources[count++] = {static_cast<double>(id), static_cast<double>(birth), def};
  return count;
}

std::size_t write_bodies(const Water& water, std::size_t first) {
  const std::size_t count = batch_of(first, water.body_count());
  for (std::size_t i = 0; i < count; ++i) bodies[i] = record_of(water.body(first + i));
  return count;
}

void write_body(const Water& water, BodyId id) { bodies[0] = record_of(water.find_body(id)); }

std::size_t write_crossings(const Water& water, std::size_t first) {
  const std::size_t count = batch_of(first, water.crossings().size());
  for (std::size_t i = 0; i < count; ++i) crossings[i] = record_of(water.crossings()[first + i]);
  return count;
}

/// A guest whose engine has lost it gets zeros.
void float_guests(Water& water, std::size_t count, double dt) {
  for (GuestRecord& guest : std::span(guests).first(batch_of(0, count))) {
    const GuestState state{guest.motion,      guest.mass,         guest.inertia,        guest.gravity,
                           guest.asleep != 0, guest.was_dry != 0, guest.kinematic != 0, guest.drag,
                           guest.wake_factor, guest.tag};
    GuestResponse response;
    static_cast<void>(water.float_guest(static_cast<BodyId>(guest.id), state, dt, response));
    guest.velocity_change = response.velocity_change;
    guest.spin_change = response.spin_change;
    guest.submerged = response.submerged;
    guest.wake = response.wake ? 1 : 0;
    guest.crossing = record_of(response.crossing);
  }
}

void address(const char* name, const void* buffer) {
  emscripten::constant(name, reinterpret_cast<std::uintptr_t>(buffer));
}

}  // namespace

EMSCRIPTEN_BINDINGS(bulk) {
  using emscripten::function;
  address("pointsAt", points.data());
  address("dropletsAt", droplets.data());
  address("bubblesAt", bubbles.data());
  address("parcelsAt", parcels.data());
  address("sourcesAt", sources.data());
  address("bodiesAt", bodies.data());
  address("crossingsAt", crossings.data());
  address("guestsAt", guests.data());
  function("writeCurve(water, curve, steps, from, to, skip)", &write_curve);
  function("sample(water, field, x)", &sample);
  function("writeSamples(water, field, from, spacing, count)", &write_samples);
  function("reserveSnapshot(bytes)", &reserve_snapshot);
  function("save(water)", &save);
  function("restore(water, size)", &restore);
  function("optionsHash(water)", &options_hash);
  function("writeBubbles(water)", &write_bubbles);
  function("writeParcels(water)", &write_parcels);
  function("writeSources(water)", &write_sources);
  function("writeDroplets(water)", &write_droplets);
  function("writeBodies(water, first)", &write_bodies);
  function("writeBody(water, id)", &write_body);
  function("writeCrossings(water, first)", &write_crossings);
  function("floatGuests(water, count, dt)", &float_guests);
}

}  // namespace springwater::exchange
