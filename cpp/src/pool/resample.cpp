#include "pool/resample.hpp"

namespace springwater {
namespace {

constexpr double kRunOut = 30;          // px over which a wave falls to 1/e in a margin
constexpr float kUnderAnyFloor = 1e8F;  // px

}  // namespace

float level_to_keep(const Nodes& nodes, int index) {
  if (nodes.bed[index] - nodes.y[index] > kFilm) return nodes.y[index];
  return nodes.bed[index] > kFilm ? kUnderAnyFloor : 0;
}

void resample(const Profile& from, const Nodes& target) {
  const Nodes& old = *from.nodes;
  for (int i = 0; i < target.count; ++i) {
    const double share = static_cast<double>(i) / (target.count - 1);
    const double index = from.at(mix(from.basin->left, from.basin->right, share)).index;
    double y = from.interpolate(old.y, index);
    const int nearest = floor_within(index + 0.5, 0, old.count - 1);
    if (old.flows() && from.near_shore(floor_within(index, 0, old.count - 2))) y = level_to_keep(old, nearest);
    if (target.flows()) {
      target.y[i] = narrow(y);
      target.w[i] = old.flows() ? old.w[nearest] : 0;
    } else {
      target.y[i] = narrow(y == kUnderAnyFloor ? 0 : cap(y, limits::kWaveHeight));
      target.v[i] = narrow(from.interpolate(old.v, index));
    }
  }
  if (!target.flows()) run_out(target);
}

void run_out(const Nodes& nodes) {
  const int last = nodes.count - 1;
  for (int i = 1; i <= nodes.margin; ++i) {
    const float share = narrow(exp_minus(i * nodes.spacing / kRunOut));
    nodes.y[-i] = nodes.y[0] * share;
    nodes.y[last + i] = nodes.y[last] * share;
  }
}

}  // namespace springwater
