#include "pool/flow/shore.hpp"

#include <algorithm>
#include <utility>

#include "pool/spline.hpp"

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

Bank bank_of(const Shore& shore, int index) {
  const Vec2 node = shore.profile.node(index);
  return {node.x, node.y, shore.profile.basin->level + shore.channel->bed[index]};
}

}  // namespace

SurfacePoint Shore::at(double x) const {
  const Basin& basin = *profile.basin;
  const double spacing = channel->spacing;
  // These nodes never move sideways.
  const double index = (x - basin.left) / spacing;
  const int segment = floor_within(index, 0, channel->count - 2);
  const double t = clamp(index - segment, 0, 1);
  if (near(segment)) {
    const double inside = clamp(x, basin.left, basin.right);
    const double y = height_at(segment, inside);
    const double step = spacing / 64;
    const double beside = inside + (inside + step < profile.node(segment + 1).x ? step : -step);
    return {y, (height_at(segment, beside) - y) / (beside - inside), segment + t};
  }
  if (profile.back > 0) return profile.at(x);
  const Gaps ys = gaps_around(channel->y + segment, segment, channel->count);
  return {basin.level + channel->y[segment] + dot(catmull_rom(t), ys), dot(catmull_rom_rate(t), ys) / spacing,
          segment + t};
}

bool Shore::near(int segment) const {
  const int first = segment > 0 ? segment - 1 : 0;
  const int last = segment + 2 < channel->count ? segment + 1 : segment;
  const auto shallow = [&](const float* y) {
    for (int i = first; i <= last; ++i) {
      const float step = y[i + 1] - y[i];
      if (channel->sill[i] - y[i] - step / 2 < kOpenWater + std::abs(step)) return true;
    }
    return false;
  };
  return shallow(channel->y) || (profile.back > 0 && shallow(channel->last_y));
}

void Shore::follow(Segments segments, int steps, float* points) const {
  const int end = segments.first + segments.count;
  for (int segment = segments.first; segment < end; ++segment, points += 2L * steps) {
    if (!near(segment)) continue;
    for (int i = 0; i <= 2 * steps; i += 2) points[i + 1] = narrow(height_at(segment, points[i]));
  }
}

double Shore::height_at(int segment, double x) const {
  const double ground = profile.basin->floor.at(x);
  const Bank left = bank_of(*this, segment);
  const Bank right = bank_of(*this, segment + 1);
  if (left.depth() + right.depth() == 0) return ground;

  const auto& [low, high] = left.bed > right.bed ? std::pair{left, right} : std::pair{right, left};
  const double sill = profile.basin->level + channel->sill[segment];
  const double share = clamp((x - low.x) / (high.x - low.x), 0, 1);
  // A lake may stop short of the higher node, and a sheet may run down into it.
  const double sheet = ground - mix(min(low.depth(), high.depth()), high.depth(), share);
  const double open = low.depth() == 0 ? sheet
                      : low.y < sill   ? min(ground, mix(low.y, min(high.y, high.bed), share))
                                       : min(sheet, low.y);
  const double head = sill - min(low.y, high.y);
  if (sill >= high.bed || head >= kOpenWater) return open;
  // A wall between two nodes, with its own water on each side. It drowns by degrees, or a brim-full lake would flicker.
  const Bank& side = x < profile.basin->floor.peak(left.x, right.x).x ? left : right;
  return mix(side.depth() > 0 ? min(ground, side.y) : ground, open, max(head, 0) / kOpenWater);
}

}  // namespace springwater
