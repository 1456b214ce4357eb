#include "surface/tank/tank.hpp"

#include "base/math.hpp"
#include "surface/splash.hpp"
#include "surface/tank/level.hpp"
#include "surface/tank/order.hpp"

namespace springwater {
namespace {

constexpr double kWeakestSpring = 2;  // 1/s²; under this, kicks lower the level faster than it comes back

}  // namespace

void Tank::tune(const Options& options, const Basin& basin) {
  const Pace pace = tune_waves(options, basin);
  substeps_ = pace.substeps;
  // A loss that rises as distance² leaves e^-4 of a wave that crosses the margin and comes back.
  absorption_ = 6 * kTick * pace.travel_speed / (max(nodes().margin, 1) * nodes().spacing);
  work_ = pace.substeps * pace.cost * (nodes().end() - nodes().begin());
  cushion_ = basin.cushion;
  slack_ = pace.restoring < kWeakestSpring && basin.ends == Ends::reflect;
  pinned_ends_ = basin.ends == Ends::fixed;
  pin();
  rest_.disturb();
}

void Tank::tick() {
  if (displacement().pending()) {
    displacement().apply(nodes());
    pin();
  }
  absorb();
  brake_troughs(nodes(), cushion_);
  if (slack_ && holds().empty()) hold_level(nodes());
  rest_.watch(nodes(), !holds().empty());
  for (int i = 0; i < substeps_; ++i) {
    step_waves();
    if (strays()) keep_order(nodes(), narrow(kTick / substeps_));
    pin();
  }
}

void Tank::splash(double index, double speed, double radius) {
  add_splash(nodes(), pinned_ends_, index, speed, radius);
  pin();
  rest_.disturb();
}

void Tank::calm() {
  Surface::calm();
  dragged_ = false;
  rest_ = {};
}

void Tank::grab(const Hold& hold) {
  dragged_ = true;
  pin(hold);
  rest_.disturb();
}

void Tank::pin() {
  const Nodes& n = nodes();
  const int last = n.count - 1;
  if (pinned_ends_) n.y[0] = n.v[0] = n.y[last] = n.v[last] = 0;
  for (const Hold& hold : holds()) pin(hold);
}

void Tank::pin(const Hold& hold) {
  const Nodes& n = nodes();
  n.y[hold.index] = hold.y - n.swell[hold.index];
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
