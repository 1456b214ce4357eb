#include "pool/flow/flow.hpp"

#include <algorithm>

#include "base/simd.hpp"
#include "pool/flow/lakes.hpp"
#include "pool/flow/slump.hpp"

namespace springwater {
namespace {

constexpr double kWorkPerNode = 8;  // the cost of a node's inner step, in inner steps of a spring
constexpr double kFaintSplash = 5;  // px/s; a gentler splash, such as a trickle's, lets the water go on settling
constexpr double kSwellShoal = 20;  // px of depth at which the swell of a closed pool is half as strong

}  // namespace

int Flow::substeps() const {
  F4 fastest{};
  for (int i = 0; i < grid_.cells; i += 4) fastest = max(fastest, abs(load(grid_.u + i)));
  const double speed = min(largest(fastest), step_.top_speed);
  const double ripple = std::sqrt(step_.gravity * kRippleDepth * step_.spacing);
  const double needed = max(speed / kCourant, (speed + ripple) / kRippleCourant) * kTick / step_.spacing;
  return floor_within(std::ceil(max(needed, min_substeps_)), 1, limits::kFlowSubsteps);
}

void Flow::advance() {
  const Channel& n = channel_;
  if (swelling()) {
    swell_.tick(options(), swell_row());
    feel_swell();
  }
  if (displacement_.pending()) {
    raise_lakes(n, displacement_.lift(n));
    displacement_.clear();
  }
  occupancy_.tick(n);
  if (n.margin > 0) sea_.tick(n, swell_y_);
  brinks_.begin_tick();
  const int count = substeps();
  step_.dt = narrow(kTick / count);
  for (int i = 0; i < count; ++i) {
    move_water(grid_, step_);
    brinks_.spill(n, grid_, step_, basin_);
    accelerate(grid_, step_);
  }
  slump(n, brinks_, basin_, true);
  const bool broke = update_mean_flow();
  // Swell and a current keep water from rest, however gentle they are.
  if (swelling() || basin_.stream_speed != 0) settling_.disturb();
  settling_.watch(n, grid_);
  sprays_.clear();
  if (settling_.moving() && options().spray) {
    if (broke) foam_.add_breakers(n, breaking_);
    whiten_breakers(n, basin_, foam_, sprays_);
  }
  carry_foam(n.flow);
}

bool Flow::update_mean_flow() {
  const Grid g = grid_;
  float* const flow = channel_.flow + channel_.begin();
  F4 broke{};
  for (int i = 0; i < g.cells; i += 4) {
    const F4 depth = min(load(g.bed + i) - load(g.y + i), splat(step_.deepest));
    const F4 flux = (load(g.flux + i - 1) + load(g.flux + i)) * 0.5F;
    const F4 mean = min(max(flux / max(depth, splat(kFilm / 8)), splat(-step_.top_speed)), splat(step_.top_speed));
    store(flow + i, depth > 0 ? mean : F4{});
    broke = max(broke, load(g.breaking + i));
  }
  return largest(broke) > 0;
}

double Flow::work() const { return kWorkPerNode * limits::kFlowSubsteps * grid_.cells; }

NodeRange Flow::lake_at(double index, double reach) const {
  const auto [first, last] = lake_around(channel_, floor_within(index + 0.5, 0, channel_.count - 1), reach + 1);
  return {std::max(first, 0), std::min(last, channel_.count - 1)};
}

void Flow::splash(const Push& splash) {
  push_aside(channel_, splash, basin_.gravity);
  settling_.nudge();
  if (std::abs(splash.speed) > kFaintSplash) settling_.disturb();
}

void Flow::slosh(double speed) {
  for (int i = 0; i + 1 < grid_.cells; ++i) grid_.u[i] = narrow(cap(grid_.u[i] + speed, step_.top_speed));
  settling_.disturb();
}

void Flow::reshape(std::span<const double> ys, std::span<const double> flows) {
  const Channel& n = channel_;
  for (int i = n.begin(); i < n.end(); ++i) n.v[i] = n.u[i] = n.flow[i] = n.carry[i] = 0;
  occupancy_.clear();
  for (int i = 0; i < n.count; ++i) {
    const auto at = static_cast<std::size_t>(i);
    n.y[i] = narrow(clamp(ys[at] - basin_.level, min(n.bed[i], 0) - limits::kWaveHeight, n.bed[i]));
    if (!flows.empty() && n.y[i] < n.bed[i]) n.flow[i] = narrow(cap(flows[at], step_.top_speed));
    if (i > 0) n.u[i - 1] = (n.flow[i - 1] + n.flow[i]) / 2;
  }
  settling_.disturb();
  forget();
}

double Flow::pour(Vec2 place, double area, double spread, LiquidId /*liquid*/) {
  if (area == 0 || !basin_.spans(place.x)) return 0;
  const Channel& n = channel_;
  const int node = node_at(place.x);
  double moved = 0;
  if (area > 0) {
    // There is room up to the greatest wave height.
    const double room = (n.y[node] - min(n.bed[node], 0) + limits::kWaveHeight) * (basin_.right - basin_.left);
    moved = clamp(area, 0, max(room, 0));
    heap_up(n, node, moved, spread);
    if (moved > n.spacing * n.spacing) slump(n, brinks_, basin_, false);
  } else {
    moved = -draw_off(n, node, min(-area, water_in(lake_around(n, node, n.count))));
  }
  if (std::abs(moved) > Settling::kTrickle * kTick) settling_.disturb();
  if (moved != 0) settling_.nudge();
  return moved;
}

void Flow::impinge(Vec2 place, Vec2 velocity, double area) {
  if (basin_.spans(place.x)) splay(channel_, node_at(place.x), velocity, area, step_.top_speed);
}

void Flow::drain(Vec2 place, double intake, double area, std::optional<LiquidId> /*liquid*/) {
  if (!basin_.spans(place.x)) return;
  const Channel& n = channel_;
  const int node = node_at(place.x);
  const double height = intake - basin_.level;
  if (height < n.bed[node]) {
    const NodeRange lake = lake_around(n, node, n.count);
    double above = 0;
    for (int i = lake.first; i <= lake.last; ++i) above += (min(n.bed[i], height) - min(n.y[i], height)) * n.width(i);
    area = n.y[node] < height ? min(area, above) : 0;
  }
  pour(place, -area, kStreamSpread, kWater);
}

double Flow::water_in(NodeRange lake) const {
  double sum = -occupancy_.within(lake);
  for (int i = lake.first; i <= lake.last; ++i) sum += channel_.depth(i) * channel_.width(i);
  return max(sum, 0);
}

void Flow::occupy(Vec2 place, double reach, double area, Occupied& /*booked*/) {
  if (!basin_.spans(place.x)) return;
  // A body that leans on a bank has its middle over dry ground.
  int node = node_at(place.x);
  for (const double side : {-0.5, 0.5, -0.9, 0.9}) {
    const Vec2 beside{clamp(place.x + side * reach, basin_.left, basin_.right), place.y};
    if (channel_.depth(node) < kFilm && !cast(place, beside)) node = node_at(beside.x);
  }
  if (channel_.depth(node) >= kFilm) occupancy_.claim(node, area);
}

double Flow::enclose(Vec2 place, double area, Occupied& /*booked*/) {
  if (!basin_.spans(place.x)) return area;
  const int node = node_at(place.x);
  if (area > 0) area = min(area, water_in(lake_around(channel_, node, channel_.count)));
  occupancy_.count(node, area);
  settling_.nudge();
  return area;
}

void Flow::calm() {
  wipe();
  const Channel& n = channel_;
  for (int i = n.begin(); i < n.end(); ++i) {
    const bool sea = n.bed[floor_within(i, 0, n.count - 1)] > 0;
    n.y[i] = sea ? 0 : n.bed[i];
    n.flow[i] = narrow(basin_.stream_speed);
    n.u[i] = i + 1 < n.end() ? n.flow[i] : 0;
    swell_y_[i] = n.carry[i] = 0;
  }
  occupancy_.clear();
  settling_.disturb();
  if (basin_.gravity_x == 0) settling_.declare_still();
}

void Flow::settle() {
  const Channel& n = channel_;
  settling_.settle(n);
  sea_.settle(n);
  for (int i = n.begin(); i < n.end(); ++i) n.v[i] = n.u[i] = n.flow[i] = 0;
  forget();
}

void Flow::transfer(Archive& archive) {
  transfer_row(archive);
  const Archive::Section section(archive, "FLOW");
  const Channel& n = channel_;
  archive.floats(n.u + n.begin(), n.total(), -kAnyNode, kAnyNode);
  archive.floats(n.flow, static_cast<std::size_t>(n.count), -kAnyNode, kAnyNode);
  settling_.transfer(archive);
  archive.floats(n.carry + n.begin(), n.total(), -kAnyNode, kAnyNode);
  occupancy_.transfer(archive, n);
  if (!archive.reading() || !archive.sound()) return;
  for (int i = n.begin(); i < n.end(); ++i) archive.require(n.y[i] <= n.bed[i] && n.y[i] > -1e8F);
  swell_.write(options(), swell_row().nodes);
}

SwellRow Flow::swell_row() const {
  Nodes row{grid_.cells, 0, channel_.spacing};
  row.swell = swell_y_ + channel_.begin();
  row.swell_v = swell_v_ + channel_.begin();
  return {row, sea_.depth(), static_cast<double>(sea_.heading())};
}

/// In a closed pool, swell is a slow pressure on the surface, which deep water follows. With open ends it comes in from
/// the sea, or not at all.
void Flow::feel_swell() {
  if (!basin_.walled || sea_.depth() > 0) return;
  const Channel& n = channel_;
  for (int i = 0; i + 1 < n.count; ++i) {
    const double depth = max(n.sill[i] - max(n.y[i], n.y[i + 1]), 0);
    n.u[i] -=
        narrow(basin_.gravity * kTick * (swell_y_[i + 1] - swell_y_[i]) / n.spacing * depth / (depth + kSwellShoal));
  }
}

}  // namespace springwater
