#include "tank/tank.hpp"

#include <utility>

#include "base/math.hpp"
#include "pool/resample.hpp"
#include "tank/level.hpp"
#include "tank/order.hpp"
#include "tank/splash.hpp"

namespace springwater {
namespace {

constexpr double kWeakestSpring = 2;  // 1/s²; under this, kicks lower the level faster than it comes back

}  // namespace

bool Tank::tune(const Options& options, const Basin& basin) {
  const Pace pace = tune_waves(options, basin);
  substeps_ = pace.substeps;
  // A loss that rises as distance² leaves e^-4 of a wave that crosses the margin and comes back.
  absorption_ = 6 * kTick * pace.travel_speed / (max(nodes().margin, 1) * nodes().spacing);
  work_ = pace.substeps * pace.cost * (nodes().end() - nodes().begin());
  slack_ = pace.restoring < kWeakestSpring && basin.ends == Ends::reflect;
  basin_ = basin;
  const Tilt before = std::exchange(tilt_, Tilt::of(basin, nodes()));
  pin(tilt_);
  rest_.disturb();
  return std::exchange(tuned_, true) && tilt_ != before;
}

void Tank::tick() {
  tilt_.add_to(nodes(), -1);
  if (displacement().pending()) {
    displacement().apply(nodes());
    pin({});
  }
  absorb();
  brake_troughs(nodes(), basin_.cushion);
  if (slack_ && holds().empty()) hold_level(nodes());
  rest_.watch(nodes(), !holds().empty());
  for (int i = 0; i < substeps_; ++i) {
    step_waves();
    if (strays()) keep_order(nodes(), narrow(kTick / substeps_));
    pin({});
  }
  tilt_.add_to(nodes(), 1);
}

void Tank::splash(double index, double speed, double radius) {
  add_splash(nodes(), basin_.ends == Ends::fixed, index, speed, radius);
  pin(tilt_);
  rest_.disturb();
}

void Tank::slosh(double speed) {
  add_slosh(nodes(), basin_.depth, speed);
  pin(tilt_);
  rest_.disturb();
}

void Tank::reshape(std::span<const double> ys, std::span<const double> /*flows*/) {
  const Nodes& n = nodes();
  for (int i = n.begin(); i < n.end(); ++i) n.v[i] = n.u[i] = n.w[i] = 0;
  for (int i = 0; i < n.count; ++i) {
    const double drop = basin_.cushion.undo(ys[static_cast<std::size_t>(i)] - basin_.level);
    n.y[i] = narrow(cap(drop - n.swell[i], limits::kWaveHeight));
  }
  run_out(n);
  pin(tilt_);
  rest_.disturb();
}

void Tank::calm() {
  Surface::calm();
  tilt_.add_to(nodes(), 1);
  dragged_ = false;
  rest_ = {};
}

void Tank::transfer(Archive& archive) {
  Surface::transfer(archive);
  archive.flag(dragged_);
  rest_.transfer(archive);
  if (!archive.reading()) return;
  const Nodes& n = nodes();
  archive.require(in_order(n, n.u, strays()) && (!remembers() || in_order(n, n.last_u, strays())));
  for (int i = 0; i < n.count && remembers(); ++i) archive.require(std::abs(n.last_y[i]) <= 2.5 * limits::kWaveHeight);
  for (int i = n.begin(); i < n.end(); ++i) archive.require(std::abs(n.y[i]) <= 2 * limits::kWaveHeight);
}

void Tank::grab(const Hold& hold) {
  dragged_ = true;
  pin(hold, tilt_);
  rest_.disturb();
}

void Tank::pin(const Tilt& tilt) {
  const Nodes& n = nodes();
  if (basin_.ends == Ends::fixed) {
    for (const int end : {0, n.count - 1}) {
      n.y[end] = tilt.at(end);
      n.v[end] = 0;
    }
  }
  for (const Hold& hold : holds()) pin(hold, tilt);
}

void Tank::pin(const Hold& hold, const Tilt& tilt) {
  const Nodes& n = nodes();
  n.y[hold.index] = hold.y - n.swell[hold.index] + (tilt.at(hold.index) - tilt_.at(hold.index));
  n.v[hold.index] = n.w[hold.index] = 0;
  if (strays()) shove(n, hold.index, hold.u);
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
