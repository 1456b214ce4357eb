// The paths of a frame, through the buffers of exchange.hpp.
#include <emscripten/bind.h>

#include <algorithm>
#include <array>

#include "exchange.hpp"
#include "springwater/water.hpp"

namespace springwater::exchange {
namespace {

alignas(64) std::array<float, 2UL * (kChunkPoints + 1)> points;
std::array<Droplet, limits::kDroplets> droplets;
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

/// Writes the swell's heights at evenly spaced places, as points.
void write_swell(const Water& water, double from, double spacing, std::size_t count) {
  for (std::size_t i = 0; i < std::min(count, points.size()); ++i, from += spacing) {
    points[i] = static_cast<float>(water.swell_at(from));
  }
}

// These return how many they wrote.

std::size_t write_droplets(const Water& water) { return water.droplets(droplets); }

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
    const GuestState state{guest.motion,  guest.mass,        guest.inertia,
                           guest.gravity, guest.asleep != 0, guest.was_dry != 0};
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
  address("bodiesAt", bodies.data());
  address("crossingsAt", crossings.data());
  address("guestsAt", guests.data());
  function("writeCurve(water, curve, steps, from, to, skip)", &write_curve);
  function("writeSwell(water, from, spacing, count)", &write_swell);
  function("writeDroplets(water)", &write_droplets);
  function("writeBodies(water, first)", &write_bodies);
  function("writeBody(water, id)", &write_body);
  function("writeCrossings(water, first)", &write_crossings);
  function("floatGuests(water, count, dt)", &float_guests);
}

}  // namespace springwater::exchange
