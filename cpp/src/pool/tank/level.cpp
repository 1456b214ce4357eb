#include "pool/tank/level.hpp"

#include "base/simd.hpp"
#include "springwater/limits.hpp"

namespace springwater {
namespace {

constexpr double kApproach = 0.6;     // share of its way to the turning depth that a node may go in a tick
constexpr double kTurning = 0.5;      // share of the cushion's room at which troughs turn
constexpr double kLevelSlack = 0.25;  // px; rounding stays within this, and is left alone
constexpr double kLevelPull = 0.1;    // share of the offset, a tick

bool nears(const Nodes& nodes, double knee) {
  const F4 tick = hoisted(splat(narrow(kTick)));
  const F4 threshold = splat(narrow(knee));
  decltype(tick > threshold) past{};
  for (int i = 0; i < nodes.count; i += 4) past |= load(nodes.y + i) + load(nodes.v + i) * tick > threshold;
  return (past[0] | past[1] | past[2] | past[3]) != 0;
}

/// Slows each node by its share in `scratch`. A leapfrog step gives the shortest waves energy when they are stopped
/// short, so the slowed nodes are smoothed too, which takes more than that out.
void slow_and_smooth(const Nodes& nodes) {
  const float* const kept = nodes.scratch;
  float taken = 0;
  for (int i = 0; i < nodes.count; ++i) {
    const bool slowed = i + 1 < nodes.count && (kept[i] < 1 || kept[i + 1] < 1);
    const float given = slowed ? (nodes.y[i + 1] - nodes.y[i]) / 4 : 0;
    nodes.y[i] += given - taken;
    nodes.v[i] *= kept[i];
    taken = given;
  }
}

/// Takes `flux` (px/s, summed over nodes) from the rising nodes either side of a trough, so that the volume holds.
void slow_rims(const Nodes& nodes, int first, int end, double flux) {
  int left = first;
  int right = end;
  double rising = 0;
  for (; left > 0 && nodes.v[left - 1] < 0; --left) rising -= nodes.v[left - 1];
  for (; right < nodes.count && nodes.v[right] < 0; ++right) rising -= nodes.v[right];
  const float kept = narrow(rising > flux ? 1 - flux / rising : 0);
  for (int i = left; i < right; ++i) nodes.scratch[i] *= nodes.v[i] < 0 ? kept : 1;
}

double mean(const Nodes& nodes, const float* values) {
  const int last = nodes.count - 1;
  double sum = (values[0] + values[last]) / 2;
  for (int i = 1; i < last; ++i) sum += values[i];
  return sum / last;
}

}  // namespace

void brake_troughs(const Nodes& nodes, const Cushion& cushion) {
  if (!nears(nodes, cushion.knee)) return;
  const double turning = cushion.knee + kTurning * cushion.room;
  std::fill_n(nodes.scratch, nodes.count, 1.0F);
  for (int first = 0, end = 0; first < nodes.count; first = end + 1) {
    double kept = 1;
    double flux = 0;
    for (end = first; end < nodes.count && nodes.v[end] > 0; ++end) {
      const double fall = nodes.v[end] * kTick;
      if (nodes.y[end] + fall > cushion.knee) kept = min(kept, kApproach * max(turning - nodes.y[end], 0) / fall);
      flux += nodes.v[end];
    }
    if (kept == 1) continue;
    for (int i = first; i < end; ++i) nodes.scratch[i] = narrow(kept);
    slow_rims(nodes, first, end, flux * (1 - kept));
  }
  slow_and_smooth(nodes);
}

void restore_level(const Nodes& nodes) {
  for (float* values : {nodes.y, nodes.v}) {
    const float offset = narrow(mean(nodes, values));
    for (int i = 0; i < nodes.count; ++i) values[i] -= offset;
  }
}

void keep_level(const Nodes& nodes) {
  const double offset = mean(nodes, nodes.y);
  if (std::abs(offset) < kLevelSlack) return;
  const float drift = narrow(mean(nodes, nodes.v));
  for (int i = 0; i < nodes.count; ++i) {
    nodes.y[i] -= narrow(kLevelPull * offset);
    nodes.v[i] -= drift;
  }
}

}  // namespace springwater
