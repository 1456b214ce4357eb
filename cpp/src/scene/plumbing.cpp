#include "scene/plumbing.hpp"

#include <utility>

#include "bodies/decks.hpp"
#include "contact/search.hpp"
#include "scene/simulation.hpp"
#include "vessel/cargo.hpp"
#include "vessel/contents.hpp"
#include "vessel/overflow.hpp"
#include "vessel/stirring.hpp"

namespace springwater {
namespace {

constexpr double kLeastFlow = 1e-6;   // px²; less is rounding error, which would keep a full body awake
constexpr double kAirPerBubble = 20;  // px²
constexpr double kVentRadius = 8;     // px
constexpr double kSeep = 0.1;         // px² a tick; a weir passes less only as its levels meet, so a body may rest then
constexpr double kPushKept = 0.9;     // each tick
constexpr double kLipReach = 2;       // px in the ground, from which a lip still lets water out
constexpr double kMingling = 0.2;     // share of a drowned dip's water that joins the liquid in a tick
constexpr Range kGulp{0.24, 0.44};    // mouths, the radius of a bubble that a glug lets in
constexpr double kWallClearance = 0.25;  // px

/// Lets water fall from a body. False if it must wait, since the air has no room for another parcel.
bool let_fall(Simulation& simulation, const BuiltInBody& body, const Overflow& flow, double area, LiquidId kind,
              const Pocket* from) {
  Vec2 place = flow.place;
  // A lip that leans on a wall or on the ground may be a little inside it.
  const Liquid& liquid = *simulation.liquid;
  const Environment& environment = liquid.environment();
  if (body.confined() && environment.walled)
    place.x = clamp(place.x, environment.left + kWallClearance, environment.right - kWallClearance);
  const auto is_open = [&](Vec2 way) {
    return !environment.walls_in(place.x, place.x + way.x) &&
           !liquid.cast(place + way, place + way + Vec2{0, kWallClearance});
  };
  if (liquid.ground() != nullptr && !is_open({})) {
    const std::optional<Vec2> way = search_outward(kWallClearance, kLipReach, kLipReach, is_open);
    // A lip that is buried lets nothing out.
    if (!way) return false;
    place = place + *way;
  }
  const int stream = runoff_stream(body.id, flow.pouring.rightward);
  return simulation.streams.release({narrow(place.x), narrow(place.y), narrow(flow.velocity.x), narrow(flow.velocity.y),
                                     narrow(area), narrow(-stream)},
                                    kind, from != nullptr ? spill_mark(body, *from) : 0, flow.pouring.clings);
}

/// Moves water out of a body's hollow, or into it.
void pass(Simulation& simulation, BuiltInBody& body, const Overflow& flow) {
  Liquid& liquid = *simulation.liquid;
  const Environment& environment = liquid.environment();
  const bool in_vessel = flow.drowned && flow.in_vessel;
  // What comes in is the liquid that stands at the mouth.
  const auto [kind, most] = flow.area >= 0 ? holding_of(body).top(environment)
                            : in_vessel    ? holding_of(*body.vessel).top(environment)
                                           : std::pair{nearest_liquid(liquid, flow.place, 0), 1e300};
  double area = cap(flow.area, most);
  const bool last = area > 0 && area == body.contents;
  if (std::abs(area) < kLeastFlow && !last) return;
  if (in_vessel) {
    holding_of(*body.vessel).add(kind, area);
  } else if (flow.drowned) {
    area = -liquid.enclose(flow.place, -area, body.occupied[kind]);
    // What comes in drives out as much air.
    if (area < 0 && simulation.options.spray)
      simulation.spray.emit(
          {Emission::Kind::bubbles, flow.place, {}, 0, kVentRadius, -area * body.traits.wake / kAirPerBubble}, liquid);
  } else if (!let_fall(simulation, body, flow, area, kind, body.hollow.get())) {
    return;
  }
  holding_of(body).add(kind, -area);
  if (std::abs(area) > kSeep) body.repose.calm_ticks = 0;
}

/// Lets water over the lips of a dip, or into the liquid once that has risen into the dip.
void spill(Simulation& simulation, BuiltInBody& body, Dip& dip) {
  Liquid& liquid = *simulation.liquid;
  const double before = dip.contents;
  const Vec2 centre = body.motion.position + centre_of_contents(body, dip, dip.contents, liquid.environment());
  const Column column = liquid.column_at(centre);
  if (body.vessel == nullptr && liquid.environment().spans(centre.x) && column.wet() && centre.y > column.surface) {
    const auto [kind, most] = holding_of(dip).top(liquid.environment());
    const double area = min(max(dip.contents * kMingling, 1), most);
    liquid.pour(centre, area, 1, kind);
    holding_of(dip).add(kind, -area);
  } else {
    for (const Overflow& flow : overflows(body, dip, dip.contents, liquid)) {
      const auto [kind, most] = holding_of(dip).top(liquid.environment());
      const double area = min(flow.area, most);
      if ((area >= kLeastFlow || area == dip.contents) && area > 0 &&
          let_fall(simulation, body, flow, area, kind, &dip))
        holding_of(dip).add(kind, -area);
    }
  }
  if (before - dip.contents > kSeep) body.repose.calm_ticks = 0;
}

/// Air comes in through a choked mouth in gulps.
void glug(Simulation& simulation, BuiltInBody& body) {
  Hollow& hollow = *body.hollow;
  const auto pouring = std::ranges::max_element(hollow.pourings, {}, &Pouring::choked);
  hollow.glug = pouring->choked > 0 ? hollow.glug + glugs_a_tick(hollow, simulation.options.gravity) : 0;
  if (hollow.glug < 1) return;
  hollow.glug -= 1;
  const double radius =
      simulation.streams.churning().within(kGulp) * pouring->choked * length(hollow.lips[1] - hollow.lips[0]);
  const Vec2 place = body.motion.position +
                     rotate(pouring->place - hollow.outward() * (2 * radius), cos_sin(body.motion.angle / kTau));
  if (simulation.options.spray && radius > 1)
    simulation.spray.emit({Emission::Kind::bubbles, place, {}, radius, 0, 1}, *simulation.liquid);
}

/// Lets water over the lips of a hollow. Returns whether any went.
bool overflow(Simulation& simulation, BuiltInBody& body) {
  const double before = body.contents;
  const std::array<Overflow, 2> flows = overflows(body, *body.hollow, before, *simulation.liquid);
  for (std::size_t i = 0; i < flows.size(); ++i) {
    if (flows[i].sloshed > 0)
      body.hollow->slosh.spill(StillContents(body, simulation.liquid->environment(), body.motion).waterline,
                               flows[i].sloshed);
    const double held = body.contents;
    pass(simulation, body, flows[i]);
    // A lip that the ground stops shows no pour, and lets no air in.
    const bool pours = body.contents > 0 && body.contents != held;
    body.hollow->pourings[i] = pours ? flows[i].pouring : Pouring{};
  }
  glug(simulation, body);
  return body.contents != before;
}

/// Moves the waves in the hollows, with what their cargo has done to them.
void stir_hollows(Simulation& simulation, const Waters& waters) {
  const Environment& environment = waters.environment();
  for (std::size_t i = 0; i < simulation.bodies.awake().size(); ++i) {
    BuiltInBody& body = *simulation.bodies.awake()[i];
    if (body.hollow) slosh(body, simulation.options, environment);
    if (body.vessel == nullptr) continue;
    Wake wake;
    add_cargo_wake(body, environment, wake);
    HollowWater water = waters.in(*body.vessel);
    for (const Disturbance& each : wake.disturbances) {
      if (each.kind != Disturbance::Kind::froth || simulation.options.spray) water.take(each);
    }
    for (const Emission& each : wake.emissions) {
      if (each.kind != Emission::Kind::jet && simulation.options.spray) simulation.spray.emit(each, water);
    }
  }
}

bool running(Simulation& simulation) {
  return simulation.streams.running(*simulation.liquid, Waters(*simulation.liquid, simulation.bodies));
}

void tick(Simulation& simulation) {
  Bodies& bodies = simulation.bodies;
  Waters waters(*simulation.liquid, bodies);
  // With no hollows, the particles are spared the search for one.
  Medium& medium = bodies.hollows().empty() ? *simulation.liquid : static_cast<Medium&>(waters);
  stir_hollows(simulation, waters);
  for (const Emission& each : simulation.options.spray ? simulation.liquid->emissions() : std::span<const Emission>())
    simulation.spray.emit(each, *simulation.liquid);
  for (BuiltInBody* body : bodies.awake()) body->stream_impulse = {};
  // A guest takes its push in its engine's next step. What is left fades, or it would pile up while that is paused.
  for (const auto& guest : bodies.guests()) guest->stream_impulse = guest->stream_impulse * kPushKept;
  Decks decks(bodies, *simulation.liquid, waters, simulation.wanted_spray(), simulation.streams.churning());
  simulation.streams.tick(*simulation.liquid, medium, decks, simulation.wanted_spray());
  find_vessels(bodies.awake());
  const auto level_all = [&] {
    for (BuiltInBody* body : bodies.awake()) level_contents(*body, simulation.liquid->environment());
  };
  level_all();
  bool flowed = false;
  for (BuiltInBody* body : bodies.awake()) {
    // Its lips may be on either side of the ground that is in it.
    if (body->support.walled_in) continue;
    for (Dip& dip : body->dips) {
      if (dip.contents > 0) spill(simulation, *body, dip);
    }
    if (body->hollow) flowed = overflow(simulation, *body) || flowed;
  }
  if (flowed) level_all();
  simulation.spray.tick(simulation.options, *simulation.liquid, medium, bodies);
}

void empty(Simulation& simulation, BuiltInBody& body, bool dips_too) {
  Liquid& liquid = *simulation.liquid;
  if (!liquid.environment().keeps_volume) return;
  simulation.bodies.stir(body);
  for (Dip& dip : dips_too ? std::span<Dip>(body.dips) : std::span<Dip>()) {
    body.makeup.add(std::exchange(dip.makeup, {}).of(dip.contents));
    body.contents += std::exchange(dip.contents, 0);
  }
  if (body.contents == 0) return;
  const Vec2 place = body.inner();
  find_vessels(simulation.bodies.awake());
  const bool drowned = body.wetting.submerged > 0 && liquid.column_at(place).wet();
  for (std::size_t i = 0; i < liquid.environment().liquid_count(); ++i)
    pass(simulation, body, {place, body.motion.velocity, body.contents, drowned, body.vessel != nullptr});
  // What cannot fall cannot wait either.
  const Volumes left = std::exchange(body.makeup, {}).of(std::exchange(body.contents, 0));
  for (std::size_t i = 0; i < liquid.environment().liquid_count(); ++i)
    liquid.pour(place, left.areas[i], 1, static_cast<LiquidId>(i));
}

}  // namespace

const Plumbing kPlumbing{tick, running, empty};

}  // namespace springwater
