#include "base/simd.hpp"
#include "flow/flow.hpp"

namespace springwater {

SurfacePoint Flow::point_at(double x, float back) const { return Shore{&channel_, profile(back)}.at(x); }

void Flow::trace(Segments segments, CurveStyle style, float back, float* out) {
  Pool::trace(segments, style, back, out);
  Shore{&channel_, profile(back)}.follow(segments, style.steps, out);
}

double Flow::flow_at(double index) const { return basin_.drift + channel_.between(channel_.flow, index); }

double Flow::volume() const {
  const Channel& n = channel_;
  double sum = 0;
  for (int i = 0; i < n.count; ++i) {
    const double depth = n.bed[i] - static_cast<double>(n.y[i]);
    sum += i == 0 || i == n.count - 1 ? depth / 2 : depth;
  }
  return sum * n.spacing;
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
