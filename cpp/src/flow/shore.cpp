// The surface where flowing water meets its floor. A spline through wet and dry nodes would climb the bank.
#include <algorithm>
#include <utility>

#include "pool/profile.hpp"

namespace springwater {
namespace {

constexpr float kOpenWater = 1;  // px of depth, beyond half the step between two nodes, that a spline needs
constexpr double kDamp = 0.01;   // px; less shows as dry

/// One end of a segment. Heights are px, downward.
struct Bank {
  double x;
  double y;
  double bed;

  [[nodiscard]] double depth() const { return bed - y > kDamp ? bed - y : 0; }
};

Bank bank_of(const Profile& profile, int index) {
  const Vec2 node = profile.node(index);
  return {node.x, node.y, profile.basin->level + profile.nodes->bed[index]};
}

}  // namespace

bool Profile::near_shore(int segment) const {
  const int first = segment > 0 ? segment - 1 : 0;
  const int last = segment + 2 < nodes->count ? segment + 1 : segment;
  const auto shallow = [&](const float* y) {
    for (int i = first; i <= last; ++i) {
      const float step = y[i + 1] - y[i];
      if (nodes->sill[i] - y[i] - step / 2 < kOpenWater + std::abs(step)) return true;
    }
    return false;
  };
  return shallow(nodes->y) || (back > 0 && shallow(nodes->last_y));
}

void Profile::follow_shore(Segments segments, int steps, float* points) const {
  const int end = segments.first + segments.count;
  for (int segment = segments.first; segment < end; ++segment, points += 2L * steps) {
    if (!near_shore(segment)) continue;
    for (int i = 0; i <= 2 * steps; i += 2) points[i + 1] = narrow(shore_at(segment, points[i]));
  }
}

double Profile::shore_at(int segment, double x) const {
  const double ground = basin->floor.at(x);
  const Bank left = bank_of(*this, segment);
  const Bank right = bank_of(*this, segment + 1);
  if (left.depth() + right.depth() == 0) return ground;

  const auto& [low, high] = left.bed > right.bed ? std::pair{left, right} : std::pair{right, left};
  const double sill = basin->level + nodes->sill[segment];
  const double share = clamp((x - low.x) / (high.x - low.x), 0, 1);
  if (low.depth() > 0 && low.y < sill) return min(ground, mix(low.y, min(high.y, high.bed), share));
  if (sill < high.bed && sill <= high.y) {
    // A wall between two nodes, with its own water on each side.
    const Bank& side = x < basin->floor.peak(left.x, right.x).x ? left : right;
    return side.depth() > 0 ? min(ground, side.y) : ground;
  }
  // A lake that stops short of the higher node, and any sheet that runs down into it.
  const double sheet = ground - mix(min(low.depth(), high.depth()), high.depth(), share);
  return low.depth() > 0 ? min(sheet, low.y) : sheet;
}

}  // namespace springwater
