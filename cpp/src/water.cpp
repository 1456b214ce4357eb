// The public face of a pool: checks each argument, then hands over.
#include "springwater/water.hpp"

#include <algorithm>
#include <initializer_list>
#include <new>

#include "bodies/guest.hpp"
#include "simulation.hpp"

namespace springwater {
namespace {

constexpr double kLongestEngineStep = 1e6;  // s; the squares of longer ones could overflow
constexpr Range kRockSpin{-3, 3};           // rad/s: enough to see a rock tumble

bool finite(std::initializer_list<double> values) {
  return std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

bool finite(const Motion& m) {
  return finite({m.position.x, m.position.y, m.angle, m.velocity.x, m.velocity.y, m.spin});
}

constexpr Status refuse(const char* subject) { return {Error::out_of_range, subject}; }

Status add(Simulation& simulation, const BodyDef& def, Kind kind, BodyId* id) {
  if (!finite(def.motion) || !in_world(def.motion.position)) return refuse("motion");
  if (!limits::kDensity.holds(def.density)) return refuse("density");
  Body body;
  if (const Status status = make_shape(def.shape, body.shape); !status.ok()) return status;
  body.kind = kind;
  body.motion = def.motion;
  // An angle of many turns has no precision left to turn by.
  if (std::abs(body.motion.angle) > 1e6)
    body.motion.angle = kTau * (def.motion.angle / kTau - std::floor(def.motion.angle / kTau));
  set_velocity(body.motion, velocity_of(def.motion));
  body.mass = def.density * body.shape.area;
  body.inertia = body.mass * body.shape.gyration;
  place(body, simulation.surroundings());
  body.wet = body.submerged > 0;
  const Status status = simulation.fleet.add(std::move(body), id);
  if (status.ok()) simulation.asleep = false;
  return status;
}

/// A body as it was `back` ticks ago.
BodyState state_of(const Body& body, double back) {
  Motion motion = body.motion;
  motion.position = motion.position + (body.last.position - motion.position) * back;
  motion.angle = mix(motion.angle, body.last.angle, back);
  return {body.id, motion, body.submerged, body.opacity};
}

}  // namespace

Status measure(const Part& part, PartMeasures& measures) {
  Shape shape;
  if (const Status status = make_shape(part, shape); !status.ok()) return status;
  measures = shape.round ? PartMeasures{part.centre, std::numbers::pi * part.radius * part.radius, part.radius}
                         : PartMeasures{shape.origin, shape.area, shape.reach};
  return {};
}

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

Bounds Water::bounds() const { return simulation_->latest().bounds(); }

double Water::swell_at(double x) const { return simulation_->swell_at(cap(x, 1e9)); }

Status Water::add_body(const BodyDef& def, BodyId* id) { return add(*simulation_, def, Kind::free, id); }

Status Water::drop_rock(Vec2 place, double radius, BodyId* id) {
  Random spins = simulation_->rock_spins;
  const BodyDef rock{{{}, {}, radius}, {place, 0, {}, spins.within(kRockSpin)}, kRockDensity};
  const Status status = add(*simulation_, rock, simulation_->basin.spans(place.x) ? Kind::rock : Kind::stray_rock, id);
  if (status.ok()) simulation_->rock_spins = spins;
  return status;
}

Status Water::apply_impulse(BodyId id, Vec2 impulse, std::optional<Vec2> point) {
  if (!finite({impulse.x, impulse.y}) || (point && !in_world(*point))) return refuse("impulse");
  Body* const body = simulation_->fleet.find(id, false);
  if (body == nullptr) return {Error::no_such_body, "body"};
  springwater::apply_impulse(*body, impulse, point);
  simulation_->asleep = false;
  return {};
}

Status Water::remove_body(BodyId id) { return simulation_->fleet.remove(id, false); }
std::size_t Water::body_count() const { return simulation_->fleet.bodies().size(); }
std::span<const Crossing> Water::crossings() const { return simulation_->fleet.crossings(); }

BodyState Water::body(std::size_t index) const {
  return index < body_count() ? state_of(*simulation_->fleet.bodies()[index], simulation_->back()) : BodyState{};
}

BodyState Water::find_body(BodyId id) const {
  const Body* const body = simulation_->fleet.find(id, false);
  return body != nullptr ? state_of(*body, simulation_->back()) : BodyState{};
}

std::size_t Water::droplets(std::span<Droplet> out) const {
  const float ago = simulation_->back() * narrow(kTick);
  const std::size_t count = std::min(out.size(), simulation_->spray.droplets().size());
  for (std::size_t i = 0; i < count; ++i) {
    out[i] = simulation_->spray.droplets()[i];
    out[i].x -= out[i].vx * ago;
    out[i].y -= out[i].vy * ago;
  }
  return count;
}

Status Water::add_guest(std::span<const Part> parts, BodyId* id) {
  Body guest;
  guest.kind = Kind::guest;
  if (const Status status = make_compound(parts, guest.shape); !status.ok()) return status;
  return simulation_->fleet.add(std::move(guest), id);
}

Status Water::reshape_guest(BodyId id, std::span<const Part> parts) {
  Body* const guest = simulation_->fleet.find(id, true);
  if (guest == nullptr) return {Error::no_such_body, "body"};
  Shape shape;
  const Status status = make_compound(parts, shape);
  if (!status.ok()) return status;
  guest->shape = std::move(shape);
  guest->unsettled = true;
  return {};
}

Status Water::float_guest(BodyId id, const GuestState& state, double dt, GuestResponse& response) {
  response = {};
  Body* const guest = simulation_->fleet.find(id, true);
  if (guest == nullptr) return {Error::no_such_body, "body"};
  if (!finite(state.motion) || !finite({state.mass, state.gravity, dt}) || !(state.inertia > 0)) return refuse("state");
  if (dt > 1e-9 && in_world(state.motion.position))
    response = respond(*guest, state, simulation_->surroundings(), min(dt, kLongestEngineStep));
  return {};
}

Status Water::remove_guest(BodyId id) { return simulation_->fleet.remove(id, true); }

}  // namespace springwater
