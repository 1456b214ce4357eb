// The public face of a pool: checks each argument, then hands over.
#include "springwater/water.hpp"

#include <initializer_list>
#include <new>

#include "bodies/guest.hpp"
#include "pool.hpp"

namespace springwater {
namespace {

bool finite(std::initializer_list<double> values) {
  return std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

bool in_world(Vec2 point) { return limits::kPosition.holds(point.x) && limits::kPosition.holds(point.y); }

bool finite(const Motion& m) {
  return finite({m.position.x, m.position.y, m.angle, m.velocity.x, m.velocity.y, m.spin});
}

constexpr Status refuse(const char* subject) { return {Error::out_of_range, subject}; }

Status add(Pool& pool, const BodyDef& def, Kind kind, BodyId* id) {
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
  place(body, pool.surroundings());
  body.wet = body.submerged > 0;
  const Status status = pool.fleet.add(std::move(body), id);
  if (status.ok()) pool.asleep = false;
  return status;
}

}  // namespace

Water::Water(std::unique_ptr<Pool> pool) : pool_(std::move(pool)) {}
Water::Water(Water&&) noexcept = default;
Water& Water::operator=(Water&&) noexcept = default;
Water::~Water() = default;

std::optional<Water> Water::create(const Options& options, Status* status) {
  std::unique_ptr<Pool> pool(new (std::nothrow) Pool);
  const Status outcome = pool ? pool->configure(options) : Status{Error::out_of_memory, "water"};
  if (status != nullptr) *status = outcome;
  if (!outcome.ok()) return std::nullopt;
  return Water(std::move(pool));
}

Status Water::configure(const Options& options) { return pool_->configure(options); }
const Options& Water::options() const { return pool_->options; }
int Water::nodes() const { return pool_->surface.nodes().count; }
void Water::step(double dt) { pool_->step(dt); }
bool Water::asleep() const { return pool_->asleep; }
void Water::reset() { pool_->reset(); }

Status Water::splash(double x, double speed, double radius) {
  if (!finite({x, speed, radius}) || radius < 0) return refuse("splash");
  pool_->splash(x, speed, radius);
  return {};
}

Status Water::hold_node(int index, Vec2 place) {
  if (index < 0 || index >= nodes()) return refuse("index");
  if (!finite({place.x, place.y})) return refuse("place");
  const double rest_x = options().x + index * pool_->surface.nodes().spacing;
  if (!pool_->surface.hold(index, narrow(cap(place.x - rest_x, limits::kWaveHeight)),
                           narrow(cap(place.y - options().y, limits::kWaveHeight)))) {
    return {Error::out_of_memory, "hold"};
  }
  // The node shows where it was put at once, not a tick later.
  pool_->surface.remember();
  pool_->asleep = false;
  return {};
}

Status Water::release_node(int index) {
  if (index < 0 || index >= nodes()) return refuse("index");
  pool_->surface.release(index);
  return {};
}

Segments Water::segments(double from, double to) const {
  const Profile profile = pool_->shown();
  if (from <= profile.left && to >= profile.right) return {0, nodes() - 1};
  const int first = profile.segment_at(from);
  int last = profile.segment_at(to);
  if (profile.node(last).x >= to) --last;
  return {first, std::max(last - first + 1, 1)};
}

Status Water::curve_points(Segments segments, CurveStyle style, std::span<float> out) const {
  static_assert(limits::kCurveSteps.max == CurveWriter::kMostSteps);
  if (!limits::kCurveSteps.holds(style.steps) || style.curve > Curve::linear) return refuse("style");
  if (segments.first < 0 || segments.count < 1 || segments.count > nodes() - 1 - segments.first)
    return refuse("segments");
  if (out.size() < curve_floats(segments, style)) return refuse("out");
  pool_->curve_writer.write(pool_->shown(), segments, style, out.data());
  return {};
}

double Water::surface_at(double x) const { return pool_->shown().at(x).y; }
double Water::slope_at(double x) const { return pool_->shown().at(x).slope; }

double Water::velocity_at(double x) const {
  const Profile profile = pool_->shown();
  const double index = profile.at(x).index;
  return profile.interpolate(profile.nodes->v, index) + profile.interpolate(profile.nodes->swell_v, index);
}

double Water::swell_at(double x) const { return pool_->swell_at(cap(x, 1e9)); }

Status Water::add_body(const BodyDef& def, BodyId* id) { return add(*pool_, def, Kind::free, id); }

Status Water::drop_rock(Vec2 place, double radius, BodyId* id) {
  Random spins = pool_->rock_spins;
  const BodyDef rock{{{}, {}, radius}, {place, 0, {}, spins.between(-3, 3)}, kRockDensity};
  const bool over_pool = place.x >= options().x && place.x <= options().x + options().width;
  const Status status = add(*pool_, rock, over_pool ? Kind::rock : Kind::stray_rock, id);
  if (status.ok()) pool_->rock_spins = spins;
  return status;
}

Status Water::apply_impulse(BodyId id, Vec2 impulse, std::optional<Vec2> point) {
  if (!finite({impulse.x, impulse.y}) || (point && !in_world(*point))) return refuse("impulse");
  Body* const body = pool_->fleet.find(id, false);
  if (body == nullptr) return {Error::no_such_body, "body"};
  springwater::apply_impulse(*body, impulse, point);
  pool_->asleep = false;
  return {};
}

Status Water::remove_body(BodyId id) { return pool_->fleet.remove(id, false); }
std::size_t Water::body_count() const { return pool_->fleet.bodies().size(); }
std::span<const Crossing> Water::crossings() const { return pool_->fleet.crossings(); }

BodyState Water::body(std::size_t index) const {
  if (index >= body_count()) return {};
  const Body& body = pool_->fleet.bodies()[index];
  const double back = pool_->shown().back;
  Motion motion = body.motion;
  motion.position = motion.position + (body.last.position - motion.position) * back;
  motion.angle = mix(motion.angle, body.last.angle, back);
  return {body.id, motion, body.submerged, body.opacity};
}

std::size_t Water::droplets(std::span<Droplet> out) const {
  const float ago = pool_->shown().back * narrow(kTick);
  const std::size_t count = std::min(out.size(), pool_->spray.droplets().size());
  for (std::size_t i = 0; i < count; ++i) {
    out[i] = pool_->spray.droplets()[i];
    out[i].x -= out[i].vx * ago;
    out[i].y -= out[i].vy * ago;
  }
  return count;
}

Status Water::add_guest(std::span<const Part> parts, BodyId* id) {
  Body guest;
  guest.kind = Kind::guest;
  if (const Status status = make_compound(parts, guest.shape); !status.ok()) return status;
  return pool_->fleet.add(std::move(guest), id);
}

Status Water::float_guest(BodyId id, const GuestState& state, double dt, GuestResponse& response) {
  response = {};
  Body* const guest = pool_->fleet.find(id, true);
  if (guest == nullptr) return {Error::no_such_body, "body"};
  if (!finite(state.motion) || !finite({state.mass, state.gravity, dt}) || !(state.inertia > 0)) return refuse("state");
  if (dt > 1e-9 && in_world(state.motion.position))
    response = respond(*guest, state, pool_->surroundings(), min(dt, limits::kCatchUp));
  return {};
}

Status Water::remove_guest(BodyId id) { return pool_->fleet.remove(id, true); }

}  // namespace springwater
