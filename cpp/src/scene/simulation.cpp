#include "scene/simulation.hpp"

#include <limits>

#include "bodies/wake.hpp"

namespace springwater {
namespace {

constexpr double kOnTheTick = 1e-6;      // ticks; absorbs the rounding in a sum of frame times
constexpr double kRaindropWork = 400;    // inner steps of one node, that a drop's ripple costs
constexpr double kWallClearance = 0.25;  // px
constexpr double kFaintest = 1e-3;       // px² a step: a guest that displaces less lets the pool sleep

/// The x of the nearest walls on the way from a wake's origin to its parts, at that height. Infinite if there is none.
Range walls_around(const Wake& wake, const Liquid& liquid) {
  constexpr double kNone = std::numeric_limits<double>::infinity();
  if (!wake.origin) return {-kNone, kNone};
  const Vec2 origin = *wake.origin;
  Range parts{origin.x, origin.x};
  const auto reach = [&](double x) {
    parts = {min(parts.min, x - kWallClearance), max(parts.max, x + kWallClearance)};
  };
  for (const Disturbance& each : wake.disturbances) reach(each.place.x);
  for (const Emission& each : wake.emissions) reach(each.place.x);
  const auto wall = [&](double x, double none) {
    const std::optional<Hit> hit = liquid.cast(origin, {x, origin.y});
    return hit ? hit->point.x : none;
  };
  return {wall(parts.min, -kNone), wall(parts.max, kNone)};
}

}  // namespace

void Simulation::tick() {
  if (liquid->environment().keeps_volume) bodies.occupy(*liquid);
  liquid->tick(lead_ > kOnTheTick);
  bodies.move(*liquid, parts.collisions);
  apply_wakes();
  liquid->dig_craters();
  if (parts.plumbing != nullptr) {
    parts.plumbing->tick(*this);
  } else {
    spray.tick(options, *liquid, *liquid, bodies);
  }
  if (chemistry != nullptr) chemistry->tick(*this);
  bodies.let_sleep(*liquid);
  review_sleep();
}

void Simulation::apply_wakes() {
  for (BuiltInBody* body : bodies.awake()) {
    // The last creep of a body at rest must not keep the water awake.
    if (body->at_rest()) body->sweep.dt = 0;
    Wake wake;
    add_wake(*body, *liquid, body->sweep, wake);
    apply(wake);
  }
}

void Simulation::apply(const Wake& wake, bool with_spray) {
  const Range walls = walls_around(wake, *liquid);
  const auto walled_off = [&](double x) { return x <= walls.min || x >= walls.max; };
  for (const Disturbance& each : wake.disturbances) {
    const bool faint = each.kind == Disturbance::Kind::heap && asleep_ && std::abs(each.amount) < kFaintest;
    const bool unwanted = each.kind == Disturbance::Kind::froth && !with_spray;
    if (!faint && !unwanted && !walled_off(each.place.x)) liquid->take(each);
  }
  if (wake.report.energy > 0 && !splashes_.full()) {
    Splash splash = wake.report;
    splash.liquid = top_liquid_at(*liquid, splash.place);
    splashes_.push(splash);
  }
  if (!with_spray) return;
  for (const Emission& each : wake.emissions) {
    // A drop that starts on the face of a wall may be rounded into it, and would then pass through.
    if (!walled_off(each.place.x + sign_of(each.place.x - wake.origin.value_or(Vec2{}).x) * kWallClearance))
      spray.emit(each, *liquid);
  }
}

void Simulation::review_sleep() {
  const bool calm = liquid->at_rest() && spray.at_rest(options) && bodies.at_rest() &&
                    (parts.plumbing == nullptr || !parts.plumbing->running(*this));
  if (calm && !asleep_) {
    liquid->settle();
    bodies.settle();
    catch_up();
  }
  asleep_ = calm;
}

void Simulation::step(double dt) {
  bodies.clear_reports();
  reactions.clear();
  if (reported_ > 0) splashes_.drop_first(reported_);
  if (!asleep_) advance(dt);
  reported_ = splashes_.size();
}

void Simulation::advance(double dt) {
  double ticks = clamp(dt, 0, limits::kCatchUp) * (1 / kTick);
  if (ticks > 1) ticks = min(ticks, affordable_ticks());
  // The simulation runs ahead to the next whole tick, and output looks back from there.
  lead_ -= ticks;
  // Kinematic bodies keep the caller's time: they go a piece of their way before each tick.
  const int pieces =
      bodies.awake().empty() || dt < kOnTheTick * kTick ? 0 : floor_within(std::ceil(-lead_ - kOnTheTick), 1, 64);
  for (int left = pieces; left > 0 || lead_ < -kOnTheTick; --left) {
    if (left > 0 && ticks > 0) {
      bodies.steer(*liquid, 1.0 / left, min(dt, limits::kCatchUp) / pieces);
      apply_wakes();
    }
    if (lead_ >= -kOnTheTick) continue;
    lead_ += 1;
    tick();
  }
}

/// How many ticks one step may catch up by. It is counted in work, not in time, so that every machine agrees.
double Simulation::affordable_ticks() const {
  const double raindrops = options.rain * options.width / 1000 * kTick;
  return max(1, std::floor(limits::kCatchUpWork / (liquid->work() + bodies.work() + kRaindropWork * raindrops)));
}

void Simulation::reset() {
  spray.clear();
  streams.clear();
  catch_up();
  if (!asleep_ || liquid->environment().keeps_volume) bodies.unsettle(*liquid);
  review_sleep();
}

void Simulation::seed(std::uint32_t seed) {
  spray.seed(seed);
  streams.seed(seed);
  rock_spins = Random(seed + 1);
}

void Simulation::transfer_clock(Archive& archive) {
  const Archive::Section section(archive, "TIME");
  archive.flag(asleep_);
  archive.number(lead_, -kOnTheTick, 1);
  rock_spins.transfer(archive);
  if (!archive.reading()) return;
  splashes_.clear();
  reactions.clear();
  reported_ = 0;
}

void Simulation::transfer_things(Archive& archive) {
  const std::size_t liquids = liquid->environment().liquid_count();
  spray.transfer(archive, liquids);
  streams.transfer(archive, liquids);
  bodies.transfer(archive);
  if (archive.reading()) bodies.keep_liquids(liquids);
}

float Simulation::back() const { return lead_ > kOnTheTick ? narrow(lead_) : 0; }

}  // namespace springwater
