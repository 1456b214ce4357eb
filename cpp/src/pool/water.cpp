// The members of Water. Each checks its arguments, then hands over.
#include "springwater/water.hpp"

#include "bodies/impact.hpp"
#include "pool/state.hpp"
#include "scene/arguments.hpp"
#include "snapshot/frame.hpp"

namespace springwater {

Water::Water(std::unique_ptr<PoolState> state)
    : Scene(SnapshotKind::pool, state->simulation), state_(std::move(state)) {}
Water::Water(Water&&) noexcept = default;
Water& Water::operator=(Water&&) noexcept = default;
Water::~Water() = default;

std::optional<Water> make_water(const PoolParts& parts, const Options& options, Status* status) {
  std::unique_ptr<PoolState> state = PoolState::make(parts);
  const Status outcome = state ? state->configure(options) : Status{Error::out_of_memory, "water"};
  if (status != nullptr) *status = outcome;
  if (!outcome.ok()) return std::nullopt;
  return Water(std::move(state));
}

std::optional<Water> Water::create(const Options& options, Status* status) {
  return make_water(kAllParts, options, status);
}
Status Water::configure(const Options& options) { return state_->configure(options); }
Status Water::contain(const Vessel& vessel) { return state_->contain(vessel); }
Status Water::turn(double angle) { return finite({angle}) ? state_->turn(angle) : refuse("angle"); }
double Water::angle() const { return state_->container.angle(); }
double Water::rest_level() const { return state_->fitted.y; }
int Water::nodes() const { return state_->pool->nodes().count; }

void Water::reset() {
  state_->container.calm();
  state_->pool->reset();
  simulation().reset();
}

Status Water::splash(double x, double speed, double radius) {
  if (!finite({x, speed, radius}) || radius < 0) return refuse("splash");
  const Pool& pool = *state_->pool;
  const Column column = pool.column_at({x, options().y});
  push_surface(simulation(), {x, column.surface}, speed, radius, pool.environment().spans(x) && column.wet());
  return {};
}

Status Water::add_water(double x, double area, double* moved) {
  if (!finite({x, area})) return refuse("area");
  Pool& pool = *state_->pool;
  if (!pool.environment().keeps_volume) return {Error::only_on_flow, "addWater"};
  const double poured = pool.pour({x, options().y}, cap(area, Archive::kLargest), 1, kWater);
  if (moved != nullptr) *moved = poured;
  if (poured != 0) pool.forget();
  return changed(simulation());
}

Status Water::hold_node(int index, Vec2 place) {
  if (index < 0 || index >= nodes()) return refuse("index");
  if (!finite({place.x, place.y})) return refuse("place");
  return changed(simulation(), state_->pool->hold(index, place));
}

Status Water::release_node(int index) {
  if (index < 0 || index >= nodes()) return refuse("index");
  state_->pool->release(index);
  return {};
}

Status Water::set_surface(std::span<const double> ys, std::span<const double> flows) {
  const auto count = static_cast<std::size_t>(nodes());
  if (ys.size() != count || !finite(ys)) return refuse("ys");
  if (!flows.empty() && !state_->pool->environment().keeps_volume) return {Error::only_on_flow, "flowAt"};
  if ((!flows.empty() && flows.size() != count) || !finite(flows)) return refuse("flows");
  state_->pool->reshape(ys, flows);
  return changed(simulation());
}

Status Water::slosh(double speed) {
  if (!finite({speed})) return refuse("speed");
  if (speed != 0) state_->pool->slosh(cap(speed, limits::kSplashSpeed));
  return changed(simulation());
}

Status Water::throw_spray(double x, double speed, double radius) {
  if (!finite({x, speed}) || !limits::kBodySize.holds(radius)) return refuse("spray");
  const Liquid& liquid = *state_->pool;
  const Column column = liquid.column_at({x, options().y});
  if (!liquid.environment().spans(x) || !column.wet()) return {};
  Wake wake;
  add_spray({{x, column.surface}, radius, 2 * radius, {0, std::abs(speed)}, 1}, liquid.environment(), wake);
  wake.origin = Vec2{x, column.surface - kFilm};
  // It was asked for, so it is thrown even with the spray turned off.
  simulation().apply(wake, true);
  return changed(simulation());
}

Segments Water::segments(double from, double to) const { return state_->pool->segments(from, to, simulation().back()); }

Status Water::curve_points(Segments segments, CurveStyle style, std::span<float> out) const {
  if (!limits::kCurveSteps.holds(style.steps) || style.curve > Curve::linear) return refuse("style");
  if (segments.first < 0 || segments.count < 1 || segments.count > nodes() - 1 - segments.first)
    return refuse("segments");
  if (out.size() < curve_floats(segments, style)) return refuse("out");
  state_->pool->trace(segments, style, simulation().back(), out.data());
  return {};
}

double Water::surface_at(double x) const { return state_->pool->point_at(x, simulation().back()).y; }
double Water::slope_at(double x) const { return state_->pool->point_at(x, simulation().back()).slope; }
double Water::velocity_at(double x) const { return state_->pool->velocity_at(x, simulation().back()); }
double Water::swell_at(double x) const { return state_->pool->swell_at(cap(x, 1e9), simulation().back()); }
double Water::floor_at(double x) const { return state_->pool->floor_at(x); }
double Water::depth_at(double x) const { return max(floor_at(x) - surface_at(x), 0); }

double Water::flow_at(double x) const {
  const Pool& pool = *state_->pool;
  return depth_at(x) > 0 ? pool.flow_at(pool.rest_index(x)) : 0;
}

double Water::foam_at(double x) const { return foamy() && depth_at(x) > 0 ? state_->pool->foam_at(x) : 0; }
bool Water::foamy() const { return state_->pool->foamy(); }

}  // namespace springwater
