#include "pool/tank/tank.hpp"

#include <utility>

#include "base/math.hpp"
#include "base/simd.hpp"
#include "pool/tank/level.hpp"
#include "pool/tank/order.hpp"
#include "pool/tank/splash.hpp"

namespace springwater {
namespace {

constexpr double kWeakestSpring = 2;  // 1/s²; under this, kicks lower the level faster than it comes back
constexpr double kRunOut = 30;        // px over which a wave falls to 1/e in a margin

}  // namespace

bool Tank::tune(bool first) {
  basin_ = Basin::of(options(), nodes().spacing);
  basin_.cushion = Cushion::over(basin_.depth);
  if (first) swell_.start(options(), {nodes()});
  swell_.write(options(), nodes());
  const Pace pace = tune_waves(options(), basin_);
  substeps_ = pace.substeps;
  // A loss that rises as distance² leaves e^-4 of a wave that crosses the margin and comes back.
  absorption_ = 6 * kTick * pace.travel_speed / (max(nodes().margin, 1) * nodes().spacing);
  work_ = pace.substeps * pace.cost * (nodes().end() - nodes().begin());
  slack_ = pace.restoring < kWeakestSpring && basin_.ends == Ends::reflect;
  free_ = {0, nodes().count - 1};
  if (const Range waterline = container() != nullptr ? container()->waterline() : Range{};
      waterline.min < waterline.max) {
    const int left = floor_within(rest_index(waterline.min) + 0.5, 0, nodes().count - 3);
    free_ = {left, floor_within(rest_index(waterline.max) + 0.5, left + 2, nodes().count - 1)};
  }
  const Tilt before = std::exchange(tilt_, Tilt::of(basin_, nodes()));
  pin(tilt_);
  rest_.disturb();
  return !first && tilt_ != before;
}

void Tank::take_over(const Pool& old) {
  const Nodes& n = nodes();
  for (int i = 0; i < n.count; ++i) {
    const WaveState wave = old.wave_at(static_cast<double>(i) / (n.count - 1));
    n.y[i] = narrow(wave.run_dry ? 0 : cap(wave.y, limits::kWaveHeight));
    n.v[i] = narrow(wave.v);
  }
  run_out();
}

void Tank::run_out() {
  const Nodes& n = nodes();
  const int last = n.count - 1;
  for (int i = 1; i <= n.margin; ++i) {
    const float share = narrow(exp_minus(i * n.spacing / kRunOut));
    n.y[-i] = n.y[0] * share;
    n.y[last + i] = n.y[last] * share;
  }
}

Nodes Tank::free_nodes() const {
  Nodes row = nodes();
  row.count = free_.last - free_.first + 1;
  row.y += free_.first;
  row.v += free_.first;
  return row;
}

/// The nodes in a vessel's walls follow the last free ones, so nothing flows there, and waves come back.
void Tank::reflect() {
  const Nodes& n = nodes();
  for (float* values : {n.y, n.v}) {
    std::fill(values, values + free_.first, values[free_.first]);
    std::fill(values + free_.last + 1, values + n.count, values[free_.last]);
  }
}

void Tank::advance() {
  const bool walled_in = free_.last - free_.first + 1 < nodes().count;
  if (const double jolt = take_jolt(); jolt != 0) slosh(-jolt);
  if (swelling()) swell_.tick(options(), {nodes()});
  tilt_.add_to(nodes(), -1);
  if (displacement_.pending()) {
    displacement_.apply(nodes());
    pin({});
  }
  absorb();
  brake_troughs(nodes(), basin_.cushion);
  if (slack_ && holds_.empty()) keep_level(nodes());
  if (walled_in) {
    // What was done to the nodes in the walls is lost, so the rest may have gained or lost some area.
    if (holds_.empty()) restore_level(free_nodes());
    reflect();
  }
  rest_.watch(nodes(), !holds_.empty());
  for (int i = 0; i < substeps_; ++i) {
    step_waves();
    if (walled_in) reflect();
    if (strays()) keep_order(nodes(), narrow(kTick / substeps_));
    pin({});
  }
  tilt_.add_to(nodes(), 1);
  carry_foam(nullptr);
}

void Tank::splash(const Push& splash) {
  add_splash(nodes(), basin_.ends == Ends::fixed, splash);
  pin(tilt_);
  rest_.disturb();
}

void Tank::slosh(double speed) {
  add_slosh(free_nodes(), basin_.depth, speed);
  pin(tilt_);
  rest_.disturb();
}

void Tank::reshape(std::span<const double> ys, std::span<const double> /*flows*/) {
  const Nodes& n = nodes();
  for (int i = n.begin(); i < n.end(); ++i) n.v[i] = n.shift[i] = n.shift_v[i] = 0;
  for (int i = 0; i < n.count; ++i) {
    const double drop = basin_.cushion.undo(ys[static_cast<std::size_t>(i)] - basin_.level);
    n.y[i] = narrow(cap(drop - n.swell[i], limits::kWaveHeight));
  }
  run_out();
  pin(tilt_);
  rest_.disturb();
  forget();
}

void Tank::calm() {
  wipe();
  holds_.clear();
  tilt_.add_to(nodes(), 1);
  dragged_ = false;
  rest_ = {};
}

void Tank::settle() {
  calm();
  swell_.write(options(), nodes());
}

double Tank::volume() const {
  if (container() != nullptr) return container()->area();
  const int last = nodes().count - 1;
  double sum = 0;
  for (int i = 0; i <= last; ++i) {
    const double depth = basin_.depth - basin_.cushion.apply(profile().node(i).y - basin_.level);
    sum += i == 0 || i == last ? depth / 2 : depth;
  }
  return sum * nodes().spacing;
}

double Tank::crest() const {
  F4 highest{};
  for (int i = 0; i < nodes().count; i += 4) highest = max(highest, -(load(nodes().y + i) + load(nodes().swell + i)));
  return basin_.level - largest(highest);
}

void Tank::transfer(Archive& archive) {
  transfer_row(archive);
  const Archive::Section section(archive, "TANK");
  const Nodes& n = nodes();
  for (float* values : {n.shift, n.shift_v}) archive.floats(values + n.begin(), n.total(), -kAnyNode, kAnyNode);
  const auto count = static_cast<std::size_t>(n.count);
  if (remembers()) archive.floats(n.last_shift, count, -kAnyNode, kAnyNode);
  archive.floats(n.swell_v, count, -kAnyNode, kAnyNode);
  holds_.transfer(archive, n.count);
  archive.flag(dragged_);
  rest_.transfer(archive);
  if (!archive.reading() || !archive.sound()) return;
  swell_.write(options(), n);
  archive.require(in_order(n, n.shift, strays()) && (!remembers() || in_order(n, n.last_shift, strays())));
  for (int i = 0; i < n.count && remembers(); ++i) archive.require(std::abs(n.last_y[i]) <= 2.5 * limits::kWaveHeight);
  for (int i = n.begin(); i < n.end(); ++i) archive.require(std::abs(n.y[i]) <= 2 * limits::kWaveHeight);
}

Status Tank::hold(int index, Vec2 place) {
  const Hold hold{index, narrow(cap(place.x - (basin_.left + index * nodes().spacing), limits::kWaveHeight)),
                  narrow(cap(basin_.cushion.undo(place.y - basin_.level), limits::kWaveHeight))};
  if (!holds_.add(hold, nodes().count)) return {Error::out_of_memory, "hold"};
  dragged_ = true;
  pin(hold, tilt_);
  rest_.disturb();
  forget();
  return {};
}

void Tank::pin(const Tilt& tilt) {
  const Nodes& n = nodes();
  if (basin_.ends == Ends::fixed) {
    for (const int end : {0, n.count - 1}) {
      n.y[end] = tilt.at(end);
      n.v[end] = 0;
    }
  }
  for (const Hold& hold : holds_) pin(hold, tilt);
}

void Tank::pin(const Hold& hold, const Tilt& tilt) {
  const Nodes& n = nodes();
  n.y[hold.index] = hold.y - n.swell[hold.index] + (tilt.at(hold.index) - tilt_.at(hold.index));
  n.v[hold.index] = n.shift_v[hold.index] = 0;
  if (strays()) shove(n, hold.index, hold.shift);
}

void Tank::absorb() {
  const Nodes& n = nodes();
  // Height and speed shrink alike, so a wave meets no change of impedance to reflect from.
  for (int i = 1; i <= n.margin; ++i) {
    const double way = static_cast<double>(i) / n.margin;
    const float kept = narrow(1 / (1 + absorption_ * way * way));
    for (const int node : {-i, n.count - 1 + i}) {
      n.y[node] *= kept;
      n.v[node] *= kept;
    }
  }
}

}  // namespace springwater
