#include "base/simd.hpp"
#include "pool/flow/flow.hpp"

namespace springwater {
namespace {

constexpr double kBoreLength = 3;  // faces over which the grid spreads a bore

}  // namespace

SurfacePoint Flow::point_at(double x, float back) const { return Shore{&channel_, profile(back)}.at(x); }

void Flow::trace(Segments segments, CurveStyle style, float back, float* out) {
  Pool::trace(segments, style, back, out);
  Shore{&channel_, profile(back)}.follow(segments, style.steps, out);
}

double Flow::flow_at(double index) const { return basin_.drift + channel_.between(channel_.flow, index); }

double Flow::volume() const {
  const Channel& n = channel_;
  double sum = 0;
  for (int i = 0; i < n.count; ++i) sum += i == 0 || i == n.count - 1 ? n.depth(i) / 2 : n.depth(i);
  return max(sum * n.spacing - occupancy_.within({0, n.count - 1}), 0);
}

int Flow::node_at(double x) const {
  const Channel& n = channel_;
  const double index = rest_index(x);
  const int face = floor_within(index, 0, n.count - 2);
  const int nearest = floor_within(index + 0.5, face, face + 1);
  if (n.joined(face)) return nearest;
  // The highest ground on the way to each, as far as it stands above the ground here.
  const double here = basin_.floor.at(x);
  const double left = basin_.left + face * n.spacing;
  const double to_left = min(basin_.floor.peak(left, x).y, here);
  const double to_right = min(basin_.floor.peak(x, left + n.spacing).y, here);
  if (std::abs(to_left - to_right) < kFilm) return nearest;
  return to_left > to_right ? face : face + 1;
}

double Flow::index_at(Vec2 place) const {
  const double index = rest_index(place.x);
  return channel_.joined(floor_within(index, 0, channel_.count - 2)) ? index : node_at(place.x);
}

double Flow::agitation(double from, double to) const {
  // A bore of height Δ in water of depth h loses g Δ³ √(g h) / 4 h.
  const Channel& n = channel_;
  double loss = 0;
  const int last = floor_within(rest_index(to), 0, n.count - 1);
  for (int i = floor_within(rest_index(from), 0, last); i < last; ++i) {
    const double depth = n.sill[i] - (n.y[i] + n.y[i + 1]) / 2;
    if (!n.joined(i)) continue;
    // A front that rises fast is breaking too, though the grid has smoothed it.
    const double surge = -n.v[i] / (kBreakingSurge * std::sqrt(basin_.gravity * depth));
    const double step = max(std::abs(n.y[i + 1] - n.y[i]) - std::abs(basin_.rest_slope()) * n.spacing,
                            surge * kBreakingSlope * n.spacing);
    if (step < kBreakingSlope * n.spacing) continue;
    const double height = min(kBoreLength * step, depth);
    loss += basin_.gravity * height * height * height * std::sqrt(basin_.gravity * depth) / (4 * depth * kBoreLength);
  }
  return basin_.liquid.density * loss;
}

double Flow::crest() const {
  F4 highest{};
  for (int i = 0; i < channel_.count; i += 4) {
    const F4 y = load(channel_.y + i);
    highest = max(highest, y < load(channel_.bed + i) ? -y : F4{});
  }
  return basin_.level - largest(highest);
}

}  // namespace springwater
