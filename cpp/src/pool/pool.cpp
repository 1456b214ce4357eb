#include "pool/pool.hpp"

#include <algorithm>

#include "base/simd.hpp"

namespace springwater {
namespace {

constexpr double kFullDrip = 40;  // px/s; water that is already sinking as fast takes no more from a drop

}  // namespace

bool Pool::allocate(const Layout& layout) {
  layout_ = layout;
  nodes_ = {layout.count, layout.margin, layout.spacing};
  const auto arrays = {&nodes_.y,       &nodes_.v,      &nodes_.shift,      &nodes_.shift_v, &nodes_.swell,
                       &nodes_.swell_v, &nodes_.last_y, &nodes_.last_shift, &nodes_.foam,    &nodes_.scratch};
  return nodes_.allocate(storage_, arrays) && displacement_.allocate(nodes_);
}

bool Pool::configure(const Options& options, bool first, Container* container) {
  options_ = &options;
  container_ = container;
  return tune(first);
}

void Pool::succeed(const Pool& old, bool waves) {
  swell_ = old.swell_;
  craters_ = old.craters_;
  if (waves) take_over(old);
}

WaveState Pool::wave_at(double share) const {
  const double index = point_at(mix(basin_.left, basin_.right, share), 0).index;
  return {profile().interpolate(nodes_.y, index), profile().interpolate(nodes_.v, index)};
}

double Pool::rest_index(double x) const { return clamp((x - basin_.left) / nodes_.spacing, 0, nodes_.count - 1); }

Column Pool::column_at(Vec2 point) const {
  const double floor = floor_at(point.x);
  // Past an open end that is above the sea, the ground stops.
  if (!basin_.walled && !basin_.spans(point.x) && floor <= basin_.level) return {floor, floor, true};
  return {point_at(point.x, 0).y, floor};
}

Column Pool::shown_at(Vec2 point, float back) const {
  const bool outside = !basin_.spans(point.x);
  return {.surface = point_at(point.x, back).y,
          .floor = floor_at(point.x),
          .bottomless = outside && !basin_.walled,
          .buried = outside && basin_.walled};
}

Current Pool::current_at(Vec2 point, double reach) const {
  const double index = rest_index(point.x);
  Current current{{flow_at(index), 0}};
  if (!swell_.moving()) return current;
  const auto height_at = [&](double x) { return profile().interpolate(nodes_.swell, rest_index(x)); };
  current.velocity.y = profile().interpolate(nodes_.swell_v, index);
  current.swell_slope = reach > 0 ? (height_at(point.x + reach) - height_at(point.x - reach)) / (2 * reach) : 0;
  return current;
}

bool Pool::stirs(const Bounds& box) const {
  constexpr int kMostLooks = 64;
  const int looks = floor_within((box.high.x - box.low.x) / nodes_.spacing + 1, 1, kMostLooks);
  for (int i = 0; i <= looks; ++i) {
    const Column column = column_at({mix(box.low.x, box.high.x, static_cast<double>(i) / looks), box.high.y});
    if (column.wet() && column.surface < box.high.y) return true;
  }
  return false;
}

void Pool::take(const Disturbance& disturbance) {
  const auto& [kind, place, radius, amount, cover] = disturbance;
  if (!basin_.spans(place.x)) return;
  const double index = index_at(place);
  switch (kind) {
    case Disturbance::Kind::heap: {
      const double half = Displacement::half_width(nodes_, radius);
      displacement_.add(nodes_, lake_at(index, half), index, half, amount, cover);
      break;
    }
    case Disturbance::Kind::drip:
      if (profile().interpolate(nodes_.v, index) > kFullDrip || profile().hollow(index, 3 * radius) > radius / 2) break;
      [[fallthrough]];
    case Disturbance::Kind::push:
      if (amount != 0) splash({index, cap(amount, limits::kSplashSpeed), radius});
      break;
    case Disturbance::Kind::strike:
      while (amount != 0 && !craters_.add({place.x, cap(amount, limits::kBodySpeed), radius})) dig_craters();
      break;
    case Disturbance::Kind::froth:
      foam_.add(nodes_, lake_at(index, radius / nodes_.spacing + 1), index, radius, amount);
      break;
  }
}

void Pool::dig_craters() {
  for (const Strike& strike : craters_.all()) {
    Push crater = crater_of(strike, profile(), options().impact);
    crater.index = index_at({strike.x, basin_.level});
    if (crater.speed != 0) splash(crater);
  }
  craters_.clear();
}

void Pool::tick(bool look_back) {
  remembers_ = look_back;
  if (look_back) remember();
  if (!craters_.empty()) dig_craters();
  advance();
}

void Pool::remember() {
  const Nodes n = nodes_;
  for (int i = 0; i < n.count; i += 4) {
    store(n.last_y + i, load(n.y + i) + load(n.swell + i));
    store(n.last_shift + i, load(n.shift + i));
  }
}

void Pool::carry_foam(const float* flow) {
  if (foamy()) foam_.tick(nodes_, basin_.drift, flow);
}

bool Pool::at_rest() const {
  return still() && !swelling() && !foamy() && craters_.empty() && !displacement_.pending() &&
         (container_ == nullptr || !container_->turning());
}

void Pool::reset() {
  swell_ = {};
  craters_.clear();
  calm();
}

void Pool::wipe() {
  std::ranges::fill(storage_, 0.0F);
  foam_.clear();
  displacement_.clear();
  forget();
}

void Pool::trace(Segments segments, CurveStyle style, float back, float* out) {
  curve_writer_.write(profile(back), segments, style, out);
}

Segments Pool::segments(double from, double to, float back) const {
  if (from <= basin_.left && to >= basin_.right) return {0, nodes_.count - 1};
  const Profile shown = profile(back);
  const int first = shown.segment_at(from);
  int last = shown.segment_at(to);
  if (shown.node(last).x >= to) --last;
  return {first, std::max(last - first + 1, 1)};
}

double Pool::velocity_at(double x, float back) const {
  const SurfacePoint point = point_at(x, back);
  return (profile().interpolate(nodes_.v, point.index) + profile().interpolate(nodes_.swell_v, point.index)) *
         point.give;
}

void Pool::transfer_row(Archive& archive) {
  const Archive::Section section(archive, "POOL");
  swell_.transfer(archive);
  archive.floats(nodes_.y + nodes_.begin(), nodes_.total(), -kAnyNode, kAnyNode, true);
  archive.floats(nodes_.v + nodes_.begin(), nodes_.total(), -kAnyNode, kAnyNode);
  archive.flag(remembers_);
  if (remembers_) archive.floats(nodes_.last_y, static_cast<std::size_t>(nodes_.count), -kAnyNode, kAnyNode);
  displacement_.transfer(archive, nodes_);
  craters_.transfer(archive);
  foam_.transfer(archive, nodes_);
}

}  // namespace springwater
