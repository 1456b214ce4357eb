#include "surface/surface.hpp"

#include "base/math.hpp"
#include "surface/order.hpp"
#include "surface/splash.hpp"

namespace springwater {
namespace {

constexpr double kTypicalWave = 0.07;  // rad/px
constexpr int kTicksPerCheck = 15;
constexpr float kStillSpeed = 0.02F;   // px/s
constexpr float kFlatHeight = 0.002F;  // px
constexpr float kDrainKept = 0.97F;    // a tick

float peak(const Nodes& nodes, const float* a, const float* b) {
  F4 most{};
  for (int i = nodes.begin(); i < nodes.end(); i += 4) most = max(most, max(abs(load(a + i)), abs(load(b + i))));
  return largest(most);
}

}  // namespace

bool Surface::allocate(const Layout& layout) {
  layout_ = layout;
  nodes_ = {layout.count, layout.margin, layout.spacing};
  const auto arrays = {&nodes_.y,      &nodes_.v,      &nodes_.u,   &nodes_.w,  &nodes_.swell, &nodes_.swell_v,
                       &nodes_.last_y, &nodes_.last_u, &displaced_, &crowding_, &scratch_};
  const int stride = (layout.count + 2 * layout.margin + Nodes::kPadding + 3) / 4 * 4;
  if (!storage_.allocate(arrays.size() * static_cast<std::size_t>(stride))) return false;
  std::ptrdiff_t start = layout.margin;
  for (float** array : arrays) {
    *array = storage_.begin() + start;
    start += stride;
  }
  return layout.model != Model::dispersive || dispersive_.allocate(nodes_);
}

void Surface::tune(const Options& options) {
  const double spacing = layout_.spacing;
  pinned_ends_ = options.ends == Ends::fixed;
  substeps_ = static_cast<int>(substeps_of(options, spacing));
  // A loss that rises as distance² leaves e^-4 of a wave that crosses the margin and comes back.
  absorption_ = 6 * kTick * travel_speed(options, spacing) / (max(layout_.margin, 1) * spacing);
  sideways_ = sideways_ || layout_.model == Model::springs;

  const double step = kTick / substeps_;
  if (layout_.model == Model::dispersive) {
    dispersive_.tune(options, spacing);
  } else if (layout_.model == Model::chain) {
    // The article counts speed in px a tick, the nodes in px/s.
    coefficients_ = {narrow(step), narrow(options.propagation / step), 0, narrow(options.restore / step),
                     narrow(options.attenuation)};
  } else {
    const double tension = layout_.model == Model::springs ? options.tension : 1;
    const double per_area = step / (spacing * spacing);
    // A grid slows a wave by (k dx)² / 24. That is made good, up to 1%, for the waves of a typical splash.
    const double speed = options.wave_speed * (1 + min(kTypicalWave * kTypicalWave * spacing * spacing / 24, 0.01));
    coefficients_ = {narrow(step),
                     narrow(speed * speed / tension * per_area),
                     narrow(options.viscosity * per_area),
                     narrow(options.stiffness * step),
                     narrow(decay(options.damping * step)),
                     narrow((1 - tension) * spacing)};
  }
  pin();
  stir();
}

void Surface::tick() {
  if (any_displaced_) take_in_displaced();
  if (layout_.margin > 0) absorb();
  settle();
  for (int i = 0; i < substeps_; ++i) step();
}

void Surface::step() {
  switch (layout_.model) {
    case Model::springs:
      step_springs(nodes_, coefficients_);
      break;
    case Model::columns:
      step_columns(nodes_, coefficients_);
      break;
    case Model::chain:
      step_chain(nodes_, coefficients_, nodes_.y, nodes_.v);
      if (sideways_) step_chain(nodes_, coefficients_, nodes_.u, nodes_.w);
      break;
    case Model::dispersive:
      dispersive_.tick(nodes_);
      break;
  }
  if (sideways_) keep_order(nodes_, coefficients_.step, scratch_);
  pin();
}

void Surface::pin() const {
  const int last = nodes_.count - 1;
  if (pinned_ends_) nodes_.y[0] = nodes_.v[0] = nodes_.y[last] = nodes_.v[last] = 0;
  for (const Hold& hold : holds_) {
    nodes_.y[hold.index] = hold.y - nodes_.swell[hold.index];
    nodes_.v[hold.index] = nodes_.w[hold.index] = 0;
    if (sideways_) shove(nodes_, hold.index, hold.u);
  }
}

void Surface::absorb() const {
  // Height and speed shrink alike, so a wave meets no change of impedance to reflect from.
  for (int i = 1; i <= layout_.margin; ++i) {
    const double way = static_cast<double>(i) / layout_.margin;
    const float kept = narrow(1 / (1 + absorption_ * way * way));
    for (const int node : {-i, nodes_.count - 1 + i}) {
      nodes_.y[node] *= kept;
      nodes_.v[node] *= kept;
    }
  }
}

void Surface::settle() {
  if (--ticks_to_check_ <= 0) {
    ticks_to_check_ = kTicksPerCheck;
    const bool still = holds_.empty() && peak(nodes_, nodes_.v, nodes_.w) < kStillSpeed;
    still_checks_ = still ? std::min(still_checks_ + 1, 2) : 0;
    at_rest_ = still && peak(nodes_, nodes_.y, nodes_.u) < kFlatHeight;
  }
  if (still_checks_ < 2 || at_rest_) return;
  // Without stiffness, or under heavy damping, water can stand still off its level. Ease it back.
  for (int i = nodes_.begin(); i < nodes_.end(); i += 4) {
    store(nodes_.y + i, load(nodes_.y + i) * kDrainKept);
    store(nodes_.u + i, load(nodes_.u + i) * kDrainKept);
  }
}

void Surface::stir() {
  still_checks_ = 0;
  at_rest_ = false;
}

void Surface::remember() const {
  const Nodes n = nodes_;
  for (int i = 0; i < n.count; i += 4) {
    store(n.last_y + i, load(n.y + i) + load(n.swell + i));
    store(n.last_u + i, load(n.u + i));
  }
}

void Surface::calm() {
  std::ranges::fill(storage_, 0.0F);
  holds_.clear();
  sideways_ = layout_.model == Model::springs;
  any_displaced_ = false;
  ticks_to_check_ = still_checks_ = 0;
  at_rest_ = true;
}

void Surface::splash(double index, double speed, double radius) {
  add_splash(nodes_, pinned_ends_, index, speed, radius);
  pin();
  stir();
}

void Surface::displace(double index, double reach, double area, double covered) {
  const double half = max(reach / layout_.spacing, 2.5);
  const int last = whole(index + half, 0, nodes_.count - 1);
  for (int i = whole(index - half + 1, 0, last); i <= last; ++i) {
    const double tent = max(0, 1 - std::abs(i - index) / half) / (half * layout_.spacing);
    displaced_[i] += narrow(area * tent);
    crowding_[i] += narrow(covered * tent);
  }
  any_displaced_ = true;
}

void Surface::take_in_displaced() {
  // Bodies may overlap. Summed in full, a pile of them would shake the water it floats on for ever.
  const int last = nodes_.count - 1;
  F4 sum{};
  for (int i = 0; i <= last; i += 4) {
    const F4 lift = load(displaced_ + i) / max(load(crowding_ + i), splat(1));
    store(displaced_ + i, lift);
    sum += lift;
  }
  // The mean is taken back out, which holds the rest level.
  const float total = sum[0] + sum[1] + sum[2] + sum[3] - (displaced_[0] + displaced_[last]) / 2;
  const float mean = total / static_cast<float>(last);
  for (int i = 0; i <= last; ++i) {
    nodes_.y[i] += mean - displaced_[i];
    displaced_[i] = crowding_[i] = 0;
  }
  any_displaced_ = false;
  pin();
}

bool Surface::hold(int index, float u, float y) {
  if (!holds_.reserve(holds_.size() + 1)) return false;
  release(index);
  holds_.push({index, u, y});
  sideways_ = sideways_ || layout_.model == Model::chain;
  pin();
  stir();
  return true;
}

void Surface::release(int index) {
  Hold* const hold = std::ranges::find_if(holds_, [index](const Hold& h) { return h.index == index; });
  if (hold != holds_.end()) holds_.erase(hold);
}

}  // namespace springwater
