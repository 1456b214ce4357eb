#include "simulation.hpp"

#include "surface/models.hpp"

namespace springwater {
namespace {

constexpr double kOnTheTick = 1e-6;     // ticks; absorbs the rounding in a sum of frame times
constexpr double kFaintest = 1e-3;      // px² a step: a guest that displaces less lets the pool sleep
constexpr double kFarthestDrop = 5000;  // px; one left behind by a pool that moved would keep it awake
constexpr double kMarginRunOut = 30;    // px over which a resampled wave falls to 1/e in a margin
constexpr double kRaindropWork = 400;   // inner steps of one node, that a drop's ripple costs
constexpr double kRippleShare = 0.05;   // of a droplet's speed, per px of its radius, that the water takes
constexpr double kLargestRipple = 1.5;  // px of radius that count for that
constexpr float kRippleRadius = 4;      // px, and twice the droplet's besides

}  // namespace

Status Simulation::configure(const Options& wanted) {
  if (const Status status = check(wanted); !status.ok()) return status;
  const bool first = !surface;
  if (const Layout layout = model_of(wanted).layout(wanted); first || layout != surface->layout()) {
    std::unique_ptr<Surface> fresh = model_of(wanted).make();
    if (!fresh || !fresh->allocate(layout)) return {Error::out_of_memory, "nodes"};
    if (!asleep) resample(fresh->nodes());
    surface = std::move(fresh);
    lead_ = 0;
  }
  if (first || wanted.seed != options.seed) {
    spray.seed(wanted.seed);
    rock_spins = Random(wanted.seed + 1);
  }
  options = wanted;
  basin.place(options);
  if (first) swell_.start(options, surface->nodes());
  swell_.write(options, surface->nodes());
  surface->tune(options, basin);

  for (const auto& each : fleet.bodies()) {
    Body& body = *each;
    const Motion last = body.last;
    place(body, surroundings());
    if (length(body.motion.position - last.position) < limits::kBodySpeed * kTick) body.last = last;
    body.calm_ticks = 0;
  }
  if (asleep && options.swell_height == 0) surface->calm();
  asleep = asleep && options.swell_height == 0 && options.rain == 0 && fleet.bodies().empty();
  return {};
}

/// Stretches the waves onto another row. The swell is left behind, since it is laid over them anew.
void Simulation::resample(const Nodes& target) const {
  const Profile from = latest();
  for (int i = 0; i < target.count; ++i) {
    const double index = from.at(mix(basin.left, basin.right, static_cast<double>(i) / (target.count - 1))).index;
    target.y[i] = narrow(cap(from.interpolate(from.nodes->y, index), limits::kWaveHeight));
    target.v[i] = narrow(from.interpolate(from.nodes->v, index));
  }
  // Carried on into the margins, the waves meet no cliff at the ends.
  for (int i = 1; i <= target.margin; ++i) {
    const float share = narrow(exp_minus(i * target.spacing / kMarginRunOut));
    target.y[-i] = target.y[0] * share;
    target.y[target.count - 1 + i] = target.y[target.count - 1] * share;
  }
}

void Simulation::step(double dt) {
  fleet.clear_crossings();
  if (asleep) return;
  // The simulation runs ahead to the next whole tick, and output looks back from there.
  const double ticks = clamp(dt, 0, limits::kCatchUp) * (1 / kTick);
  lead_ -= ticks > 1 ? min(ticks, affordable_ticks()) : ticks;
  while (lead_ < -kOnTheTick) {
    lead_ += 1;
    if (lead_ > kOnTheTick) surface->remember();
    tick();
  }
}

/// How many ticks one step may catch up by. It is counted in work, not in time, so that every machine agrees.
double Simulation::affordable_ticks() const {
  const double raindrops = options.rain * options.width / 1000 * kTick;
  return max(1, std::floor(limits::kCatchUpWork / (surface->work() + fleet.work() + kRaindropWork * raindrops)));
}

void Simulation::dig_craters() {
  if (!craters_.empty()) craters_.dig(*surface, latest(), options.impact);
}

void Simulation::tick() {
  dig_craters();
  swell_.tick(options, surface->nodes());
  surface->tick();
  if (!fleet.bodies().empty()) fleet.tick(surroundings());
  dig_craters();
  if (options.rain > 0 || !spray.droplets().empty()) move_droplets();
  if (surface->at_rest()) sleep_if_calm();
}

void Simulation::sleep_if_calm() {
  if (swell_.moving() || options.rain > 0 || !spray.droplets().empty() || !fleet.at_rest()) return;
  surface->calm();
  fleet.halt();
  asleep = true;
  lead_ = 0;
}

void Simulation::reset() {
  surface->calm();
  spray.clear();
  craters_.clear();
  swell_ = {};
  lead_ = 0;
  for (const auto& body : fleet.bodies()) body->calm_ticks = asleep ? body->calm_ticks : 0;
  asleep = options.swell_height == 0 && options.rain == 0 && fleet.at_rest();
}

void Simulation::move_droplets() {
  spray.gather_rain(options);
  for (Droplet drop{}; spray.next_raindrop(options, drop);) {
    if (!spray.add_raindrop(drop)) ripple(drop);
  }
  spray.fly(basin);
  const Profile profile = latest();
  for (std::size_t i = spray.droplets().size(); i-- > 0;) {
    const Droplet drop = spray.droplets()[i];
    const bool landed = drop.vy >= 0 && drop.y >= profile.at(drop.x).y;
    if (landed) ripple(drop);
    if (landed || std::abs(drop.y - options.y) > kFarthestDrop) spray.remove(i);
  }
}

void Simulation::ripple(const Droplet& drop) {
  splash(drop.x, kRippleShare * drop.vy * min(drop.radius, kLargestRipple), kRippleRadius + 2 * drop.radius);
}

void Simulation::splash(double x, double speed, double radius) {
  if (!basin.spans(x) || speed == 0) return;
  surface->splash(latest().index_at(x), cap(speed, limits::kSplashSpeed), radius);
  asleep = false;
}

void Simulation::displace(double index, double reach, double area, double covered) {
  if (asleep && std::abs(area) < kFaintest) return;
  surface->displacement().add(surface->nodes(), index, reach, area, covered);
  asleep = false;
}

void Simulation::strike(double x, double speed, double radius) {
  if (speed == 0) return;
  while (!craters_.add({x, speed, radius})) dig_craters();
  asleep = false;
  if (options.spray) spray.burst({x, latest().at(x).y}, speed, radius);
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
