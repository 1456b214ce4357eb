#include "simulation.hpp"

#include <algorithm>

#include "pool/models.hpp"
#include "pool/resample.hpp"

namespace springwater {
namespace {

constexpr double kOnTheTick = 1e-6;    // ticks; absorbs the rounding in a sum of frame times
constexpr double kRaindropWork = 400;  // inner steps of one node, that a drop's ripple costs

}  // namespace

Status Simulation::configure(const Options& wanted) {
  if (const Status status = check(wanted); !status.ok()) return status;
  List<Vec2> floor;
  if (!floor.allocate(wanted.floor.size())) return {Error::out_of_memory, "floor"};
  std::ranges::copy(wanted.floor, floor.begin());

  const bool first = !surface;
  bool stirred = false;
  if (const Layout layout = model_of(wanted).layout(wanted); first || layout != surface->layout()) {
    std::unique_ptr<Surface> fresh = model_of(wanted).make();
    if (!fresh || !fresh->allocate(layout)) return {Error::out_of_memory, "nodes"};
    // Water that is asleep has a shape only over a floor, or on a slope.
    stirred =
        !first && (surface->nodes().flows() || fresh->nodes().flows() || basin.gravity_x != 0 || wanted.gravity_x != 0);
    if (!asleep || stirred) resample(latest(), fresh->nodes());
    surface = std::move(fresh);
    effects.foam.clear();
    lead_ = 0;
  }
  if (first || wanted.seed != options.seed) {
    effects.seed(wanted.seed);
    rock_spins = Random(wanted.seed + 1);
  }
  options = wanted;
  floor_ = std::move(floor);
  options.floor = {floor_.begin(), floor_.size()};
  basin.place(options);
  const bool overlaid = options.model != Model::flow;
  if (first && overlaid) swell_.start(options, surface->swell_row());
  swell_.write(options, surface->swell_row().nodes);
  stirred = surface->tune(options, basin) || stirred;
  fleet.unsettle(surroundings());

  if (asleep && !stirred) {
    surface->settle();
    swell_.write(options, surface->swell_row().nodes);
  }
  asleep = asleep && !stirred && !driven() && fleet.bodies().empty();
  return {};
}

bool Simulation::driven() const { return options.swell_height > 0 || options.rain > 0 || effects.streams.running(); }

void Simulation::step(double dt) {
  fleet.clear_crossings();
  if (asleep) return;
  double ticks = clamp(dt, 0, limits::kCatchUp) * (1 / kTick);
  if (ticks > 1) ticks = min(ticks, affordable_ticks());
  // The simulation runs ahead to the next whole tick, and output looks back from there.
  lead_ -= ticks;
  // Kinematic bodies keep the caller's time: they go a piece of their way before each tick.
  const int pieces =
      fleet.bodies().empty() || dt < kOnTheTick * kTick ? 0 : floor_within(std::ceil(-lead_ - kOnTheTick), 1, 64);
  for (int left = pieces; left > 0 || lead_ < -kOnTheTick; --left) {
    if (left > 0 && ticks > 0) fleet.steer(surroundings(), 1.0 / left, min(dt, limits::kCatchUp) / pieces);
    if (lead_ >= -kOnTheTick) continue;
    lead_ += 1;
    if (lead_ > kOnTheTick) {
      surface->remember();
    } else {
      surface->forget();
    }
    tick();
  }
}

/// How many ticks one step may catch up by. It is counted in work, not in time, so that every machine agrees.
double Simulation::affordable_ticks() const {
  const double raindrops = options.rain * options.width / 1000 * kTick;
  return max(1, std::floor(limits::kCatchUpWork / (surface->work() + fleet.work() + kRaindropWork * raindrops)));
}

void Simulation::tick() {
  dig_craters();
  if (options.swell_height > 0 || swell_.moving()) {
    swell_.tick(options, surface->swell_row());
    surface->feel_swell();
  }
  surface->tick();
  if (!fleet.bodies().empty()) fleet.tick(surroundings());
  dig_craters();
  effects.tick(options, *surface, latest());
  if (surface->at_rest()) sleep_if_calm();
}

void Simulation::sleep_if_calm() {
  if (driven() || swell_.moving() || !effects.at_rest() || !fleet.at_rest()) return;
  surface->settle();
  fleet.halt();
  asleep = true;
  lead_ = 0;
}

void Simulation::reset() {
  surface->calm();
  effects.clear();
  craters_.clear();
  swell_ = {};
  lead_ = 0;
  const bool refilled = surface->nodes().flows();
  for (const auto& body : fleet.bodies()) body->calm_ticks = asleep && !refilled ? body->calm_ticks : 0;
  asleep = !driven() && fleet.at_rest() && surface->at_rest() && effects.streams.sources().empty();
}

void Simulation::transfer(Archive& archive) {
  archive.flag(asleep);
  archive.number(lead_, -kOnTheTick, 1);
  rock_spins.transfer(archive);
  swell_.transfer(archive);
  surface->transfer(archive);
  craters_.transfer(archive);
  effects.transfer(archive, surface->nodes());
  fleet.transfer(archive);
  if (archive.reading() && archive.sound()) swell_.write(options, surface->swell_row().nodes);
}

Profile Simulation::latest() const { return {&surface->nodes(), &basin}; }

Profile Simulation::shown() const {
  Profile profile = latest();
  profile.back = surface->remembers() ? back() : 0;
  return profile;
}

float Simulation::back() const { return lead_ > kOnTheTick ? narrow(lead_) : 0; }

Surroundings Simulation::surroundings() { return {latest(), basin.gravity, this}; }

}  // namespace springwater
