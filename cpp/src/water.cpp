// The public face of a pool: checks each argument, then hands over.
#include "springwater/water.hpp"

#include <algorithm>
#include <new>

#include "arguments.hpp"
#include "simulation.hpp"

namespace springwater {
namespace {

/// Copies particles as they were `back` ticks ago. Returns how many fitted.
template <typename Particle, typename Shown>
std::size_t look_back(std::span<const Particle> particles, float back, std::span<Shown> out) {
  const float ago = back * narrow(kTick);
  const std::size_t count = std::min(out.size(), particles.size());
  for (std::size_t i = 0; i < count; ++i) {
    const Particle& particle = particles[i];
    if constexpr (std::is_same_v<Particle, Shown>) {
      out[i] = particle;
    } else {
      out[i].radius = particle.radius;
    }
    out[i].x = particle.x - particle.vx * ago;
    out[i].y = particle.y - particle.vy * ago;
  }
  return count;
}

}  // namespace

Water::Water(std::unique_ptr<Simulation> simulation) : simulation_(std::move(simulation)) {}
Water::Water(Water&&) noexcept = default;
Water& Water::operator=(Water&&) noexcept = default;
Water::~Water() = default;

std::optional<Water> Water::create(const Options& options, Status* status) {
  std::unique_ptr<Simulation> simulation(new (std::nothrow) Simulation);
  const Status outcome = simulation ? simulation->configure(options) : Status{Error::out_of_memory, "water"};
  if (status != nullptr) *status = outcome;
  if (!outcome.ok()) return std::nullopt;
  return Water(std::move(simulation));
}

Status Water::configure(const Options& options) { return simulation_->configure(options); }
const Options& Water::options() const { return simulation_->options; }
int Water::nodes() const { return simulation_->surface->nodes().count; }
void Water::step(double dt) { simulation_->step(dt); }
bool Water::asleep() const { return simulation_->asleep; }
void Water::reset() { simulation_->reset(); }

Status Water::splash(double x, double speed, double radius) {
  if (!finite({x, speed, radius}) || radius < 0) return refuse("splash");
  simulation_->splash(x, speed, radius);
  return {};
}

Status Water::hold_node(int index, Vec2 place) {
  if (options().model == Model::flow) return {Error::not_on_flow, "a node"};
  if (index < 0 || index >= nodes()) return refuse("index");
  if (!finite({place.x, place.y})) return refuse("place");
  const double rest_x = options().x + index * simulation_->surface->nodes().spacing;
  if (!simulation_->surface->hold(
          {index, narrow(cap(place.x - rest_x, limits::kWaveHeight)),
           narrow(cap(simulation_->basin.cushion.undo(place.y - options().y), limits::kWaveHeight))})) {
    return {Error::out_of_memory, "hold"};
  }
  simulation_->asleep = false;
  return {};
}

Status Water::set_surface(std::span<const double> ys, std::span<const double> flows) {
  const auto count = static_cast<std::size_t>(nodes());
  if (ys.size() != count || !finite(ys)) return refuse("ys");
  if (!flows.empty() && options().model != Model::flow) return {Error::only_on_flow, "flowAt"};
  if ((!flows.empty() && flows.size() != count) || !finite(flows)) return refuse("flows");
  simulation_->surface->reshape(ys, flows);
  simulation_->surface->forget();
  simulation_->asleep = false;
  return {};
}

Status Water::slosh(double speed) {
  if (!finite({speed})) return refuse("speed");
  if (speed == 0) return {};
  simulation_->surface->slosh(cap(speed, limits::kSplashSpeed));
  simulation_->asleep = false;
  return {};
}

Status Water::add_water(double x, double area, double* moved) {
  if (!finite({x, area})) return refuse("area");
  if (options().model != Model::flow) return {Error::only_on_flow, "addWater"};
  const bool any = area != 0 && simulation_->basin.spans(x);
  const double poured =
      any ? simulation_->surface->pour(simulation_->latest().index_at(x), cap(area, Archive::kLargest), 1) : 0;
  if (moved != nullptr) *moved = poured;
  if (poured == 0) return {};
  simulation_->surface->forget();
  simulation_->asleep = false;
  return {};
}

Status Water::explode(const Blast& blast) {
  if (!in_world(blast.position) || !limits::kBodySize.holds(blast.radius) || !finite({blast.speed}) || blast.speed < 0)
    return refuse("blast");
  simulation_->explode(blast);
  return {};
}

Status Water::throw_spray(double x, double speed, double radius) {
  if (!finite({x, speed}) || !limits::kBodySize.holds(radius)) return refuse("spray");
  simulation_->throw_spray(x, std::abs(speed), radius);
  return {};
}

Status Water::add_source(const SourceDef& def, SourceId* id) {
  return waking(*simulation_, simulation_->effects.streams.add(def, id));
}
Status Water::set_source(SourceId id, const SourceDef& def) {
  return waking(*simulation_, simulation_->effects.streams.set(id, def));
}
Status Water::remove_source(SourceId id) { return simulation_->effects.streams.remove(id); }
std::span<const Source> Water::sources() const { return simulation_->effects.streams.sources(); }

Status Water::release_node(int index) {
  if (index < 0 || index >= nodes()) return refuse("index");
  simulation_->surface->release(index);
  return {};
}

Segments Water::segments(double from, double to) const {
  const Profile profile = simulation_->shown();
  if (from <= profile.basin->left && to >= profile.basin->right) return {0, nodes() - 1};
  const int first = profile.segment_at(from);
  int last = profile.segment_at(to);
  if (profile.node(last).x >= to) --last;
  return {first, std::max(last - first + 1, 1)};
}

Status Water::curve_points(Segments segments, CurveStyle style, std::span<float> out) const {
  if (!limits::kCurveSteps.holds(style.steps) || style.curve > Curve::linear) return refuse("style");
  if (segments.first < 0 || segments.count < 1 || segments.count > nodes() - 1 - segments.first)
    return refuse("segments");
  if (out.size() < curve_floats(segments, style)) return refuse("out");
  simulation_->curve_writer.write(simulation_->shown(), segments, style, out.data());
  return {};
}

double Water::surface_at(double x) const { return simulation_->shown().at(x).y; }
double Water::slope_at(double x) const { return simulation_->shown().at(x).slope; }

double Water::velocity_at(double x) const {
  const Profile profile = simulation_->shown();
  const SurfacePoint point = profile.at(x);
  const double index = point.index;
  const double speed =
      profile.interpolate(profile.nodes->v, index) + profile.interpolate(profile.nodes->swell_v, index);
  return speed * point.give;
}

double Water::floor_at(double x) const {
  const Basin& basin = simulation_->basin;
  return basin.floor.at(clamp(x, basin.left, basin.right));
}

double Water::depth_at(double x) const { return max(floor_at(x) - surface_at(x), 0); }

double Water::flow_at(double x) const {
  const Profile profile = simulation_->latest();
  return depth_at(x) > 0 ? profile.flow_at(profile.index_at(x)) : 0;
}

double Water::foam_at(double x) const {
  const Profile profile = simulation_->latest();
  return foamy() && depth_at(x) > 0
             ? profile.nodes->between(profile.nodes->foam, (x - options().x) / profile.nodes->spacing)
             : 0;
}

bool Water::foamy() const { return !simulation_->effects.foam.empty(); }

double Water::volume() const {
  double falling = 0;
  for (const Parcel& parcel : simulation_->effects.streams.parcels())
    falling += simulation_->basin.spans(parcel.x) ? parcel.area : 0;
  return simulation_->latest().volume() + (options().model == Model::flow ? falling : 0);
}

Bounds Water::bounds() const { return simulation_->latest().bounds(); }

double Water::swell_at(double x) const { return simulation_->swell_at(cap(x, 1e9)); }

std::size_t Water::droplets(std::span<Droplet> out) const {
  return look_back(simulation_->effects.spray.droplets(), simulation_->back(), out);
}
std::size_t Water::parcels(std::span<Parcel> out) const {
  return look_back(simulation_->effects.streams.parcels(), simulation_->back(), out);
}
std::size_t Water::bubbles(std::span<Bubble> out) const {
  return look_back(simulation_->effects.bubbles.all(), simulation_->back(), out);
}

}  // namespace springwater
