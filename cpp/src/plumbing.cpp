#include "plumbing.hpp"

#include <utility>

#include "bodies/cargo.hpp"
#include "bodies/decks.hpp"
#include "bodies/hold.hpp"
#include "builds/full.hpp"

namespace springwater {
namespace {

constexpr double kLeastFlow = 1e-6;      // px²; less is rounding error, which would keep a full body awake
constexpr double kAirPerBubble = 20;     // px²
constexpr double kVentRadius = 8;        // px
constexpr double kWallClearance = 0.25;  // px

/// Moves water out of a body's hollow, or into it.
void pass(Simulation& simulation, OwnBody& body, const Overflow& flow) {
  Liquid& liquid = *simulation.liquid;
  double area = min(flow.area, body.contents);
  const bool last = area > 0 && area == body.contents;
  if (std::abs(area) < kLeastFlow && !last) return;
  if (flow.drowned && body.vessel != nullptr) {
    area = max(area, -body.vessel->contents);
    body.vessel->contents += area;
  } else if (flow.drowned) {
    area = -liquid.enclose(flow.place, -area);
    // What comes in drives out as much air.
    if (area < 0 && simulation.options.spray) {
      effects_of(simulation)
          .bubbles.release(
              {Emission::Kind::bubbles, flow.place, {}, 0, kVentRadius, -area * body.traits.wake / kAirPerBubble});
    }
  } else {
    auto [place, velocity, amount, drowned] = flow;
    // A lip that leans on a wall may be a little beyond it.
    const Environment& environment = liquid.environment();
    if (body.confined() && environment.walled)
      place.x = clamp(place.x, environment.left + kWallClearance, environment.right - kWallClearance);
    const int stream = runoff_stream(body.id, velocity.x > body.motion.velocity.x);
    const Parcel parcel{narrow(place.x),    narrow(place.y), narrow(velocity.x),
                        narrow(velocity.y), narrow(area),    narrow(-stream)};
    effects_of(simulation).let_go(parcel, simulation.options, liquid);
  }
  body.contents -= area;
  if (area != 0) body.repose.calm_ticks = 0;
}

/// Counts what cargo displaces in each hollow.
void survey_cargo(Simulation& simulation, const Roster<OwnBody>& bodies) {
  for (const auto& body : bodies) {
    const double was = std::exchange(body->displaced, 0);
    // From now on its cargo takes its room from the liquid, and the hollow counts as holding water in its place.
    if (was > 0 && has_foundered(*body, *simulation.liquid))
      pass(simulation, *body, {body->motion.position, {}, -was, true});
  }
  for (const auto& body : bodies) {
    if (body->vessel != nullptr)
      body->vessel->displaced += room_taken(*body, !body->repose.touching, 0, simulation.liquid->environment());
  }
}

void tick(Simulation& simulation) {
  const Roster<OwnBody>& bodies = fleet_of(simulation).own();
  for (const auto& body : bodies) body->pelting = {};
  survey_cargo(simulation, bodies);
  Decks decks(bodies, *simulation.liquid, simulation.options.spray ? &effects_of(simulation) : nullptr);
  effects_of(simulation).run_streams(simulation.options, *simulation.liquid, decks);
  for (const auto& body : bodies) {
    if (!body->hollow) continue;
    for (const Overflow& flow : overflows(*body, body->vessel, *simulation.liquid)) pass(simulation, *body, flow);
  }
}

double held(const Simulation& simulation) {
  const Environment& environment = simulation.liquid->environment();
  if (!environment.keeps_volume) return 0;
  double area = 0;
  for (const auto& body : fleet_of(simulation).own())
    area += environment.spans(body->motion.position.x) ? body->contents : 0;
  return area;
}

void empty(Simulation& simulation, BodyId id) {
  OwnBody* const body = fleet_of(simulation).own().find(id);
  if (body == nullptr || !simulation.liquid->environment().keeps_volume) return;
  const Vec2 place = body->motion.position;
  const bool afloat = body->wetting.submerged > 0 && simulation.liquid->column_at(place).wet();
  find_vessels(fleet_of(simulation).own(), *simulation.liquid);
  pass(simulation, *body, {place, body->motion.velocity, body->contents, afloat});
}

}  // namespace

const Plumbing kPlumbing{tick, held, empty};

}  // namespace springwater
